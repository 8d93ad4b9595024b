"""A person as a posed toy model."""

from art.cast.colours import ROSE
from art.cast.person import Person
from art.cast.poses import Look, Pose
from art.pixels import mirrored, stamp
from art.solids import Model, Paint, capsule, cone, decal, ellipsoid, join
from art.space import Point, cos, sin
from game.core.palette import INK, WOOD, mix

HEAD_RADII = (5.3, 4.6, 4.8)
NECK_HEIGHT = 9.6
ARM_LENGTH = 3.6
EYES: dict[Look, str] = {
    "open": "K K",
    "shut": ".. KK",
    "glad": ".K. K.K",
    "fierce": "K. KK .K",
    "hurt": "K. .K K.",
}


def figure(person: Person, pose: Pose) -> Model:
    neck = NECK_HEIGHT * person.build.height
    head = head_of(person, pose.look).turned(yaw=pose.glance, pitch=pose.nod).moved(0, neck + 3.6, 0.2)
    upper = (_torso(person) + _arms(person, pose) + head).turned(pitch=pose.lean, about=(0, 3, 0))
    whole = upper.moved(y=-pose.crouch) + _legs(person, pose.stride)
    if pose.fallen:
        return whole.turned(yaw=25).turned(pitch=-84).moved(0, 7.4, 10.6)
    return whole.moved(0, pose.rise, pose.ahead)


def head_of(person: Person, look: Look) -> Model:
    skull = ellipsoid((0, 0, 0), HEAD_RADII, Paint(person.skin, darkest=1, lightest=2, lift=1))
    eye = stamp(EYES[look], {"K": INK[0]})
    cheek = stamp("R", {"R": mix(person.skin[2], ROSE[1], 0.45)})
    face = decal((-2.4, -0.6, 4.3), eye, 0.9) + decal((2.4, -0.6, 4.3), mirrored(eye), 0.9)
    face += decal((3.4, -2.1, 3.2), cheek, 0.7).paired()
    return skull + face + join(piece.head for piece in person.wears)


def _torso(person: Person) -> Model:
    coat = Paint(person.coat, darkest=1)
    trunk = cone((0, 3.3, 0), (0, 8, 0), 4.1, 3.2, coat) + ellipsoid((0, 8, 0), (3.3, 2, 3.3), coat)
    dressed = trunk.scaled((1, 1, 0.88)) + join(piece.body for piece in person.wears)
    girth, height, _ = person.build
    return dressed.scaled((girth, height, (girth + 1) / 2))


def _arms(person: Person, pose: Pose) -> Model:
    tool_arm, hand = _arm(person, -1, pose.arm)
    tool = person.held.turned(roll=16).turned(pitch=pose.tool).moved(*hand)
    return tool + tool_arm + _arm(person, 1, pose.free_arm)[0]


def _arm(person: Person, side: int, angle: float) -> tuple[Model, Point]:
    x, y = 3.5 * person.build.girth, 8 * person.build.height
    spread = 1.8 + angle * angle / 7000  # A raised arm has to clear the head.
    hand = (side * (x + spread), y - ARM_LENGTH * cos(angle), ARM_LENGTH * sin(angle))
    sleeve = cone((side * x, y, 0), hand, 1.5, 1.1, person.coat)
    return sleeve + ellipsoid(hand, 1.25, Paint(person.skin, darkest=1, lightest=2)), hand


def _legs(person: Person, stride: float) -> Model:
    legs = Model()
    for side in (-1, 1):
        x, step = side * 1.9 * person.build.girth, -side * stride
        ankle = (x, 1.1 + max(0, -step) * 1.2, step * 2.8)
        legs += capsule((x, 3.4, 0), ankle, 1.1, Paint(INK, lift=1))
        legs += ellipsoid(ankle, (1.5, 1.1, 1.9), Paint(WOOD, darkest=1, lightest=2)).moved(z=0.4)
    return legs

"""Trees: a crown of leafy clumps on a trunk, and a few that grow otherwise."""

import math
from collections.abc import Iterator
from random import Random

from art.props.materials import (
    BARK,
    BLOSSOM,
    EMBER,
    FLAME,
    GOLD,
    GREEN,
    IRON,
    MAPLE,
    NEEDLE,
    STRAW,
    TIMBER,
    WILLOW,
    lines,
    mottle,
)
from art.props.parts import lantern
from art.props.prop import Light, Prop
from art.solids import Model, Paint, capsule, cone, cylinder, ellipsoid, join
from art.space import Point
from game.core.palette import STONE, Ramp

GOLDEN_ANGLE = 2.39996


def crown(random: Random, centre: Point, radii: Point, tones: Ramp, clump: float = 6) -> Model:
    """Clumps over a dark core. Those facing away from the light are dimmer, so the whole reads as round."""
    model = ellipsoid(centre, radii, Paint(tones, lightest=1, lift=-1))
    count = round(radii[0] * (radii[1] + radii[2]) / clump**2 * 3.4)
    for index in range(count):
        up = 1 - 1.55 * (index + 0.5) / count
        around, out = index * GOLDEN_ANGLE + random.uniform(-0.3, 0.3), math.sqrt(1 - up * up)
        right, near = math.cos(around) * out, math.sin(around) * out
        if near < -0.6:
            continue
        lit = up * 0.85 - right * 0.5
        paint = Paint(
            tones, lift=-(lit < -0.05), lightest=2 + (lit > 0.4), pattern=mottle(2, 1.6, 0.13, 0.06)
        )
        size = clump * random.uniform(0.8, 1.2)
        place = (centre[0] + right * radii[0], centre[1] + up * radii[1], centre[2] + near * radii[2])
        model += ellipsoid(place, (size, size * 0.78, size), paint)
    return model


def trunk(height: float, radius: float, lean: float = 0, paint: Paint = BARK) -> Model:
    fork = (lean, height * 0.55, 0)
    root = cone((0, radius * 1.4, 0), (radius * 2.1, 0, 0), radius * 0.7, radius * 0.35, paint)
    return (
        cone((0, 0, 0), fork, radius * 1.15, radius * 0.85, paint)
        + join(root.turned(yaw) for yaw in (-10, -105, -165))
        + join(
            cone(fork, (lean + side * height * 0.3, height, 0), radius * 0.8, radius * 0.5, paint)
            for side in (-1, 1)
        )
    )


def broadleaf(random: Random, tones: Ramp) -> Model:
    width, height, lean = random.uniform(15, 19), random.uniform(34, 40), random.uniform(-2, 2)
    top = crown(random, (lean * 2, height + 10, -2), (width * 0.55, 8, 8), tones)
    return trunk(height - 4, 3.6, lean) + crown(random, (lean, height, 0), (width, 11, 12), tones) + top


def spreading(random: Random, tones: Ramp) -> Model:
    """Separate pads of foliage on a crooked trunk, as on a maple or a cherry."""
    side = random.choice((-1, 1))
    model = trunk(30, 3, side * 3, Paint(TIMBER, pattern=BARK.pattern))
    for x, y, z, width in ((-13, 29, 2, 9), (14, 33, 1, 10), (-1, 44, -3, 13)):
        centre = (x * side + random.uniform(-2, 2), y + random.uniform(-2, 2), z)
        model += crown(random, centre, (width, width * 0.55, width * 0.75), tones, 4.6)
    return model


def slender(random: Random, tones: Ramp) -> Model:
    height = random.uniform(38, 45)
    pale = Paint(STONE, lift=1, pattern=mottle(3, 1.3, 0.25, 0))
    return trunk(30, 2.2, 1, pale) + crown(random, (0, height, 0), (10, 18, 9), tones, 4.8)


def pine(random: Random) -> Model:
    height = random.uniform(62, 74)
    model = cone((0, 0, 0), (0, 20, 0), 3.4, 2.4, BARK)
    needles = Paint(NEEDLE, pattern=mottle(1.2, 3.5, 0.14, 0.05))
    for tier in range(5):
        y, radius = 15 + tier * (height - 29) / 4, 19 - tier * 3.3
        model += cone((0, y, 0), (0, y + 17, 0), radius * 0.85, 0.3, needles)
        bough = cone((0, y + 7, radius * 0.4), (0, y - 3, radius * 1.1), radius * 0.34, 0.7, needles)
        model += join(bough.turned(yaw + random.uniform(-9, 9)) for yaw in range(-100, 101, 33))
    return model


def willow(random: Random) -> Model:
    model = trunk(36, 4, random.uniform(-3, 3)) + crown(random, (0, 46, 0), (17, 8, 12), WILLOW)
    for degrees in range(-105, 106, 13):
        right, near = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        length = random.uniform(9, 13) + abs(right) * 7
        paint = Paint(WILLOW, lift=-(right > 0.45), pattern=mottle(1, 3, 0.25, 0.1))
        model += ellipsoid((right * 23, 46 - length, near * 17), (2.5, length, 2.5), paint)
    return model


def bamboo(random: Random) -> Model:
    model = Model()
    for x, z in ((-7, -3), (-2, 3), (3, -5), (8, 1)):
        height = random.uniform(44, 66)
        tip = (x * 1.5 + random.uniform(-2, 2), height, z)
        model += cone((x, 0, z), tip, 1.6, 1.1, Paint(WILLOW, lift=1, pattern=lines(1, 9, 1.3)))
        for _ in range(11):
            share = random.uniform(0.55, 1.02)
            leaf = ellipsoid((0, 5, 0), (1.5, 5, 1.5), Paint(GREEN, lift=share > 0.8))
            tilted = leaf.turned(roll=random.choice((-1, 1)) * random.uniform(55, 125))
            model += tilted.moved(x + (tip[0] - x) * share, height * share, z + 2)
    return model


def snag(random: Random) -> Model:
    """A drowned tree, hung with moss."""
    grey = Paint(TIMBER, lift=1, pattern=BARK.pattern)
    model = trunk(34, 3.6, 0, grey)
    for start, reach in (
        ((-10, 33, 0), -9),
        ((-10, 33, 0), 4),
        ((10, 33, 0), 10),
        ((9, 31, 0), -2),
        ((0, 14, 0), 15),
    ):
        tip = (start[0] + reach, start[1] + random.uniform(7, 16), 0)
        model += cone(start, tip, 1.8, 0.7, grey)
        moss_x, moss_y = start[0] + reach * 0.7, tip[1] - 5
        model += capsule((moss_x, moss_y, 2), (moss_x, moss_y - random.uniform(3, 11), 2), 1.1, WILLOW)
    return model


def elder(random: Random, tones: Ramp) -> Model:
    """The great tree of a village, hung with lanterns and girdled with rope."""
    model = trunk(60, 10, 2)
    for centre, width in (
        ((-32, 54, 2), 19),
        ((33, 57, 0), 20),
        ((-16, 78, -6), 22),
        ((19, 80, -8), 21),
        ((0, 64, 12), 17),
    ):
        model += crown(random, centre, (width, width * 0.55, width * 0.7), tones, 6.2)
    for x, y in ((-42, 40), (-22, 36), (24, 38), (44, 43)):
        model += lantern((x, y, 14), (FLAME, EMBER)[x % 3 == 2]) + cylinder(
            (x, y, 14), (x, y + 12, 14), 0.5, IRON
        )
    return model + cylinder((0.6, 17, 0), (0.7, 20, 0), 11, Paint(STRAW, pattern=lines(0, 3)))


def props() -> Iterator[Prop]:
    for number in (1, 2, 3):
        yield Prop(f"oak_{number}", broadleaf(Random(f"oak {number}"), GREEN))
        yield Prop(f"pine_{number}", pine(Random(f"pine {number}")))
        yield Prop(f"maple_{number}", (spreading, broadleaf)[number % 2](Random(f"maple {number}"), MAPLE))
        yield Prop(f"blossom_{number}", (broadleaf, spreading)[number % 2](Random(f"pink {number}"), BLOSSOM))
    for number in (1, 2):
        yield Prop(f"ginkgo_{number}", (slender, broadleaf)[number % 2](Random(f"ginkgo {number}"), GOLD))
        yield Prop(f"birch_{number}", slender(Random(f"birch {number}"), WILLOW))
        yield Prop(f"willow_{number}", willow(Random(f"willow {number}")))
        yield Prop(f"bamboo_{number}", bamboo(Random(f"bamboo {number}")))
        yield Prop(f"snag_{number}", snag(Random(f"snag {number}")))
    lanterns = Light((0, 40, 8), 190)
    yield Prop("elder_oak", elder(Random("elder"), GREEN), "###", lanterns)
    yield Prop("elder_blossom", elder(Random("blossom"), BLOSSOM), "###", lanterns)
    yield Prop("elder_ginkgo", elder(Random("ginkgo"), GOLD), "###", lanterns)

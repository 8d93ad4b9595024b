"""Wick, and the shadows: lanterns that nobody remembered to light.

Each body takes a sway, from -1 to 1, and how far its arms are raised, from 0 to 1.
"""

from collections.abc import Callable
from dataclasses import dataclass

from art.cast.colours import BLUE, BRASS, FLAME, GHOST, GLOOM, MURK, ROSE, TEAL
from art.solids import Model, Paint, box, capsule, cone, cylinder, ellipsoid, join
from art.space import Point, cos, sin
from game.core.palette import INK, LEAF, PLUM, RED, STONE, WATER, WOOD, Ramp

LACQUER = Paint(RED, lightest=2, lift=-1)


@dataclass(frozen=True)
class Creature:
    body: Callable[[float, float], Model]
    eye: Point  # The one on the right. At x = 0 there is only one.
    paper: Ramp = FLAME  # Of the lantern it becomes.
    glow: Ramp = GHOST
    size: int = 1  # 2 for the boss.


def _ribbed(ramp: Ramp, spacing: float) -> Paint:
    return Paint(ramp, pattern=lambda x, y, z: -1 * (y % spacing < spacing / 3.5))


def _wick(sway: float, raised: float) -> Model:
    outer, inner, core = (Paint(FLAME, band=band) for band in (1, 2, 3))
    flame = ellipsoid((0, 7.5, 0), (5.4, 4.6, 4.6), outer) + cone(
        (0, 9, 0), (sway * 2, 18, 0), 4.6, 0.2, outer
    )
    flame += join(
        cone((side * 3, 9, 0), (side * 5.4, 13 + side * sway + raised, 0), 2, 0.2, outer) for side in (-1, 1)
    )
    heart = ellipsoid((0, 7.6, 1), (4.6, 4, 4.2), inner) + cone((0, 9, 1.6), (sway, 15, 1.6), 3.2, 0.2, inner)
    glow = ellipsoid((0, 7.6, 2.2), (3.7, 3.2, 3.4), core)
    return (flame + heart + heart.scaled((1, 1, -1)) + glow).moved(y=1 + sway)


def _smudge(sway: float, raised: float) -> Model:
    globe = ellipsoid((0, 9, 0), (7, 6.4, 6.4), _ribbed(GLOOM, 3))
    caps = cylinder((0, 2.4, 0), (0, 16, 0), 3.6, Paint(RED, darkest=1, lightest=2))
    handle = capsule((2.2, 16, 0), (1.8, 18.8, 0), 0.6, BRASS) + capsule(
        (1.8, 18.8, 0), (0, 19.4, 0), 0.6, BRASS
    )
    patch = ellipsoid((3.6, 12.6, 3.6), (1.8, 1.5, 1.2), Paint(PLUM, band=2))
    feet = join(ellipsoid((side * 3.4, 1.2, 1 + side * sway * 2), (2, 1.3, 2.2), GLOOM) for side in (-1, 1))
    hands = ellipsoid((8, 6 + raised * 6, 1), 1.6, Paint(GLOOM, lift=1))
    return (globe + caps + patch + (handle + hands).paired()).turned(roll=sway * 4) + feet


def _moth(sway: float, raised: float) -> Model:
    wing = ellipsoid((6.4, 14, -1), (4.2, 5, 0.9), Paint(PLUM, darkest=1)) + ellipsoid(
        (5.4, 7.6, -1), (3, 3.2, 0.8), PLUM
    )
    wing += ellipsoid((7.2, 14.8, -1), (1.7, 2, 1.4), Paint(ROSE, band=3))
    feeler = capsule((1, 14, 1), (2.6, 18.6, 2), 0.6, Paint(STONE, band=3))
    body = ellipsoid((0, 5.4, 0), (2.8, 3.6, 2.8), _ribbed(GLOOM, 2.4)) + ellipsoid(
        (0, 11.6, 1), (4.8, 3.9, 3.6), GLOOM
    )
    ruff = ellipsoid((0, 7.4, 0.4), (3.8, 1.2, 3.2), Paint(PLUM, lift=1))
    return (
        (wing.turned(yaw=sway * 22, roll=sway * 8 + raised * 8 - 4, about=(1, 10, 0)) + feeler).paired()
        + body
        + ruff
    ).moved(y=sway * 0.7)


def _snuffer(sway: float, raised: float) -> Model:
    robe = cone((0, 0.4, 0), (0, 10, 0), 5.6, 3.2, GLOOM) + ellipsoid(
        (0, 9.6, 0), (5.2, 3.6, 4.2), Paint(GLOOM, lightest=1)
    )
    cap = cone((0, 12, 0), (0, 19.6, 0), 6, 0.5, _ribbed(STONE, 3.4)) + ellipsoid((0, 19.2, 0), 1.1, BRASS)
    handle = capsule((2, 15.5, 0), (8.6, 13.6, 0), 0.7, BRASS) + ellipsoid((8.8, 12.6, 0), 1.2, BRASS)
    hands = join(ellipsoid((side * 6.2, 4.6 + raised * 5 + side * sway, 2), 1.6, GLOOM) for side in (-1, 1))
    return robe + hands + (cap + handle).turned(pitch=-12, roll=sway * 6, about=(0, 11, 0))


def _mire(sway: float, raised: float) -> Model:
    mound = ellipsoid((0, 3, 0), (8, 9 + sway * 0.7, 6.4), MURK).cut((0, 0.5, 0), (0, -1, 0))
    puddle = (
        ellipsoid((0, 1, 0), (10 - sway * 0.5, 1.6, 6.5), MURK)
        + ellipsoid((7.6, 3 + sway + raised * 5, 3), 2, MURK).paired()
    )
    pad = cylinder((0, 11.6, 0), (0.3, 12.6, -0.2), 5, Paint(LEAF, darkest=1)) + ellipsoid(
        (-1.6, 13.8, 1), (2, 1.6, 2), ROSE
    )
    rush = cylinder((3, 10, -2), (5 + sway, 17, -2), 0.6, LEAF) + ellipsoid(
        (5 + sway, 17, -2), (1.1, 2.2, 1.1), WOOD
    )
    return mound + puddle + pad.moved(y=sway * 0.7) + rush


def _knell(sway: float, raised: float) -> Model:
    bell = ellipsoid((0, 13, 0), (5.2, 4.8, 5.2), STONE) + cone((0, 6.6, 0), (0, 13, 0), 6, 5.2, STONE)
    bell += cone((0, 4.6, 0), (0, 8, 0), 8, 5.4, Paint(TEAL, lightest=2))
    loop = capsule((-1.6, 18.8, 0), (1.6, 18.8, 0), 1.2, Paint(RED, lightest=2))
    socket = ellipsoid((0, 12, 2.6), (4.2, 3.8, 3), Paint(INK, band=0))
    crack = capsule((3.4, 9.4, 4.2), (2.4, 7.6, 5), 0.55, INK) + capsule(
        (2.4, 7.6, 5), (3.8, 5, 6.4), 0.55, INK
    )
    clapper = ellipsoid((-sway * 3, 2.6, 1.5 + raised * 3), 2.1, GLOOM)
    return (bell + loop + socket + crack).turned(roll=sway * 9, about=(0, 17, 0)) + clapper


def _tatter(sway: float, raised: float) -> Model:
    cloth = Paint(RED, lightest=1, pattern=lambda x, y, z: x // 2.6 % 2)
    shade = cone((0, 13, 0), (0, 19, 0), 9, 0.8, cloth).turned(pitch=-14, about=(0, 13, 0)) + ellipsoid(
        (0, 19.4, -1.4), 1.1, WOOD
    )
    rags = join(
        cone((x, 10, 0), (x * 1.5 + sway * 1.8, tip, -1), 2.2, 0.3, GLOOM)
        for x, tip in ((-3.6, 3.6), (-1.2, 0.6), (1.4, 2), (3.6, 4))
    )
    streamers = cone(
        (8, 13, 0), (8.6 + sway, 6.6 + raised * 3, raised * 4), 1, 0.5, Paint(STONE, darkest=2)
    ).paired()
    return (shade + ellipsoid((0, 11, 0.5), (5.4, 4, 4.4), GLOOM) + rags + streamers).moved(y=sway * 0.5)


def _unlit(sway: float, raised: float) -> Model:
    paper = ellipsoid((0, 10.2, 0), (7, 6.2, 6), _ribbed(GLOOM, 1.5))
    base = cylinder((0, 3.8, 0), (0, 5, 0), 3.8, LACQUER) + cylinder((0, 3.5, 0), (0, 4, 0), 4.1, BRASS)
    smoke = join(
        cone(
            (2.6 * sin(turn), 3.8, 2.6 * cos(turn)),
            (4.4 * sin(turn) + sway, turn % 80 / 50, 3 * cos(turn)),
            1.3,
            0.1,
            GLOOM,
        )
        for turn in range(0, 360, 45)
    )
    lantern = paper + _pagoda_roof(sway) + base + smoke
    claw = _claw().turned(roll=raised * 150).moved(7.2, 5.4 + raised * 2 - sway * 0.6, 3.6)
    return lantern.moved(y=sway * 0.3) + claw.paired()


def _pagoda_roof(sway: float) -> Model:
    tiles = Paint(WATER, lightest=2, pattern=lambda x, y, z: -(x / (abs(z) + abs(x) + 0.1) // 0.11 % 2))
    roof = cone((0, 15.2, 0), (0, 17.4, 0), 8.4, 3.4, tiles) + cylinder(
        (0, 14.8, 0), (0, 15.3, 0), 8.5, LACQUER
    )
    roof += cylinder((0, 17, 0), (0, 18.2, 0), 2.6, LACQUER) + cone(
        (0, 18.2, 0), (0, 19.8, 0), 4.8, 0.6, tiles
    )
    horns = cone((7.6, 15.2, 0), (9.8, 17.6, 0), 0.8, 0.15, BRASS) + cone(
        (4, 18.3, 0), (5.6, 19.8, 0), 0.5, 0.1, BRASS
    )
    charm = cylinder((8.2, 15, 0), (8.2, 13.6, 0), 0.2, BRASS) + box(
        (8.2, 12.6, 0), (1.1, 2.4, 0.4), Paint(STONE, band=3)
    )
    ornaments = horns + charm.turned(roll=sway * 8, about=(8.2, 15, 0))
    return roof + ornaments.paired() + cone((0, 19.6, 0), (0, 21.4, 0), 0.8, 0.1, BRASS)


def _claw() -> Model:
    skin = Paint(GLOOM, lift=1)
    fingers = join(
        cone((n * 0.9, -0.6, 0.3), (n * 1.7, -3.6 + abs(n) * 0.5, 1), 0.65, 0.1, skin) for n in (-1, 0, 1)
    )
    return (
        ellipsoid((0, 0, 0), (1.6, 1.5, 1.2), skin) + fingers + cylinder((0, 1, 0), (0, 1.8, 0), 1.2, BRASS)
    )


WICK = Creature(_wick, (2.2, 8.6, 4.6), glow=INK)
SHADOWS = {
    "smudge": Creature(_smudge, (2.8, 9, 5.8)),
    "moth": Creature(_moth, (2.2, 12.2, 4.2), ROSE),
    "snuffer": Creature(_snuffer, (2.3, 9.8, 3.9)),
    "mire": Creature(_mire, (3, 7.4, 5.2), LEAF),
    "knell": Creature(_knell, (0, 12.4, 5.4), TEAL),
    "tatter": Creature(_tatter, (2.3, 10.4, 4.6), RED),
    "unlit": Creature(_unlit, (2.7, 11.6, 5.5), BLUE, size=2),
}

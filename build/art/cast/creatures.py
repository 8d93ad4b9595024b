"""Wick, and the shadows: lanterns that nobody remembered to light. Each body takes a sway from -1 to 1."""

from collections.abc import Callable
from dataclasses import dataclass

from art.cast.colours import BRASS, FLAME, GHOST, GLOOM, MURK, ROSE, TEAL
from art.solids import Model, Paint, box, capsule, cone, cylinder, ellipsoid, join
from art.space import Point, cos, sin
from game.core.palette import INK, LEAF, PLUM, RED, STONE, WOOD, Ramp


@dataclass(frozen=True)
class Creature:
    body: Callable[[float], Model]
    eye: Point  # The one on the right. At x = 0 there is only one.
    paper: Ramp = FLAME  # Of the lantern it becomes.
    glow: Ramp = GHOST
    size: int = 1  # 2 for the boss.
    close_up: float = 3.2  # Its magnification in a portrait.


def _ribbed(ramp: Ramp, spacing: float) -> Paint:
    return Paint(ramp, pattern=lambda x, y, z: -1 * (y % spacing < spacing / 3.5))


def _wick(sway: float) -> Model:
    outer, core = Paint(FLAME, darkest=1, lightest=2), Paint(FLAME, band=3)
    flame = ellipsoid((0, 7.5, 0), (4.8, 4.4, 4.2), outer) + cone(
        (0, 9, 0), (sway * 2, 17.5, 0), 4.2, 0.2, outer
    )
    licks = cone((-2.4, 9, 0), (-4.6, 13.5 + sway, 0), 2, 0.2, outer) + cone(
        (2.4, 9, 0), (4.8, 13 - sway, 0), 2, 0.2, outer
    )
    return (flame + licks + ellipsoid((0, 7.4, 1.6), (3.7, 3.3, 3), core)).moved(y=1 + sway * 0.6)


def _smudge(sway: float) -> Model:
    globe = ellipsoid((0, 8, 0), (7.4, 6.2, 6.6), _ribbed(GLOOM, 3.2))
    cap = cylinder((0, 13.4, 0), (0, 15.2, 0), 3.2, Paint(RED, lightest=1))
    smoke = ellipsoid((sway, 16.6, 0), 1.6, STONE) + ellipsoid((2 - sway, 19, 0), 1.2, STONE)
    feet = join(ellipsoid((side * 3.4, 1.2, 1 + side * sway * 2), (2, 1.4, 2.2), GLOOM) for side in (-1, 1))
    hands = ellipsoid((7.8, 6, 1), 1.6, GLOOM).paired()
    return (globe + cap + smoke + hands).turned(roll=sway * 5) + feet


def _moth(sway: float) -> Model:
    wing = ellipsoid((6.4, 14, -1), (4.2, 5, 0.9), Paint(PLUM, darkest=1)) + ellipsoid(
        (5.4, 7.6, -1), (3, 3.2, 0.8), PLUM
    )
    wing += ellipsoid((7.2, 14.8, -1), (1.7, 2, 1.4), Paint(ROSE, band=3))
    feeler = capsule((1, 14, 1), (2.6, 18.6, 2), 0.6, Paint(STONE, band=3))
    body = ellipsoid((0, 6.4, 0), (2.8, 4, 2.8), _ribbed(GLOOM, 2.4)) + ellipsoid(
        (0, 12, 1), (4, 3.4, 3.4), GLOOM
    )
    ruff = ellipsoid((0, 8.8, 0.6), (3.8, 1.3, 3.4), Paint(STONE, lift=1))
    return (
        (wing.turned(yaw=sway * 22, roll=sway * 8, about=(1, 10, 0)) + feeler).paired() + body + ruff
    ).moved(y=sway * 0.7)


def _snuffer(sway: float) -> Model:
    robe = cone((0, 0.4, 0), (0, 10, 0), 5.6, 3.2, GLOOM) + ellipsoid(
        (0, 9.6, 0), (4.6, 3.6, 4.2), Paint(GLOOM, lightest=1)
    )
    cap = cone((0, 12, 0), (0, 20.6, 0), 6, 0.5, Paint(BRASS, lightest=2)) + ellipsoid((0, 20, 0), 1.1, BRASS)
    handle = capsule((2, 15.5, 0), (8.6, 13.6, 0), 0.7, BRASS) + ellipsoid((8.8, 12.6, 0), 1.2, BRASS)
    hands = join(ellipsoid((side * 6.2, 5.6 + side * sway, 2), 1.6, GLOOM) for side in (-1, 1))
    return robe + hands + (cap + handle).turned(pitch=-12, roll=sway * 6, about=(0, 11, 0))


def _mire(sway: float) -> Model:
    mound = ellipsoid((0, 3, 0), (8, 9 + sway * 0.7, 6.4), MURK).cut((0, 0.5, 0), (0, -1, 0))
    puddle = (
        ellipsoid((0, 1, 0), (10 - sway * 0.5, 1.6, 6.5), MURK)
        + ellipsoid((7.6, 3.4 + sway, 3), 2, MURK).paired()
    )
    pad = cylinder((0, 11.6, 0), (0.3, 12.6, -0.2), 5, Paint(LEAF, darkest=1)) + ellipsoid(
        (-1.6, 13.8, 1), (2, 1.6, 2), ROSE
    )
    rush = cylinder((3, 10, -2), (5 + sway, 17, -2), 0.6, LEAF) + ellipsoid(
        (5 + sway, 17, -2), (1.1, 2.2, 1.1), WOOD
    )
    return mound + puddle + pad.moved(y=sway * 0.7) + rush


def _knell(sway: float) -> Model:
    bell = ellipsoid((0, 13, 0), (5.2, 4.8, 5.2), STONE) + cone((0, 6.6, 0), (0, 13, 0), 6, 5.2, STONE)
    bell += cone((0, 4.6, 0), (0, 8, 0), 8, 5.4, Paint(TEAL, lightest=2))
    loop = capsule((-1.6, 18.8, 0), (1.6, 18.8, 0), 1.2, Paint(RED, lightest=2))
    socket = ellipsoid((0, 12, 3.4), (3.4, 3, 2.4), Paint(INK, band=0))
    clapper = ellipsoid((-sway * 3, 2.2, 1.5), 2.1, GLOOM)
    return (bell + loop + socket).turned(roll=sway * 9, about=(0, 17, 0)) + clapper


def _tatter(sway: float) -> Model:
    cloth = Paint(RED, lightest=2, lift=-1, pattern=lambda x, y, z: x // 2.6 % 2)
    shade = cone((0, 13, 0), (0, 19, 0), 9, 0.8, cloth).turned(pitch=-14, about=(0, 13, 0)) + ellipsoid(
        (0, 19.4, -1.4), 1.1, WOOD
    )
    rags = join(
        cone((x, 10, 0), (x * 1.5 + sway * 1.8, tip, -1), 2.2, 0.3, GLOOM)
        for x, tip in ((-3.6, 3.6), (-1.2, 0.6), (1.4, 2), (3.6, 4))
    )
    streamers = cone((8, 13, 0), (8.6 + sway, 6.6, 0), 1, 0.5, Paint(STONE, darkest=2)).paired()
    return (shade + ellipsoid((0, 11, 0.5), (5.4, 4, 4.4), GLOOM) + rags + streamers).moved(y=sway * 0.5)


def _unlit(sway: float) -> Model:
    paper = ellipsoid((0, 10.6, 0), (6.8, 6, 6), _ribbed(GLOOM, 1.5))
    lacquer = Paint(RED, lightest=2, lift=-1)
    tiles = Paint(STONE, lightest=2, lift=-1, pattern=lambda x, y, z: x // 0.8 % 2)
    roof = cone((0, 15.4, 0), (0, 17.4, 0), 8.4, 3.4, tiles) + cylinder(
        (0, 17, 0), (0, 18.2, 0), 2.6, lacquer
    )
    roof += cone((0, 18.2, 0), (0, 20, 0), 4.8, 0.6, tiles) + ellipsoid((0, 20.4, 0), 0.8, BRASS)
    roof += cone((7.4, 15.6, 0), (9.6, 17.6, 0), 0.8, 0.15, BRASS).paired()
    charms = cylinder((8, 15.4, 0), (8.2, 13, 0), 0.2, BRASS) + box(
        (8.2, 12.2, 0), (1.1, 2.4, 0.4), Paint(RED, band=2)
    )
    base = cylinder((0, 4.2, 0), (0, 5.6, 0), 3.8, lacquer) + cylinder((0, 4, 0), (0, 4.5, 0), 4.1, BRASS)
    smoke = join(
        cone(
            (2.6 * sin(turn), 4.2, 2.6 * cos(turn)),
            (4.4 * sin(turn) + sway, 0.2 + turn % 80 / 50, 3 * cos(turn)),
            1.3,
            0.1,
            GLOOM,
        )
        for turn in range(0, 360, 45)
    )
    hand = ellipsoid((8.2, 6, 3), (1.6, 1.5, 1.2), GLOOM)
    hand += join(
        cone((8.2 + n * 0.8, 5.6, 3.4), (8 + n * 1.5, 2.6, 4.4), 0.65, 0.1, GLOOM) for n in (-1, 0, 1)
    )
    lantern = paper + (roof + charms.paired()).turned(pitch=-8, about=(0, 14, 0)) + base + smoke
    return lantern.moved(y=sway * 0.3) + hand.moved(y=-sway * 0.7).paired()


WICK = Creature(_wick, (1.7, 8.6, 4.2), glow=INK, close_up=4)
SHADOWS = {
    "smudge": Creature(_smudge, (2.8, 8.8, 6)),
    "moth": Creature(_moth, (1.8, 12.2, 4), ROSE, close_up=3.4),
    "snuffer": Creature(_snuffer, (2, 9.8, 3.9)),
    "mire": Creature(_mire, (3, 7.4, 5.2), LEAF),
    "knell": Creature(_knell, (0, 12.2, 5.8), TEAL),
    "tatter": Creature(_tatter, (2.2, 10.8, 4.6), RED),
    "unlit": Creature(_unlit, (2.7, 11.4, 5.5), size=2),
}

"""Bees, wasps, bears and hives. An animal takes a sway from -1 to 1, and how far its arms are raised."""

from art.cast.colours import BRASS, COCOA, GHOST, LINEN, ROSE, STRAW
from art.solids import Model, Paint, box, capsule, cone, cylinder, ellipsoid, join
from game.core.palette import INK, LAMP, LEAF, RED, STONE, WOOD, Ramp, ramp

FUZZ = ramp("8a4f2a e39a26 ffcf45 fff0a0")
STING = ramp("5e1c3e c8452f f58a2e ffc25a")
FUR = ramp("40263a 74423f a5683f cf9760")
PAPER = ramp("464566 7d7488 b0a5a8 ddd2c4")
WING = Paint(GHOST, darkest=2, lift=1)
DARK = Paint(COCOA, lightest=1)


def _hoop(y: float, radius: float) -> Model:
    return cylinder((0, y - 0.7, 0), (0, y + 0.7, 0), radius, DARK)


def _feelers(y: float, tip: Ramp) -> Model:
    stalk = capsule((1.6, y, 1), (3, y + 3, 1.4), 0.5, DARK)
    return (stalk + ellipsoid((3.2, y + 3.4, 1.4), 1.1, Paint(tip, darkest=2))).paired()


def bee(sway: float, raised: float = 0) -> Model:
    coat = Paint(FUZZ, darkest=1, lift=1, lightest=2)
    body = ellipsoid((0, 9, 0), (6, 6, 5.6), coat) + _hoop(6.8, 5.6) + _hoop(4.2, 3.9)
    wing = ellipsoid((7, 13, -2), (3.4, 2.3, 0.9), WING).turned(
        roll=18 + sway * 16 + raised * 14, about=(3, 12, -2)
    )
    cheeks = ellipsoid((3.7, 9, 4), (1, 0.7, 0.7), Paint(ROSE, band=2))
    return (body + (wing + cheeks).paired() + _feelers(14, FUZZ)).moved(y=1 + sway * 0.7)


def wasp(sway: float, raised: float = 0) -> Model:
    coat = Paint(STING, darkest=1, lift=1, lightest=2)
    tail = ellipsoid((0, 6, 0), (3.8, 3.8, 3.6), coat) + _hoop(7, 3.9) + _hoop(4.4, 3.5)
    tail += cone((0, 3, 0), (0, -0.4, 1), 1.5, 0.1, DARK)
    head = ellipsoid((0, 12.6, 1), (5, 3.8, 3.8), coat)
    wing = ellipsoid((7, 12, -2), (4, 1.5, 0.8), WING).turned(
        roll=24 + sway * 18 + raised * 14, about=(2, 10, -2)
    )
    return (tail.turned(roll=sway * 10, about=(0, 10, 0)) + head + wing.paired() + _feelers(15, RED)).moved(
        y=1
    )


def bear(sway: float, raised: float = 0) -> Model:
    coat, cream = Paint(FUR, darkest=1), Paint(STRAW, darkest=2)
    body = ellipsoid((0, 5.4, 0), (6.2, 5.4, 4.8), coat) + ellipsoid((0, 4.8, 2.6), (3.8, 3.4, 2.8), cream)
    head = ellipsoid((0, 13.2, 1), (5.8, 4.7, 4.6), coat) + ellipsoid((0, 11.6, 4.8), (2.3, 1.7, 1.6), cream)
    head += ellipsoid((0, 12.3, 6.2), (1, 0.7, 0.6), Paint(INK, band=0))
    ear = ellipsoid((4.4, 17.2, 0.6), (1.9, 1.9, 1.2), coat) + ellipsoid(
        (4.4, 17.1, 1.4), 0.9, Paint(ROSE, band=2)
    )
    paw = capsule((5, 8, 1), (7.2, 5 + raised * 7, 2.4), 1.7, coat)
    feet = join(ellipsoid((side * 3.4, 1, 2 + side * sway * 1.5), (2.2, 1.4, 2.6), coat) for side in (-1, 1))
    scarf = cylinder((0, 8.4, 0.6), (0, 9.6, 0.6), 4.9, Paint(LEAF, darkest=2))
    return (body + head + scarf + (ear + paw).paired()).turned(roll=sway * 3) + feet


def _coils(straw: Ramp, radii: tuple[float, ...], foot: float) -> Model:
    paint = Paint(straw, darkest=1)
    coils = join(ellipsoid((0, foot + 3 * i, 0), (r, 2.6, r), paint) for i, r in enumerate(radii))
    return coils + ellipsoid((0, foot + 2.5, radii[1] - 0.6), (2.2, 2, 1.2), Paint(INK, band=0))


def hive() -> Model:
    legs = box((6, 2, 4), (2, 4, 2), WOOD).paired() + box((0, 4.6, 0), (19, 1.6, 15), WOOD)
    return legs + _coils(STRAW, (8, 8, 7.2, 5.6, 3), 7)


def nest() -> Model:
    return cone((0, 0, 0), (0, 6, 0), 6, 4, WOOD) + _coils(PAPER, (6, 8.4, 8.8, 7.4, 4.6, 2), 7)


def honey_pot() -> Model:
    pot = ellipsoid((0, 5, 0), (5.4, 5, 5.4), Paint(BRASS, lift=1, darkest=1))
    label = ellipsoid((0, 4.6, 3.6), (2.8, 2, 2.2), Paint(LINEN, band=3))
    return pot + label + cone((0, 8.4, 0), (0, 11, 0), 5, 3.8, Paint(RED, darkest=2, lightest=2))


def apple() -> Model:
    leaf = ellipsoid((2.4, 10, 0), (2.2, 1, 1), Paint(LEAF, darkest=2))
    return (
        ellipsoid((1, 4.6, 0), (4, 4.4, 4), Paint(RED, darkest=1)).paired()
        + leaf
        + capsule((0, 8, 0), (-0.4, 10.6, 0), 0.5, WOOD)
    )


def dipper() -> Model:
    head = join(
        cylinder((0, y, 0), (0, y + 1, 0), r, Paint(LAMP, darkest=1))
        for y, r in ((5, 1.8), (6.6, 2.4), (8.2, 1.8))
    )
    return capsule((0, -2, 0), (0, 9, 0), 0.7, Paint(WOOD, lift=1)) + head


def stand() -> Model:
    """Where a hive can be set up."""
    return cylinder((0, 0, 0), (0, 3, 0), 9, WOOD) + cylinder(
        (0, 3, 0), (0, 3.3, 0), 7.4, Paint(STRAW, band=2)
    )


def signpost() -> Model:
    arrow = box((-1, 14, 1), (13, 5, 1.4), Paint(WOOD, band=3)) + cone(
        (5, 14, 1), (10, 14, 1), 4, 0.1, Paint(WOOD, band=3)
    )
    return box((0, 8, 0), (2.4, 17, 2), WOOD) + arrow + ellipsoid((0, 1, 0), (4, 2, 3), STONE)

"""What grows and lies below the trees: bushes, reeds, rocks, stumps and things that glow."""

import math
from collections.abc import Iterator
from random import Random

from art import space
from art.props.materials import (
    BARK,
    BLOSSOM,
    COLD_LIGHT,
    FLAME,
    FOAM,
    GLIMMER,
    GOLD,
    GREEN,
    MAPLE,
    PAPER,
    ROCK,
    STRAW,
    VIOLET,
    WILLOW,
    mottle,
)
from art.props.prop import Light, Prop
from art.props.trees import crown
from art.solids import Model, Paint, box, capsule, cone, cylinder, ellipsoid, join
from game.core.palette import STONE, WOOD, Ramp

SWAY = (0, 1, 2, 1)


def bush(random: Random, leaves: Ramp, blooms: Ramp | None = None) -> Model:
    model = crown(random, (0, 6, 0), (random.uniform(7, 9), 6, 6), leaves, 4.2)
    if blooms is None:
        return model
    bloom = Paint(blooms, darkest=1, pattern=mottle(1, 1, 0.2, 0.2))
    places = ((-8, 9, 6), (-3, 14, 4), (4, 13, 5), (9, 8, 6), (0, 8, 10), (1, 16, -3))
    return model + join(ellipsoid(place, random.uniform(2.2, 3.2), bloom) for place in places)


def reeds(seed: str, tones: Ramp, head: Paint, sway: float) -> Model:
    random = Random(seed)
    model = Model()
    for index in range(9):
        x, z, height = index * 2.2 - 9, random.uniform(-6, 6), random.uniform(12, 26)
        tip = (x * 1.35 + random.uniform(-2, 2) + sway * height / 24, height, z)
        model += cone((x, 0, z), tip, 1.1, 0.45, Paint(tones, band=1 + index % 3))
        if height > 19:
            model += capsule((tip[0] - 0.2, height - 3, z), tip, 1.25, head)
    return model


def rock(random: Random, size: float) -> Model:
    """A block with its corners knocked off."""
    model = box((0, size * 0.5, 0), (size * 2.2, size * 2, size * 2), ROCK)
    for count, rise in ((7, 0.15), (5, 1.1), (2, 5)):
        start = random.uniform(0, 360)
        for facet in range(count):
            around = math.radians(start + (facet + random.uniform(-0.2, 0.2)) * 360 / count)
            away = space.unit((math.cos(around), rise, math.sin(around) * 1.2))
            model = model.cut(
                space.add((0, size * 0.3, 0), space.times(away, size * random.uniform(0.72, 0.92))), away
            )
    return model.cut((0, 0, 0), (0, -1, 0))


def boulder(random: Random) -> Model:
    moss = ellipsoid((-4, 20, -3), (9, 3.4, 8), Paint(WILLOW, lightest=2, pattern=mottle(2, 1)))
    return (
        rock(random, 19).moved(z=-5)
        + moss
        + rock(random, 8).moved(15, 0, 5)
        + rock(random, 5).moved(-17, 0, 7)
    )


def crag(random: Random, height: float) -> Model:
    """A stack of six-sided columns, each capped with turf."""
    stone = Paint(STONE, lightest=2, pattern=mottle(7, 2.4, 0.14, 0.06))
    turf = Paint(WILLOW, lightest=2, pattern=mottle(2, 1))
    model = Model()
    for x, z, share, radius in ((-3, -16, 1, 13), (12, -8, 0.7, 10), (-14, -2, 0.5, 9), (3, 3, 0.26, 9)):
        top = height * share * random.uniform(0.9, 1.1)
        column = box((0, top / 2, 0), (radius * 2.4, top, radius * 2.4), stone)
        for facet in range(6):
            around = math.radians(facet * 60 + random.uniform(-12, 12))
            away = (math.cos(around), 0.04, math.sin(around))
            column = column.cut(space.times(away, radius), away)
        model += (column + ellipsoid((0, top, -1), (radius * 0.9, 2.4, radius * 0.9), turf)).moved(x, 0, z)
    return model


def flowers(random: Random, petals: Ramp) -> Model:
    model = Model()
    for x, z in ((-7, -3), (0, -6), (7, -2), (-3, 4), (4, 6)):
        head = (x * 1.15, random.uniform(7, 12), z)
        model += ellipsoid((x, 2, z), (3.6, 2.6, 3), Paint(GREEN, darkest=1))
        model += cylinder((x, 0, z), head, 0.6, Paint(GREEN, band=1))
        model += ellipsoid(head, 2.6, Paint(petals, lift=1, darkest=1))
        model += ellipsoid(space.add(head, (0, 1.2, 2)), 0.9, Paint(GOLD, band=2))
    return model


def ripple(width: float, depth: float) -> Model:
    """The ring of pale water round something that stands in the river."""
    return ellipsoid((0, -0.2, 0.5), (width, 0.2, depth), FOAM)


def stump() -> Model:
    roots = join(cone((0, 4, 0), (10, 0, 0), 3, 1.2, BARK).turned(yaw) for yaw in (-10, -110, -170))
    rings = join(
        cylinder((0, 8, 0), (0, 8.6 - radius / 20, 0), radius, Paint(WOOD, band=band))
        for radius, band in ((5.4, 3), (3.2, 2), (2, 3))
    )
    return cone((0, 0, 0), (0, 8, 0), 7, 6.2, BARK) + roots + rings


def log() -> Model:
    bark = Paint(WOOD, lightest=2, pattern=mottle(6, 1.2, 0.25, 0))
    end = cylinder((18, 5, 0), (19.4, 5, 0), 4, Paint(WOOD, band=3))
    moss = ellipsoid((-6, 9, 0), (7, 2, 4), Paint(WILLOW, pattern=mottle(2, 1)))
    return (cylinder((-19, 5, 0), (19, 5, 0), 5, bark) + end + moss).turned(yaw=-18)


def toadstools(caps: Paint) -> Model:
    one = cone((0, 0, 0), (0, 8, 0), 1.8, 1.3, PAPER) + ellipsoid((0, 7, 0), (5.5, 5, 5.5), caps).cut(
        (0, 7, 0), (0, -1, 0)
    )
    return one.moved(-2, 0, -3) + one.scaled(0.65).moved(6, 0, 3) + one.scaled(0.5).moved(-7, 0, 6)


def crystals() -> Model:
    glass = Paint(GLIMMER, lift=1)
    shard = (
        box((0, 11, 0), (5.5, 22, 5.5), glass)
        .cut((0, 21, 0), (1, 0.7, 0))
        .cut((0, 21, 0), (-1, 0.7, 0))
        .turned(yaw=40)
    )
    leaning = shard.scaled(0.7).turned(roll=28).moved(-3, 0, 2) + shard.scaled(0.6).turned(roll=-32).moved(
        3, 0, 3
    )
    return shard + leaning + rock(Random("crystal"), 4).moved(1, 0, 7)


def lotus() -> Model:
    petal = ellipsoid((0, 3.4, 0), (1.8, 3.8, 1.4), Paint(BLOSSOM, lift=1)).turned(pitch=55)
    pad = cylinder((0, 0, 0), (0, 0.5, 0), 8, Paint(GREEN, band=2))
    return (
        pad
        + join(petal.turned(yaw).moved(y=1) for yaw in range(30, 360, 60))
        + ellipsoid((0, 4.5, 0), 2.2, FLAME)
    )


def props() -> Iterator[Prop]:
    for number in (1, 2):
        random = Random(f"nature {number}")
        yield Prop(f"bush_{number}", bush(random, GREEN))
        yield Prop(f"azalea_{number}", bush(random, GREEN, BLOSSOM))
        yield Prop(f"hydrangea_{number}", bush(random, GREEN, VIOLET))
        yield Prop(f"gorse_{number}", bush(random, WILLOW, GOLD))
        yield Prop(f"sumac_{number}", bush(random, MAPLE))
        yield Prop(f"rock_{number}", rock(random, 10) + rock(random, 4).moved(15 - 12 * number, 0, 8))
        yield Prop(f"boulder_{number}", boulder(random), "##")
        yield Prop(
            f"river_rock_{number}",
            rock(random, 11 - 2 * number) + ripple(13 - 2 * number, 10 - number),
            shadow=False,
        )
        for name, tones, head in (("reeds", WILLOW, Paint(WOOD)), ("rushes", STRAW, Paint(PAPER, lift=1))):
            frames = [reeds(f"{name} {number}", tones, head, sway) for sway in SWAY]
            yield Prop(f"{name}_{number}", frames, "", shadow=False, outline=False)
    yield Prop("stump", stump())
    yield Prop("log", log(), "##")
    yield Prop("toadstools", toadstools(Paint(MAPLE, pattern=mottle(1.5, 1.5, 0, 0.2))), "")
    yield Prop("glowcaps", toadstools(Paint(GLIMMER, lift=1)), "", Light((0, 6, 0), 64, COLD_LIGHT))
    yield Prop("crystals", crystals(), light=Light((0, 10, 0), 96, COLD_LIGHT))
    yield Prop("lotus", lotus(), "", Light((0, 4, 0), 48, "#ffffb0c8"), shadow=False)
    yield Prop(
        "stepping_stone", cone((0, 0, 0), (0, 4, 0), 9, 8, ROCK) + ripple(11.5, 11.5), "", shadow=False
    )
    for number, height in enumerate((44, 62), start=1):
        yield Prop(f"crag_{number}", crag(Random(f"crag {number}"), height), "##")
    for name, petals in (("irises", VIOLET), ("peonies", BLOSSOM), ("marigolds", GOLD), ("asters", PAPER)):
        yield Prop(name, flowers(Random(name), petals), "", shadow=False, outline=False)

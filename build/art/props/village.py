"""Street furniture and the clutter of work: fences, stores, stalls, gates, bells and kites."""

from collections.abc import Iterator
from random import Random

import numpy as np

from art.props.lamps import festoon
from art.props.materials import (
    BARK,
    BEAM,
    BRONZE,
    CLAY,
    EMBER,
    FLAME,
    GOLD,
    GREEN,
    JADE,
    LACQUER,
    MAPLE,
    MASONRY,
    PAPER,
    ROCK,
    SLATE,
    STRAW,
    VIOLET,
    WILLOW,
    courses,
    lines,
    mottle,
    planks,
)
from art.props.parts import FRAMES, barrel, basket, block, crate, jar, lantern, post, sack, table
from art.props.prop import Light, Prop
from art.solids import Model, Paint, box, cone, cylinder, ellipsoid, join, roof
from game.core.palette import INK, PLUM, RED, STONE, WATER, WOOD, Ramp

CLOTHS = (RED, GOLD, JADE, PAPER, VIOLET)


def fence() -> Model:
    rails = join(block(0, y, 0, (24, 2.2, 1.5), Paint(WOOD, lift=1)) for y in (4, 9.5))
    return rails + block(6, 0, 1, (3, 14, 3), Paint(WOOD, lift=1)).paired()


def side_fence() -> Model:
    posts = join(block(0, 0, z, (4, 14, 4), WOOD) for z in (3, -19.6))
    return posts + block(0, 8, -16, (2, 2.2, 45), Paint(WOOD, band=3))


def well() -> Model:
    ring = cylinder((0, 0, 0), (0, 10, 0), 12, MASONRY) + cylinder(
        (0, 10, 0), (0, 10.3, 0), 8.5, Paint(WATER, band=0)
    )
    winch = cylinder((-11, 21, 0), (11, 21, 0), 1.4, WOOD) + cone((0, 13, 1), (0, 18, 1), 2.2, 3, WOOD)
    return (
        ring
        + post(11, 0, 32).paired()
        + winch
        + roof((0, 31, -1), (32, 9, 20), Paint(CLAY, pattern=lines(0, 4)))
    )


def cart() -> Model:
    wheel = cylinder((-3, 7, 8), (-3, 7, 10), 7.5, BEAM) + cylinder(
        (-3, 7, 10), (-3, 7, 10.3), 5.4, Paint(WOOD, band=0)
    )
    spokes = join(
        box((0, 0, 0), (11, 1.3, 1), Paint(WOOD, band=3)).turned(roll=roll).moved(-3, 7, 10.5)
        for roll in (0, 60, 120)
    )
    shafts = join(cylinder((10, 9, z), (24, 3, z), 1.1, WOOD) for z in (-6, 6))
    load = basket(MAPLE).moved(5, 14, 1) + sack(PAPER).moved(-9, 12, -1)
    return block(-3, 7, 0, (30, 8, 16), planks(axis=1, lift=1)) + wheel + spokes + shafts + load


def woodpile() -> Model:
    ends = [
        (x * 5.6, 2.8 + row * 4.8)
        for row, xs in enumerate(((-1.5, -0.5, 0.5, 1.5), (-1, 0, 1), (-0.5, 0.5)))
        for x in xs
    ]
    cut = Paint(WOOD, band=3)
    return join(
        cylinder((x, y, -7), (x, y, 6), 2.9, BARK) + cylinder((x, y, 6), (x, y, 6.3), 2, cut) for x, y in ends
    )


def stall(cloth: Ramp, wares: Model) -> Model:
    """The keeper stands beside it, since the awning hides whatever is behind."""
    stripes = Model()
    for index in range(9):
        paint = Paint(PAPER if index % 2 else cloth, lift=index % 2, darkest=1)
        slope = box((0, 0, 0), (7, 1, 26), paint).turned(pitch=24).moved(index * 7 - 28, 42, -9)
        stripes += slope + ellipsoid((index * 7 - 28, 35.5, 3), (3.5, 3.2, 0.8), paint)
    counter = block(0, 0, 0, (56, 10, 13), planks(lift=1)) + block(0, 10, 0, (59, 1.6, 15), WOOD)
    skirt = block(0, 3, 7, (24, 7.5, 1), Paint(cloth, lift=1)) + block(
        0, 0, -16, (56, 36, 1), Paint(cloth, band=0)
    )
    lamps = lantern((33, 28, 5), FLAME, 3.6).paired()
    return stripes + counter + skirt + post(28, 2, 37).paired() + wares.moved(y=11.6) + lamps


def _row(things: list[Model], spacing: float = 13) -> Model:
    return join(thing.moved((index - (len(things) - 1) / 2) * spacing) for index, thing in enumerate(things))


def _steamer() -> Model:
    buns = join(ellipsoid((x, 6.5, z), 2.2, Paint(PAPER, lift=1)) for x, z in ((-2.2, 1), (2.2, 1), (0, -2)))
    return cylinder((0, 0, 0), (0, 5.5, 0), 5.5, Paint(STRAW, pattern=lines(1, 2.6))) + buns


def parasol(cloth: Ramp) -> Model:
    ribs = Paint(
        cloth,
        pattern=lambda x, _, z: (
            -(np.minimum(np.minimum(abs(x), abs(z)), abs(abs(x) - abs(z)) * 0.7) < 0.6).astype(int)
        ),
    )
    top = cylinder((0, 8, 0), (0, 10, 0), 10, WOOD) + jar(JADE, 2.2).moved(4, 10, 3)
    return (
        post(0, 0, 44, 1)
        + post(0, 0, 8, 3)
        + top
        + cone((0, 35, 0), (0, 43, 0), 20, 1, ribs)
        + lantern((-12, 25, 7), FLAME, 3)
    )


def gate() -> Model:
    legs = post(36, 0, 58, 3.4, LACQUER) + post(36, 0, 6, 4.8, ROCK) + lantern((22, 38, 2), FLAME, 4)
    tip = box((0, 0, 0), (14, 3.4, 9), SLATE).turned(roll=16).moved(48, 63.4, 0)
    lintels = (
        block(0, 45, 0, (88, 4, 4), LACQUER)
        + block(0, 56, 0, (94, 4.5, 6), LACQUER)
        + block(0, 60, 0, (84, 3.4, 9), SLATE)
    )
    return (legs + tip).paired() + lintels + block(0, 46, 3, (9, 11, 2), Paint(BRONZE, lift=1))


def bell(size: float) -> Model:
    """Hangs from its origin."""
    metal = Paint(BRONZE, darkest=1)
    skirt = cone((0, -size * 2.3, 0), (0, -size * 1.9, 0), size * 1.2, size * 0.95, metal)
    body = cone((0, -size * 2, 0), (0, -size, 0), size, size * 0.82, metal) + ellipsoid(
        (0, -size, 0), size * 0.82, metal
    )
    return (
        body
        + skirt
        + cylinder((0, -size * 1.35, 0), (0, -size * 1.2, 0), size * 0.92, Paint(BRONZE, lift=-1))
    )


def bell_frame() -> Model:
    cover = roof((0, 36, -1), (42, 7, 13), Paint(JADE, pattern=lines(0, 4)), hip=4)
    return (
        post(15, 0, 37, 2, LACQUER).paired()
        + block(0, 30, 0, (36, 2.6, 3), LACQUER)
        + cover
        + bell(7.5).moved(y=30)
    )


def statue() -> Model:
    body = ellipsoid((0, 10, 0), (6, 8, 5), ROCK) + ellipsoid((0, 20, 0), 5, Paint(STONE, lift=1, lightest=2))
    eyes = box((2, 20.5, 4.6), (1.6, 1, 1), Paint(INK, band=2)).paired()
    bib = cone((0, 8, 5), (0, 16, 2), 1, 5, LACQUER) + cone((0, 24, -1), (0, 28, -1), 7, 0.5, STRAW)
    return block(0, 0, 0, (14, 3, 12), ROCK) + body + eyes + bib


def drum() -> Model:
    shell = ellipsoid((0, 16, 0), (11, 11, 17), LACQUER).cut((0, 0, 8), (0, 0, 1)).cut((0, 0, -8), (0, 0, -1))
    skin = cylinder((0, 16, 8), (0, 16, 8.5), 8.8, Paint(PAPER, band=3)) + cylinder(
        (0, 16, 8), (0, 16, 8.8), 3, LACQUER
    )
    return (shell + skin + cylinder((10, 0, 5), (4, 10, 4), 1.6, BEAM).paired()).turned(yaw=-22)


def kite(cloth: Ramp, frame: int) -> Model:
    drift = (0, 1, 2, 1)[frame]
    sail = box((0, 0, 0), (12, 12, 0.6), Paint(cloth, band=2)) + box(
        (0, 0, 0.4), (6, 6, 0.6), Paint(PAPER, band=3)
    )
    tail = join(
        ellipsoid((2 * bow + (bow + frame) % 2 * 2, -10 - 5 * bow, 0), (2, 1.2, 1), Paint(GOLD, band=3))
        for bow in range(4)
    )
    flying = (
        (sail.turned(roll=45).scaled((1, 1.35, 1)) + tail).turned(roll=15).moved(16 + drift, 60 + drift, 0)
    )
    return (
        post(0, 0, 8) + cylinder((0, 7, 0), (15 + drift, 56 + drift, -1), 0.45, Paint(PAPER, band=1)) + flying
    )


def banner(cloth: Ramp, frame: int) -> Model:
    folds = [(0, 0.5, 1, 0.5)[(frame + fold) % 4] * (5 - fold) * 0.5 for fold in range(5)]
    flag = join(
        block(5.5 + sway, 16 + fold * 6, 0, (9, 6.2, 0.6), Paint(cloth, band=2))
        for fold, sway in enumerate(folds)
    )
    crest = cylinder((5.8, 38, 0), (5.8, 38, 0.8), 2.8, Paint(PAPER, band=3))
    return post(0, 0, 50, 1.1) + block(4, 46, 0, (13, 1.4, 1.4), BEAM) + flag + crest


def scarecrow() -> Model:
    coat = cone((0, 9, 0), (0, 22, 0), 6, 3.5, SLATE) + cylinder((-11, 20, 0), (11, 20, 0), 2, SLATE)
    head = ellipsoid((0, 26, 0), 4.4, Paint(PAPER, lift=1)) + cone((0, 30, -1), (0, 35, -1), 8, 1, STRAW)
    return post(0, 0, 12, 1.1) + coat + head + ellipsoid((12.5, 19.5, 0), 2, GOLD).paired()


def crop(seed: str, tones: Ramp) -> Model:
    random = Random(seed)
    soil = ellipsoid((0, 0, -2), (13, 2, 14), Paint(WOOD, band=1, pattern=mottle(2, 1)))
    heads = [(x + random.uniform(-1, 1), z) for x, z in ((-6, -9), (5, -8), (-5, 4), (6, 5))]
    fruit = Paint(tones, pattern=lines(0, 3))
    return soil + join(
        ellipsoid((x, 4, z), (4.4, 3.6, 4.4), fruit) + ellipsoid((x, 7.5, z), 1.4, GREEN) for x, z in heads
    )


def _stores() -> Iterator[Prop]:
    yield Prop("crate", crate(15))
    yield Prop(
        "crates",
        crate(15).moved(-9) + crate(13).moved(9, 0, 2) + crate(12).turned(yaw=15).moved(-5, 15),
        "##",
    )
    yield Prop("barrel", barrel())
    yield Prop("sacks", sack(PAPER).moved(-4, 0, -3) + sack(STRAW).moved(5, 0, 3))
    yield Prop("jars", jar(CLAY, 6.5).moved(-3, 0, -3) + jar(JADE, 4.4).moved(6, 0, 5))
    yield Prop("baskets", basket(MAPLE).moved(-5, 0, -3) + basket(WILLOW).moved(5, 0, 4))
    yield Prop("woodpile", woodpile())
    yield Prop("cart", cart(), "##")
    hay = Paint(STRAW, pattern=mottle(1, 4, 0.2, 0.12))
    yield Prop(
        "haystack", cone((0, 0, 0), (0, 12, 0), 13, 11, hay) + cone((0, 11, 0), (0, 27, 0), 13.5, 1, hay)
    )
    yield Prop("cabbages", crop("cabbages", WILLOW), shadow=False)
    yield Prop("pumpkins", crop("pumpkins", MAPLE), shadow=False)


def _stalls() -> Iterator[Prop]:
    wares = {
        "fruit": (RED, [basket(tones) for tones in (MAPLE, GOLD, WILLOW, PLUM)]),
        "dumpling": (GOLD, [_steamer(), _steamer(), jar(CLAY, 3.6), _steamer()]),
        "pottery": (JADE, [jar(tones, 4) for tones in (CLAY, SLATE, PAPER, JADE)]),
        "lantern": (PLUM, [lantern((0, 5, 0), paper) for paper in (FLAME, EMBER) * 2]),
    }
    for name, (cloth, things) in wares.items():
        yield Prop(f"{name}_stall", stall(cloth, _row(things)), "###", Light((0, 16, 8), 150))
    for number, cloth in enumerate((RED, JADE), start=1):
        yield Prop(f"parasol_{number}", parasol(cloth), light=Light((-8, 18, 7), 96))


def props() -> Iterator[Prop]:
    yield Prop("fence", fence())
    yield Prop("side_fence", side_fence())
    wall = block(0, 0, 0, (24, 10, 8), MASONRY) + block(
        0, 10, 0, (24, 2, 10), Paint(STONE, pattern=courses(12, 40, 0))
    )
    yield Prop("low_wall", wall)
    yield Prop("well", well())
    yield Prop("bench", table(36, 10, 7), "##")
    yield from _stores()
    yield from _stalls()
    yield Prop("gate", gate(), "#..#", Light((0, 26, 0), 160))
    yield Prop("bell_frame", bell_frame(), "##")
    yield Prop("statue", statue())
    yield Prop("drum", drum())
    yield Prop("scarecrow", scarecrow())
    yield Prop(
        "cairn",
        join(
            ellipsoid((tier % 2, 3 + tier * 4.6, 0), (8 - tier * 1.7, 3, 7 - tier * 1.5), ROCK)
            for tier in range(4)
        ),
    )
    pennants = [
        cone((0, 0, 0), (0, -10, 0), 4, 0.3, Paint(tones, band=2)).scaled((1, 1, 0.2)) for tones in CLOTHS * 2
    ]
    yield Prop("bunting", festoon(96, pennants[:9]), "#...#")
    washing = [
        block(0, -18, 0, (12, 18, 0.6), Paint(tones, band=2, pattern=lines(1, 9)))
        for tones in (PAPER, SLATE, RED, PAPER)
    ]
    yield Prop("washing", festoon(72, washing).scaled((1, 0.65, 1)), "####")
    for number, cloth in enumerate((RED, VIOLET), start=1):
        yield Prop(
            f"kite_{number}",
            [kite(cloth, (frame + number) % 4) for frame in FRAMES],
            light=Light((17, 60, 0), 72),
            shadow=False,
        )
        yield Prop(f"banner_{number}", [banner(cloth, frame) for frame in FRAMES])

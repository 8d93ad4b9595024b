"""The houses of the five villages, and the one in each that can be entered."""

from collections.abc import Iterator

from art.props.architecture import (
    PLASTER,
    chimney,
    door_lantern,
    gable,
    open_door,
    round_window,
    shut_door,
    storey,
    thatch,
    tiled_roof,
    window,
)
from art.props.materials import (
    BEAM,
    BLOSSOM,
    BRONZE,
    CLAY,
    FLAME,
    GOLD,
    GREEN,
    IRON,
    JADE,
    LACQUER,
    MASONRY,
    PAPER,
    ROCK,
    SLATE,
    TIMBER,
    planks,
)
from art.props.parts import block, candle, post
from art.props.prop import Light, Prop
from art.props.village import bell
from art.solids import Model, Paint, cone, cylinder, ellipsoid, join
from game.core.palette import INK, LAMP, PLUM, RED, WOOD, Ramp

BOARDS = planks(WOOD, axis=1, lift=1)
WALL = 36


def flower_box(x: float) -> Model:
    plants = join(
        ellipsoid((x + dx, 11, 4), 2.3, (GREEN, BLOSSOM)[index % 2])
        for index, dx in enumerate(range(-6, 7, 3))
    )
    return block(x, 6, 4, (15, 3.6, 4), WOOD) + plants


def cottage(cover: Model, wall: Paint = PLASTER) -> Model:
    front = shut_door(-13) + window(15, 13, 14) + flower_box(15) + door_lantern(-28)
    return storey(68, WALL, 46, wall) + cover.moved(y=WALL) + front + chimney(18, -30, 66, 8)


def gabled_house(tones: Ramp, wall: Paint) -> Model:
    front = shut_door() + window(21, 13, 9).paired() + round_window(0, WALL + 9, 4.5).moved(z=3)
    return storey(66, WALL - 2, 44, wall) + gable(66, 44, 27, tones, wall).moved(y=WALL - 2) + front


def town_house(tones: Ramp) -> Model:
    ground = (
        storey(92, WALL, 50)
        + tiled_roof(92, 50, 14, tones).moved(y=WALL)
        + shut_door(-12)
        + window(22, 13, 24)
        + window(-34, 13, 9)
    )
    upper = storey(72, 32, 34) + window(17, 11, 15, 10).paired() + tiled_roof(72, 34, 20, tones).moved(y=32)
    return ground + upper.moved(0, WALL + 2, -10) + door_lantern(44).paired() + flower_box(22)


def stilt_hut() -> Model:
    stilts = join(post(x, 6, 12, 2) for x in (-32, -11, 11, 32)) + block(
        0, 0, -20, (60, 10, 40), Paint(INK, band=1)
    )
    deck = block(0, 10, -18, (72, 2.4, 54), planks())
    hut = (
        block(0, 0, -22, (58, 33, 40), planks(TIMBER, lift=1))
        + shut_door(-12).moved(z=-2)
        + round_window(14, 16, 6).moved(z=-2)
    )
    ladder = join(block(-12, y, 13 - y / 3, (14, 1.6, 3), WOOD) for y in (1, 5))
    return (
        stilts
        + deck
        + ladder
        + (hut + thatch(58, 40, 26).moved(0, 33, -2) + door_lantern(29, 20, FLAME)).moved(y=12)
    )


def chandlery() -> Model:
    shop = storey(116, WALL + 2, 56) + tiled_roof(116, 56, 32, CLAY).moved(y=WALL + 2) + chimney(38, -34, 78)
    dormer = (
        block(0, 0, -12, (34, 17, 26), PLASTER)
        + gable(34, 26, 15, CLAY).moved(y=17)
        + window(0, 4, 16, 9).moved(z=1)
    )
    display = window(36, 12, 24, 14) + flower_box(36) + door_lantern(17, paper=FLAME) + door_lantern(56)
    sign = block(0, 0, 0, (12, 14, 1.4), Paint(SLATE, band=1)) + candle(0, 2.5, 2, 6)
    return shop + dormer.moved(0, WALL + 8, -3) + open_door(RED) + display.paired() + sign.moved(0, 29, 9)


def smithy() -> Model:
    shop = storey(116, WALL + 2, 54, MASONRY) + tiled_roof(116, 54, 28, SLATE, hip=8).moved(y=WALL + 2)
    stack = chimney(-38, -14, 80, 20) + block(-38, 80.4, -14, (13, 2.6, 13), Paint(INK, band=1))
    arch = ellipsoid((-36, 7, 2), (13, 18, 0.5), Paint(INK, band=1)).cut((0, 7, 0), (0, -1, 0))
    coal = join(ellipsoid((x, 8 + x % 3, 5), 3, Paint(INK, lift=1)) for x in range(-44, -27, 4))
    bunker = arch + coal + block(-36, 0, 5, (30, 7, 9), MASONRY)
    hammer = block(0, 0, 0, (2, 12, 1), Paint(WOOD, band=3)) + block(
        0, 9, 1, (9, 4.5, 1), Paint(PAPER, band=3)
    )
    sign = cylinder((0, 6, -2), (0, 6, -1), 10, LACQUER) + hammer.turned(roll=-30, about=(0, 6, 0))
    return (
        shop
        + stack
        + bunker
        + open_door(GOLD)
        + window(36, 13, 20)
        + door_lantern(18)
        + sign.moved(0, 40, 10)
    )


def mill() -> Model:
    ground = (
        storey(112, 34, 50, MASONRY)
        + open_door(JADE)
        + window(34, 13).paired()
        + door_lantern(18, paper=FLAME).paired()
    )
    loft = block(0, 0, -24, (116, 14, 52), BOARDS) + thatch(116, 52, 36).moved(0, 14, 2)
    hoist = block(0, 0, -12, (36, 22, 30), BOARDS) + (
        gable(36, 26, 18, TIMBER, BOARDS).moved(y=22) + window(0, 6, 14, 14)
    ).moved(z=3)
    return ground + loft.moved(y=34) + hoist.moved(0, 38, 6)


def belfry() -> Model:
    base = storey(104, WALL + 2, 50, MASONRY, LACQUER) + open_door(PLUM) + round_window(32, 18, 6).paired()
    skirt = tiled_roof(104, 50, 15, JADE).moved(y=WALL + 2) + door_lantern(17, paper=FLAME).paired()
    floor = block(0, 0, -16, (62, 14, 34), PLASTER) + block(0, 14, -16, (68, 2.4, 40), LACQUER)
    loft = (
        block(0, 14, -30, (54, 42, 1), Paint(INK, band=1))
        + post(27, 0, 58, 2.6, LACQUER).paired()
        + bell(13).moved(0, 52, -6)
    )
    top = (
        tiled_roof(60, 34, 24, JADE, hip=24).moved(y=58)
        + cone((0, 80, -17), (0, 98, -17), 3, 0.6, BRONZE)
        + door_lantern(35, 44).paired()
    )
    return base + skirt + (floor + loft + top).moved(0, WALL + 4, -8)


def shrine() -> Model:
    hall = (
        storey(140, 42, 56, PLASTER, LACQUER)
        + open_door(PAPER)
        + (window(32, 12, 16, 16) + window(56, 12, 14, 16)).paired()
    )
    pillars = (
        join(post(x, 3, 40, 2.4, LACQUER) for x in (18, 45))
        + door_lantern(18, 25, FLAME).moved(z=3)
        + door_lantern(72, 28)
    )
    upper = (
        storey(84, 28, 34, PLASTER, LACQUER)
        + tiled_roof(84, 34, 24, PLUM, hip=16).moved(y=28)
        + window(28, 10, 10, 8).paired()
    )
    porch = gable(46, 20, 20, PLUM, LACQUER) + cylinder((0, 7, 3), (0, 7, 4), 4.6, Paint(LAMP, band=2))
    crest = ellipsoid((0, 104, -31), (3.4, 5, 3.4), Paint(BRONZE, lift=1))
    return (
        hall
        + pillars.paired()
        + tiled_roof(140, 56, 20, PLUM).moved(y=42)
        + upper.moved(0, 48, -14)
        + porch.moved(0, 42, 8)
        + crest
    )


def wayside_shrine() -> Model:
    niche = (
        block(0, 8, -6, (20, 20, 12), Paint(RED, band=1))
        + block(0, 9, -5, (12, 14, 11), Paint(INK, band=1))
        + candle(0, 9, 2, 4)
    )
    return block(0, 0, -5, (24, 8, 18), MASONRY) + niche + gable(14, 12, 10, JADE, LACQUER).moved(y=27)


def pavilion() -> Model:
    floor = (
        block(0, 0, -18, (68, 4, 46), ROCK)
        + (post(28, 0, 42, 2.2, LACQUER) + post(28, -36, 42, 2.2, LACQUER)).paired()
    )
    tea = (
        cylinder((0, 4, -10), (0, 12, -10), 9, BEAM)
        + ellipsoid((0, 15, -10), 3, JADE)
        + cylinder((16, 4, -8), (16, 9, -8), 4, IRON).paired()
    )
    return (
        floor + tea + tiled_roof(60, 38, 24, JADE, hip=26).moved(y=42) + door_lantern(22, 30, FLAME).paired()
    )


def _plot(width: int, depth: int) -> str:
    return " ".join(["#" * width] * depth)


def props() -> Iterator[Prop]:
    porch = Light((0, 14, 4), 130)
    for name, tones in (("red", CLAY), ("blue", SLATE), ("green", JADE)):
        yield Prop(f"{name}_cottage", cottage(tiled_roof(68, 46, 26, tones)), _plot(3, 2), porch)
        yield Prop(
            f"{name}_gable", gabled_house(tones, BOARDS if tones is SLATE else PLASTER), _plot(3, 2), porch
        )
        yield Prop(f"{name}_town_house", town_house(tones), _plot(4, 3), Light((0, 24, 4), 170))
    yield Prop("thatched_cottage", cottage(thatch(68, 46, 28)), _plot(3, 2), porch)
    yield Prop("stilt_hut", stilt_hut(), _plot(3, 2), Light((10, 24, 4), 130))
    yield Prop("chandlery", chandlery(), _plot(5, 3), Light((0, 18, 4), 210))
    yield Prop("smithy", smithy(), _plot(5, 3), Light((0, 14, 4), 130))
    yield Prop("mill", mill(), _plot(5, 3), Light((0, 20, 4), 210))
    yield Prop("belfry", belfry(), _plot(5, 3), Light((0, 40, 4), 220))
    yield Prop("shrine", shrine(), _plot(7, 3), Light((0, 26, 4), 250))
    yield Prop("wayside_shrine", wayside_shrine(), light=Light((0, 12, 4), 96))
    yield Prop("pavilion", pavilion(), _plot(3, 2), Light((0, 20, 0), 150))

"""What stands indoors."""

from collections.abc import Iterator
from random import Random

from art.props import hangings
from art.props.materials import (
    BARK,
    BEAM,
    BLOSSOM,
    BRONZE,
    CLAY,
    FIRE_LIGHT,
    GOLD,
    GREEN,
    IRON,
    JADE,
    MASONRY,
    PAPER,
    ROCK,
    SLATE,
    STEEL,
    VIOLET,
    lines,
    planks,
)
from art.props.parts import FRAMES, block, candle, fire, jar, post, table
from art.props.prop import Light, Prop
from art.props.trees import crown
from art.solids import Model, Paint, box, cone, cylinder, ellipsoid, join
from game.core.palette import LAMP, RED, STONE, WATER, WOOD

WARES = (RED, JADE, GOLD, SLATE, PAPER, CLAY)


def shelves(rows: list[Model]) -> Model:
    case = block(0, 0, -5, (42, 42, 1), Paint(WOOD, band=0)) + block(21, 0, -2, (2.4, 43, 8), WOOD).paired()
    boards = join(block(0, y, -2, (42, 2, 8), Paint(WOOD, lift=1)) for y in (0, 14, 28, 42))
    return case + boards + join(row.moved(0, 2 + index * 14, 1) for index, row in enumerate(rows))


def _books(random: Random) -> Model:
    return join(
        block(x, 0, 0, (3, random.uniform(6, 10), 3), Paint(random.choice(WARES), lift=1))
        for x in range(-17, 18, 4)
        if random.random() < 0.85
    )


def _pots(random: Random) -> Model:
    return join(jar(random.choice(WARES), random.uniform(2.8, 3.8)).moved(x) for x in range(-14, 15, 9))


def _candles(random: Random) -> Model:
    return join(candle(x, 0, 0, random.uniform(3, 6)) for x in range(-15, 16, 5))


def hearth(frame: int) -> Model:
    breast = (
        block(0, 0, -4, (42, 27, 14), MASONRY)
        + block(0, 27, -6, (28, 30, 10), MASONRY)
        + block(0, 26, -3, (46, 3, 16), BEAM)
    )
    mouth = block(0, 2, 3, (26, 19, 1), Paint(RED, band=0)) + block(0, 0, 7, (36, 2, 10), ROCK)
    logs = cylinder((-9, 3.5, 8), (9, 3.5, 9), 1.8, BARK)
    return (
        breast
        + mouth
        + logs
        + fire(4.8, frame).moved(0, 4, 4)
        + jar(JADE, 3).moved(-17, 29, 1)
        + candle(17, 29, 2)
    )


def bed() -> Model:
    quilt = block(
        0, 4, -4, (21, 6, 36), Paint(RED, pattern=lambda x, _, z: ((x // 5 + z // 9) % 2).astype(int))
    )
    frame = (
        block(0, 0, -12, (22, 6, 54), BEAM)
        + block(0, 0, -39, (23, 18, 2.4), WOOD)
        + block(0, 0, 15, (23, 9, 2), WOOD)
    )
    return (
        frame
        + quilt
        + block(0, 4, -28, (20, 5, 16), PAPER)
        + ellipsoid((0, 10, -31), (7, 2.6, 5), Paint(PAPER, lift=1))
    ).moved(z=-6)


def counter() -> Model:
    top = block(0, 0, 0, (68, 12, 14), planks(lift=0)) + block(0, 12, 0, (72, 2, 18), Paint(WOOD, lift=1))
    ledger = block(-22, 14, 0, (12, 1.4, 9), Paint(PAPER, lift=1, pattern=lines(0, 22)))
    return top + ledger + candle(26, 14, 0) + candle(30, 14, 3, 3) + jar(JADE, 2.6).moved(18, 14)


def dipping_rack() -> Model:
    tapers = join(
        cone((x, 11 + x % 3, 1), (x, 23, 1), 1.6, 0.7, Paint((PAPER, GOLD, RED)[x % 3], lift=1))
        for x in range(-14, 15, 4)
    )
    return (
        post(19, 0, 28).paired()
        + block(0, 24, 0, (42, 2, 2), WOOD)
        + tapers
        + block(0, 0, 0, (38, 4, 9), BEAM)
    )


def vat(liquid: Paint, shell: Paint) -> Model:
    return (
        cone((0, 0, 0), (0, 12, 0), 8, 10.5, shell)
        + cylinder((0, 12, 0), (0, 12.3, 0), 8.4, liquid)
        + cylinder((2, 12, 0), (9, 22, -3), 0.9, WOOD)
    )


def anvil() -> Model:
    iron = (
        block(0, 8, 0, (6, 4, 5), IRON)
        + block(-1, 12, 0, (15, 4, 7), STEEL)
        + cone((6, 14, 0), (13, 15, 0), 2.4, 0.6, STEEL)
    )
    return cylinder((0, 0, 0), (0, 8, 0), 7.5, BARK) + iron


def millstone(frame: int) -> Model:
    grooves = join(
        box((0, 17, 9), (1.2, 0.6, 11), Paint(STONE, band=1)).turned(yaw + frame * 11.25)
        for yaw in range(0, 360, 45)
    )
    stones = cylinder((0, 0, 0), (0, 9, 0), 21, planks()) + cylinder(
        (0, 9, 0), (0, 17, 0), 16, Paint(STONE, lightest=2)
    )
    return (
        stones + grooves + post(0, 0, 44, 2.4) + cone((0, 30, 0), (0, 42, 0), 3, 10, planks(lift=1))
    ).moved(z=-8)


def altar() -> Model:
    steps = (
        block(0, 0, -4, (68, 9, 22), RED)
        + block(0, 9, -10, (50, 9, 12), RED)
        + block(0, 1, 7, (22, 8.4, 1), Paint(PAPER, band=3))
    )
    halo = cylinder((0, 36, -15), (0, 36, -14), 16, Paint(BRONZE, band=2)) + cylinder(
        (0, 36, -14), (0, 36, -13.6), 13, Paint(SLATE, band=1)
    )
    offerings = (
        candle(29, 9, 2)
        + candle(22, 9, 3, 3)
        + jar(PAPER, 3).moved(19, 18, -9)
        + ellipsoid((19, 28, -9), 4, VIOLET)
    )
    return steps + halo + offerings.paired() + block(0, 18, -9, (12, 3, 8), BRONZE)


def screen() -> Model:
    leaf = block(0, 1, 0, (11, 28, 1), Paint(GOLD, lift=1)) + block(0, 0, -0.4, (13, 30.4, 1), BEAM)
    return join(
        (leaf + ellipsoid((0, 12 + x % 11, 1), (4, 3, 0.4), BLOSSOM)).turned(yaw).moved(x)
        for x, yaw in ((-17, 25), (-6, -25), (6, 25), (17, -25))
    )


def cat(frame: int) -> Model:
    fur = Paint(GOLD, pattern=lines(0, 4))
    head = ellipsoid((5, 6, 3), 3.4, GOLD) + join(
        cone((x, 8, 3), (x, 12, 3), 1.5, 0.3, GOLD) for x in (3.2, 6.8)
    )
    body = ellipsoid((-1, 5, 0), (6.5, 3.6 + frame // 2 * 0.9, 5), fur) + ellipsoid(
        (-2, 3.6, 5.5), (5, 1.4, 1.4), PAPER
    )
    return ellipsoid((0, 1.4, 0), (10.5, 2.4, 10), Paint(RED, lightest=2)) + body + head


def supper_table() -> Model:
    bowl = cone((11, 10, 2), (11, 13, 2), 2, 4, Paint(PAPER, lift=1))
    return table(40, 22) + jar(JADE, 3).moved(-10, 10) + candle(2, 10, -2) + bowl


def potted_plant(random: Random) -> Model:
    leaves = crown(random, (0, 19, 0), (5, 4, 4), GREEN, 3.4)
    return cone((0, 0, 0), (0, 8, 0), 4, 6, CLAY) + post(0, 0, 14, 1) + leaves


def floor_lamp() -> Model:
    shade = block(0, 6, 0, (10, 15, 9), Paint(LAMP, lift=1, pattern=lines(1, 5)))
    return post(4, 3, 8, 0.9).paired() + shade


def props() -> Iterator[Prop]:
    random = Random("shelves")
    stock = [_pots(random), _candles(random), _candles(random)]
    yield Prop("candle_shelves", shelves(stock), "##", Light((0, 22, 2), 110))
    yield Prop("bookcase", shelves([_books(random), _pots(random), _books(random)]), "##")
    yield Prop("pantry", shelves([_pots(random) for _ in range(3)]), "##")
    yield Prop("hearth", [hearth(frame) for frame in FRAMES], "##", Light((0, 6, 10), 200, FIRE_LIGHT))
    yield Prop("bed", bed(), "# #")
    yield Prop("counter", counter(), "###", Light((24, 16, 0), 130))
    yield Prop("table", supper_table(), "##", Light((2, 14, 0), 120))
    yield Prop("stool", cylinder((0, 5, 0), (0, 7.4, 0), 6, WOOD) + post(3.6, 2, 5, 1.2).paired())
    yield Prop("cushion", ellipsoid((0, 1.4, 0), (8.5, 2.6, 8.5), Paint(VIOLET, lightest=2)), "")
    yield Prop("dipping_rack", dipping_rack(), "##")
    yield Prop("wax_vat", vat(Paint(LAMP, band=2), Paint(BRONZE)), light=Light((0, 12, 0), 80))
    yield Prop("water_butt", vat(Paint(WATER, band=2), planks()))
    yield Prop("anvil", anvil())
    yield Prop("millstone", [millstone(frame) for frame in FRAMES], "## ##")
    yield Prop("altar", altar(), "###", Light((0, 20, 0), 110))
    yield Prop("screen", screen(), "##")
    yield Prop("cat", [cat(frame) for frame in FRAMES])
    yield Prop("potted_plant", potted_plant(random))
    yield Prop("floor_lamp", floor_lamp(), light=Light((0, 12, 0), 140))
    yield from hangings.props()

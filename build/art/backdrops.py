"""A battle backdrop for each chapter, at half size for the view to enlarge."""

from collections.abc import Iterator

from pygame import Surface, draw

from art.backdrop_parts import HORIZON, MIDDLE, Canvas
from art.solids import Model, Paint, box, cone, cylinder, ellipsoid, join, roof
from game.core.palette import INK, LAMP, LEAF, PLUM, RED, STONE, WATER, WOOD, Ramp, mix, rgb

LIT = Paint(LAMP, band=2)
CLIFF = rgb("3e3068")


def tree(leaves: Ramp, size: float = 1) -> Model:
    puffs = ((0, 30, 0, 11), (-10, 23, 2, 8), (10, 24, 1, 9), (-2, 21, 7, 7), (5, 34, 3, 6), (-7, 32, 3, 6))
    crown = join(ellipsoid((x, y, z), (r, r * 0.75, r), Paint(leaves, lightest=2)) for x, y, z, r in puffs)
    return (cone((0, 0, 0), (0, 24, 0), 2.8, 1.6, WOOD) + crown).scaled(size)


def pine(size: float = 1) -> Model:
    needles = Paint(LEAF, lightest=2)
    tiers = join(cone((0, 6 + 8 * i, 0), (0, 20 + 8 * i, 0), 11 - 2.5 * i, 0.5, needles) for i in range(3))
    return (cylinder((0, 0, 0), (0, 8, 0), 1.5, WOOD) + tiers).scaled(size)


def house(tiles: Ramp, size: float = 1) -> Model:
    stilts = join(box((x, 2, 6), (2, 4, 2), WOOD) for x in (-10, 0, 10))
    windows = join(box((x, 10, 7), (4, 5, 1), LIT) for x in (-6, 5))
    courses = Paint(tiles, lightest=2, pattern=lambda x, y, z: -1 * (x % 4 < 1))
    body = box((0, 10, 0), (24, 12, 14), WOOD) + roof((0, 15, 0), (32, 10, 20), courses, hip=5)
    return (stilts + body + windows).scaled(size)


def stall(cloth: Ramp) -> Model:
    stripes = Paint(cloth, lightest=2, pattern=lambda x, y, z: x % 8 < 4)
    posts = join(box((x, 10, 5), (2, 20, 2), WOOD) for x in (-13, 13))
    wares = join(ellipsoid((x, 9, 4), 2.2, ramp) for x, ramp in ((-8, RED), (-3, LEAF), (3, STONE), (8, RED)))
    counter = box((0, 4, 2), (28, 8, 8), WOOD) + ellipsoid((0, 16, 6), (2, 2.5, 2), LIT)
    return posts + wares + counter + roof((0, 19, 0), (34, 9, 18), stripes, hip=3)


def mill() -> Model:
    slats = Paint(STONE, pattern=lambda x, y, z: -1 * (y % 3 < 1))
    sail = box((0, 13, 0), (1.5, 26, 1), WOOD) + box((3.5, 16, 0), (6, 18, 0.6), slats)
    sails = join(sail.turned(roll=25 + 90 * quarter) for quarter in range(4)).moved(0, 30, 11)
    tower = cone((0, 0, 0), (0, 30, 0), 11, 7, WOOD) + cone((0, 29, 0), (0, 40, 0), 10, 0.5, RED)
    return tower + sails + box((0, 9, 10), (4, 6, 1), LIT)


def gate(timber: Ramp, hanging: Model) -> Model:
    posts = box((14, 17, 0), (3, 34, 3), timber).paired() + box((14, 2, 0), (6, 4, 6), STONE).paired()
    top = box((0, 30, 0), (36, 2.5, 3), timber) + roof((0, 34, 0), (44, 7, 12), INK, hip=6)
    return posts + top + hanging.moved(y=29)


def bell() -> Model:
    bronze = Paint((WOOD[1], WOOD[2], LAMP[0], LAMP[1]))
    return ellipsoid((0, -6, 0), 5.5, bronze) + cone((0, -16, 0), (0, -6, 0), 8, 5.5, bronze)


def stone_lamp() -> Model:
    foot = cone((0, 0, 0), (0, 8, 0), 3, 1.6, STONE) + box((0, 8, 0), (7, 1.5, 7), STONE)
    return foot + box((0, 11, 0), (4, 4, 4), LIT) + cone((0, 13, 0), (0, 17, 0), 6, 0.5, STONE)


def boulder(size: float) -> Model:
    rock = Paint(STONE, lightest=2)
    return (ellipsoid((0, 2, 0), (8, 7, 6), rock) + ellipsoid((7, 1, 3), (5, 4, 4), rock)).scaled(size)


def landing() -> Canvas:
    canvas = Canvas(1, rgb("232a5c"))
    canvas.sky(rgb("171740"), rgb("4a5a9c"))
    canvas.moon(MIDDLE + 30, HORIZON - 54, 9)
    canvas.clouds(9, 70, 118, rgb("444c8c"))
    canvas.ridge(HORIZON - 24, 22, rgb("333b78"))
    canvas.ridge(HORIZON - 20, 9, rgb("22305c"), 2)
    for x in (-170, -120, -34, -8, 52, 130, 160):
        canvas.stand(house(RED, 0.55), MIDDLE + x, HORIZON - 19, 0.5, x % 40 - 20)
    canvas.water(HORIZON - 19, WATER[1])
    canvas.ground(rgb("1f5450"), rgb("418058"))
    canvas.tufts(260, rgb("418058"), LAMP[2])
    for x, leaves, size in (
        (-190, LEAF, 1.2),
        (-132, RED, 1),
        (-68, LEAF, 1.3),
        (76, RED, 1.2),
        (150, LEAF, 1.4),
    ):
        canvas.stand(tree(leaves, size), MIDDLE + x, HORIZON + 5, 0.2, x)
    canvas.garland((MIDDLE + 86, HORIZON - 24), (MIDDLE + 140, HORIZON - 26), 7)
    canvas.garland((MIDDLE - 124, HORIZON - 18), (MIDDLE - 78, HORIZON - 24), 6)
    canvas.reeds([MIDDLE + x for x in (-160, -100, -40, 44, 112, 190)], HORIZON + 1, 11, LEAF[1])
    return canvas


def market() -> Canvas:
    canvas = Canvas(2, rgb("3a2452"))
    canvas.sky(rgb("1e1440"), rgb("8a4a78"))
    canvas.moon(MIDDLE - 96, HORIZON - 62, 7)
    canvas.ridge(HORIZON - 20, 18, rgb("53326a"))
    for x in range(8, 432, 33):
        canvas.stand(house(PLUM, 0.8 + x % 3 * 0.15), x, HORIZON - 12 - x % 5, 0.6, x % 50 - 25)
    canvas.water(HORIZON - 12, PLUM[0])
    canvas.ground(rgb("543642"), WOOD[1], 0)
    canvas.paving(rgb("74484a"), 110)
    for x, cloth in ((-180, LEAF), (-118, WATER), (-46, RED), (48, WATER), (116, RED), (184, PLUM)):
        canvas.stand(stall(cloth), MIDDLE + x, HORIZON + 4, 0.2, -x / 9)
        canvas.glow(MIDDLE + x, HORIZON - 10, 16)
    for left in range(-20, 432, 118):
        canvas.garland((left, HORIZON - 58), (left + 118, HORIZON - 58), 15)
    return canvas


def marsh() -> Canvas:
    canvas = Canvas(3, rgb("1c4450"))
    canvas.sky(rgb("0f2038"), rgb("4c8c84"))
    canvas.moon(MIDDLE + 34, HORIZON - 44, 13)
    canvas.ridge(HORIZON - 18, 8, rgb("2a5c64"), 3)
    for x in (-196, -150, -104, 78, 124, 186):
        canvas.stand(tree(WATER, 0.6 + x % 3 * 0.12), MIDDLE + x, HORIZON - 16, 0.7, x)
    canvas.stand(mill(), MIDDLE - 28, HORIZON - 15, 0.45, 15)
    canvas.water(HORIZON - 15, LEAF[0])
    canvas.mist(26, HORIZON - 28, HORIZON - 6)
    canvas.ground(rgb("2c5448"), rgb("5c8450"))
    for x, y in canvas.scatter(22, HORIZON + 10, 2 * HORIZON):
        size = 12 + (y - HORIZON) // 5
        draw.ellipse(canvas.picture, LEAF[0], (x, y - 1, size, size // 3))
        draw.ellipse(canvas.picture, rgb("2c6070"), (x, y, size, size // 3))
        canvas.picture.fill(rgb("558c88"), (x + size // 3, y + size // 6, size // 4, 1))
    canvas.tufts(150, rgb("5c8450"), PLUM[3])
    canvas.reeds(
        [MIDDLE + x for x in (-200, -170, -128, -112, -66, -56, 20, 58, 70, 110, 156, 170)],
        HORIZON + 3,
        24,
        LEAF[1],
    )
    return canvas


def gorge() -> Canvas:
    canvas = Canvas(4, rgb("2c2c58"))
    canvas.sky(rgb("14183c"), rgb("7080b8"))
    canvas.moon(MIDDLE - 6, HORIZON - 62, 7)
    canvas.ridge(HORIZON - 16, 26, rgb("56609c"), 2.4)
    canvas.ridge(HORIZON + 2, 22, rgb("3e447c"), 3.1, 0.42)
    canvas.clouds(12, HORIZON - 30, HORIZON - 8, rgb("6a74ac"))
    canvas.garland((MIDDLE - 70, HORIZON - 44), (MIDDLE + 70, HORIZON - 48), 12)
    canvas.ridge(HORIZON + 34, 16, rgb("282850"), 4.2, 0.8)
    canvas.ground(STONE[0], STONE[1])
    canvas.paving(mix(STONE[0], STONE[1], 0.6), 22, 0.55)
    canvas.tufts(60, LEAF[1], STONE[3])
    for x, size in ((-196, 1.3), (-150, 1), (-84, 1.2), (-58, 0.9), (92, 1.3), (168, 1.1)):
        canvas.stand(pine(size), MIDDLE + x, HORIZON + 4, 0.25)
        canvas.stand(boulder(size * 0.7), MIDDLE + x + 18, HORIZON + 5, 0.3, x)
    canvas.stand(gate(RED, bell()).scaled(0.9), MIDDLE + 34, HORIZON + 4, 0.15, -15)
    return canvas


def waterfall(canvas: Canvas, x: int, width: int, foot: int) -> None:
    """It pours over the lip of the cliff, wherever that is."""
    for column in range(x - width // 2, x + width // 2):
        top = next(y for y in range(foot) if canvas.picture.get_at((column, y))[:3] == CLIFF) - 1
        draw.line(canvas.picture, WATER[2], (column, top), (column, foot))
        for start in (top, *(top + canvas.rng.below(foot - top) for _ in range(3))):
            colour = canvas.rng.choice((WATER[3], WATER[3], WATER[1], STONE[3]))
            draw.line(
                canvas.picture, colour, (column, start), (column, min(foot, start + 2 + canvas.rng.below(9)))
            )
    for left in range(x - width // 2 - 3, x + width // 2 + 5, 3):
        draw.circle(canvas.picture, mix(WATER[3], STONE[3], 0.6), (left, foot), 2 + canvas.rng.below(3))


def source() -> Canvas:
    canvas = Canvas(5, rgb("34285c"))
    canvas.sky(rgb("1c1644"), rgb("f09080"))
    canvas.clouds(12, 80, 112, rgb("c87c88"))
    canvas.ridge(HORIZON - 42, 12, rgb("84548c"), 2)
    canvas.ridge(HORIZON - 42, 3, CLIFF, 4, 0.02)
    canvas.ridge(HORIZON - 4, 12, rgb("32285c"), 5, 0.1)
    for x, width in ((0, 46), (-110, 10), (124, 14)):
        waterfall(canvas, MIDDLE + x, width, HORIZON - 14)
    canvas.water(HORIZON - 13, WATER[1])
    for x, y in canvas.scatter(16, HORIZON - 100, HORIZON - 8):
        canvas.lantern(x, y)
    canvas.ground(rgb("3a4470"), STONE[1], 0)
    canvas.paving(rgb("505c8c"), 30, 0.12)
    canvas.tufts(50, WATER[2], PLUM[3])
    canvas.stand(gate(RED, Model()).scaled(1.1), MIDDLE, HORIZON + 3, 0.15, 0)
    for side in (-1, 1):
        canvas.stand(tree(PLUM, 1.35), MIDDLE + side * 78, HORIZON + 4, 0.1, side * 50)
        canvas.stand(tree(PLUM, 1.1), MIDDLE + side * 172, HORIZON + 4, 0.2, side * 120)
        for x in (40, 126):
            canvas.stand(stone_lamp(), MIDDLE + side * x, HORIZON + 6, 0.15)
            canvas.glow(MIDDLE + side * x, HORIZON - 5, 12)
    return canvas


def bake() -> Iterator[tuple[str, Surface | bytes]]:
    for paint in (landing, market, marsh, gorge, source):
        yield f"images/backdrops/{paint.__name__}.png", paint().picture

"""A battle backdrop for each chapter and for the foundry, at half size for the view to enlarge."""

from collections.abc import Iterator

from pygame import Rect, Surface, draw

from art.backdrop_parts import HORIZON, MIDDLE, Canvas
from game.core.palette import LAMP, LEAF, PLUM, STONE, WATER, WOOD, mix, rgb

CLIFF = rgb("3e3068")


def landing() -> Canvas:
    canvas = Canvas(1, rgb("232a5c"), rgb("b4b8ec"))
    canvas.sky(rgb("171740"), rgb("4a5a9c"))
    canvas.clouds(9, 70, 118, rgb("444c8c"))
    canvas.moon(MIDDLE + 22, HORIZON - 62, 9)
    canvas.ridge(HORIZON - 26, 22, rgb("333b78"))
    canvas.ridge(HORIZON - 22, 9, rgb("22305c"), 2)
    canvas.row("oak_1 pine_1 oak_2 maple_1", range(-210, 220, 17), -22, 0.28, 0.6)
    canvas.row("red_cottage blue_gable thatched_cottage", (-150, -96, -14, 24, 84, 140), -21, 0.3, 0.35)
    canvas.water(HORIZON - 19, WATER[1])
    canvas.stand("sampan_1", 16, -6, 0.5, 0.15)
    canvas.row("floating_lantern_1 floating_lantern_2", (-92, -18, -4, 40, 102), -9, 0.4)
    canvas.ground(rgb("27604e"), rgb("4b8c58"), 110)
    canvas.tufts(520, rgb("4b8c58"), LAMP[2])
    canvas.clearing(rgb("6a5450"), rgb("44604a"), 24)
    canvas.row("reeds_1 rushes_1 reeds_2", (-200, -88, -22, 26, 96, 196), 2, 0.6)
    canvas.row("oak_1 maple_2 oak_3 blossom_1", (-186, 170, -66, 76), 5, 0.95)
    canvas.stand("blue_cottage", -122, 8, 0.8)
    canvas.stand("chandlery", 128, 8, 0.72)
    canvas.row("hydrangea_1 fence azalea_1 barrel", (-52, -84, 56, 92), 10, 0.65)
    canvas.row("lamp", (-36, 40), 8)
    canvas.strew("bush_1 hydrangea_2 asters marigolds rock_1 toadstools peonies stump", 22)
    return canvas


def market() -> Canvas:
    canvas = Canvas(2, rgb("3a2452"), rgb("d8b4e0"))
    canvas.sky(rgb("1e1440"), rgb("8a4a78"))
    canvas.moon(MIDDLE - 8, HORIZON - 76, 7)
    canvas.ridge(HORIZON - 20, 18, rgb("53326a"))
    canvas.row("ginkgo_1 maple_1 maple_3", range(-205, 220, 29), -10, 0.6, 0.6)
    canvas.ground(rgb("543642"), WOOD[1], 0)
    canvas.cobbles(rgb("80586a"), rgb("4c3450"), 11)
    houses = "red_town_house green_gable blue_town_house red_gable green_town_house"
    canvas.row(houses, (-196, -146, -92, -38, 38, 92, 146, 196), -1, 0.58, 0.3)
    canvas.stand("gate", 0, 3, 0.55, 0.1)
    canvas.row("fruit_stall lantern_stall dumpling_stall pottery_stall", (-116, -52, 54, 120), 11, 0.72)
    canvas.row("jars baskets crates parasol_1 sacks banner_1", (-84, 86, -150, 160, -176, 192), 13)
    for left in range(-20, 432, 118):
        canvas.garland((left, HORIZON - 62), (left + 118, HORIZON - 62), 15)
    canvas.strew("baskets jars crate barrel sacks pumpkins", 11)
    return canvas


def marsh() -> Canvas:
    canvas = Canvas(3, rgb("1c4450"), rgb("9cc8d8"))
    canvas.sky(rgb("0f2038"), rgb("4c8c84"))
    canvas.moon(MIDDLE + 26, HORIZON - 50, 13)
    canvas.ridge(HORIZON - 18, 8, rgb("2a5c64"), 3)
    canvas.row("willow_1 snag_1 willow_2", range(-200, 220, 27), -17, 0.4, 0.7)
    canvas.stand("mill", -22, -16, 0.5, 0.3)
    canvas.row("stilt_hut wind_pump", (-112, 112), -16, 0.5, 0.35)
    canvas.water(HORIZON - 15, LEAF[0])
    canvas.mist(26, HORIZON - 28, HORIZON - 6)
    canvas.row("lotus", (-84, 4, 24, 92), -5, 0.5)
    canvas.ground(rgb("2c5448"), rgb("5c8450"), 120)
    canvas.tufts(420, rgb("4c7c50"), PLUM[3])
    for x, y in canvas.scatter(26, HORIZON + 12, 2 * HORIZON):
        size = 14 + (y - HORIZON) // 5
        pool = Rect(x, y, size, size // 3)
        draw.ellipse(canvas.picture, rgb("4c6c4c"), pool.inflate(4, 3))
        draw.ellipse(canvas.picture, LEAF[0], pool.move(0, -1))
        draw.ellipse(canvas.picture, rgb("2c6070"), pool)
        draw.ellipse(canvas.picture, LEAF[2], (x + size // 2, y + size // 9, 5, 2))
        canvas.picture.fill(rgb("7cb4ac"), (x + size // 5, y + size // 6, size // 5, 1))
    canvas.row("willow_1 snag_2 willow_2", (-170, -74, 72, 150), 6, 0.95)
    canvas.row(
        "reeds_1 rushes_1 rushes_2 irises", (-200, -134, -112, -98, -50, 16, 50, 102, 122, 186), 4, 0.75
    )
    canvas.row("pier_lamp egret glowcaps glowcaps", (-36, 34, -62, 62), 8)
    canvas.strew("reeds_2 rushes_1 irises glowcaps log toadstools", 20)
    return canvas


def gorge() -> Canvas:
    canvas = Canvas(4, rgb("2c2c58"), rgb("b8b4e8"))
    canvas.sky(rgb("14183c"), rgb("7080b8"))
    canvas.moon(MIDDLE - 8, HORIZON - 62, 7)
    canvas.ridge(HORIZON - 16, 26, rgb("56609c"), 2.4)
    canvas.ridge(HORIZON + 2, 22, rgb("3e447c"), 3.1, 0.42)
    canvas.clouds(12, HORIZON - 30, HORIZON - 8, rgb("6a74ac"))
    canvas.row("pine_1 pine_2 pine_3", range(-70, 80, 13), 2, 0.3, 0.6)
    canvas.ground(STONE[0], STONE[1], 0)
    canvas.cobbles(rgb("5c5c84"), rgb("38365c"), 19, rgb("3c6060"))
    canvas.row("crag_1 crag_2", (-214, -190, -164, -138, -112, -88, 96, 124, 150, 178, 206), 1, 1.5, 0.3)
    canvas.garland((MIDDLE - 90, HORIZON - 48), (MIDDLE + 96, HORIZON - 52), 12)
    canvas.row("pine_1 maple_1 pine_3 pine_2", (-176, -124, -66, 108, 172), 6, 0.9)
    canvas.stand("belfry", 54, 6, 0.66)
    canvas.row(
        "bell_frame brazier banner_1 cairn boulder_1 stone_lantern", (-30, 14, -96, 88, -150, 140), 9, 0.68
    )
    canvas.strew("boulder_2 rock_1 rock_2 gorse_1 cairn sumac_1", 14)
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
    canvas = Canvas(5, rgb("34285c"), rgb("dcbce8"))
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
    canvas.row("lotus floating_lantern_1", (-96, -22, 20, 104), -5, 0.45)
    canvas.ground(rgb("3a4470"), STONE[1], 0)
    canvas.cobbles(rgb("605c94"), rgb("3c3868"), 24, rgb("3c6470"))
    canvas.stand("gate", 0, 4, 0.85)
    canvas.row("blossom_1 blossom_2 blossom_3", (-72, 74, -190, 186), 5, 0.95)
    canvas.stand("shrine", -130, 6, 0.6)
    canvas.stand("pavilion", 134, 6, 0.66)
    canvas.row("stone_lantern", (-42, 42), 8, 0.65)
    canvas.row("crystals azalea_1 azalea_2 statue", (-62, 64, -92, 96), 11, 0.65)
    for x, y in canvas.scatter(260, HORIZON + 4, 2 * HORIZON):
        canvas.picture.fill(canvas.rng.choice((PLUM[3], PLUM[2], rgb("c884b0"))), (x, y, 2, 1))
    canvas.strew("azalea_1 crystals peonies asters votives", 14)
    return canvas


def foundry() -> Canvas:
    """Indoors: brick vaults, lit by the crucibles."""
    canvas, mortar, brick = Canvas(6, rgb("2a1620"), rgb("e0b4b0")), rgb("1c1018"), rgb("6c3c38")
    picture = canvas.picture
    picture.fill(mortar)
    for y in range(0, HORIZON, 5):
        for x in range(-(y % 2) * 6, picture.width, 12):
            shade = y / HORIZON * canvas.rng.uniform(0.6, 1)
            picture.fill(mix(mortar, brick, shade), (x, y, 11, 4))
    for x in range(MIDDLE - 216, picture.width + 1, 108):
        vault = Rect(x - 34, HORIZON - 66, 68, 70)
        for grown, colour in ((10, mortar), (8, rgb("84504a")), (0, rgb("120a12"))):
            draw.rect(picture, colour, vault.inflate(grown, grown), 0, 0, 38, 38)
        picture.fill(rgb("3a241e"), (vault.left, HORIZON - 9, vault.width, 9))
    picture.fill(rgb("34201c"), (0, HORIZON - 86, picture.width, 6))
    for x in range(MIDDLE - 162, picture.width, 108):
        draw.line(picture, mortar, (x, HORIZON - 80), (x, HORIZON - 58))
        canvas.lantern(x, HORIZON - 58)
    canvas.row("drowned_bell", (-108, 0, 108), -4, 0.85, 0.3)
    canvas.ground(rgb("40282c"), brick, 0)
    canvas.cobbles(rgb("74484a"), rgb("3c2430"), 16)
    canvas.row("crucible", (-54, 54, -162, 162), 8, 0.75, 0.1)
    canvas.row("anvil woodpile barrel water_butt", (-92, 96, -126, 130), 12)
    canvas.strew("barrel sacks anvil woodpile jars", 11)
    return canvas


def bake() -> Iterator[tuple[str, Surface | bytes]]:
    for paint in (landing, market, marsh, gorge, source, foundry):
        yield f"images/backdrops/{paint.__name__}.png", paint().picture

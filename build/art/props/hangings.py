"""What hangs on a room's back wall. Each is placed on the wall's lower row."""

from collections.abc import Iterator

from art.props.architecture import round_window
from art.props.materials import (
    BEAM,
    EMBER,
    FLAME,
    GOLD,
    GREEN,
    IRON,
    LACQUER,
    PAPER,
    STEEL,
    STRAW,
    VIOLET,
    WILLOW,
    lines,
)
from art.props.parts import FRAMES, block, lantern
from art.props.prop import Light, Prop
from art.props.village import bell
from art.solids import Model, Paint, box, cone, cylinder, ellipsoid, join
from game.core.palette import INK, LAMP, RED, WATER, WOOD

TOOTH_DEGREES = 36


def cog(radius: float, teeth_turned: float) -> Model:
    tooth = box((0, radius, 0), (3.4, 5, 2), Paint(WOOD, band=3))
    teeth = join(
        tooth.turned(roll=roll + teeth_turned * TOOTH_DEGREES) for roll in range(0, 360, TOOTH_DEGREES)
    )
    disc = cylinder((0, 0, -1), (0, 0, 1.2), radius - 1, Paint(WOOD, band=2))
    web = cylinder((0, 0, 0), (0, 0, 1.4), radius * 0.6, Paint(WOOD, band=1))
    return teeth + disc + web + cylinder((0, 0, 0), (0, 0, 3), 2.2, IRON)


def cogs(frame: int) -> Model:
    turned = frame / len(FRAMES)
    return cog(13, turned).moved(-9, 12) + cog(9, 0.5 - turned).moved(14, 19)


def window() -> Model:
    night = block(0, 0, 0.6, (20, 18, 1), Paint(WATER, band=1))
    moon = ellipsoid((5, 12, 1.2), (2.6, 3, 0.4), Paint(LAMP, band=3))
    frame = block(0, -2, 0, (24, 22, 1), BEAM) + block(0, 0, 1.4, (1.4, 18, 1), BEAM)
    curtain = block(10, 1, 2, (5, 19, 1), Paint(RED, band=2, pattern=lines(0, 2)))
    return night + moon + frame + block(0, -3, 1.5, (27, 2, 4), WOOD) + curtain.paired()


def scroll() -> Model:
    strokes = ((0, 16, 6), (-1, 12, 3), (1, 8, 5), (0, 4, 2))
    ink = join(block(x, y, 1, (width, 1.6, 0.6), Paint(INK, band=2)) for x, y, width in strokes)
    rollers = join(block(0, y, 1, (14, 2, 1.6), LACQUER) for y in (-3, 21))
    return block(0, -2, 0, (11, 24, 1), Paint(PAPER, band=3)) + ink + rollers


def tools() -> Model:
    hooks = (-14, -5, 6, 13)
    handles = join(block(x, x % 5, 1, (1.6, 16 - x % 5, 1), WOOD) for x in hooks)
    heads = join(block(x, x % 5 - 1, 2, (4 + x % 3, 4, 1), STEEL) for x in hooks)
    return block(0, 15, 0, (40, 3, 2), BEAM) + handles + heads


def herbs() -> Model:
    hooks = ((-13, WILLOW), (-4, VIOLET), (5, STRAW), (14, GREEN))
    bunches = join(cone((x, 5 + x % 4, 1), (x, 16, 1), 3.4, 0.8, tones) for x, tones in hooks)
    return block(0, 16, 0, (38, 1.6, 2), BEAM) + bunches


def bells() -> Model:
    peal = join(bell(size).moved(x, 18, 2) for x, size in ((-14, 5), (-2, 4.2), (8, 3.4), (16, 2.8)))
    return block(0, 18, 0, (42, 2.4, 2), LACQUER) + peal


def kite() -> Model:
    sail = box((0, 0, 0), (13, 13, 0.6), Paint(RED, band=2))
    eye = box((0, 0, 0.5), (6, 6, 0.6), Paint(GOLD, band=3))
    return (sail + eye).turned(roll=45).scaled((1, 1.35, 1)).moved(y=9)


def lanterns() -> Model:
    model = block(0, 19, 1, (44, 2, 2), BEAM)
    for x, y, paper in ((-15, 10, FLAME), (-5, 6, EMBER), (5, 11, FLAME), (15, 7, EMBER)):
        model += lantern((x, y, 3), paper) + cylinder((x, y, 2), (x, 20, 2), 0.5, IRON)
    return model


def _hung(name: str, *frames: Model, light: Light | None = None) -> Prop:
    return Prop(f"wall_{name}", [frame.moved(0, 14, -6) for frame in frames], "", light, shadow=False)


def props() -> Iterator[Prop]:
    glow = Light((0, 18, 0), 130)
    yield _hung("cogs", *map(cogs, FRAMES))
    yield _hung("window", window())
    yield _hung("scroll", scroll())
    yield _hung("tools", tools())
    yield _hung("herbs", herbs())
    yield _hung("bells", bells())
    yield _hung("kite", kite())
    yield _hung("lanterns", lanterns(), light=glow)
    yield _hung("lamp", round_window(0, 10, 6.5), light=glow)

"""Hats, and other things worn on the head or face."""

from art.cast.colours import BRASS, FLAME, FROG, GHOST, LINEN, ROSE
from art.cast.person import Piece
from art.sketch import Form, flat
from art.solids import Model, Paint, capsule, cone, cylinder, ellipsoid
from game.core.palette import INK, LAMP, LEAF, RED, WOOD, Ramp

DOME = "13,29 ~11,6 37,5 ~62,6 60,29 ~37,19 13,29"


def _tipped(hat: Model) -> Model:
    """Worn on the back of the head, so that the brim does not hide the eyes from above."""
    return hat.turned(pitch=-7)


def _dome(paint: Paint | Ramp, top: float = 6.2) -> Model:
    return ellipsoid((0, 2, 0), (6.3, top - 2, 5.9), paint).cut((0, 1.6, 0), (0, -1, 0))


def _band(colour: Ramp) -> Model:
    return cylinder((0, 1.4, 0), (0, 2.9, 0), 6.3, Paint(colour, darkest=1))


def _trim(colour: Ramp, creases: str = "") -> Form:
    return Form("13,25 ~37,14 60,25 60,31 ~37,20 13,31", colour, shade=(4, 1), creases=creases)


def ferry_hat(straw: Ramp, ribbon: Ramp) -> Piece:
    weave = "36,2 12,24|36,2 24,21|36,2 37,20|36,2 50,21|36,2 62,24"
    top = Form(
        "2,27 ~20,14 33,2 39,2 ~52,14 70,27 ~37,15 2,27",
        straw,
        creases=weave,
        shade=(0, 0),
        light="35,2 8,24 22,21",
        dark="38,2 72,27 52,22",
        casts=3,
    )
    hat = cone((0, 3.4, 0), (0, 7.2, 0), 8.2, 1, Paint(straw, darkest=1))
    hat += cylinder((0, 2.7, 0), (0, 3.4, 0), 8.6, Paint(straw, band=1))
    return Piece(
        head=_tipped(hat + ellipsoid((0, 6.6, 0), (1.9, 1, 1.9), Paint(ribbon, band=2))),
        behind=(
            Form(
                "o 36,29 34,9",
                straw,
                band=1,
                shade=(0, 0),
                creases="4,30 16,30|57,30 68,30|9,34 16,32|57,32 64,34",
            ),
        ),
        on_top=(
            top,
            Form("2,27 ~37,15 70,27", straw, width=2, band=3, shade=(0, 0), casts=0),
            Form("26,9 ~36,6 46,9 49,12 ~36,9 23,12", ribbon, shade=(3, 0), casts=0, edged=False),
        ),
    )


def bucket_hat(colour: Ramp) -> Piece:
    hat = cone((0, 2.2, 0), (0, 4, 0), 7.8, 5, colour) + cone((0, 4, 0), (0, 6.4, 0), 5, 4, colour)
    return Piece(
        head=_tipped(hat),
        on_top=(
            Form("17,22 21,7 ~37,1 52,7 56,22", colour, light="23,9 28,7 26,16 21,18", shade=(5, 0)),
            Form(
                "17,18 ~37,12 56,18 ~63,24 67,32 ~37,19 6,33 ~10,24 17,18",
                colour,
                gleams="12,26 ~22,19 36,18",
            ),
            Form("o 47,11 2.5,3.5", RED, light="o 46,9 3,2", shade=(1, 1), casts=0),
        ),
    )


def candle_cap(colour: Ramp) -> Piece:
    candle = cylinder((0, 5, 0), (0, 6.4, 0), 1.1, LINEN) + ellipsoid(
        (0, 7.2, 0), (1, 1.1, 1), Paint(FLAME, band=2)
    )
    return Piece(
        head=cone((0, 3.4, 0), (0, 5.2, 0), 4.6, 3.6, colour) + candle,
        on_top=(
            Form("22,23 24,16 ~37,11 50,16 52,23 ~37,19 22,23", colour, gleams="26,18 ~30,15 36,15"),
            Form("34,9 40,9 40,15 42,18 38,17 37,20 35,17 32,17 34,14", LINEN, shade=(2, 0), casts=0),
            Form("38,1 ~42,7 37,8 ~32,7 38,1", FLAME, light="o 37,6 1.5,2", shade=(0, 0), casts=0),
        ),
    )


def turban(colour: Ramp) -> Piece:
    folds = "41,24 ~30,12 14,18|41,20 ~34,8 22,8|41,24 ~50,14 61,17|41,16 ~45,8 52,7"
    wrap = ellipsoid((0, 4, -0.6), (6.9, 3.2, 6), colour) + ellipsoid((0, 6, -0.6), (4, 2, 4), colour)
    return Piece(
        head=wrap + ellipsoid((0, 4.4, 5.4), 1.2, Paint(LAMP, darkest=1)),
        on_top=(
            Form(
                "14,34 ~5,20 16,10 ~24,2 38,3 ~52,2 59,11 ~68,21 58,33 ~52,25 41,24 ~26,25 14,34",
                colour,
                creases=folds,
                gleams="14,23 ~24,16 33,21|19,13 ~27,10 34,15",
            ),
            Form("o 41,20 3.5,4", BRASS, light="o 40,19 1.6,1.6", shade=(1, 1)),
            flat("o 17,50 3,3.5", BRASS, 3, width=1.4),
        ),
    )


def dumpling_hat() -> Piece:
    pleats = "36,4 ~22,8 19,20|36,4 ~29,10 29,18|37,4 ~41,10 41,17|38,4 ~50,8 52,19"
    puff = ellipsoid((0, 4.6, -0.4), (6, 2.8, 5.4), LINEN) + cone((0, 6, -0.4), (0, 8, -0.4), 2.4, 0.8, LINEN)
    return Piece(
        head=puff + _tipped(_band(RED)),
        on_top=(
            Form("15,27 ~4,10 31,5 32,1 36,3 41,1 42,5 ~69,10 58,27", LINEN, creases=pleats, shade=(5, 0)),
            _trim(RED),
        ),
    )


def flat_cap(colour: Ramp) -> Piece:
    cap = ellipsoid((0, 4.2, -0.4), (6.6, 2.3, 6), colour) + ellipsoid((0, 3, 4.6), (4, 0.7, 3), colour)
    return Piece(
        head=_tipped(cap),
        on_top=(
            Form(
                "15,29 ~5,17 22,10 ~40,3 55,11 ~65,18 57,26 ~37,20 15,29",
                colour,
                creases="37,8 ~26,12 22,22|37,8 ~46,12 48,20",
                gleams="15,18 ~20,12 29,10",
            ),
            Form(
                "26,24 ~44,16 58,22 ~65,26 63,28 ~44,24 26,26",
                colour,
                band=1,
                gleams="32,23 ~44,19 56,23",
                shade=(0, 0),
            ),
        ),
    )


def bobble_hat(colour: Ramp) -> Piece:
    ribs = "|".join(f"{x},14 {x},32" for x in range(17, 60, 4))
    return Piece(
        head=_tipped(_dome(colour) + _band(LINEN) + ellipsoid((0, 6.6, 0), 1.7, LINEN)),
        on_top=(
            Form(DOME, colour, gleams="18,18 21,14 24,17 28,12 32,15 36,11 40,15 44,12 48,17 52,14 55,19"),
            Form("o 33,5 6,4.2", LINEN, shade=(2, 1)),
            _trim(LINEN, ribs),
        ),
    )


def bell_hat() -> Piece:
    bell = _dome(BRASS, 6.4) + cone((0, 1.8, 0), (0, 3.6, 0), 7.6, 5.6, BRASS)
    return Piece(
        head=_tipped(bell + ellipsoid((0, 6.4, 0), 1.1, BRASS)),
        on_top=(
            Form("o 37,5 3.5,3", BRASS, width=2, shade=(0, 0)),
            Form(
                "9,29 ~18,24 19,15 ~21,6 37,6 ~53,6 55,15 ~56,24 64,29 ~37,19 9,29",
                BRASS,
                light="24,14 ~25,9 31,8 ~27,14 26,21 21,23",
                creases="19,17 ~37,11 55,17",
                shade=(6, 0),
            ),
            Form("9,29 ~37,19 64,29", BRASS, width=3, shade=(0, 1), gleams="10,28 ~24,22 36,23"),
        ),
    )


def headband(colour: Ramp) -> Piece:
    ends = "14,28 ~8,30 3,39 8,39 ~11,33 15,30 ~12,38 11,45 15,43 17,30"
    twists = "|".join(f"{x},32 {x + 9},17" for x in range(10, 60, 7))
    return Piece(
        head=_tipped(_band(colour)) + capsule((1, 0.5, -6), (3, -3, -7), 0.9, colour),
        on_top=(Form(ends, colour, shade=(1, 1)), _trim(colour, twists)),
    )


def kerchief(colour: Ramp) -> Piece:
    dots = "|".join(
        f"o {x},{y} 1.3,1.3" for x, y in ((20, 19), (27, 12), (31, 17), (38, 10), (43, 15), (50, 13))
    )
    ears = cone((3, 4.5, -2), (6.8, 6.4, -2), 1, 1.5, colour) + cone(
        (3, 4.5, -2), (2.6, 7.4, -2), 1, 1.4, colour
    )
    return Piece(
        head=_dome(colour).turned(pitch=-30) + ears,
        on_top=(
            Form("54,13 ~52,3 58,2 ~61,6 57,13 ~66,8 69,13 ~65,18 56,17", colour, shade=(1, 1)),
            Form("13,33 ~9,7 37,6 ~63,7 60,30 ~52,17 38,18 ~22,19 13,33", colour, light=dots),
        ),
    )


def hood(colour: Ramp) -> Piece:
    shell = ellipsoid((0, 0.5, -0.5), (6.8, 5.8, 6), colour)
    cowl = "37,6 ~66,7 63,40 ~63,58 40,63 ~10,60 10,40 ~8,7 37,6"
    return Piece(
        head=shell.cut((0, 0, 1.4), (0, -0.3, 1)) + shell.cut((0, 3.2, 0), (0, -1, 0)),
        on_top=(Form(cowl, colour, hole="o 38,39.5 20,19.5", gleams="15,27 ~17,13 30,10"),),
    )


def frog_eyes() -> Piece:
    eye = ellipsoid((3.6, 6, 1), 2.2, FROG) + ellipsoid((3.6, 6.4, 2.7), 0.9, Paint(INK, band=0))
    return Piece(
        head=eye.paired(),
        on_top=(
            Form("o 22,10 8,7.5|o 52,10 8,7.5", FROG, shade=(2, 1), casts=0),
            Form("o 23,10 5,5|o 52,10 5,5", LINEN, band=3, shade=(0, 1), casts=0, edged=False),
            Form("o 24,10 3,3|o 52,10 3,3", INK, band=0, casts=0, edged=False),
        ),
    )


def goggles() -> Piece:
    lens = ellipsoid((2.2, 4, 4.2), (1.8, 1.6, 1), BRASS) + ellipsoid(
        (2.2, 4.1, 4.9), 1, Paint(GHOST, band=1)
    )
    return Piece(
        head=lens.paired(),
        on_top=(
            Form("15,25 ~37,11 58,23", WOOD, width=4, band=1, shade=(0, 1)),
            Form("o 32,17 6.5,6|o 47,17 6,6", BRASS, shade=(1, 1)),
            Form(
                "o 32,17 3.6,3.3|o 47,17 3.3,3.3",
                GHOST,
                band=1,
                light="29,17 33,13 35,14 30,19|44,17 48,13 50,14 45,19",
                shade=(1, 1),
                casts=0,
            ),
        ),
    )


def spectacles() -> Piece:
    rims = "o 30,40 6.5,6|o 48,40 6,6|37,39 42,39|23,39 19,37"
    return Piece(on_top=(flat(rims, BRASS, 1, width=1.2),))


def flower(colour: Ramp) -> Piece:
    petals = "o 17,20 3,4|o 12,25 4,3|o 22,25 4,3|o 14,30 3,3.5|o 20,30 3,3.5"
    return Piece(
        head=ellipsoid((-4.8, 3, 2.6), 1.7, Paint(colour, lift=1)),
        on_top=(
            Form("14,28 ~5,30 5,38 ~13,37 14,28", LEAF, shade=(1, 1)),
            Form(petals, colour, band=3, shade=(1, 1)),
            Form("o 17,26 2,2", LAMP, shade=(1, 1), edged=False, casts=0),
        ),
    )


def feather(colour: Ramp) -> Piece:
    return Piece(
        on_top=(Form("19,38 ~6,33 3,14 ~17,20 19,38", colour, creases="19,38 ~12,28 6,19", shade=(1, 1)),)
    )


def _marks(paths: str, colour: Ramp, band: int, width: float = 0) -> Piece:
    return Piece(on_face=(flat(paths, colour, band, width),))


def freckles(skin: Ramp) -> Piece:
    spots = ((26, 47), (29, 46), (31, 48), (47, 48), (49, 46), (52, 47))
    return _marks("|".join(f"o {x}.5,{y}.5 .6,.6" for x, y in spots), skin, 0)


def wrinkles(skin: Ramp) -> Piece:
    return _marks("23,43 25,42|27,45 ~30,46 33,45|45,45 ~48,46 51,45|32,49 31,52|47,49 48,52", skin, 1, 1)


def plaster() -> Piece:
    return _marks("23,48 29,46 30,49 24,51", LINEN, 3)


def soot() -> Piece:
    return _marks("23,49 ~26,46 31,47 ~27,50 23,49", WOOD, 1)


def rosy_cheeks() -> Piece:
    return _marks("o 26.5,47.5 3.2,1.9|o 51.5,47.5 2.9,1.9", ROSE, 2)

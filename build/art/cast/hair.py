"""Hair and beards."""

from art.cast.person import Piece
from art.sketch import Form
from art.solids import Model, Paint, capsule, cone, ellipsoid, join
from game.core.palette import LAMP, RED, Ramp

CROWN = "15,40 ~11,10 37,9 ~62,10 58,39"
SHINE = "18,24 ~21,15 33,14 31,17 36,15 43,15 42,18 38,18 36,20 34,18 29,19 27,22 26,19 22,22 20,26"


def _cap(colour: Ramp, fringe: float = 2.2, nape: float = -2.6) -> Model:
    skull = ellipsoid((0, 0.5, -0.3), (6, 5.1, 5.5), colour)
    back = skull.cut((0, 0, 0.2), (0, -0.35, 1)).cut((0, nape, 0), (0, -1, 0))
    return skull.cut((0, fringe, 0), (0, -1, 0)) + back


def _front(colour: Ramp, fringe: str, creases: str, crown: str = CROWN) -> Form:
    return Form(f"{crown} {fringe}", colour, light=SHINE, creases=creases, shade=(3, 1))


def _back(colour: Ramp, outline: str, creases: str = "") -> Form:
    return Form(outline, colour, band=1, creases=creases, shade=(0, 0))


def _swept(colour: Ramp) -> Form:
    fringe = "55,41 ~54,29 45,22 ~38,30 24,30 ~22,34 22,43 19,38"
    return _front(colour, fringe, "45,22 ~45,16 42,11|42,21 ~34,25 22,25|48,20 ~54,24 56,31")


def _parted(colour: Ramp) -> Form:
    fringe = "56,44 ~54,29 40,21 ~34,29 23,33 22,45 19,38"
    return _front(colour, fringe, "40,21 ~40,15 38,10|36,21 ~28,25 19,31|44,19 ~52,23 56,32")


def tousled(colour: Ramp) -> Piece:
    fringe = (
        "61,46 57,44 55,49 ~54,40 53,30 51,34 ~47,30 46,25 ~44,32 39,36 ~39,30 37,25 ~34,31 28,33 29,26"
        " ~25,30 23,36 23,48 ~19,43 19,38 16,46 11,46"
    )
    tufts = cone((4.6, -0.5, -1), (7.2, -2.2, -1.5), 1.7, 0.3, colour).paired()
    return Piece(
        head=_cap(colour, 1.5) + tufts,
        behind=(_back(colour, "15,35 58,35 ~59,50 56,55 52,53 48,57 26,57 21,53 16,55 ~14,48 15,35"),),
        hair=(_front(colour, fringe, "46,25 45,20|37,25 37,21|29,26 30,22"),),
    )


def spiky(colour: Ramp) -> Piece:
    crown = (
        "15,40 8,35 13,30 6,22 15,21 ~13,15 12,10 ~19,11 23,12 ~25,6 29,2 ~32,7 36,9 ~42,3 51,2"
        " ~49,7 50,10 ~57,9 64,13 ~59,16 58,20 66,26 59,29 61,37 57,37"
    )
    fringe = "55,44 53,28 50,33 ~46,28 45,23 ~43,30 37,35 ~37,28 35,24 ~32,29 26,31 27,26 23,33 22,45 19,38"
    tips = ((-7.5, 3, 0), (-5, 7, 0), (0, 7.6, 0.5), (5, 7.3, 0), (7.7, 3.3, 0), (0, 5, -7), (0, 0.5, -7.5))
    strands = "45,23 ~45,16 49,11|35,24 ~33,17 35,11|27,26 ~24,20 22,14|53,28 ~53,23 57,20"
    return Piece(
        head=_cap(colour) + join(cone((0, 2, -0.5), tip, 3.6, 0.2, colour) for tip in tips),
        hair=(_front(colour, fringe, strands, crown),),
    )


def ponytail(colour: Ramp) -> Piece:
    tail = "27,12 ~24,0 13,3 ~2,7 4,25 ~6,38 1,47 ~6,47 8,43 ~9,50 6,55 ~19,48 19,28"
    plume = ellipsoid((2, 4.6, -4), 2.5, colour) + cone((4, 4.6, -5.6), (6.5, -4, -6), 2.8, 0.6, colour)
    return Piece(
        head=_cap(colour) + plume,
        behind=(Form(tail, colour, creases="20,9 ~9,10 10,28|11,30 8,43", gleams="18,5 ~8,6 7,18"),),
        hair=(_swept(colour),),
    )


def curls(colour: Ramp) -> Piece:
    ring = ((14, 33), (12, 23), (17, 14), (26, 10), (37, 8), (48, 10), (57, 15), (61, 24), (59, 33))
    cloud = "|".join(f"o {x},{y} 7,6.5" for x, y in ring)
    coils = "|".join(f"{x - 4},{y} ~{x - 3},{y - 4} {x + 1},{y - 3}" for x, y in ring)
    puffs = ((0, 4.6, 0), (3.8, 3.8, 0), (5, 1, -1.5), (2.5, 2.5, -4), (2, -1, -3.6))
    return Piece(
        head=_cap(colour) + join(ellipsoid(at, 2.9, colour) for at in puffs).paired(),
        behind=(Form(cloud, colour, gleams=coils),),
        hair=(Form("o 37,18 20,7|o 20,31 3,8", colour, shade=(0, 0), edged=False, gleams=coils),),
    )


def bun(colour: Ramp) -> Piece:
    knot = Form("o 30,9 10,7.5", colour, creases="24,10 ~27,3 35,6", gleams="23,7 ~25,3 30,3")
    return Piece(
        head=_cap(colour) + ellipsoid((0, 5.2, -3), 2.8, colour),
        behind=(Form("14,3 45,11", LAMP, width=1.6, band=1, shade=(0, 0)), knot),
        hair=(_parted(colour),),
    )


def pigtails(colour: Ramp) -> Piece:
    tails = (
        "17,24 ~8,13 3,24 ~0,34 5,43 ~7,38 9,37 10,41 ~16,35 17,24"
        "|56,24 ~65,13 69,24 ~72,34 67,43 ~65,38 63,37 62,41 ~57,35 56,24"
    )
    fringe = "55,44 53,31 47,31 46,27 44,31 33,31 32,26 30,31 23,32 22,45 19,38"
    bunch = ellipsoid((7.2, 1.6, -1), (2, 2.8, 2), colour) + ellipsoid((5.6, 3.4, 0.4), 1.2, RED)
    return Piece(
        head=_cap(colour) + bunch.paired(),
        behind=(Form(tails, colour, gleams="10,21 ~5,22 5,29|62,21 ~66,21 66,26"),),
        hair=(
            _front(colour, fringe, "46,27 45,22|32,26 33,22"),
            Form("o 15,22 3,4|o 58,22 3,4", RED, shade=(1, 1)),
        ),
    )


def flowing(colour: Ramp) -> Piece:
    locks = (
        "16,36 22,36 ~21,48 25,56 ~27,64 20,70 ~21,65 17,62 ~11,52 16,36"
        "|55,36 58,36 ~63,52 59,60 ~56,64 57,69 ~50,63 53,55 ~56,48 55,36"
    )
    return Piece(
        head=_cap(colour) + ellipsoid((0, -3, -2.6), (6.2, 5.4, 3.2), colour),
        behind=(_back(colour, "15,30 58,30 ~66,52 63,66 10,66 ~7,52 15,30"),),
        hair=(Form(locks, colour, shade=(2, 0), gleams="17,44 ~16,52 19,57"), _parted(colour)),
    )


def braid(colour: Ramp) -> Piece:
    links = tuple(
        Form(f"o {x},{y} 4.5,3.6", colour, shade=(2, 1), gleams=f"{x - 3},{y} {x},{y + 1}", casts=0)
        for x, y in ((22, 69), (20, 64), (19, 59), (17, 54), (17, 49))
    )
    plait = join(ellipsoid((-5 + n * 0.4, -2.5 - n * 2, 1 + n), 1.5, colour) for n in range(3))
    return Piece(head=_cap(colour) + plait, hair=(*links, _swept(colour)))


def cropped(colour: Ramp) -> Piece:
    fringe = "55,40 53,27 47,29 44,25 38,29 35,25 29,29 27,26 23,30 22,43 19,38"
    return Piece(head=_cap(colour, 2.8), hair=(_front(colour, fringe, ""),))


def side_tufts(colour: Ramp) -> Piece:
    tufts = (
        "21,25 ~16,22 10,24 13,27 7,31 12,33 9,39 17,38 21,42 ~23,33 21,25"
        "|54,25 ~58,22 63,24 61,27 66,31 61,33 63,38 55,39"
    )
    return Piece(
        head=ellipsoid((5, 0.6, -1), (1.8, 1.8, 2.6), colour).paired()
        + ellipsoid((0, -0.4, -3), (4.8, 2.2, 2.6), colour),
        hair=(Form(tufts, colour, shade=(1, 2), creases="13,27 18,29|12,33 18,33", casts=0),),
    )


def moustache(colour: Ramp) -> Piece:
    wings = (
        "40,47 ~35,44 31,48 ~29,50 26,48 ~28,54 35,51.5 40,49.5"
        " 45,51.5 ~51,54 53,48 ~50,50 48,48 ~45,44 40,47"
    )
    whisker = capsule((0.6, -2.2, 4.6), (2.6, -2.6, 3.9), 0.8, Paint(colour, darkest=2))
    return Piece(head=whisker.paired(), hair=(Form(wings, colour, shade=(0, 1), casts=0),))


def beard(colour: Ramp, length: int) -> Piece:
    """`length` is in portrait pixels below the chin."""
    tip = 57 + length
    outline = (
        f"20,41 ~23,49 30,49 ~40,45 49,49 ~54,48 55,41"
        f" ~58,54 51,{tip - 6} 49,{tip - 7} ~46,{tip - 1} 40,{tip}"
        f" ~33,{tip - 1} 29,{tip - 6} 26,{tip - 5} ~18,54 20,41"
    )
    strands = f"29,54 29,{tip - 6}|36,58 38,{tip - 2}|44,58 43,{tip - 3}|50,53 49,{tip - 7}"
    bush = ellipsoid((0, -3.6, 2.4), (4.2, 1.8, 2.6), Paint(colour, darkest=1))
    return Piece(
        head=bush + cone((0, -3.6, 3.4), (0, -4.6 - length / 3.5, 4.6), 2.6, 0.8, Paint(colour, darkest=1)),
        on_face=(Form(outline, colour, creases=strands, gleams="23,49 ~24,53 26,55"),),
    )

"""What is worn over the coat or carried on the back."""

from art.cast.colours import BRASS, LINEN, STRAW
from art.cast.person import Piece
from art.sketch import Form
from art.solids import Paint, box, capsule, cone, cylinder, ellipsoid, join
from game.core.palette import LAMP, RED, WOOD, Ramp


def scarf(colour: Ramp) -> Piece:
    wrap = ellipsoid((0, 9.2, 0.4), (4.4, 1.5, 4.2), colour)
    return Piece(
        body=wrap + capsule((2, 8.6, -3.4), (4, 6, -5.6), 1.1, colour),
        clothes=(
            Form("27,60 ~16,54 5,58 9,61 6,66 ~16,61 26,65", colour, shade=(0, 2)),
            Form(
                "25,56 ~38,61 50,55 ~54,60 50,64 ~38,70 25,64 ~22,60 25,56",
                colour,
                creases="27,61 ~37,66 47,62",
                gleams="26,58 ~29,61 34,61",
            ),
        ),
    )


def apron(colour: Ramp) -> Piece:
    bib = ellipsoid((0, 4.6, 1.5), (3, 4.2, 2.6), Paint(colour, darkest=1, lift=1, lightest=2)).cut(
        (0, 3, 0), (0, -1, 0)
    )
    return Piece(
        body=bib + ellipsoid((0, 5, -3.6), (1.6, 0.9, 0.9), colour),
        clothes=(
            Form("26,59 29,68|49,59 47,68", colour, width=3, shade=(1, 0), casts=0),
            Form("26,67 50,67 52,74 24,74", colour, gleams="27,68 48,68", casts=0),
            Form("o 29,68 1.5,1.5|o 47,68 1.5,1.5", BRASS, band=3, shade=(1, 1), edged=False, casts=0),
        ),
    )


def sash(colour: Ramp) -> Piece:
    return Piece(
        body=cylinder((0, 4, 0), (0, 5.3, 0), 4.1, Paint(colour, darkest=1)).scaled((1, 1, 0.92)),
        clothes=(
            Form("30,58 41,72", colour, width=4, shade=(1, 0), casts=0),
            Form("46,58 34,74", colour, width=4, shade=(1, 0)),
        ),
    )


def shawl(colour: Ramp) -> Piece:
    drape = "29,57 ~33,64 39,66 ~44,64 46,57 ~60,60 63,70 ~50,73 39,68 ~26,74 11,70 ~15,60 29,57"
    return Piece(
        body=cone((0, 6, 0), (0, 10, 0), 5.4, 3, colour).scaled((1, 1, 0.85)),
        clothes=(
            Form(drape, colour, creases="19,65 ~27,69 35,67|43,67 ~50,68 56,64", gleams="18,63 ~22,60 27,60"),
            Form("o 39,67 2.4,2.4", BRASS, band=3, shade=(1, 1), casts=0),
        ),
    )


def straw_cape() -> Piece:
    thatch = "28,56 48,56 ~62,58 69,70 63,68 63,74 10,74 10,68 4,70 ~12,58 28,56"
    stalks = "22,60 13,70|25,62 19,73|28,64 26,73|53,60 60,69|51,63 55,73"
    return Piece(
        body=cone((0, 4.4, -0.6), (0, 10, -0.2), 6, 3.2, STRAW).scaled((1, 1, 0.8)),
        clothes=(Form(thatch, STRAW, creases=stalks, gleams="20,60 11,67"),),
    )


def beads() -> Piece:
    spots = ((27, 60), (49, 60), (29, 64), (47, 64), (33, 67), (43, 67), (38, 68))
    return Piece(
        body=ellipsoid((0, 8.4, 1), (3.6, 1, 3.2), WOOD),
        clothes=tuple(
            Form(f"o {x},{y} 2.4,2.4", WOOD, light=f"o {x - 1},{y - 1} 1,1", shade=(1, 1), casts=0)
            for x, y in spots
        ),
    )


def kite() -> Piece:
    sail = box((0, 0, 0), (9.5, 9.5, 0.8), Paint(RED, band=2, pattern=lambda x, y, z: x * y > 0))
    return Piece(
        body=sail.turned(roll=45).scaled((1, 1.15, 1)).turned(roll=-28).moved(3.2, 9.6, -6),
        behind=(
            Form(
                "63,30 71,48 58,70 46,46",
                RED,
                light="63,30 71,48 60,47|46,46 60,47 58,70",
                creases="63,30 58,70|46,46 71,48",
                shade=(0, 0),
            ),
        ),
    )


def drum() -> Piece:
    shell = cylinder((0, 3.8, 3.8), (0, 6, 4.4), 3.1, Paint(RED, darkest=1)) + cylinder(
        (0, 6, 4.4), (0, 7, 4.6), 3.3, Paint(LINEN, darkest=2)
    )
    return Piece(
        body=shell,
        clothes=(
            Form("22,60 44,74", WOOD, width=4, shade=(0, 1)),
            Form("59,72 66,52", WOOD, width=2.4, band=3, shade=(1, 0)),
            Form("o 66,51 3.6,3.6", RED, light="o 65,50 1.4,1.4", shade=(1, 1)),
        ),
    )


def pack(colour: Ramp) -> Piece:
    load = box((0, 8.4, -5.4), (9, 8.4, 4), Paint(WOOD, pattern=lambda x, y, z: -1 * (y % 3 < 1))) + capsule(
        (-5, 13.4, -6), (5, 13.4, -6), 2, colour
    )
    return Piece(
        body=load,
        behind=(
            Form("7,46 66,46 67,74 6,74", WOOD, creases="7,55 66,55|7,64 66,64"),
            Form("8,43 65,43", colour, width=10, creases="o 8,43 2,2", shade=(0, 3)),
        ),
    )


def sack() -> Piece:
    return Piece(
        body=ellipsoid((4, 10, -4), (3.6, 4.4, 3.2), LINEN),
        behind=(
            Form(
                "54,44 57,38 61,41 66,38 64,45 ~73,52 70,68 50,68", LINEN, creases="55,45 64,45|60,47 63,55"
            ),
        ),
    )


def reeds() -> Piece:
    tops = ((5.5, 18.5), (7.8, 16), (9, 12.6))
    stalks = join(
        cylinder((0, 3, -4.4), (x, y, -4.4), 0.6, STRAW) + ellipsoid((x, y, -4.4), (1, 2, 1), WOOD)
        for x, y in tops
    )
    return Piece(
        body=stalks,
        behind=(
            Form("56,70 65,14|58,70 69,32", STRAW, width=1.5, shade=(0, 0)),
            Form("64,20 65.5,9|67.5,40 69,30", WOOD, width=3.6, shade=(1, 0)),
        ),
    )


def toggles() -> Piece:
    return Piece(
        body=ellipsoid((0, 6.5, 3.4), 0.8, Paint(LAMP, band=3)),
        clothes=(
            Form("29,57 38,62 33,66 26,61|46,57 38,62 43,66 49,61", LINEN, shade=(1, 1)),
            Form("o 38,69 1.6,1.6", WOOD, shade=(1, 1), edged=False, casts=0),
        ),
    )

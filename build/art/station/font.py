"""A square-cut typeface. A stroke is a run of points, each two hex digits: across, and up from the tails."""

import io
from collections.abc import Iterator
from itertools import groupby

import pygame
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

PIXELS, UNIT, TAIL, HEIGHT = 16, 64, 3, 16
RING, BOWL = "13 04 0c 1d 5d 6c 64 53 13", "13 04 09 1a 4a 59 54 43 13"
P, LEFT, RIGHT = "03 0d 5d 6c 68 57 07", "0a 4a 59 54 43 03", "5a 1a 09 04 13 53"
STROKES = {
    "A": "03 0b 2d 4d 6b 63, 07 67", "B": "03 0d 5d 6c 69 58 08, 58 67 64 53 03", "C": "6d 1d 0c 04 13 63",
    "D": "03 0d 4d 6b 65 43 03", "E": "6d 0d 03 63, 08 48", "F": "6d 0d 03, 08 48",
    "G": "6d 1d 0c 04 13 63 68 38", "H": "03 0d, 63 6d, 08 68", "I": "03 0d", "J": "5d 54 43 13 04",
    "K": "03 0d, 6d 6c 28 08, 28 64 63", "L": "0d 03 53", "M": "03 0d 48 8d 83", "N": "03 0d, 0c 65, 63 6d",
    "O": RING, "P": P, "Q": f"{RING}, 35 62", "R": f"{P}, 37 64 63", "S": "6d 1d 0c 09 18 58 67 64 53 03",
    "T": "0d 6d, 3d 33", "U": "0d 04 13 53 64 6d", "V": "0d 08 33 68 6d", "W": "0d 03 48 83 8d",
    "X": "0d 0b 65 63, 6d 6b 05 03", "Y": "0d 0a 37 6a 6d, 37 33", "Z": "0d 6d 6b 05 03 63",
    "a": "1a 4a 59 53 13 04 06 17 57", "b": f"0d 03, {LEFT}", "c": RIGHT, "d": f"5d 53, {RIGHT}",
    "e": "53 13 04 09 1a 4a 59 57 07", "f": "4d 2d 1c 13, 0a 4a", "g": f"{RIGHT}, 5a 51 40 10",
    "h": "0d 03, 0a 4a 59 53", "i": "03 0a, 0d 0d", "j": "2a 21 10 00, 2d 2d",
    "k": "0d 03, 5a 27 07, 27 54 53", "l": "0d 04 13", "m": "03 0a 7a 89 83, 4a 43", "n": "03 0a 4a 59 53",
    "o": BOWL, "p": f"00 0a, {LEFT}", "q": f"50 5a, {RIGHT}", "r": "03 0a 3a 49",
    "s": "5a 1a 09 08 17 47 56 54 43 03", "t": "1c 14 23 43, 0a 4a", "u": "0a 04 13 53 5a",
    "v": "0a 07 33 67 6a", "w": "0a 04 13 83 8a, 43 49", "x": "0a 09 54 53, 5a 59 04 03",
    "y": "0a 04 13 53, 5a 51 40 10", "z": "0a 5a 59 04 03 53", "0": RING, "1": "0b 2d 23",
    "2": "0d 5d 6c 69 58 18 07 03 63", "3": "0d 5d 6c 69 58 28, 58 67 64 53 03", "4": "0d 07 67, 5d 53",
    "5": "6d 0d 09 59 68 64 53 03", "6": "5d 1d 0c 04 13 53 64 68 59 09", "7": "0d 6d 6b 26 23",
    "8": f"{RING}, 08 68", "9": "13 53 64 6c 5d 1d 0c 08 17 67", ".": "03 04", ",": "14 12 01",
    ":": "03 04, 08 09", ";": "14 12 01, 18 19", "!": "03 04, 07 0d", "?": "0d 4d 5c 5a 27, 23 24",
    "'": "0d 0b", "’": "0d 0b", '"': "0d 0b, 3d 3b", "-": "07 37", "+": "08 68, 35 3b", "/": "03 4d",
    "(": "2e 0c 04 22", ")": "0e 2c 24 02", "%": "03 6d, 0d 0b, 63 65", "…": "03 04, 43 44, 83 84", " ": "",
}  # fmt: skip


def _dots(strokes: str) -> set[tuple[int, int]]:
    """The pen is two dots wide and one high."""
    page = pygame.Surface((HEIGHT, HEIGHT))
    for stroke in filter(None, strokes.split(",")):
        pygame.draw.lines(page, "white", False, [divmod(int(point, 16), 16) for point in stroke.split()])
    inked = ((x, y) for x in range(HEIGHT) for y in range(HEIGHT) if page.get_at((x, y)).r)
    return {(x + extra, y - TAIL) for x, y in inked for extra in (0, 1)}


def bake() -> Iterator[tuple[str, bytes]]:
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
    for letter, strokes in STROKES.items():
        pen, dots = TTGlyphPen(None), sorted(_dots(strokes))
        for _, group in groupby(enumerate(dots), lambda each: (each[1][0], each[1][1] - each[0])):
            (x, foot), (_, top) = (run := [dot for _, dot in group])[0], run[-1]
            pen.moveTo((x * UNIT, foot * UNIT))
            for across, up in ((x, top + 1), (x + 1, top + 1), (x + 1, foot)):
                pen.lineTo((across * UNIT, up * UNIT))
            pen.closePath()
        name = f"uni{ord(letter):04X}"
        glyphs[name], metrics[name] = pen.glyph(), ((dots[-1][0] + 3 if dots else 5) * UNIT, 0)
    font = FontBuilder(PIXELS * UNIT)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(letter): f"uni{ord(letter):04X}" for letter in STROKES})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=(HEIGHT - TAIL) * UNIT, descent=-TAIL * UNIT)
    font.setupNameTable({"familyName": "Station", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.updateHead(created=3_800_000_000, modified=3_800_000_000)
    font.font.recalcTimestamp = False
    font.save(file := io.BytesIO())
    yield "fonts/station-16px.ttf", file.getvalue()

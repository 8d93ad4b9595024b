"""The body font: letters drawn in font_glyphs.txt, accents composed here, baked as a BMFont."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

import pygame

Pixels = frozenset[tuple[int, int]]

LINE_HEIGHT = 20
BASELINE = 15
SPACE_WIDTH = 4
PAGE_WIDTH = 256
LATIN = [chr(code) for code in range(0xC0, 0x180)] + list("ȘșȚț")

ABOVE = {
    "\u0300": "##.. .##. ..##",
    "\u0301": "..## .##. ##..",
    "\u0302": "..##.. .####. ##..##",
    "\u0303": ".###.## ##.###.",
    "\u0304": "######",
    "\u0306": "##..## .####.",
    "\u0307": "## ##",
    "\u0308": "##..## ##..##",
    "\u030a": ".###. ##.## .###.",
    "\u030b": "..##.## .##.##. ##.##..",
    "\u030c": "##..## .####. ..##..",
}
COMMA, CEDILLA, OGONEK = "\u0326", "\u0327", "\u0328"
BELOW = {COMMA: ".. ## .# #.", CEDILLA: ".##. ..## ###.", OGONEK: ".##. ##.. .###"}
SPACING_MARKS = {"¨": "\u0308", "¯": "\u0304", "´": "\u0301", "¸": CEDILLA}
DOTLESS = {"i": "ı", "j": "ȷ"}
# Letters written as two glyphs side by side; Czech and Slovak tall letters wear their caron as an apostrophe.
PAIRS = {"Ĳ": "IJ", "ĳ": "ij", "Ŀ": "L·", "ŀ": "l·", "ŉ": "’n", "ď": "d’", "ľ": "l’", "ť": "t’", "Ľ": "L’"}
TUCKED = {"Ŀ": 4, "Ľ": 4, "ľ": 1, "ť": 1}
ALIKE = {"Đ": "Ð", "\u00ad": "-"}
LATVIAN_COMMAS = "ĢĶķĻļŅņŖŗ"


def picture(rows: list[str], top: int = 0) -> Pixels:
    return frozenset((x, top + y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#")


def moved(pixels: Pixels, right: int, down: int = 0) -> Pixels:
    return frozenset((x + right, y + down) for x, y in pixels)


def width_of(pixels: Pixels) -> int:
    return max(x for x, _ in pixels) + 1


def drawn_glyphs() -> dict[str, Pixels]:
    glyphs = {}
    source = Path(__file__).with_name("font_glyphs.txt").read_text(encoding="utf-8")
    for block in source.split("\n\n")[1:]:
        heading, *rows = block.splitlines()
        _, top, *characters = heading.split()
        columns = zip(*(row.split() for row in rows), strict=True)
        for character, column in zip(characters, columns, strict=True):
            glyphs[character] = picture(list(column), int(top))
    return glyphs


def with_mark(letter: Pixels, mark: str) -> Pixels:
    rows = (ABOVE.get(mark) or BELOW[mark]).split()
    spare = width_of(letter) - len(rows[0])
    top = min(y for _, y in letter) - 1 - len(rows) if mark in ABOVE else BASELINE
    left = spare if mark == OGONEK else (spare + 1) // 2
    if mark in ABOVE and top < 0:
        top = 0
    composed = letter | moved(picture(rows, top), left)
    return moved(composed, -min(0, left))


def composed_glyphs(drawn: dict[str, Pixels]) -> dict[str, Pixels]:
    glyphs = {character: drawn[twin] for character, twin in ALIKE.items()}
    for character, (first, second) in ((key, tuple(pair)) for key, pair in PAIRS.items()):
        gap = 1 - TUCKED.get(character, 0)
        glyphs[character] = drawn[first] | moved(drawn[second], width_of(drawn[first]) + gap)
    for character, mark in SPACING_MARKS.items():
        rows = (ABOVE.get(mark) or BELOW[mark]).split()
        glyphs[character] = picture(rows, 4 if mark in ABOVE else BASELINE)
    glyphs["ģ"] = drawn["g"] | moved(drawn["‘"], 3, -2)
    for character in LATIN:
        if character not in drawn and character not in glyphs:
            letter, mark = tuple(unicodedata.normalize("NFD", character))
            if mark in ABOVE:
                letter = DOTLESS.get(letter, letter)
            glyphs[character] = with_mark(drawn[letter], COMMA if character in LATVIAN_COMMAS else mark)
    return glyphs


def description(code: int, place: pygame.Rect, advance: int) -> str:
    return (
        f"char id={code} x={place.x} y={place.y} width={place.width} height={place.height} "
        f"xoffset=0 yoffset=0 xadvance={advance} page=0 chnl=15"
    )


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    glyphs = drawn_glyphs()
    glyphs |= composed_glyphs(glyphs)
    places = {}
    x = y = 0
    for character in sorted(glyphs):
        width = width_of(glyphs[character])
        if x + width > PAGE_WIDTH:
            x, y = 0, y + LINE_HEIGHT + 1
        places[character] = pygame.Rect(x, y, width, LINE_HEIGHT)
        x += width + 1

    page = pygame.Surface((PAGE_WIDTH, y + LINE_HEIGHT), pygame.SRCALPHA)
    for character, place in places.items():
        for pixel in moved(glyphs[character], place.x, place.y):
            page.set_at(pixel, "white")

    entries = [description(ord(space), pygame.Rect(0, 0, 0, 0), SPACE_WIDTH) for space in " \u00a0"]
    entries += [description(ord(character), place, place.width + 1) for character, place in places.items()]
    heading = [
        'info face="Lantern Ferry" size=16 bold=0 italic=0 charset="" unicode=1 stretchH=100 smooth=0 aa=1 '
        "padding=0,0,0,0 spacing=1,1",
        f"common lineHeight={LINE_HEIGHT} base={BASELINE} scaleW={page.width} scaleH={page.height} "
        "pages=1 packed=0",
        'page id=0 file="body.png"',
        f"chars count={len(entries)}",
    ]
    yield "fonts/body.png", page
    yield "fonts/body.fnt", "\n".join([*heading, *entries, ""]).encode()

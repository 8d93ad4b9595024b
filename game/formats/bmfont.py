"""BMFont descriptions, in the text, XML, JSON and binary forms that font tools export."""

import re
import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.files import limits
from game.files.decoding import decoded
from game.files.errors import ContentError
from game.formats.markup import parse_xml
from game.formats.record import Record

AS_TEXT = "Export it in BMFont's text format"
SHORTEST_LINE, TALLEST_LINE = 4, 64
WIDEST_GLYPH = 256
LAST_CODE = 0x10FFFF
GLYPH_FIELDS = ("id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page")

_PAIR = re.compile(r'(\w+)\s*=\s*("""|"[^"]*"|[^\s=]+)')


class Glyph(NamedTuple):
    page: int
    area: tuple[int, int, int, int]
    offset: tuple[int, int]
    advance: int


class BitmapFont(NamedTuple):
    line_height: int
    baseline: int
    pages: dict[int, str]
    """The file of each page, as written."""
    glyphs: dict[str, Glyph]


def read_bmfont(data: bytes, file: str) -> BitmapFont:
    line_height = baseline = 0
    pages, glyphs = {}, {}
    for tag, entry in _entries(data, file):
        if tag == "common":
            line_height = round(entry.number("lineHeight", None, SHORTEST_LINE, TALLEST_LINE))
            baseline = round(entry.number("base", line_height, -TALLEST_LINE, 2 * TALLEST_LINE))
        elif tag == "page":
            pages[entry.integer("id", 0, 0)] = entry.text("file", "")
        # BMFont gives its own stand-in for a missing glyph the id -1.
        elif tag == "char" and 0 <= (code := entry.integer("id")) <= LAST_CODE:
            glyphs[chr(code)] = _glyph(entry)
    if not line_height:
        raise ContentError(file, "gives no line height", remedy=AS_TEXT)
    if not glyphs:
        raise ContentError(file, "lists no characters", remedy=AS_TEXT)
    return BitmapFont(line_height, baseline, pages, glyphs)


def _glyph(entry: Record) -> Glyph:
    x, y, width, height = (round(entry.number(key, None, 0, limits.IMAGE_SIDE)) for key in GLYPH_FIELDS[1:5])
    across, down = (round(entry.number(key, 0, -WIDEST_GLYPH, WIDEST_GLYPH)) for key in GLYPH_FIELDS[5:7])
    advance = round(entry.number("xadvance", None, -WIDEST_GLYPH, WIDEST_GLYPH))
    return Glyph(entry.integer("page", 0, 0), (x, y, width, height), (across, down), max(advance, 0))


def _entries(data: bytes, file: str) -> Iterator[tuple[str, Record]]:
    if data.startswith(b"BMF"):
        return _from_binary(data, file)
    text = decoded(data, file)
    if text.lstrip().startswith("<"):
        return (
            (item.tag, Record(item.attrib, file, f"<{item.tag}>")) for item in parse_xml(data, file).iter()
        )
    return _from_json(text, file) if text.lstrip().startswith("{") else _from_text(text, file)


def _from_text(text: str, file: str) -> Iterator[tuple[str, Record]]:
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if words := line.split(maxsplit=1):
            pairs = {name: value.strip('",') for name, value in reversed(_PAIR.findall(line))}
            yield words[0].lower(), Record(pairs, file, f"line {number}")


def _from_json(text: str, file: str) -> Iterator[tuple[str, Record]]:
    import json

    try:
        font = Record(json.loads(text), file)
    except (ValueError, RecursionError):
        raise ContentError(file, "is not valid JSON", remedy=AS_TEXT) from None
    yield "common", font.record("common")
    for number, name in enumerate(font.texts("pages", ())):
        yield "page", Record({"id": number, "file": name}, file)
    yield from (("char", entry) for entry in font.records("chars"))


def _from_binary(data: bytes, file: str) -> Iterator[tuple[str, Record]]:
    if data[3:4] != b"\3":
        raise ContentError(file, "is in an old version of BMFont's binary format", remedy=AS_TEXT)
    at = 4
    try:
        while at < len(data):
            kind, size = struct.unpack_from("<BI", data, at)
            (block,) = struct.unpack_from(f"{size}s", data, at + 5)
            yield from ((tag, Record(values, file, tag)) for tag, values in _binary_block(kind, block, file))
            at += 5 + size
    except struct.error:
        raise ContentError(file, "is a binary BMFont file that has been cut short", remedy=AS_TEXT) from None


def _binary_block(kind: int, block: bytes, file: str) -> Iterator[tuple[str, dict[str, Any]]]:
    if kind == 2:
        yield "common", dict(zip(("lineHeight", "base"), struct.unpack_from("<HH", block), strict=True))
    elif kind == 3:
        for number, name in enumerate(block.rstrip(b"\0").split(b"\0")):
            yield "page", {"id": number, "file": decoded(name, file)}
    elif kind == 4:
        for values in struct.iter_unpack("<IHHHHhhhBx", block):
            yield "char", dict(zip(GLYPH_FIELDS, values, strict=True))

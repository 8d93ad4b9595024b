"""Cuts a game's fonts down to the characters that its text uses. A whole Chinese font is many megabytes."""

import html
import string
import unicodedata
from collections.abc import Iterator, Mapping
from io import BytesIO
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTLibError

from game.files.decoding import decoded
from game.files.errors import ContentError
from game.formats.plist import read_plist
from game.tools.bundle.archives import Files

FONTS = (".ttf", ".otf")
NOT_TEXT = (*FONTS, ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".ogg", ".wav", ".fnt")


def cut_fonts(files: Files, engine_text: str) -> Files:
    """The files, with each font cut to what is written in them or in `engine_text`."""
    fonts = [name for name in files if name.lower().endswith(FONTS)]
    if not fonts:
        return files
    text = "".join([string.printable, engine_text, *_texts(files)])
    characters = set(text + unicodedata.normalize("NFC", text))
    return files | {name: cut_font(name, files[name], characters) for name in fonts}


def _texts(files: Files) -> Iterator[str]:
    for name, data in files.items():
        yield name
        try:
            if name.lower().endswith(".plist"):
                yield from _strings(read_plist(data, name))
            elif not name.lower().endswith(NOT_TEXT):
                yield html.unescape(decoded(data, name))
        except ContentError:
            continue  # The game cannot read it either.


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _strings([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item)


def cut_font(name: str, data: bytes, characters: set[str]) -> bytes:
    # The game draws a character at a time, so needs no layout tables. The names hold the font's licence.
    options = subset.Options(layout_features=[], name_IDs=["*"], notdef_outline=True)
    cutter, output = subset.Subsetter(options), BytesIO()
    cutter.populate(unicodes=map(ord, characters))
    try:
        font = subset.load_font(BytesIO(data), options)
        cutter.subset(font)
        subset.save_font(font, output, options)
    except (TTLibError, KeyError, ValueError) as error:
        remedy = "Export it again as one TrueType font"
        raise ContentError(name, f"is a font that cannot be cut down ({error})", remedy=remedy) from error
    return output.getvalue()

"""Text that the font cannot draw, and strings that ask for fields the game will not fill."""

import string
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from game.content.library import Library
from game.content.words import GAME
from game.files.decoding import decoded
from game.files.errors import ContentError, ContentWarning, quoted, suggestion
from game.files.vfs import Vfs
from game.formats.characters import PATH as CAST
from game.formats.plist import within
from game.maps.map_files import map_files
from game.text import strings
from game.tools.api import tools_of
from game.ui.font import Font
from game.ui.glyphs import DESCRIPTION, PAGE

SHOWN_PROPERTIES = ("say", "title")
SHAPED_SCRIPTS = (("\u0900", "\u109f"), ("\u1780", "\u18af"))
"""Devanagari to Myanmar, by way of Thai; Khmer and Mongolian."""
ADD_A_FONT = "Put a TrueType font that has them in the pack's fonts/ folder"


def faults(library: Library, paths: Sequence[str]) -> Iterator[ContentError]:
    # A font that cannot be opened is reported with the files, and here has only to be passed over.
    forgiving = Library(library.vfs)
    forgiving.on_fault = lambda fault: None
    font = Font(forgiving)
    own = Library(Vfs(library.vfs.mounts[-1])).strings
    if {DESCRIPTION, PAGE} & set(paths):
        yield from glyph_faults(font, DESCRIPTION, "", string.digits + "".join(library.strings.values()))
    places, script = set(map_files(library.vfs)), tools_of(library).formats[".script"]
    for path in paths:
        for place, text in _texts(library, path, places):
            is_step = path.lower().startswith("data/scripts") and not place.endswith(".text")
            yield from glyph_faults(font, path, place, script.shown(text) if is_step else text)
            yield from shaping_warnings(path, place, text)
            yield from _unknown_nouns(library, path, place, text)
            if path.lower().startswith(strings.FOLDER) and place in own:
                yield from _unknown_fields(path, place, text, strings.fields(own[place]))


def glyph_faults(font: Font, path: str, place: str, text: str) -> Iterator[ContentError]:
    missing = font.missing(text)
    if controls := [glyph for glyph in missing if unicodedata.category(glyph) in ("Cc", "Cs")]:
        yield ContentError(path, f"holds the control character U+{ord(controls[0]):04X}", place, "Remove it")
    elif missing:
        glyphs = ", ".join(f"{quoted(glyph)} (U+{ord(glyph):04X})" for glyph in missing[:8])
        yield ContentError(path, f"needs glyphs that the font lacks: {glyphs}", place, ADD_A_FONT)


def shaping_warnings(path: str, place: str, text: str) -> Iterator[ContentError]:
    letters = [character for character in text if not character.isascii() and character.isalpha()]
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
        yield ContentWarning(path, "is read right to left, and will be drawn left to right", place)
    elif any(first <= letter <= last for letter in letters for first, last in SHAPED_SCRIPTS):
        yield ContentWarning(
            path, "is in a script whose letters join, and will be drawn letter by letter", place
        )


def _unknown_fields(path: str, key: str, text: str, known: list[str]) -> Iterator[ContentError]:
    for name in strings.fields(text):
        if name not in known:
            remedy = suggestion(name, known) or "Remove it"
            yield ContentError(path, f"has the field {{{name}}}, which the game does not fill", key, remedy)


def _unknown_nouns(library: Library, path: str, place: str, text: str) -> Iterator[ContentError]:
    for key in (f"noun.{name.lower()}" for name in strings.NOUN.findall(text)):
        if key != GAME and key not in library.strings:
            remedy = suggestion(key, library.strings) or "Add it to the strings"
            yield ContentError(path, f"uses {{{key}}}, which is not a string", place, remedy)


def _texts(library: Library, path: str, places: Collection[str]) -> Iterator[tuple[str, str]]:
    """(place, text) for all that may be shown. A file that cannot be read is reported elsewhere."""
    name = path.lower()
    with suppress(ContentError):
        if name.startswith("data/") and name.endswith(".plist") and name != CAST:
            yield from _strings_in(library.plist(path), "")
        elif name.endswith(tuple(tools_of(library).formats)):
            lines = enumerate(decoded(library.vfs.read(path), path).splitlines(), 1)
            yield from (
                (f"line {number}", line) for number, line in lines if not line.lstrip().startswith("#")
            )
        elif path in places:
            tilemap = library.outline(path)
            for record in (tilemap.properties, *(item.properties for item in tilemap.objects)):
                shown = {key: record.get(key) for key in SHOWN_PROPERTIES}
                yield from _strings_in(shown, record.place)


def _strings_in(value: Any, place: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, Mapping | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _strings_in(item, within(place, key))

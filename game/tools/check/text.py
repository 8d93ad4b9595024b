"""Text that the font cannot draw, and strings that ask for fields the game will not fill."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from game.content import strings
from game.content.characters import PATH as CAST
from game.content.errors import ContentError, quoted, suggestion
from game.content.library import Library
from game.content.plist import within
from game.content.vfs import Vfs
from game.ui.font import Font

SHOWN_PROPERTIES = ("say", "title")
ADD_A_FONT = "Put a TrueType font that has them in the pack's fonts/ folder"


def faults(library: Library, paths: Sequence[str]) -> Iterator[ContentError]:
    font = Font(library)
    own = strings.read_strings(Vfs(library.vfs.mounts[-1]))
    for path in paths:
        for place, text in _texts(library, path):
            if missing := font.missing(text.replace("\t", " ").replace("\r", "")):
                glyphs = ", ".join(f"{quoted(glyph)} (U+{ord(glyph):04X})" for glyph in missing[:8])
                yield ContentError(path, f"needs glyphs that the font lacks: {glyphs}", place, ADD_A_FONT)
            if path.lower().startswith(strings.FOLDER) and place in own:
                yield from _unknown_fields(path, place, text, strings.fields(own[place]))


def _unknown_fields(path: str, key: str, text: str, known: list[str]) -> Iterator[ContentError]:
    for name in strings.fields(text):
        if name not in known:
            remedy = suggestion(name, known) or "Remove it"
            yield ContentError(path, f"has the field {{{name}}}, which the game does not fill", key, remedy)


def _texts(library: Library, path: str) -> Iterator[tuple[str, str]]:
    """(place, text) for all that may be shown. A file that cannot be read is reported elsewhere."""
    name = path.lower()
    with suppress(ContentError):
        if name.startswith("data/") and name.endswith(".plist") and name != CAST:
            yield from _strings_in(library.plist(path), "")
        elif name.endswith(".tmx"):
            tilemap = library.map(path)
            for record in (tilemap.properties, *(item.properties for item in tilemap.objects)):
                shown = {key: record.get(key) for key in SHOWN_PROPERTIES}
                yield from _strings_in(shown, record.place)


def _strings_in(value: Any, place: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, Mapping | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _strings_in(item, within(place, key))

"""Faults in a pack's crossings, and in the pictures that the jump stage needs."""

from collections.abc import Iterator

from game.content.errors import ContentError, quoted, suggestion
from game.content.library import Library
from game.scenes.jump.load import PATH, load_crossing
from game.scenes.jump.sim.blocks import LOOKS, WIDTHS
from game.scenes.jump.view.sprites import BLOCKS


def faults(library: Library) -> Iterator[ContentError]:
    try:
        names, blocks = list(library.record(PATH)), library.atlas(BLOCKS)
    except ContentError as fault:
        yield fault
        return
    for frame in (f"jump_{look}_{size}" for look in LOOKS for size in range(len(WIDTHS))):
        if frame not in blocks:
            yield ContentError(
                BLOCKS, f"has no frame {quoted(frame)}", remedy="Every look needs all six sizes"
            )
    for name in names:
        try:
            yield from _missing_strings(library, name)
            if beacon := load_crossing(library, name).beacon:
                library.walk_sheet(beacon)
        except ContentError as fault:
            yield fault


def _missing_strings(library: Library, name: str) -> Iterator[ContentError]:
    crossing = load_crossing(library, name)
    for text in (crossing.title, *(stone.hint for stone in crossing.stones)):
        is_key = "." in text.strip(".") and " " not in text
        if is_key and text not in library.strings:
            yield ContentError(
                PATH, f"{quoted(text)} is not a string", name, suggestion(text, library.strings)
            )

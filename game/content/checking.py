"""What every `check.py` is made of.

A check is a generator, `faults(library)`. It runs the scene's own loaders through these helpers, so that one
fault does not hide the next. It may yield a fault twice: the `check` command reports each once.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import ParamSpec

from game.content.entries import Reading, reading
from game.content.library import Library
from game.files.errors import ContentError, quoted, suggestion
from game.files.sounds import sound_files, sound_path
from game.files.topics import topic_files
from game.formats.record import Record

P = ParamSpec("P")


def attempt(
    check: Callable[P, Iterable[ContentError]], *args: P.args, **kwargs: P.kwargs
) -> Iterator[ContentError]:
    """The faults that a check yields, and then any that it raises."""
    try:
        yield from check(*args, **kwargs)
    except ContentError as fault:
        yield from fault.each()


def refusal(read: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> list[ContentError]:
    """The faults for which a reader refuses, if it does."""
    try:
        read(*args, **kwargs)
    except ContentError as fault:
        return fault.each()
    return []


def each_entry(
    library: Library, topic: str, check: Callable[[str, Record], Iterable[ContentError]]
) -> Iterator[ContentError]:
    """Attempts `check(name, entry)` on every entry of a topic, even one that a later file overrides."""

    def in_file(path: str) -> Iterator[ContentError]:
        file = library.record(path)
        for name in file:
            yield from refusal(file.record, name) or attempt(check, name, file.record(name))

    for path in topic_files(library.vfs, topic):
        yield from attempt(in_file, path)


def entry_faults(library: Library, topic: str, read: Reading[object]) -> Iterator[ContentError]:
    """What a declared class or a function refuses, in every entry of a topic."""
    return each_entry(library, topic, lambda name, entry: refusal(reading(library, read), name, entry))


def missing_icon(library: Library, entry: Record, key: str, icon: str) -> Iterator[ContentError]:
    for fault in refusal(library.pictures.icon, icon):
        cause = f"needs the picture {quoted(icon)}, which is neither an atlas frame nor a PNG in images/"
        yield entry.error(key, cause, fault.remedy) if fault.file == "images" else fault


def missing_string(library: Library, entry: Record, key: str, text: str) -> Iterator[ContentError]:
    """Text may be written out in place, so only what looks like a key has to be one."""
    is_key = "." in text.strip(".") and " " not in text
    if is_key and text not in library.strings:
        yield entry.error(key, f"{quoted(text)} is not a string", suggestion(text, library.strings))


def missing_music(library: Library, entry: Record, key: str, track: str) -> Iterator[ContentError]:
    if track and not library.vfs.exists(sound_path(library.vfs, "music", track)):
        known = sound_files(library.vfs, "music")
        yield entry.error(key, f"{quoted(track)} is not in music/", suggestion(track, known))

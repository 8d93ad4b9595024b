"""Game data by topic: `data/TOPIC.plist`, added to or overridden by each plist in `data/TOPIC/`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from game.content.library import Library
from game.files.errors import ContentError, quoted, suggestion
from game.files.topics import topic_files, topic_path
from game.formats.record import Record
from game.formats.schema import Reader, gathered

T = TypeVar("T")
Reading = type[T] | Callable[[str, Record], T]
"""A declared class, or a function of an entry's name and record."""


def entries(library: Library, topic: str) -> dict[str, Record]:
    """A topic whose files are dicts of named entries. Each record knows the file that it came from."""
    files = map(library.record, topic_files(library.vfs, topic))
    return {name: entry for file in files for name, entry in file.children().items()}


def listed_entries(library: Library, topic: str) -> tuple[Record, ...]:
    """A topic whose files are arrays of entries, one file after another."""
    return tuple(entry for path in topic_files(library.vfs, topic) for entry in library.records(path))


class _Settings(Record):
    """Several files as one record. A fault is blamed on the file that has the last word on its key."""

    def __init__(self, files: list[Record]) -> None:
        self._files = files
        super().__init__({key.lower(): file[key] for file in files for key in file}, files[-1].file)

    def error(self, key: str, cause: str, remedy: str = "") -> ContentError:
        return self.source(key).error(key, cause, remedy)

    def record(self, key: str, default: Mapping[str, Any] | None = None) -> Record:
        return self.source(key).record(key, default)

    def source(self, key: str) -> Record:
        return next((file for file in reversed(self._files) if key in file), self._files[-1])


def settings(library: Library, topic: str) -> Record:
    """A topic that is one dict of settings, which each later file overrides key by key."""
    return _Settings(
        [library.record(path) for path in topic_files(library.vfs, topic) or [topic_path(topic)]]
    )


class _Tables(dict[str, Any]):
    """A table that the loader does not supply is the topic of that name."""

    def __init__(self, library: Library, known: Mapping[str, Any]) -> None:
        super().__init__(known)
        self._library = library

    def __missing__(self, topic: str) -> Mapping[str, object]:
        self[topic] = table = (
            self._library.characters if topic == "characters" else entries(self._library, topic)
        )
        return table


def reader_for(library: Library, known: Mapping[str, Any] = {}, strict: bool = True) -> Reader:
    return Reader(_Tables(library, known), strict)


def reading(library: Library, read: Reading[T]) -> Callable[[str, Record], T]:
    if not isinstance(kind := read, type):
        return read
    reader = reader_for(library)
    return lambda name, entry: reader.read(kind, entry, name)


def load_all(library: Library, topic: str, read: Reading[T]) -> dict[str, T]:
    known, one = entries(library, topic), reading(library, read)
    return dict(zip(known, gathered(partial(one, *each) for each in known.items()), strict=True))


def load_one(library: Library, topic: str, name: str, read: Reading[T]) -> T:
    known = entries(library, topic)
    if name not in known:
        raise ContentError(topic_path(topic), f"has no entry {quoted(name)}", remedy=suggestion(name, known))
    return reading(library, read)(name, known[name])

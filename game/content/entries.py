"""Game data by topic: `data/TOPIC.plist`, added to or overridden by each plist in `data/TOPIC/`.

Every loader has one shape. `read_THING(name, entry)` turns one `Record` into a frozen value, taking each
number with its range, and `load_THINGS(library)` passes that reader to `load_all` or `load_one`.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from game.content.library import Library
from game.files.errors import ContentError, quoted, suggestion
from game.files.topics import topic_files, topic_path
from game.formats.record import Record

T = TypeVar("T")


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
        return self._source(key).error(key, cause, remedy)

    def record(self, key: str, default: Mapping[str, Any] | None = None) -> Record:
        return self._source(key).record(key, default)

    def _source(self, key: str) -> Record:
        return next((file for file in reversed(self._files) if key in file), self._files[-1])


def settings(library: Library, topic: str) -> Record:
    """A topic that is one dict of settings, which each later file overrides key by key."""
    return _Settings(
        [library.record(path) for path in topic_files(library.vfs, topic) or [topic_path(topic)]]
    )


def load_all(library: Library, topic: str, read: Callable[[str, Record], T]) -> dict[str, T]:
    return {name: read(name, entry) for name, entry in entries(library, topic).items()}


def load_one(library: Library, topic: str, name: str, read: Callable[[str, Record], T]) -> T:
    known = entries(library, topic)
    if name not in known:
        raise ContentError(topic_path(topic), f"has no entry {quoted(name)}", remedy=suggestion(name, known))
    return read(name, known[name])

"""Places that hold files: a folder, a zip, or bytes in memory. Names are POSIX paths from the root."""

import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Protocol

from game.content import limits
from game.content.errors import ContentError


class Mount(Protocol):
    def matches(self, path: str) -> list[str]:
        """The file of exactly this name, or failing that all that differ from it only in letter case."""

    def names(self, folder: str = "") -> Iterable[str]:
        """Every file at or below a folder."""

    def read(self, name: str) -> bytes: ...

    def on_disk(self, name: str) -> Path | None: ...


def folded(name: str) -> str:
    """What stays of a name across Windows, which ignores case, and macOS, which decomposes accents."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name).casefold()


def is_litter(name: str) -> bool:
    """Whether a file or folder is one that an operating system or version control leaves about."""
    return name.startswith(".") or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")


def refuse_large(name: str, size: int) -> None:
    if size > limits.FILE_BYTES:
        cause = f"is {size // limits.MEGABYTE} MB; the limit is {limits.FILE_BYTES // limits.MEGABYTE} MB"
        raise ContentError(name, cause)


class Folder:
    """Looks at the disk on every call, so it sees files saved while the game runs."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def matches(self, path: str) -> list[str]:
        return [name for name in self._spellings(path) if (self.root / name).is_file()]

    def names(self, folder: str = "") -> Iterator[str]:
        for start in self._spellings(folder) if folder else [""]:
            for parent, folders, files in os.walk(self.root / start):
                folders[:] = [name for name in folders if not is_litter(name)]
                inside = Path(parent).relative_to(self.root)
                yield from ((inside / name).as_posix() for name in files if not is_litter(name))

    def read(self, name: str) -> bytes:
        try:
            return self.on_disk(name).read_bytes()
        except OSError as error:
            raise ContentError(name, f"cannot be read ({error.strerror})") from error

    def on_disk(self, name: str) -> Path:
        path = (self.root / name).resolve()
        if not path.is_relative_to(self.root):
            raise ContentError(name, "is a link that leaves the pack", remedy="Copy the file into the pack")
        refuse_large(name, path.stat().st_size)
        return path

    def _spellings(self, path: str) -> list[str]:
        found = [""]
        for part in path.split("/"):
            wanted = folded(part)
            found = [
                f"{parent}/{name}" if parent else name
                for parent in found
                for name in self._entries(parent)
                if folded(name) == wanted
            ]
        return [path] if path in found else found

    def _entries(self, folder: str) -> list[str]:
        try:
            return os.listdir(self.root / folder)  # noqa: PTH208
        except OSError:
            return []


class Listed:
    """A fixed set of files, each fetched when it is asked for."""

    def __init__(self, names: Iterable[str], fetch: Callable[[str], bytes]) -> None:
        self._fetch = fetch
        self._spellings: dict[str, list[str]] = {}
        for name in names:
            self._spellings.setdefault(folded(name), []).append(name)

    def matches(self, path: str) -> list[str]:
        found = self._spellings.get(folded(path), [])
        return [path] if path in found else found

    def names(self, folder: str = "") -> Iterator[str]:
        prefix = folded(folder) + "/" if folder else ""
        return (name for key, names in self._spellings.items() if key.startswith(prefix) for name in names)

    def read(self, name: str) -> bytes:
        return self._fetch(name)

    def on_disk(self, name: str) -> None:
        return None


class Heap:
    """Files that have lost their folders, as a drop on the page does: any path finds one by its last part."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = {_last_part(name): data for name, data in files.items()}

    def matches(self, path: str) -> list[str]:
        return [path] if _last_part(path) in self._files else []

    def names(self, folder: str = "") -> Iterable[str]:
        return () if folder else self._files

    def read(self, name: str) -> bytes:
        refuse_large(_last_part(name), len(self._files[_last_part(name)]))
        return self._files[_last_part(name)]

    def on_disk(self, name: str) -> None:
        return None


def _last_part(path: str) -> str:
    return folded(path.rpartition("/")[2])


def memory(files: Mapping[str, bytes | str]) -> Listed:
    held = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    return Listed(held, held.__getitem__)

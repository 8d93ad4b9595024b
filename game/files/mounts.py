"""Places that hold files: a folder, a zip, or bytes in memory. Names are POSIX paths from the root."""

import io
import os
import stat
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Protocol

from game.files import limits
from game.files.errors import ContentError

SITE_FILES = frozenset(("index.html", "version.txt", "licences.txt"))
"""A folder that holds these was written by `build`, and is no part of the pack round it."""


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
    """Whether a file or folder is one that an operating system, version control or pygbag leaves about."""
    return (
        name.startswith(".")
        or "-pygbag." in name
        or name.lower() in ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")
    )


def refuse_large(name: str, size: int) -> None:
    if size > limits.FILE_BYTES:
        cause = f"is {size // limits.MEGABYTE} MB; the limit is {limits.FILE_BYTES // limits.MEGABYTE} MB"
        raise ContentError(name, cause)


class Folder:
    """Lists each directory once, when it is first needed. To see new files, make a new Folder."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._listings: dict[str, dict[str, list[os.DirEntry[str]]]] = {}
        self._links: set[str] = set()
        self._walked: dict[str, list[str]] = {}
        self._vetted: dict[str, Path] = {}

    def matches(self, path: str) -> list[str]:
        found = self._spellings(path)
        return [name for name, entry in found.items() if entry.is_symlink() or not entry.is_dir()]

    def names(self, folder: str = "") -> Iterator[str]:
        if folder not in self._walked:
            # One more than the limit is enough to refuse a folder, such as a whole disk.
            self._walked[folder] = list(islice(self._walk(folder), limits.PACK_FILES + 1))
        return iter(self._walked[folder])

    def _walk(self, folder: str) -> Iterator[str]:
        for start in self._spellings(folder) if folder else [""]:
            for parent, folders, files in os.walk(self.root / start):
                if SITE_FILES.issubset(files) and Path(parent) != self.root:
                    folders.clear()
                    continue
                folders[:] = [name for name in folders if not is_litter(name)]
                inside = f"{Path(parent).relative_to(self.root).as_posix()}/".removeprefix("./")
                yield from (inside + name for name in files if not is_litter(name))

    def read(self, name: str) -> bytes:
        try:
            with io.FileIO(self.on_disk(name)) as file:
                return file.readall()
        except OSError as error:
            raise _unreadable(name, error) from error

    def on_disk(self, name: str) -> Path:
        if name not in self._vetted:
            self._vetted[name] = self._vet(name)
        return self._vetted[name]

    def _vet(self, name: str) -> Path:
        path = self.root / name
        # Resolving is slow in a browser, so it is kept for links; Windows does not report all of its own.
        linked = os.name == "nt" or any(f"{name}/".startswith(f"{link}/") for link in self._links)
        if linked and not Path(os.path.realpath(path)).is_relative_to(self.root):
            raise ContentError(name, "is a link that leaves the pack", remedy="Copy the file into the pack")
        try:
            status = path.stat()
        except OSError as error:
            raise _unreadable(name, error) from error
        if not stat.S_ISREG(status.st_mode):
            raise ContentError(name, "is not an ordinary file")
        refuse_large(name, status.st_size)
        return path

    def _spellings(self, path: str) -> dict[str, os.DirEntry[str]]:
        found: dict[str, os.DirEntry[str]] = {}
        parents = [""]
        for part in folded(path).split("/"):
            found = {
                parent + entry.name: entry
                for parent in parents
                for entry in self._listing(parent).get(part, ())
            }
            parents = [f"{name}/" for name in found]
        return {path: found[path]} if path in found else found

    def _listing(self, folder: str) -> dict[str, list[os.DirEntry[str]]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            with suppress(OSError), os.scandir(self.root / folder) as entries:
                for entry in entries:
                    listing.setdefault(folded(entry.name), []).append(entry)
                    if entry.is_symlink():
                        self._links.add(folder + entry.name)
        return self._listings[folder]


def _unreadable(name: str, error: OSError) -> ContentError:
    return ContentError(name, f"cannot be read ({error.strerror})")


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


class Code(Listed):
    """No files, but the name of a module whose `register` adds to the game. Only its maker's game has one."""

    def __init__(self, module: str) -> None:
        super().__init__((), lambda name: b"")
        self.module = module


class LooseFiles:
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


TOP_FOLDERS = ("data", "fonts", "images", "languages", "maps", "music", "sounds", "tilesets")
PAPERS = (".txt", ".md", ".rtf", ".pdf", ".html", ".url", "readme", "license", "licence", "copying")


def wrapping(names: Iterable[str]) -> str:
    """The folders round everything but a read-me, with a closing slash; empty if there are none."""
    paths = [name.split("/") for name in names if not name.lower().endswith(PAPERS)]
    prefix = ""
    for level in zip(*(path[:-1] for path in paths), strict=False):
        if len(set(level)) > 1 or level[0].lower() in TOP_FOLDERS:
            break
        prefix += f"{level[0]}/"
    return prefix

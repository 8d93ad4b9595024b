"""POSIX paths over a stack of mounts. Every load goes through here, and no path leaves its mount."""

import posixpath
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from game.files.errors import ContentError, MissingFileError, quoted
from game.files.mounts import Mount, folded

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory


def normalised(path: str, folder: str = "") -> str | None:
    """`path` seen from `folder`, with forward slashes and no dots; None if it is absolute or climbs out."""
    path = path.replace("\\", "/")
    if path.startswith("/") or path[1:2] == ":" or "://" in path or "\0" in path:
        return None
    path = posixpath.normpath(posixpath.join(folder, path))
    if path == ".." or path.startswith("../"):
        return None
    return "" if path == "." else path


def composed(name: str) -> str:
    """A file's name as it would be typed: macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", name)


class Memo(Protocol):
    """See `memo.py`."""

    def has(self, vfs: "Vfs", key: str) -> bool: ...

    def get(self, vfs: "Vfs", key: str, make: Callable[["Vfs"], Any]) -> Any: ...


class Vfs:
    """The first mount that has a file supplies it."""

    def __init__(self, *mounts: Mount) -> None:
        self.mounts = mounts
        self.misspelt: dict[tuple[str, str], str] = {}
        """For `check`: (the file that named it, the path as written there) to the path that was found."""
        self.memo: Memo | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        self._copies: dict[str, str] = {}
        self._listed: dict[tuple[str, str], tuple[str, ...]] = {}
        self._found: dict[str, tuple[Mount, str]] = {}

    def exists(self, path: str) -> bool:
        clean = normalised(path)
        return bool(clean and any(mount.matches(clean) for mount in self.mounts))

    def read(self, path: str) -> bytes:
        mount, name = self.find(path)
        return mount.read(name)

    def list(self, folder: str = "", suffix: str = "") -> tuple[str, ...]:
        """The full paths of the files at or below a folder, in every mount, sorted."""
        return tuple(sorted(self.layered(folder, suffix)))

    def stems(self, folder: str, suffix: str) -> tuple[str, ...]:
        """What data calls those files: their paths within the folder, without the suffix."""
        return tuple(composed(path[len(folder) + 1 : -len(suffix)]) for path in self.list(folder, suffix))

    def layered(self, folder: str = "", suffix: str = "") -> tuple[str, ...]:
        """As `list`, but with a pack's files last, so that reading them in order lets the pack win."""
        if (folder, suffix) not in self._listed:
            self._listed[folder, suffix] = self._layered(folder, suffix)
        return self._listed[folder, suffix]

    def _layered(self, folder: str, suffix: str) -> tuple[str, ...]:
        found: dict[str, str] = {}
        for mount in reversed(self.mounts):
            for name in sorted(mount.names(folder.strip("/"))):
                if name.lower().endswith(suffix):
                    found.pop(folded(name), None)
                    found[folded(name)] = name
        return tuple(found.values())

    def versions(self, path: str) -> tuple[bytes, ...]:
        """The file as each mount has it, the game's own first."""
        return tuple(mount.read(name) for mount in reversed(self.mounts) for name in mount.matches(path)[:1])

    def resolve(self, written: str, source: str, place: str = "", folder: str | None = None) -> str:
        """The file that `source` names, relative to `folder` (by default its own). Errors blame `source`."""
        path = normalised(written, posixpath.dirname(source) if folder is None else folder)
        if path is None:
            cause = f"names {quoted(written)}, a path that leaves the pack"
            raise ContentError(source, cause, place, "Put the file in the pack and use a relative path")
        try:
            name = self.find(path)[1]
        except MissingFileError:
            cause = f"names {quoted(written)}, which is missing"
            remedy = f"Add {path or 'the file'} or correct the name"
            raise MissingFileError(source, cause, place, remedy) from None
        if composed(name) != composed(path) or "\\" in written:
            self.misspelt[source, written] = name
        return name

    def real_path(self, path: str) -> str:
        """A path on disk, written out if need be: pygame in a browser cannot load from memory."""
        mount, name = self.find(path)
        if on_disk := mount.on_disk(name):
            return str(on_disk)
        if name not in self._copies:
            suffix = posixpath.splitext(name)[1]
            copy = self._scratch_folder() / f"{len(self._copies)}{suffix[:8] if suffix[1:].isalnum() else ''}"
            copy.write_bytes(mount.read(name))
            self._copies[name] = str(copy)
        return self._copies[name]

    def _scratch_folder(self) -> Path:
        if self._scratch is None:
            from tempfile import TemporaryDirectory

            self._scratch = TemporaryDirectory(prefix="lantern-ferry-", ignore_cleanup_errors=True)
        return Path(self._scratch.name)

    def find(self, path: str) -> tuple[Mount, str]:
        if path not in self._found:
            self._found[path] = self._search(path)
        return self._found[path]

    def _search(self, path: str) -> tuple[Mount, str]:
        clean = normalised(path)
        if clean is None:
            raise ContentError(path, "is a path that leaves the pack", remedy="Use a path inside the pack")
        for mount in self.mounts:
            names = mount.matches(clean)
            if len(names) == 1:
                return mount, names[0]
            if names:
                cause = f"could be {' or '.join(sorted(names))}"
                raise ContentError(path, cause, remedy="Write the name in the same letter case as the file")
        raise MissingFileError(path, "is missing", remedy="Add the file or correct the name")

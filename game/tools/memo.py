"""Keeps what was worked out from each map in the user's cache, until a file that it was read from changes."""

import io
import os
import pickle
import shutil
import sys
from array import array
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import MappingProxyType
from typing import Any
from warnings import catch_warnings, warn

import pygame

import game
from game.files.errors import ContentError, ContentWarning
from game.files.memo import frozen_cells, frozen_mapping
from game.files.mounts import Mount, folded
from game.files.sounds import is_sound
from game.files.vfs import Vfs, normalised
from game.maps.tiled_project import SUFFIX
from game.tools.cache import COMPLETE, cache_root

KINDS = ("map/", "outline/", "map faults/", "published/")
"""Those that are worth a file."""
MOST_GAMES = 12
READERS = ("core", "files", "formats", "maps", "content", "ui/map_view", "tools/check", "tools/bundle")


class NotingVfs(Vfs):
    def __init__(self, like: Vfs) -> None:
        super().__init__(*like.mounts)
        self.memo = like.memo
        self.noted: set[str] = set()
        """What has been read, in folded form."""
        self.sought: set[str] = set()
        """What has been looked for."""

    def exists(self, path: str) -> bool:
        """Sound is only looked for until it is played."""
        self.sought.add(path)
        return super().exists(self.note(path) if is_sound(path) else path)

    def read(self, path: str) -> bytes:
        return super().read(self.note(path))

    def versions(self, path: str) -> tuple[bytes, ...]:
        return super().versions(self.note(path))

    def real_path(self, path: str) -> str:
        return super().real_path(self.note(path))

    def note(self, path: str) -> str:
        self.noted.add(folded(normalised(path) or ""))
        return path

    def find(self, path: str) -> tuple[Mount, str]:
        self.sought.add(path)
        return super().find(path)


class DiskMemo:
    """For one state of the files: make another to see changes."""

    def __init__(self, vfs: Vfs, folder: Path) -> None:
        self._vfs = vfs
        self._folder = cache_root() / f"maps-{sha256(bytes(folder.resolve())).hexdigest()[:12]}"
        self._stamp = cache(self._stamp_of)
        self._all_stamps = cache(self._stamps_of)

    def has(self, vfs: Vfs, key: str) -> bool:
        return self._entry(key) is not None

    def get(self, vfs: Vfs, key: str, make: Callable[[Vfs], Any]) -> Any:
        if not key.startswith(KINDS):
            return make(vfs)
        if entry := self._entry(key):
            noted, sought, value = entry
            _pass_on(vfs, noted, sought)
            return pickle.loads(value)
        noting = NotingVfs(vfs)
        try:
            with catch_warnings(record=True, action="always", category=ContentWarning) as heard:
                made = make(noting)
        finally:
            _pass_on(vfs, noting.noted, noting.sought)
            vfs.misspelt |= noting.misspelt
            for each in heard:
                warn(each.message, stacklevel=1)
        if not (heard or noting.misspelt):  # What must be told is found afresh each time.
            self._keep(key, noting, made)
        return made

    def _entry(self, key: str) -> tuple[list[str], list[str], bytes] | None:
        with suppress(OSError, pickle.PickleError, EOFError, ValueError):
            stamps, noted, sought, value = pickle.loads(self._file(key).read_bytes())
            if stamps == self._all_stamps(sought):
                return noted.split("\n"), sought.split("\n"), value
        return None

    def _keep(self, key: str, noting: NotingVfs, made: object) -> None:
        sought = "\n".join(sorted(noting.sought | noting.noted))
        entry = self._all_stamps(sought), "\n".join(noting.noted), sought, pickled(made)
        with suppress(OSError):  # It is only a cache.
            if not self._folder.exists():
                self._begin()
            (draft := self._folder / f"{os.getpid()}.tmp").write_bytes(pickle.dumps(entry))
            draft.replace(self._file(key))

    def _begin(self) -> None:
        for old in sorted(cache_root().glob("maps-*"), key=os.path.getmtime)[: 1 - MOST_GAMES]:
            shutil.rmtree(old, ignore_errors=True)
        self._folder.mkdir(parents=True, exist_ok=True)
        (self._folder / COMPLETE).touch()

    def _file(self, key: str) -> Path:
        return self._folder / sha256(key.encode(errors="surrogatepass")).hexdigest()[:20]

    def _stamps_of(self, paths: str) -> bytes:
        return sha256("".join(map(self._stamp, ["", *paths.split("\n")])).encode(errors="replace")).digest()

    def _stamp_of(self, path: str) -> str:
        """With no path, of what every map depends on: the code, and Tiled's project."""
        if not path:
            projects = (*self._vfs.list(suffix=SUFFIX), *self._vfs.list(suffix=".xml"))
            return _code_version() + "".join(map(self._stamp, projects))
        try:
            mount, name = self._vfs.find(path)
            file = mount.on_disk(name)
            return _stamp(file) if file else sha256(mount.read(name)).hexdigest()
        except (ContentError, OSError) as fault:
            return str(fault)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, MappingProxyType):
            return frozen_mapping, (dict(value),)
        if isinstance(value, memoryview):
            return frozen_cells, (array(value.format, value),)
        return NotImplemented


def pickled(value: object, shared: bool = True) -> bytes:
    """Without `shared`, equal values give equal bytes however they were come by."""
    pickler = _Pickler(file := io.BytesIO(), protocol=5)
    pickler.fast = not shared
    pickler.dump(value)
    return file.getvalue()


def _pass_on(vfs: Vfs, noted: Iterable[str], sought: Iterable[str]) -> None:
    if isinstance(vfs, NotingVfs):
        vfs.noted.update(noted)
        vfs.sought.update(sought)


def _stamp(file: Path) -> str:
    status = file.stat()
    return f"{file} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


@cache
def _code_version() -> str:
    files = (
        file for folder in READERS for file in sorted(Path(game.__file__).parent.glob(f"{folder}/**/*.py"))
    )
    return sha256("".join([sys.version, pygame.__version__, *map(_stamp, files)]).encode()).hexdigest()

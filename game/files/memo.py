"""Results that were worked out from a game's files earlier: by its build, or by the last command.

They are pickles, and so are code. They come from a site's own folder or the user's cache, never from a pack.
"""

from array import array
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

from game.files.mounts import Mount
from game.files.vfs import Vfs

T = TypeVar("T")
OWN, BUILT_IN = "own", "pack"
"""The games that a site may have worked out: ours, or the one that it was built with."""


def memo_path(game: str, key: str) -> str:
    return f".memo/{game}/{key}.pickle"


def memoised(vfs: Vfs, kind: str, path: str, make: Callable[[Vfs], T]) -> T:
    """`make` must read only through the filesystem that it is given."""
    value: T = vfs.memo.get(vfs, f"{kind}/{path}", make) if vfs.memo else make(vfs)
    return value


def is_memoised(vfs: Vfs, kind: str, path: str) -> bool:
    return vfs.memo is not None and vfs.memo.has(vfs, f"{kind}/{path}")


class SiteMemo:
    """A site's files cannot change, so what its build worked out always holds."""

    def __init__(self, assets: Mount, game: str) -> None:
        self._assets, self._game = Vfs(assets), game

    def has(self, vfs: Vfs, key: str) -> bool:
        return self._assets.exists(memo_path(self._game, key))

    def get(self, vfs: Vfs, key: str, make: Callable[[Vfs], Any]) -> Any:
        if not self.has(vfs, key):
            return make(vfs)
        from _pickle import loads  # The bundle leaves out `pickle`, the same thing again in Python.

        return loads(self._assets.read(memo_path(self._game, key)))


def frozen_mapping(entries: dict[Any, Any]) -> Mapping[Any, Any]:
    """This and `frozen_cells` remake the two parts of a map that pickle does not know."""
    return MappingProxyType(entries)


def frozen_cells(cells: "array[int]") -> memoryview:
    return memoryview(cells).toreadonly()

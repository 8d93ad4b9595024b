"""Files that reach a browser after the game has started.

The build sets them apart in parts, and leaves a list of each part's files in their place. So they can be
listed and found at any time. Reading one that has not arrived fetches it there and then, while the page
stands still. Only code that can safely be run again asks for better, with `may_wait`.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from game.files.errors import ContentError
from game.files.mounts import Folder, Listed
from game.paths import bundled

REST = "rest"
"""The part that follows the title unasked, and that every other scene starts with."""
SELDOM = "seldom"
"""What few ever need of the standard library. It comes, as the others do, when a file of its is read."""
LISTS = ".parts"
"""Holds `PART.json` from the start, and `PART.arrived` once the part has been unpacked."""
MODULES = "modules.txt"
"""Beside the late files of the standard library: each one's part and module, a line each."""

FETCH_NOW: ContextVar[Callable[[str], bool]] = ContextVar("fetch_now", default=lambda part: False)
_WAITED_FOR: ContextVar[tuple[str, ...] | None] = ContextVar("waited_for", default=())


class NotArrived(Exception):  # noqa: N818
    """Raised only within `may_wait`. The loop shows the part's progress, and then tries again."""

    def __init__(self, part: str) -> None:
        super().__init__(part)
        self.part = part


@contextmanager
def may_wait(*parts: str) -> Iterator[None]:
    """For these parts, or with none named for any."""
    token = _WAITED_FOR.set(parts or None)
    try:
        yield
    finally:
        _WAITED_FOR.reset(token)


def require_part(root: Path, part: str) -> None:
    if (root / LISTS / f"{part}.arrived").exists():
        return
    if (waited := _WAITED_FOR.get()) is None or part in waited:
        raise NotArrived(part)
    if not FETCH_NOW.get()(part):
        raise ContentError(f"{part}.bin", "did not download", remedy="Go online and try again")


def require_code(part: str) -> None:
    """Call this before importing a module that a site may keep in a part of its own."""
    if (bundled("assets") / LISTS / f"{part}.json").exists():
        require_part(bundled("assets"), part)


class ArrivingFolder(Folder):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        lists = {file.stem: json.loads(file.read_bytes()) for file in (root / LISTS).glob("*.json")}
        self._parts = {name: part for part, names in lists.items() for name in names}
        self._late = Listed(self._parts, self.read)

    def matches(self, path: str) -> list[str]:
        return self._late.matches(path) or super().matches(path)

    def names(self, folder: str = "") -> Iterator[str]:
        return iter({*super().names(folder), *self._late.names(folder)})

    def on_disk(self, name: str) -> Path:
        if name in self._parts:
            require_part(self.root, self._parts[name])
            del self._parts[name]
        return super().on_disk(name)


def asset_folder(root: Path) -> Folder:
    return ArrivingFolder(root) if (root / LISTS).is_dir() else Folder(root)

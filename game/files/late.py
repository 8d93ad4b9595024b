"""Assets that reach a browser after the game has started.

The build sets them apart in parts, and leaves a list of each part's files in their place. So they can be
listed and found at any time, and only reading one has to wait.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from game.files.mounts import Folder, Listed
from game.paths import bundled

REST = "rest"
"""The part that follows the title unasked. The others come when a file of theirs is read."""
LISTS = ".parts"
"""Holds `PART.json` from the start, and `PART.arrived` once the part has been unpacked."""


class NotArrived(Exception):  # noqa: N818
    """No fault, so not a `ContentError`: the loop waits for the part and tries again."""

    def __init__(self, part: str) -> None:
        super().__init__(part)
        self.part = part


def require_part(root: Path, part: str) -> None:
    if not (root / LISTS / f"{part}.arrived").exists():
        raise NotArrived(part)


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

"""What the build has parsed ahead, so that the title comes sooner. See `tools/bundle/preparsed.py`.

These are pickles, and so are code. They are read from the game's own folder, and never from a pack.
"""

from array import array
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeVar

from game.files.vfs import Vfs

T = TypeVar("T")
FOLDER = ".preparsed"


def preparsed_in(assets: Path) -> dict[str, Path]:
    """Each pickle, by the path of what it stands for."""
    folder = assets / FOLDER
    return {file.relative_to(folder).as_posix(): file for file in folder.glob("*/*")}


def preparsed_or(vfs: Vfs, path: str, parse: Callable[[], T]) -> T:
    if path not in vfs.preparsed:
        return parse()
    try:
        from _pickle import loads  # The bundle leaves out `pickle`, the same thing again in Python.
    except ImportError:
        return parse()
    value: T = loads(vfs.preparsed[path].read_bytes())
    return value


def frozen_mapping(entries: dict[Any, Any]) -> Mapping[Any, Any]:
    """This and `frozen_cells` remake the two parts of a map that pickle does not know."""
    return MappingProxyType(entries)


def frozen_cells(cells: "array[int]") -> memoryview:
    return memoryview(cells).toreadonly()

"""The files that a game can load, so that its site need carry no others.

Data is kept whole, since it is found by listing folders. A map, a piece of music or a picture is kept if the
data, or a map that is kept, names it. A word that only happens to match keeps a file; nothing loses one.
"""

import posixpath
import re
from collections.abc import Mapping
from typing import Any

from game.content.atlas import is_atlas
from game.content.decoding import decoded
from game.content.icons import ICON_FOLDER
from game.content.library import Library
from game.content.mounts import Listed, folded
from game.content.packs import Pack, own_pack
from game.content.strings import FOLDER as STRINGS
from game.content.vfs import Vfs
from game.scenes.rts import load as field

DATA = (".plist", ".script", ".csv")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")


def reachable(pack: Pack) -> set[str]:
    """Paths in `pack.vfs`, from the pack and from beneath it. The pack should have passed `check`."""
    kept: set[str] = set()
    library, paths = Library(pack.vfs), pack.vfs.list()

    def keep(path: str) -> bytes:
        kept.add(path)
        return pack.vfs.read(path)

    keeper = Library(Vfs(Listed(paths, keep)))
    names, engine = _data_names(library), _engine_files()
    for mission in field.mission_names(library):
        names.add("music", field.mission(library, mission).music)
    _load_named_maps(keeper, names, pack.lone_map)
    for path in paths:
        is_own_atlas = bool(pack.vfs.mounts[0].matches(path) and _frames(library, path))
        if is_own_atlas or _is_always_kept(path) or folded(path) in engine or _is_named(library, names, path):
            kept.add(path)
            for frame in _frames(library, path)[:1]:
                keeper.atlas(path).frame(frame)  # Reads its texture.
    return kept


class _Names:
    """All the text of some data, to look names up in."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._joined = ""

    def add(self, key: str, value: Any) -> None:
        if isinstance(value, Mapping):
            for inner, item in value.items():
                self.add(inner, item)
        elif isinstance(value, list | tuple):
            for item in value:
                self.add(key, item)
        else:
            self._texts.append(folded(f"music {value}" if key.lower() == "music" else str(value)))
            self._joined = ""

    def has(self, name: str, after: str = "") -> bool:
        self._joined = self._joined or "\n".join(self._texts).replace("\\", "/")
        name = folded(name)
        return name in self._joined and bool(
            re.search(rf"{after}(?<!\w){re.escape(name)}(?!\w)", self._joined)
        )


def _data_names(library: Library) -> _Names:
    names = _Names()
    for path in library.vfs.list():
        name = path.lower()
        if name.endswith(".script"):
            names.add("", decoded(library.vfs.read(path), path))
        elif name.endswith(".plist") and _is_data(name) and not name.startswith(STRINGS):
            value = library.plist(path)
            names.add("", value)
            if name.startswith(("data/items", "data/skills", "data/units", "data/story")):
                names.add("", _keys(value))  # Each is also the name of its picture or map.
    return names


def _keys(value: Any) -> list[Any]:
    return [[key, _keys(item)] for key, item in value.items()] if isinstance(value, Mapping) else []


def _load_named_maps(library: Library, names: _Names, first: str) -> None:
    """Loading a map reads just the tilesets, templates and pictures that it needs."""
    waiting = set(library.vfs.list(suffix=".tmx"))
    while named := {path for path in waiting if path == first or names.has(_stem(path, "maps/"))}:
        waiting -= named
        for tilemap in map(library.map, named):
            for properties in (tilemap.properties, *(item.properties for item in tilemap.objects)):
                names.add("", properties)


def _engine_files() -> set[str]:
    """What the code asks for by name: our sounds, and those of our pictures that our data does not name."""
    library = Library(own_pack().vfs)
    ours = _data_names(library)
    turn_icons = {character.turn_name for character in library.characters.values()}
    files = set(library.vfs.list("sounds"))
    for path in library.vfs.list("images"):
        description = f"{posixpath.splitext(path)[0]}.plist"
        whole = description if library.vfs.exists(description) else path
        is_the_storys = ours.has(whole) or set(_frames(library, whole) or [path]) <= turn_icons
        if path.count("/") == 1 and not is_the_storys:
            files.add(whole)
    return set(map(folded, files))


def _is_data(name: str) -> bool:
    return name.endswith(DATA) and (name.startswith("data/") or name == "character.plist")


def _is_always_kept(path: str) -> bool:
    name = path.lower()
    return _is_data(name) or name.startswith(("fonts/", f"{ICON_FOLDER}/"))


def _is_named(library: Library, names: _Names, path: str) -> bool:
    name = path.lower()
    if name.startswith("music/"):
        return names.has(_stem(path, "music/"), after=r"music\s+")
    if name.startswith("sounds/"):
        return names.has(_stem(path, "sounds/"))
    if names.has(path):
        return True
    if frames := _frames(library, path):
        return any(names.has(frame.removesuffix(".png")) for frame in frames)
    is_loose = name.endswith(PICTURES) and not library.vfs.exists(f"{_stem(path)}.plist")
    return is_loose and any(names.has(_stem(path, folder)) for folder in ("images/", "images/backdrops/"))


def _stem(path: str, folder: str = "") -> str:
    return posixpath.splitext(path[len(folder) :] if path.lower().startswith(folder) else path)[0]


def _frames(library: Library, path: str) -> list[str]:
    """Empty for anything but an atlas."""
    is_description = path.lower().startswith("images/") and path.lower().endswith(".plist")
    return list(library.atlas(path)) if is_description and is_atlas(library.plist(path)) else []

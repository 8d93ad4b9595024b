"""Which files are maps. Data names a map without its suffix, and it may be Tiled's XML or its JSON."""

import posixpath
from contextlib import suppress

from game.files.decoding import decoded
from game.files.errors import ContentError
from game.files.mounts import folded
from game.files.vfs import Vfs, composed, normalised
from game.maps.tiled_project import rule_files

FOLDER = "maps"
SUFFIXES = (".tmx", ".tmj")
FORMS = (*SUFFIXES, ".json")
"""In order of preference: a JSON map beside a TMX is an export of it."""


def holds_map(data: bytes) -> bool:
    """Tilesets and atlases are `.json` too."""
    return (b'"layers"' in data and b'"tilewidth"' in data) or b"<map" in data[:1000]


def map_file(vfs: Vfs, path: str) -> str:
    """The file that stands for `NAME.tmx`: a pack's in any form before ours."""
    stem, suffix = posixpath.splitext(normalised(path) or "")
    for mount in vfs.mounts if suffix.lower() == FORMS[0] else ():
        if mount.matches(stem + suffix):
            break
        for form in FORMS[1:]:
            if mount.matches(stem + form) and _is_map(vfs, stem + form):
                return stem + form
    return path


def map_files(vfs: Vfs, folder: str = "") -> list[str]:
    """The places of a game: one file for each name, and none of Tiled's automapping rules."""
    paths = vfs.list(folder)
    found = (posixpath.splitext(path)[0] + FORMS[0] for path in paths if _is_map(vfs, path))
    files = {folded(map_file(vfs, path)) for path in found} - _rule_maps(vfs)
    return [path for path in paths if folded(path) in files]


def map_names(vfs: Vfs) -> list[str]:
    return [composed(posixpath.splitext(path)[0][len(FOLDER) + 1 :]) for path in map_files(vfs, FOLDER)]


def _is_map(vfs: Vfs, path: str) -> bool:
    if path.lower().endswith(".json"):
        with suppress(ContentError):
            return holds_map(_glance(vfs, path))
    return path.lower().endswith(SUFFIXES)


def _glance(vfs: Vfs, path: str) -> bytes:
    """Past `vfs` itself, since the build publishes what is read through that."""
    return Vfs(*vfs.mounts).read(path)


def _rule_maps(vfs: Vfs) -> set[str]:
    """A rules file lists rule maps and other rules files, one to a line."""
    lists, seen = rule_files(vfs), set[str]()
    for file in lists:
        with suppress(ContentError):
            for line in decoded(_glance(vfs, file), file).splitlines():
                path = folded(normalised(line.strip(), posixpath.dirname(file)) or "")
                lists += [path] if path.endswith(".txt") and path not in seen else []
                seen.add(path)
    return seen | set(map(folded, lists))

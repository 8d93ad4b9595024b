"""A file named on the command line, with what lies round it mounted."""

import sys
from pathlib import Path

from game.content.library import Library
from game.content.packs import open_map
from game.files import limits
from game.files.errors import ContentError
from game.files.mounts import Folder
from game.files.vfs import Vfs
from game.maps.map_files import holds_map
from game.maps.tilemap import TileMap

KINDS = {".tmx": "map", ".tmj": "map", ".plist": "plist", ".csv": "table", ".tsv": "table", ".txt": "table"}
SIGNS = {b"plist": "plist", b'"frames"': "atlas", b'"textures"': "atlas"}


def open_file(file: Path) -> tuple[Library, str, str]:
    """A library, the file's path in it, and its kind: map, plist, atlas or table."""
    if not file.is_file():
        raise ContentError(str(file), "is not a file" if file.exists() else "is missing")
    kind = KINDS.get(file.suffix.lower()) or _sniffed(file)
    if kind == "map":
        pack = open_map(file)
        return Library(pack.vfs), pack.lone_map, kind
    file = file.resolve()
    return Library(Vfs(Folder(file.parent))), file.name, kind


def map_with_warnings(library: Library, path: str) -> TileMap:
    tilemap = library.map(path)
    for fault in tilemap.faults:
        print(f"warning: {fault}", file=sys.stderr)
    return tilemap


def _sniffed(file: Path) -> str:
    with file.open("rb") as stream:
        head = stream.read(limits.FILE_BYTES if file.suffix.lower() == ".json" else 1000)
    if holds_map(head):
        return "map"
    for sign, kind in SIGNS.items():
        if sign in head:
            return kind
    raise ContentError(str(file), "is not a Tiled map, a plist, a JSON atlas or a CSV table")

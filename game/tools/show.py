"""`show`: what was read from a plist, a level table, an atlas or a map, as JSON."""

import argparse
import json
import sys
from typing import Any

from game.formats.json_atlas import read_json_atlas
from game.formats.levels import level_rows
from game.formats.numerals import whole
from game.maps.layers import NORMAL, ImageLayer, Layer, MapObject, TileLayer
from game.maps.shapes import Outline
from game.maps.tilemap import TileMap
from game.maps.tiles import Tile
from game.tools.lone_file import map_with_warnings, open_file


def run(arguments: argparse.Namespace) -> int:
    library, path, kind = open_file(arguments.file)
    value: Any
    if kind == "map":
        value = described(map_with_warnings(library, path))
    elif kind == "table":
        value = [dict(row) for row in level_rows(library.vfs.read(path), path)]
    elif kind == "atlas":
        value = read_json_atlas(library.vfs.read(path), path)
    else:
        value = library.plist(path)
    # JSON is UTF-8 whatever the terminal's code page.
    sys.stdout.buffer.write(_laid_out(value, "").encode(errors="backslashreplace") + b"\n")
    return 0


def described(tilemap: TileMap) -> dict[str, Any]:
    """Gids are Tiled's, flips and all. Rows start at the cell `origin`, and so do pixel positions."""
    return {
        "width": tilemap.width,
        "height": tilemap.height,
        "tilewidth": tilemap.tile_width,
        "tileheight": tilemap.tile_height,
        "origin": list(tilemap.origin),
        "properties": dict(tilemap.properties),
        "tiles": {str(gid): _tile(tile) for gid, tile in sorted(tilemap.tiles.items())},
        "layers": [_layer(layer, tilemap.width) for layer in tilemap.layers],
        "walkable": [row.replace(b"\0", b"#").replace(b"\1", b".").decode() for row in tilemap.walkable],
    }


def _tile(tile: Tile) -> dict[str, Any]:
    details = {
        "class": tile.kind,
        "properties": dict(tile.properties),
        "colliders": [_points(outline) for outline in tile.colliders],
        "frames": [list(frame) for frame in tile.frames],
    }
    return {
        "image": tile.picture.path,
        "area": list(tile.area),
        **{key: value for key, value in details.items() if value},
    }


def _layer(layer: Layer, width: int) -> dict[str, Any]:
    heading = layer.heading
    common = {
        "name": heading.name,
        "groups": list(heading.groups),
        "visible": heading.visible,
        "opacity": heading.opacity,
        "tint": list(heading.tint),
        **({} if heading.blend == NORMAL else {"mode": heading.blend}),
        "offset": [whole(length) for length in heading.offset],
        "properties": dict(heading.properties),
    }
    if isinstance(layer, TileLayer):
        rows = [list(layer.cells[start : start + width]) for start in range(0, len(layer.cells), width)]
        return {"kind": "tiles", **common, "rows": rows}
    if isinstance(layer, ImageLayer):
        return {
            "kind": "image",
            **common,
            "image": layer.picture and layer.picture.path,
            "repeat": list(layer.repeat),
        }
    return {"kind": "objects", **common, "objects": [_object(item) for item in layer.objects]}


def _object(item: MapObject) -> dict[str, Any]:
    lengths = zip(
        ("x", "y", "width", "height", "rotation"), (*item.position, *item.size, item.rotation), strict=True
    )
    return {
        "id": item.id,
        "name": item.name,
        "class": item.kind,
        "shape": item.shape,
        "gid": item.gid,
        **{name: whole(length) for name, length in lengths},
        "visible": item.visible,
        "outline": _points(item.outline),
        "properties": dict(item.properties),
    }


def _points(outline: Outline) -> list[list[float]]:
    return [[whole(round(x, 3)), whole(round(y, 3))] for x, y in outline.points]


def _laid_out(value: Any, indent: str) -> str:
    """Indented, but with a list of numbers on one line, so that a layer's rows read as rows."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        lines = [f"{inner}{_laid_out(key, inner)}: {_laid_out(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and not set(map(type, value)) <= {int, float}:
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)

"""pytmx's part: which rectangle of which image each gid shows, and the frames of its animation."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from pytmx import TiledMap

from game.core.geometry import Point
from game.files import limits
from game.files.errors import ContentError
from game.maps.shapes import Outline
from game.maps.tiled_project import Classes
from game.maps.tiles import Tile, TileFrame, TilePicture
from game.maps.tmx.documents import Node
from game.maps.tmx.objects import ShapeReader
from game.maps.tmx.properties import class_of, properties_of
from game.maps.tmx.templates import bare
from game.maps.tmx.tilesets import Tileset, Tilesets

ANCHORS = {
    "unspecified": Point(0, 1),
    **{"topleft": Point(0, 0), "top": Point(0.5, 0), "topright": Point(1, 0)},
    **{"left": Point(0, 0.5), "center": Point(0.5, 0.5), "right": Point(1, 0.5)},
    **{"bottomleft": Point(0, 1), "bottom": Point(0.5, 1), "bottomright": Point(1, 1)},
}


def cut_tiles(path: str, tilesets: Tilesets, outliner: ShapeReader, classes: Classes) -> dict[int, Tile]:
    tiles = {}
    for tileset in tilesets:
        parsed = _parsed(path, tileset)
        settings = tileset.node.attributes
        shift = tileset.node.child("tileoffset")
        offset = Point(shift.length("x"), shift.length("y")) if shift else Point(0, 0)
        anchor = ANCHORS[settings.choice("objectalignment", ANCHORS, "unspecified")]
        fits_grid = settings.get("tilerendersize") == "grid"
        keeps_aspect = settings.get("fillmode", "stretch") != "stretch"
        for number, picture in tileset.used.items():
            gid, node = tileset.first_gid + number, tileset.tile(number)
            renumbered = parsed.gidmap[gid][0][0]
            in_sheet = picture is tileset.sheet and node.child("image") is None
            tiles[gid] = Tile(
                picture=picture,
                area=parsed.images[renumbered][1] if in_sheet else _own_area(node, picture),
                kind=class_of(node),
                properties=properties_of(node, classes),
                colliders=tuple(_colliders(node, outliner)),
                frames=_frames(parsed, renumbered),
                offset=offset,
                anchor=anchor,
                fits_grid=fits_grid,
                keeps_aspect=keeps_aspect,
            )
    return tiles


def _parsed(path: str, tileset: Tileset) -> Any:
    """pytmx gets each tile in use once, as a one-row layer, since it spends a Python call on every cell.

    It gets one tileset at a time, because it lets an image that has grown overrun the next one's gids.
    """
    gids = ",".join(str(tileset.first_gid + number) for number in tileset.used)
    root = Element("map", width=str(len(tileset.used)), height="1")
    root.append(tileset.inlined())
    SubElement(SubElement(root, "layer", root.attrib), "data", encoding="csv").text = gids
    parsed = TiledMap(allow_duplicate_names=True, load_all=False)
    parsed.filename = path
    try:
        return parsed.parse_xml(root)
    except Exception as error:  # pytmx raises bare Exception.
        raise ContentError(tileset.node.file, "cannot be cut into tiles", tileset.node.place) from error


def _frames(parsed: Any, renumbered: int) -> tuple[TileFrame, ...]:
    frames = parsed.tile_properties.get(renumbered, {}).get("frames", ())
    return tuple(TileFrame(parsed.tiledgidmap[frame.gid], frame.duration) for frame in frames)


def _own_area(tile: Node, picture: TilePicture) -> tuple[int, int, int, int]:
    """A collection's tile is its whole image, or a rectangle of it."""
    x, y = (tile.integer(name, 0, 0, side - 1) for name, side in zip("xy", picture.size, strict=True))
    width, height = (tile.integer(name, 0, 0, limits.IMAGE_SIDE) for name in ("width", "height"))
    across, down = picture.size[0] - x, picture.size[1] - y
    return x, y, min(width or across, across), min(height or down, down)


def _colliders(tile: Node, outliner: ShapeReader) -> Iterator[Outline]:
    for item in tile.children("objectgroup/object"):
        node = bare(item)
        outline = outliner.outline(node, Point(node.length("x"), node.length("y")))
        # A point marks a spot on the tile, such as where it is held; it is no obstacle.
        if outline.bounds.width or outline.bounds.height:
            yield outline

"""Objects and tile colliders, as outlines on the map."""

from collections.abc import Mapping

from game.core.geometry import Point
from game.files import limits
from game.files.errors import quoted
from game.formats.record import LARGEST, Record
from game.maps.layers import LayerInfo, MapObject
from game.maps.shapes import Box, Outline, turned
from game.maps.tiled_project import Classes
from game.maps.tiles import GID_BITS, Placement, Tile
from game.maps.tmx.documents import Node
from game.maps.tmx.properties import overlaid
from game.maps.tmx.templates import LARGEST_GID, MergedObject


def gid_of(item: Node) -> int:
    return item.integer("gid", 0, 0, LARGEST_GID)


class ShapeReader:
    """Reads one map's shapes and limits their total, since templates let a small file repeat a large one."""

    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._points_left = limits.OUTLINE_POINTS

    def map_object(
        self, merged: MergedObject, heading: LayerInfo, shift: Point, tiles: Mapping[int, Tile]
    ) -> MapObject:
        node, rotation = merged.node, merged.node.length("rotation")
        position = Point(node.length("x") + shift.x, node.length("y") + shift.y)
        size, properties, kind = (node.length("width"), node.length("height")), merged.properties, ""
        placement = None
        if (gid := gid_of(node)) & GID_BITS:
            tile = tiles[gid & GID_BITS]
            size = (abs(size[0]) or tile.area[2], abs(size[1]) or tile.area[3])
            placement = _placement(tile, gid, position, size, rotation)
            properties, kind = overlaid(dict(tile.properties), properties), tile.kind
            corners = (turned(corner, position, rotation) for corner in placement.box.corners)
            outline = Outline(tuple(corners), True)
        else:
            outline = self.outline(node, position)
        kind = node.element.get("type", kind)
        if kind in self._classes:
            properties = overlaid(self._classes[kind], properties)
        self._spend(len(properties) // 8, node)
        return MapObject(
            id=node.integer("id", 0, -LARGEST),
            name=node.element.get("name", ""),
            kind=kind,
            layer=heading.name,
            shape="tile" if placement else _shape(node),
            position=position,
            size=size,
            rotation=rotation,
            visible="visible" not in node.element.attrib or node.attributes.flag("visible"),
            opacity=min(max(node.length("opacity", 1), 0), 1),
            properties=Record(properties, node.file, node.place),
            outline=outline,
            bounds=outline.bounds,
            placement=placement,
        )

    def outline(self, node: Node, position: Point) -> Outline:
        shape, box = _shape(node), Box(*position, node.length("width"), node.length("height"))
        if shape in ("polygon", "polyline"):
            points = tuple(Point(position.x + x, position.y + y) for x, y in self._vertices(node))
        elif shape == "point":
            points = (position,)
        else:
            points = box.ellipse if shape == "ellipse" else box.corners
        self._spend(len(points), node)
        rotation = node.length("rotation")
        outline = tuple(turned(point, position, rotation) for point in points) or (position,)
        return Outline(outline, shape not in ("polyline", "point"))

    def _vertices(self, node: Node) -> list[tuple[float, float]]:
        text = node.element[0].get("points", "")
        if text.count(",") > self._points_left:
            self._spend(text.count(","), node)
        try:
            pairs = [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]
            if all(abs(x) <= limits.COORDINATE >= abs(y) for x, y in pairs):
                return pairs
        except ValueError:
            pass
        raise node.error(f"has the points {quoted(text)}", "Write them as x,y pairs with spaces between")

    def _spend(self, points: int, node: Node) -> None:
        self._points_left -= points
        if self._points_left < 0:
            raise node.error(f"takes the map's objects past the limit of {limits.OUTLINE_POINTS:,} points")


def _shape(node: Node) -> str:
    return node.element[0].tag if len(node.element) else "rectangle"


def _placement(
    tile: Tile, gid: int, position: Point, size: tuple[float, float], rotation: float
) -> Placement:
    box = Box(position.x - size[0] * tile.anchor.x, position.y - size[1] * tile.anchor.y, *size)
    return tile.over(gid, box, position, rotation)

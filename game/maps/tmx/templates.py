"""Objects with their templates merged in."""

from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from game.files import limits
from game.files.errors import ContentError, quoted
from game.maps.tiles import GID_BITS
from game.maps.tmx.documents import Documents, Node
from game.maps.tmx.properties import overlaid, read_properties
from game.maps.tmx.tilesets import Tilesets

SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
LARGEST_GID = (1 << 32) - 1


class MergedObject(NamedTuple):
    node: Node
    """An `<object>` with every attribute and its shape, and a gid that holds in this map."""
    properties: dict[str, Any]


def bare(item: Node) -> Node:
    """A copy of an `<object>` that holds only its shape, with Tiled 1.9's `class` as `type`."""
    attributes = {"type" if key == "class" else key: value for key, value in item.element.items() if value}
    element = Element("object", attributes)
    element.extend([child for child in item.element if child.tag in SHAPES][:1])
    return item.at(element)


class Templates:
    def __init__(self, documents: Documents, tilesets: Tilesets) -> None:
        self._documents, self._tilesets = documents, tilesets
        self._read: dict[str, MergedObject] = {}
        self._properties_left = limits.PLIST_VALUES

    def merged(self, item: Node, trail: tuple[str, ...] = ()) -> MergedObject:
        node, properties = bare(item), read_properties(item.element)
        if written := node.element.attrib.pop("template", ""):
            base = self._template(self._documents.resolve(written, item), trail)
            node.element.attrib = {**base.node.element.attrib, **node.element.attrib}
            node.element.extend([] if len(node.element) else list(base.node.element))
            properties = overlaid(base.properties, properties)
        self._properties_left -= len(properties)
        if self._properties_left < 0:
            raise item.error(f"has too many properties in its map; the limit is {limits.PLIST_VALUES:,}")
        return MergedObject(node, properties)

    def _template(self, path: str, trail: tuple[str, ...]) -> MergedObject:
        if path in trail or len(trail) > limits.NESTING:
            chain = " > ".join(map(quoted, (*trail[-4:], path)))
            raise ContentError(path, f"is in a cycle of templates ({chain})", remedy="Detach one of them")
        if path not in self._read:
            root = self._documents.open(path, "template")
            item = root.child("object")
            if item is None:
                raise root.error("is a template with no object", "Save it again from Tiled")
            merged = self._read[path] = self.merged(item, (*trail, path))
            for name in ("id", "x", "y"):
                merged.node.element.attrib.pop(name, None)
            if gid := item.attributes.integer("gid", 0, 0, LARGEST_GID):
                merged.node.element.set("gid", str(self._remapped(gid, root)))
        return self._read[path]

    def _remapped(self, gid: int, template: Node) -> int:
        firsts = {
            node.attributes.integer("firstgid", 1, low=1): node for node in template.children("tileset")
        }
        first = max((first for first in firsts if first <= gid & GID_BITS), default=None)
        if first is None:
            raise template.error(
                f"uses tile {gid & GID_BITS}, which is in no tileset", "Save it again from Tiled"
            )
        return gid - first + self._tilesets.adopt(firsts[first])

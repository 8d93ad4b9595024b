"""Layers in the order of the XML, with what they inherit from their groups; pytmx keeps neither."""

import re
from collections.abc import Iterator

from game.core.geometry import Point
from game.files.errors import quoted
from game.formats.record import Record
from game.maps.layers import NORMAL, UNTINTED, LayerInfo, Tint
from game.maps.tiled_project import Classes
from game.maps.tmx.documents import Node
from game.maps.tmx.properties import properties_of

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
TOP = LayerInfo("", (), True, 1.0, UNTINTED, Point(0, 0), Record({}, ""))


def flattened(parent: Node, classes: Classes, outer: LayerInfo = TOP) -> Iterator[tuple[Node, LayerInfo]]:
    for element in parent.element:
        if element.tag in LAYER_TAGS:
            node = parent.at(element, f"layer {quoted(element.get('name', ''))}")
            heading = _heading(node, outer, classes)
            yield from flattened(node, classes, heading) if element.tag == "group" else [(node, heading)]


def _heading(node: Node, outer: LayerInfo, classes: Classes) -> LayerInfo:
    red, green, blue, alpha = (own * above // 255 for own, above in zip(_tint(node), outer.tint, strict=True))
    # Before Tiled 0.15 an image layer's offset was called its position.
    old = node.element.tag == "imagelayer" and not {"offsetx", "offsety"} & node.element.attrib.keys()
    x, y = map(node.length, ("x", "y") if old else ("offsetx", "offsety"))
    return LayerInfo(
        name=node.element.get("name", ""),
        groups=() if outer is TOP else (*outer.groups, outer.name),
        visible=outer.visible and node.attributes.flag("visible", True),
        opacity=outer.opacity * min(max(node.length("opacity", 1), 0), 1),
        tint=(red, green, blue, alpha),
        offset=Point(outer.offset.x + x, outer.offset.y + y),
        properties=properties_of(node, classes),
        blend=node.element.get("mode", "").lower() or NORMAL,
    )


def _tint(node: Node) -> Tint:
    """Tiled writes #rrggbb or #aarrggbb, and ignores a tint that lacks its #."""
    match = re.fullmatch(r"#([0-9a-f]{2})?[0-9a-f]{6}", node.element.get("tintcolor", "").lower())
    return (*node.attributes.colour("tintcolor"), int(match[1] or "ff", 16)) if match else UNTINTED

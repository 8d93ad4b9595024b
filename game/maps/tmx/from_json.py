"""Tiled's JSON maps, tilesets and templates, rewritten as the XML that says the same."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.files import limits
from game.formats.markup import read_json, refuse_deep, too_deep
from game.formats.record import Record

PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
MOST_VALUES = limits.XML_ELEMENTS + limits.MAP_CELLS


def from_json(data: bytes, file: str, tag: str) -> Element:
    source = Record(read_json(data, file, MOST_VALUES if tag == "map" else limits.XML_ELEMENTS), file)
    try:
        root = {"map": _map, "template": _template, "tileset": _tileset}[tag](source)
    except RecursionError:
        raise too_deep(file) from None
    refuse_deep(root, file)
    return root


def _map(source: Record) -> Element:
    if "layers" not in source:
        raise source.error("", "is not a Tiled map: it has no layers")
    root = _element("map", source)
    root.extend([_tileset(tileset) for tileset in source.records("tilesets", ())])
    root.extend([_layer(layer) for layer in source.records("layers")])
    return root


def _layer(source: Record) -> Element:
    layer = _pictured(LAYER_TAGS[source.choice("type", LAYER_TAGS)], source)
    for key in ("type", "data", "encoding", "compression"):
        layer.attrib.pop(key, None)
    layer.extend([_layer(inner) for inner in source.records("layers", ())])
    layer.extend([_object(item) for item in source.records("objects", ())])
    if layer.tag == "layer":
        encoding, compression = source.text("encoding", "csv"), source.text("compression", "")
        data = SubElement(layer, "data", encoding=encoding, compression=compression)
        data.text = _cells(source)
        for chunk in source.records("chunks", ()):
            region = {key: str(chunk.get(key, "")) for key in ("x", "y", "width", "height")}
            SubElement(data, "chunk", region).text = _cells(chunk)
    return layer


def _cells(source: Record) -> str:
    data = source.get("data", "")
    return ",".join(map(str, data)) if isinstance(data, list) else str(data)


def _element(tag: str, source: Record) -> Element:
    element = Element(
        tag, {key: _text(value) for key, value in source.items() if isinstance(value, str | int | float)}
    )
    if isinstance(source.get("properties"), list):
        holder = SubElement(element, "properties")
        for entry in source.records("properties"):
            _property(holder, "property", entry.text("name"), entry.get("value"), entry.text("type", ""))
    else:
        _members(element, source.record("properties", {}))
    return element


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def _members(parent: Element, members: Record | dict[str, Any]) -> None:
    holder = SubElement(parent, "properties")
    for name, value in members.items():
        _property(holder, "property", name, value, "")


def _property(parent: Element, tag: str, name: str, value: Any, kind: str) -> None:
    element = SubElement(parent, tag, name=name, type=kind or PROPERTY_TYPES.get(type(value), "string"))
    if isinstance(value, dict):
        _members(element, value)
    elif isinstance(value, list):
        for item in value:
            typed = item if isinstance(item, dict) and "value" in item else {"value": item}
            _property(element, "item", "", typed["value"], str(typed.get("type", "")))
    elif value is not None:
        element.set("value", str(value))


def _template(source: Record) -> Element:
    template = Element("template")
    if "tileset" in source:
        template.append(_element("tileset", source.record("tileset")))
    template.append(_object(source.record("object")))
    return template


def _tileset(source: Record) -> Element:
    if "source" in source:
        return _element("tileset", source)
    tileset = _pictured("tileset", source)
    if "tileoffset" in source:
        tileset.append(_element("tileoffset", source.record("tileoffset")))
    tileset.extend([_tile(tile) for tile in _tiles(source)])
    return tileset


def _tiles(tileset: Record) -> list[Record]:
    """Before Tiled 1.2, tiles and their properties were two dicts keyed by id."""
    if isinstance(tileset.get("tiles"), list):
        return list(tileset.records("tiles"))
    tiles, properties = tileset.record("tiles", {}), tileset.record("tileproperties", {})
    merged = (
        {**tiles.record(key, {}), "id": key, "properties": properties.get(key, {})}
        for key in {**tiles, **properties}
    )
    return [Record(tile, tileset.file, "tiles") for tile in merged]


def _tile(source: Record) -> Element:
    tile = _pictured("tile", source)
    frames = [_element("frame", frame) for frame in source.records("animation", ())]
    SubElement(tile, "animation").extend(frames)
    colliders = [_object(item) for item in source.record("objectgroup", {}).records("objects", ())]
    SubElement(tile, "objectgroup").extend(colliders)
    return tile


def _pictured(tag: str, source: Record) -> Element:
    element = _element(tag, source)
    if "image" in source:
        SubElement(element, "image", source=source.text("image"), trans=source.text("transparentcolor", ""))
    return element


def _object(source: Record) -> Element:
    item = _element("object", source)
    for shape in ("ellipse", "capsule", "point", "text"):
        if source.get(shape):
            SubElement(item, shape)
    for shape in ("polygon", "polyline"):
        if shape in source:
            points = (f"{point.number('x')},{point.number('y')}" for point in source.records(shape))
            SubElement(item, shape, points=" ".join(points))
    return item

"""Tiled's JSON tilesets and templates, rewritten as the XML that says the same."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.decoding import decoded
from game.content.errors import ContentError
from game.content.markup import refuse_deep, too_deep
from game.content.record import Record

PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def from_json(data: bytes, file: str, tag: str) -> Element:
    text = decoded(data, file)
    if text.count(",") > limits.XML_ELEMENTS:
        raise ContentError(file, f"has too many values; the limit is {limits.XML_ELEMENTS:,}")
    try:
        source = Record(json.loads(text, object_hook=_without_nulls), file)
        root = _template(source) if tag == "template" else _tileset(source)
    except RecursionError:
        raise too_deep(file) from None
    except ValueError as error:
        place = f"line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise ContentError(file, "is not valid JSON", place, "Export it again from Tiled") from error
    refuse_deep(root, file)
    return root


def _without_nulls(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value is not None}


def _element(tag: str, source: Record) -> Element:
    element = Element(
        tag, {key: str(value) for key, value in source.items() if isinstance(value, str | int | float)}
    )
    if isinstance(source.get("properties"), list):
        holder = SubElement(element, "properties")
        for entry in source.records("properties"):
            _property(holder, "property", entry.text("name"), entry.get("value"), entry.text("type", ""))
    else:
        _members(element, source.record("properties", {}))
    return element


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

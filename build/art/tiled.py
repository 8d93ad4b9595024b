"""Pieces of Tiled's XML shared by the tileset generators and the drafting tool."""

from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

TILE = 48
FRAME_MILLISECONDS = 220
Properties = Mapping[str, bool | int | float | str]


def element(tag: str, **attributes: object) -> Element:
    return Element(tag, {name: str(value) for name, value in attributes.items()})


def child(parent: Element, tag: str, **attributes: object) -> Element:
    parent.append(element(tag, **attributes))
    return parent[-1]


def add_properties(parent: Element, properties: Properties) -> None:
    if not properties:
        return
    listing = child(parent, "properties")
    for name, value in properties.items():
        if not isinstance(value, str):
            child(listing, "property", name=name, type=type(value).__name__, value=str(value).lower())
        elif value.startswith("#"):
            child(listing, "property", name=name, type="color", value=value)
        else:
            child(listing, "property", name=name, value=value)


def add_animation(tile: Element, frame_ids: list[int], milliseconds: int) -> None:
    animation = child(tile, "animation")
    for frame_id in frame_ids:
        child(animation, "frame", tileid=frame_id, duration=milliseconds)


def document(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'.encode()

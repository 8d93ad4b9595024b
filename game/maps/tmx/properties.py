"""Custom properties. pytmx crashes on classes and lists and loses multi-line text, so they are read here."""

from typing import Any
from xml.etree.ElementTree import Element

from game.formats.record import Record
from game.maps.tiled_project import Classes, typed
from game.maps.tmx.documents import Node


def read_properties(owner: Element) -> dict[str, Any]:
    holders = owner.findall("properties")
    return {
        entry.get("name", ""): _value(entry) for holder in holders for entry in holder.findall("property")
    }


def class_of(node: Node) -> str:
    return node.element.get("type") or node.element.get("class", "")


def properties_of(node: Node, classes: Classes) -> Record:
    return Record(
        overlaid(classes.get(class_of(node), {}), read_properties(node.element)), node.file, node.place
    )


def overlaid(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """`own` over `base`. Tiled writes only the members of a class that were changed, so those merge."""
    merged = {**base, **own}
    for name, value in own.items():
        if isinstance(value, dict) and isinstance(base.get(name), dict):
            merged[name] = overlaid(base[name], value)
    return merged


def _value(entry: Element) -> Any:
    kind = entry.get("type", "string")
    if kind == "class":
        return read_properties(entry)
    if kind == "list":
        return [_value(item) for item in entry.findall("item")]
    return typed(kind, entry.get("value", entry.text or ""))

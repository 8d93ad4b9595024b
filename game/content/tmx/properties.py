"""Custom properties. pytmx crashes on classes and lists and loses multi-line text, so they are read here."""

from typing import Any

from game.content.plist import within
from game.content.record import Record
from game.content.tmx.documents import Node


def read_properties(node: Node) -> dict[str, Any]:
    values = {}
    for holder in node.children("properties"):
        for entry in holder.element.findall("property"):
            name = entry.get("name", "")
            values[name] = _value(node.at(entry), name)
    return values


def properties_of(node: Node) -> Record:
    return Record(read_properties(node), node.file, node.place)


def overlaid(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """`own` over `base`. Tiled writes only the members of a class that were changed, so those merge."""
    merged = {**base, **own}
    for name, value in own.items():
        if isinstance(value, dict) and isinstance(base.get(name), dict):
            merged[name] = overlaid(base[name], value)
    return merged


def _value(node: Node, name: str) -> Any:
    kind = node.element.get("type", "string")
    if kind == "class":
        return read_properties(node.at(node.element, within(node.place, name)))
    if kind == "list":
        return [_value(item, name) for item in node.children("item")]
    text = node.element.get("value", node.element.text or "")
    typed = Record({name: text or "0"}, node.file, node.place)
    if kind == "bool":
        return typed.flag(name)
    if kind in ("int", "object"):
        return int(typed.number(name))
    return typed.number(name, None, -1e308, 1e308) if kind == "float" else text

"""Property lists, XML or binary, as plain dicts, lists, strings, numbers and booleans.

Dates are ISO 8601 strings and data is base64, so that every plist is also a JSON value.
"""

import base64
import re
import sys
from typing import Any
from xml.etree.ElementTree import Element

from game.files import limits
from game.files.errors import ContentError, quoted
from game.formats.markup import parse_xml, too_deep
from game.formats.numerals import COMMA, POINT, readings

TAGS = "dict, array, string, integer, real, true, false, date or data"


def read_plist(data: bytes, file: str) -> Any:
    if data.startswith(b"bplist"):
        return _Binary(file).read(data)
    root = parse_xml(data, file)
    if root.tag.lower() == "plist":
        if len(root) != 1:
            raise ContentError(
                file, f"holds {len(root)} values", remedy="Put one <dict> or <array> in <plist>"
            )
        root = root[0]
    return _value(root, file, "")


def within(place: str, key: str | int) -> str:
    """The place of an entry, as messages give it: `sky.walk`, `steps[2]`."""
    if isinstance(key, int):
        return f"{place}[{key}]"
    return f"{place}.{key}" if place else key


def _value(element: Element, file: str, place: str) -> Any:
    tag, text = element.tag.lower(), element.text or ""
    if tag == "dict":
        return _dict(element, file, place)
    if tag == "array":
        return [_value(child, file, within(place, index)) for index, child in enumerate(element)]
    if len(element):
        raise ContentError(file, f"has <{element[0].tag}> inside <{tag}>", place, "Write < as &lt; in text")
    if tag == "string":
        return text
    if tag in ("integer", "real"):
        return _number(text.strip(), tag == "integer", file, place)
    if tag in ("true", "false"):
        return tag == "true"
    if tag in ("date", "data"):
        return "".join(text.split())
    raise ContentError(file, f"has <{element.tag}> where a plist value belongs", place, f"Use {TAGS}")


def _dict(element: Element, file: str, place: str) -> dict[str, Any]:
    entries = {}
    children = iter(element)
    for key in children:
        if key.tag.lower() != "key":
            raise ContentError(file, f"has a <{key.tag}> with no <key> before it", place, "Add the key")
        name, value = key.text or "", next(children, None)
        if value is None or value.tag.lower() == "key":
            raise ContentError(file, "has a key with no value", within(place, name), "Add the value")
        is_plain_text = value.tag == "string" and not len(value)
        entries[name] = (value.text or "") if is_plain_text else _value(value, file, within(place, name))
    return entries


def _number(text: str, integer: bool, file: str, place: str) -> int | float:
    if integer and re.fullmatch(r"[+-]?0[xX][0-9a-fA-F]{1,16}", text):
        return int(text, 16)
    found = readings(text[:-1] if text.endswith(("f", "F")) else text)
    if integer:
        found = {mark: number for mark, number in found.items() if number == int(number)}
    if not found:
        kind = "a whole number" if integer else "a number"
        raise ContentError(
            file, f"{quoted(text)} is not {kind}", place, "Write it like 15" + ".5" * (not integer)
        )
    # A point is the format's own decimal mark; only a comma leaves room for doubt.
    if COMMA in text and len(set(found.values())) > 1:
        cause = f"{quoted(text)} is ambiguous: {found[POINT]} or {found[COMMA]}"
        raise ContentError(file, cause, place, "Use a decimal point and no thousands separator")
    number = next(iter(found.values()))
    return int(number) if integer else float(number)


class _Binary:
    """A binary plist may share or loop its containers, so unfolding it runs on a budget."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._values_left = limits.PLIST_VALUES
        self._text_left = limits.FILE_BYTES

    def read(self, data: bytes) -> Any:
        import plistlib

        if int.from_bytes(data[-24:-16]) > limits.PLIST_VALUES and len(data) > limits.PLIST_VALUES:
            raise self._too_large()
        try:
            value = plistlib.loads(data, fmt=plistlib.FMT_BINARY)
        except RecursionError:
            raise too_deep(self._file) from None
        except (ValueError, TypeError, MemoryError) as error:
            raise ContentError(self._file, "is a damaged binary plist", remedy="Export it again") from error
        return self._plain(value, 0)

    def _plain(self, value: Any, depth: int) -> Any:
        self._values_left -= 1
        self._text_left -= len(value) if isinstance(value, str | bytes) else 0
        if depth > limits.NESTING:
            raise too_deep(self._file)
        if self._values_left < 0 or self._text_left < 0:
            raise self._too_large()
        if isinstance(value, dict):
            return {str(self._plain(key, depth)): self._plain(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [self._plain(item, depth + 1) for item in value]
        return self._scalar(value)

    def _scalar(self, value: Any) -> Any:
        if isinstance(value, bytes):
            return base64.b64encode(value).decode()
        if isinstance(value, int | float) and not abs(value) < sys.float_info.max:
            raise ContentError(self._file, "holds a number that is not finite")
        if value is None or isinstance(value, str | int | float):
            return value
        return value.isoformat() + "Z" if hasattr(value, "isoformat") else value.data

    def _too_large(self) -> ContentError:
        return ContentError(self._file, f"unfolds too far; the limit is {limits.PLIST_VALUES:,} values")

"""Tells what a draft wrote from what was made by hand, in a way that outlasts saving the map in Tiled."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

RECORD = "drafted"
"""The map property that holds a digest of each part as it was drafted."""
TILE_ID = 0x0FFFFFFF


def is_kept(part: Element) -> bool:
    """Whether a redraft carries this child of the map over."""
    return part.tag == "objectgroup" and part.get("name") != "props"


def digests(root: Element) -> dict[str, str]:
    """Of each part that a redraft replaces, with what to call it."""
    layers = [part for part in root if part.tag not in ("tileset", "properties", "editorsettings")]
    parts = [part for part in (*layers, *root.findall("properties/*")) if not is_kept(part)]
    return {
        sha256(repr(list(_meaning(root, part))).encode()).hexdigest()[:8]: (
            f"{'property' if part.tag == 'property' else 'layer'} {part.get('name')!r}"
        )
        for part in parts
        if (part.tag, part.get("name")) != ("property", RECORD)
    }


def edited(old: Element, new: Element) -> list[str]:
    """The parts of `old` that neither its own draft nor the new one gives."""
    record = old.find(f"properties/property[@name='{RECORD}']")
    known = {*digests(new), *("" if record is None else record.get("value", "")).split()}
    return [name for digest, name in digests(old).items() if digest not in known]


def _meaning(root: Element, part: Element) -> Iterator[object]:
    """Tiled numbers the tilesets afresh, and spells numbers and colours in its own way."""
    sets = {
        int(each.get("firstgid", 1)): PurePosixPath(each.get("source", "")).name
        for each in root.findall("tileset")
    }

    def tile(written: str) -> object:
        gid = int(written)
        first = max((first for first in sets if first <= gid & TILE_ID), default=0)
        return sets.get(first), gid - first

    for element in part.iter():
        yield element.tag
        for key, value in sorted(element.items()):
            if key != "id":
                yield key, tile(value) if key == "gid" else _plain(value)
        text = (element.text or "").strip()
        yield list(map(tile, text.split(","))) if element.get("encoding") == "csv" and text else text


def _plain(value: str) -> object:
    with suppress(ValueError):
        return float(value)
    return value.lower().replace("#ff", "#" if len(value) == 9 else "#ff") if value[:1] == "#" else value

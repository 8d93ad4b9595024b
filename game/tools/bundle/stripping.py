"""A pack's files without what only their editors read: comments, and paths on the maker's computer."""

import json
import ntpath
import posixpath
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, tostring

from game.files.decoding import decoded
from game.files.vfs import normalised
from game.formats.markup import parse_xml
from game.maps import tiled_project
from game.maps.tmx.documents import JSON
from game.tools.api import TextFormat

XML = (".plist", ".tmx", ".tsx", ".tx", ".xml")
FOR_THE_EDITOR = "editorsettings"
TEXTURE_KEYS = ("textureFileName", "realTextureFileName")


def stripped(name: str, data: bytes, formats: Mapping[str, TextFormat]) -> bytes:
    suffix = posixpath.splitext(name.lower())[1]
    if suffix in formats:
        return formats[suffix].published(decoded(data, name)).encode()
    if suffix == tiled_project.SUFFIX:
        return tiled_project.classes_only(data, name)
    if suffix in (*XML, *JSON) and not data.startswith(b"bplist"):
        if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith((b"{", b"[")):
            return json.dumps(_json(json.loads(decoded(data, name)), name), ensure_ascii=False).encode()
        return bytes(tostring(_xml(parse_xml(data, name), name), "utf-8", xml_declaration=True))
    return data


def _xml(root: Element, file: str) -> Element:
    """Parsing has dropped the comments."""
    for settings in root.findall(FOR_THE_EDITOR):
        root.remove(settings)
    for link in root.iterfind(".//property[@type='file']"):
        link.set("value", _inside(link.get("value", ""), file))
    for entries in root.iter("dict"):
        for key, value in zip(entries[::2], entries[1::2], strict=False):
            if key.text in TEXTURE_KEYS:
                value.text = _inside(value.text or "", file)
    return root


def _json(value: Any, file: str) -> Any:
    if isinstance(value, list):
        return [_json(item, file) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: _json(item, file) for key, item in value.items() if key != FOR_THE_EDITOR}
    link = "value" if kept.get("type") == "file" else "image"
    return kept | ({link: _inside(kept[link], file)} if isinstance(kept.get(link), str) else {})


def _inside(path: str, file: str) -> str:
    """Of a path that leaves the pack the game can use only the last part."""
    return ntpath.basename(path) if normalised(path, posixpath.dirname(file)) is None else path

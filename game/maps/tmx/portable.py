"""Files as a page reads them with no more to fetch: text in UTF-8, and maps without Zstandard."""

import base64
import zlib
from contextlib import suppress
from xml.etree.ElementTree import tostring

from game.files import limits
from game.files.decoding import decoded, stated
from game.files.errors import ContentError
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.formats.markup import declared_encoding
from game.maps.map_files import SUFFIXES, holds_map
from game.maps.tmx.cells import SAVE_AGAIN, from_zstandard
from game.maps.tmx.documents import JSON, Documents

TEXT = (".plist", ".script", ".csv", ".fnt", ".tmx", ".tsx", ".tx", *JSON)
BINARY = (b"bplist", b"BMF")


def portable(name: str, data: bytes) -> bytes:
    if name.lower().endswith(TEXT) and not data.startswith(BINARY) and stated(data) is None:
        with suppress(ContentError):  # Then the game does not read it, or `check` would have refused it.
            data = decoded(data, name, declared_encoding(data)).encode()
    is_json = name.lower().endswith(".json") and holds_map(data)
    is_packed = (name.lower().endswith(SUFFIXES) or is_json) and b"zstd" in data.replace(b"\0", b"")
    return _with_zlib(name, data) if is_packed else data


def _with_zlib(name: str, data: bytes) -> bytes:
    """As XML, even under the name of a JSON map: the reader goes by what a file holds."""
    root = Documents(Vfs(memory({"map": data}))).open("map", "map")._replace(file=name)
    bytes_left = 4 * limits.LAYER_CELLS
    for layer in root.children(".//data[@compression='zstd']"):
        layer.element.set("compression", "zlib")
        for part in layer.element.findall("chunk") or [layer.element]:
            try:
                cells = from_zstandard(base64.b64decode(part.text or ""), layer, bytes_left + 1)
            except ValueError as error:
                raise layer.error("has damaged tile data", SAVE_AGAIN) from error
            bytes_left -= len(cells)
            if bytes_left < 0:
                raise layer.error(f"has too many cells; the limit is {limits.LAYER_CELLS:,}")
            part.text = base64.b64encode(zlib.compress(cells)).decode() if cells else ""
    converted: bytes = tostring(root.element, "utf-8", xml_declaration=True)
    return converted

"""Maps as a browser can read them: it has no Zstandard."""

import base64
import zlib
from xml.etree.ElementTree import tostring

from game.content import limits
from game.content.markup import parse_xml
from game.content.tmx.cells import SAVE_AGAIN, from_zstandard
from game.content.tmx.documents import Node


def portable(name: str, data: bytes) -> bytes:
    """A TMX file with its zstd layers repacked with zlib; anything else as it is."""
    if not name.lower().endswith(".tmx") or b"zstd" not in data.replace(b"\0", b""):
        return data
    root = Node(parse_xml(data, name), name)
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

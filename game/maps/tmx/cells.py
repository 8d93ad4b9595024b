"""A tile layer's data, in any of Tiled's encodings, unpacked no further than the layer's size."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.files import limits
from game.files.errors import quoted
from game.maps.tmx.documents import Node

CHUNK = 16
PIECE = 1 << 18
EITHER_HEADER = zlib.MAX_WBITS | 32
SAVE_AGAIN = "Save the map again from Tiled"


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class CellBlock(NamedTuple):
    region: Region
    cells: "array[int]"


class Unpacker:
    """Unpacks the layers of one map, within one limit for them all."""

    def __init__(self) -> None:
        self._cells_left = limits.LAYER_CELLS

    def blocks(self, layer: Node, width: int, height: int) -> list[CellBlock]:
        """A finite layer is one block, and an infinite one has a block for each chunk."""
        data = layer.child("data")
        if data is None or not (len(data.element) or (data.element.text or "").strip()):
            return []
        return [self._block(part, data, layer, width, height) for part in data.children("chunk") or [data]]

    def _block(self, part: Node, data: Node, layer: Node, width: int, height: int) -> CellBlock:
        sized = (layer if part is data else part).attributes
        x, y = (sized.integer(name, 0, -limits.COORDINATE, limits.COORDINATE) for name in "xy")
        region = Region(x, y, sized.integer("width", width, low=0), sized.integer("height", height, low=0))
        count = region.width * region.height
        self._cells_left -= max(count, CHUNK * CHUNK)
        if count > limits.MAP_CELLS or self._cells_left < 0:
            limit = f"{limits.MAP_CELLS:,} cells a layer and {limits.LAYER_CELLS:,} in all"
            raise layer.error(f"has too many cells; the limit is {limit}")
        try:
            cells = _decode(part, data, count)
        except (ValueError, OverflowError, zlib.error) as error:
            raise layer.error("has damaged tile data", SAVE_AGAIN) from error
        if len(cells) != count:
            amount = "more" if len(cells) > count else f"{len(cells):,}"
            raise layer.error(
                f"needs {count:,} cells for {region.width}x{region.height} but has {amount}", SAVE_AGAIN
            )
        return CellBlock(region, cells)


def painted_region(blocks: Sequence[CellBlock]) -> Region:
    """The extent of an infinite map as Tiled reckons it: every 16x16 square that holds a tile."""
    columns: list[int] = []
    rows: list[int] = []
    for (x, y, width, height), cells in blocks:
        for row in range(height if width else 0):
            line = cells[row * width : (row + 1) * width].tobytes()
            if rest := len(line.lstrip(b"\0")):
                columns += (x + (len(line) - rest) // 4, x + (len(line.rstrip(b"\0")) - 1) // 4)
                rows.append(y + row)
    if not rows:
        return Region(0, 0, 1, 1)
    left, top = min(columns) // CHUNK * CHUNK, min(rows) // CHUNK * CHUNK
    return Region(
        left, top, (max(columns) // CHUNK + 1) * CHUNK - left, (max(rows) // CHUNK + 1) * CHUNK - top
    )


def assembled(blocks: Sequence[CellBlock], region: Region) -> "array[int]":
    """The cells of `region`, row after row."""
    if len(blocks) == 1 and blocks[0].region == region:
        return blocks[0].cells
    whole = array("I", [0]) * (region.width * region.height)
    for (x, y, width, height), cells in blocks:
        left, right = max(x, region.x), min(x + width, region.x + region.width)
        for row in range(max(y, region.y), min(y + height, region.y + region.height)) if left < right else ():
            source, target = (row - y) * width - x, (row - region.y) * region.width - region.x
            whole[target + left : target + right] = cells[source + left : source + right]
    return whole


def distinct_gids(cells: "array[int]", layer: Node) -> tuple[int, ...]:
    found: set[int] = set()
    for start in range(0, len(cells), PIECE):
        found.update(cells[start : start + PIECE])
        if len(found) > limits.MAP_TILES:
            raise layer.error(f"uses too many different tiles; the limit is {limits.MAP_TILES:,}")
    return tuple(sorted(found - {0}))


def without(cells: "array[int]", gids: set[int]) -> "array[int]":
    """With these gids erased."""
    return array("I", map(dict.fromkeys(gids, 0).get, cells, cells)) if gids else cells


def _decode(part: Node, data: Node, count: int) -> "array[int]":
    encoding, text = data.element.get("encoding", "").lower(), part.element.text or ""
    cells = array("I")
    if encoding == "csv":
        for piece in _pieces(text):
            cells.extend(map(int, piece.replace(",", " ").split()))
            if len(cells) > count:
                break
    elif encoding == "base64":
        cells.frombytes(_expanded(base64.b64decode(text), data, 4 * count + 4))
        if sys.byteorder == "big":
            cells.byteswap()
    elif not encoding:
        cells.extend(int(tile.get("gid") or 0) for tile in part.element.findall("tile"))
    else:
        raise data.error(
            f"has the unknown encoding {quoted(encoding)}", "Choose CSV as the Tile Layer Format"
        )
    return cells


def _pieces(text: str) -> Iterator[str]:
    """Cut at commas, so that a huge layer is never a huge list of strings."""
    start = 0
    while start < len(text):
        end = text.find(",", start + PIECE) % (len(text) + 1)
        yield text[start:end]
        start = end


def _expanded(packed: bytes, data: Node, most: int) -> bytes:
    compression = data.element.get("compression", "").lower()
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(EITHER_HEADER).decompress(packed, most)
    if compression == "zstd":
        return from_zstandard(packed, data, most)
    if compression:
        raise data.error(f"has the unknown compression {quoted(compression)}", "Choose zlib in Tiled")
    return packed


def from_zstandard(packed: bytes, data: Node, most: int) -> bytes:
    try:
        import zstandard
    except ImportError:
        remedy = "In Tiled, set Map Properties > Tile Layer Format to CSV or zlib, and save"
        raise data.error(
            "is compressed with Zstandard (zstd), which a browser cannot unpack", remedy
        ) from None
    try:
        with zstandard.ZstdDecompressor().stream_reader(packed) as stream:
            return stream.read(most)
    except zstandard.ZstdError as error:
        raise ValueError(str(error)) from error

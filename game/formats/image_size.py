"""An image's size from its header, so that a huge one is refused before it is decoded."""

import struct

from game.files import limits
from game.files.errors import ContentError

JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
JPEG_SEGMENTS = 1000
SAVE_AS_PNG = "Save it as a PNG"


def image_size(data: bytes, file: str) -> tuple[int, int]:
    try:
        size = _declared(data)
    except struct.error:
        raise ContentError(file, "is an image that has been cut short", remedy=SAVE_AS_PNG) from None
    if size is None:
        raise ContentError(file, "is not a PNG, JPEG, GIF, BMP or WebP image", remedy=SAVE_AS_PNG)
    width, height = size
    if width <= 0 or height <= 0:
        raise ContentError(file, "is an image with no pixels", remedy=SAVE_AS_PNG)
    if max(size) > limits.IMAGE_SIDE or width * height > limits.IMAGE_PIXELS:
        limit = f"{limits.IMAGE_PIXELS:,} pixels and {limits.IMAGE_SIDE:,} a side"
        raise ContentError(file, f"is {width}x{height} pixels; the limit is {limit}", remedy="Split it up")
    return width, height


def _declared(data: bytes) -> tuple[int, ...] | None:
    if data.startswith(b"\x89PNG\r\n\x1a\n") and data[12:16] == b"IHDR":
        return struct.unpack_from(">II", data, 16)
    if data.startswith((b"GIF87a", b"GIF89a")):
        return _gif(data)
    if data.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if data[14:15] == b"\x0c" else "<ii", data, 18)
        return width, abs(height)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp(data)
    return _jpeg(data) if data.startswith(b"\xff\xd8") else None


def _gif(data: bytes) -> tuple[int, ...] | None:
    """The size of the first frame, which is what gets decoded, whatever the screen size says."""
    (flags,) = struct.unpack_from("B", data, 10)
    at = 13 + (6 << (flags & 7) if flags & 0x80 else 0)
    while data[at : at + 1] == b"!":
        at += 2
        while length := struct.unpack_from("B", data, at)[0]:
            at += length + 1
        at += 1
    return struct.unpack_from("<HH", data, at + 5) if data[at : at + 1] == b"," else None


def _webp(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))


def _jpeg(data: bytes) -> tuple[int, ...] | None:
    at = 2
    for _ in range(JPEG_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF:
            break
        if marker in JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)[::-1]
        at += 1 if marker == 0xFF else length + 2
    return None

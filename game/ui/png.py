"""Writes PNGs. In the browser pygame refuses to save to memory, and nowhere can it save a band at a time."""

import struct
import zlib
from collections.abc import Iterable, Iterator

import pygame
from pygame import Surface

SHARED_SIZE = (1000, 524)
"""The shape that link previews use."""
SIGNATURE = b"\x89PNG\r\n\x1a\n"
FORMS = {"RGB": (2, 3), "P": (3, 1), "RGBA": (6, 4)}
"""The colour type, and the bytes in a pixel."""
UNFILTERED, AS_ABOVE = b"\0", b"\2"


def png_of(picture: Surface) -> bytes:
    return b"".join(png_parts(picture.size, "RGB", [pygame.image.tobytes(picture, "RGB")]))


def png_parts(
    size: tuple[int, int],
    form: str,
    bands: Iterable[bytes],
    chunks: Iterable[tuple[bytes, bytes]] = (),
    level: int = 6,
    doubled: bool = False,
) -> Iterator[bytes]:
    """Each band is the pixels of some rows, from the top down. `chunks`, such as a palette, come before them.

    `doubled` stores a repeated row as its difference from the one above, which is all zeros.
    """
    colour_type, depth = FORMS[form]
    yield SIGNATURE + _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, colour_type, 0, 0, 0))
    yield from (_chunk(name, body) for name, body in chunks)
    packer, pitch, packed = zlib.compressobj(level), depth * size[0], b""
    for band in bands:
        if packed:
            yield _chunk(b"IDAT", packed)
        rows = [band[start : start + pitch] for start in range(0, len(band), pitch)]
        lines = (
            AS_ABOVE + bytes(pitch) if doubled and y and row == rows[y - 1] else UNFILTERED + row
            for y, row in enumerate(rows)
        )
        packed = packer.compress(b"".join(lines))
    yield _chunk(b"IDAT", packed + packer.flush()) + _chunk(b"IEND", b"")


def _chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))

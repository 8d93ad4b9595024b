"""Writes a PNG a band at a time, so that a large picture is never whole in memory."""

import struct
import zlib
from collections.abc import Iterable
from typing import BinaryIO

import pygame

SIGNATURE = b"\x89PNG\r\n\x1a\n"
EIGHT_BIT_RGBA = bytes((8, 6, 0, 0, 0))
UNFILTERED = b"\0"
QUICK = 3


def write_png(file: BinaryIO, size: tuple[int, int], bands: Iterable[pygame.Surface]) -> None:
    """The bands are as wide as the picture, and come from the top down."""
    file.write(SIGNATURE + _chunk(b"IHDR", struct.pack(">II", *size) + EIGHT_BIT_RGBA))
    packer, pitch = zlib.compressobj(QUICK), 4 * size[0]
    for band in bands:
        pixels = pygame.image.tobytes(band, "RGBA")
        rows = b"".join(UNFILTERED + pixels[start : start + pitch] for start in range(0, len(pixels), pitch))
        file.write(_chunk(b"IDAT", packer.compress(rows)))
    file.write(_chunk(b"IDAT", packer.flush()) + _chunk(b"IEND", b""))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

"""Pictures for the player to keep."""

import struct
import zlib

import pygame
from pygame import Surface

SHARED_SIZE = (1000, 524)
"""The shape that link previews use."""


def png_of(picture: Surface) -> bytes:
    """In the browser pygame refuses to save to memory."""
    pixels, stride = pygame.image.tobytes(picture, "RGB"), picture.width * 3
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", *picture.size, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)

"""Small lossless PNGs. pygame cannot write a palette with transparency, which is a fraction of the size."""

import struct
import zlib

import numpy as np
import pygame

from art.solids import Array

SIGNATURE = b"\x89PNG\r\n\x1a\n"
INDEXED, TRUE_COLOUR_ALPHA = 3, 6
FILTER_NONE, FILTER_UP = 0, 2


def rgba(picture: pygame.Surface) -> Array:
    """Pixels as [y, x, channel], with every clear pixel made the same."""
    flat = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8)
    values = flat.reshape(picture.height, picture.width, 4)
    visible: Array = values * (values[..., 3:] > 0)
    return visible


def encode(picture: pygame.Surface) -> bytes:
    values = rgba(picture)
    colours, indices = np.unique(values.view("<u4"), return_inverse=True)
    if len(colours) > 256:
        kind, rows, tables = TRUE_COLOUR_ALPHA, values.reshape(picture.height, -1), b""
    else:
        kind, rows = INDEXED, indices.astype(np.uint8).reshape(picture.height, -1)
        tables = _palette(colours.view(np.uint8).reshape(-1, 4))
    header = struct.pack(">IIBBBBB", picture.width, picture.height, 8, kind, 0, 0, 0)
    return (
        SIGNATURE + _chunk(b"IHDR", header) + tables + _chunk(b"IDAT", _deflate(rows)) + _chunk(b"IEND", b"")
    )


def _palette(colours: Array) -> bytes:
    alphas = colours[:, 3].tobytes().rstrip(b"\xff")
    return _chunk(b"PLTE", colours[:, :3].tobytes()) + (_chunk(b"tRNS", alphas) if alphas else b"")


def _deflate(rows: Array) -> bytes:
    """Doubled art repeats every row, so a repeat is stored as its difference from the row above: zeros."""
    lines = [bytes([FILTER_NONE]) + row.tobytes() for row in rows]
    repeat = bytes([FILTER_UP]) + bytes(rows.shape[1])
    filtered = [repeat if y and line == lines[y - 1] else line for y, line in enumerate(lines)]
    return min((zlib.compress(b"".join(choice), 9) for choice in (lines, filtered)), key=len)


def _chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))

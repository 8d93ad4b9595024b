"""Small lossless PNGs. pygame cannot write a palette with transparency, which is a fraction of the size."""

import numpy as np
import pygame

from art.solids import Array
from game.ui.png import png_parts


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
        form, pixels, tables = "RGBA", values.tobytes(), []
    else:
        form, pixels = "P", indices.astype(np.uint8).tobytes()
        tables = _palette(colours.view(np.uint8).reshape(-1, 4))
    ways = (png_parts(picture.size, form, [pixels], tables, 9, doubled) for doubled in (False, True))
    return min(map(b"".join, ways), key=len)


def _palette(colours: Array) -> list[tuple[bytes, bytes]]:
    alphas = colours[:, 3].tobytes().rstrip(b"\xff")
    return [(b"PLTE", colours[:, :3].tobytes()), *([(b"tRNS", alphas)] if alphas else [])]

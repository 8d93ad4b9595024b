"""Gradients and pools of light, painted as they are needed."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface

from game.core.palette import Colour, mix
from game.ui.picture_cache import PICTURES

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
SHADOW = (150, 140, 175)

Blit = tuple[Surface, tuple[int, int]]


@PICTURES.keep
def gradient(size: tuple[int, int], stops: tuple[Colour, ...], bands: int = 7) -> Surface:
    """From top to bottom in `bands` steps a stop, whose edges are interlaced."""
    shades = [mix(start, end, band / bands) for start, end in pairwise(stops) for band in range(bands)]
    pixels = [bytes(shade) for shade in (*shades, stops[-1])]
    column = b"".join([pixels[band] for band in _bands(size[1], len(pixels))])
    return pygame.transform.scale(pygame.image.frombytes(column, (1, size[1]), "RGB").convert(), size)


@lru_cache(maxsize=16)
def _bands(height: int, count: int) -> list[int]:
    return [min(count - 1, int(y / height * count + y % 2 * 0.35)) for y in range(height)]


@PICTURES.keep
def pool(
    radius: int, colour: Colour, flattening: float = 1.0, base: Colour = BLACK, bands: int = 4
) -> Surface:
    """Rings that deepen from `base` to `colour` toward the middle: light to add or, on white, shade."""
    picture = Surface((2 * radius, max(1, round(2 * radius * flattening))))
    picture.fill(base)
    for band in range(bands):
        ring = picture.get_rect().scale_by(1 - band / (bands + 0.6))
        pygame.draw.ellipse(picture, mix(base, colour, ((band + 1) / bands) ** 1.5), ring)
    return picture


def centred(picture: Surface, x: float, y: float) -> Blit:
    return picture, (int(x) - picture.width // 2, int(y) - picture.height // 2)

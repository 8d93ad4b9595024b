"""The minigame's pictures, in plain pygame. Each is drawn once, large, and shrunk to smooth its edges."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from .circuit import SIDES

BOARD, TILE, LIVE_TILE, DEAD, LIVE, SPARK = "#22304f", "#eef3f8", "#ffffff", "#8496b3", "#0aa6a6", "#8ff0e6"
CORAL, SUN = "#ff6b57", "#ffc93c"
LARGE = 240


@lru_cache(maxsize=96)
def tile_picture(wire: frozenset[int], part: str, live: bool, size: int) -> Surface:
    """`part` is source, socket or wire."""
    picture, middle = Surface((LARGE, LARGE)), Vector2(LARGE / 2)
    picture.fill(BOARD)
    pygame.draw.rect(picture, LIVE_TILE if live else "#d8e2ee", (5, 5, 230, 230), border_radius=36)
    for colour, width in ((LIVE, 56), (SPARK, 16)) if live else ((DEAD, 44),):
        pygame.draw.circle(picture, colour, middle, width / 2)
        for side in wire:
            pygame.draw.line(picture, colour, middle, middle + Vector2(SIDES[side]) * LARGE, width)
    rings = {
        "source": ((BOARD, 78), (SPARK, 60), (LIVE_TILE, 34)),
        "socket": ((LIVE, 66), (SUN, 50), (LIVE_TILE, 20)) if live else ((CORAL, 60), (TILE, 38)),
    }
    for colour, radius in rings.get(part, ()):
        pygame.draw.circle(picture, colour, middle, radius)
    return pygame.transform.smoothscale(picture, (size, size))

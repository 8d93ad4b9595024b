"""The shadow under anyone who stands on the map or in a fight."""

from functools import lru_cache

import pygame
from pygame import Surface

SHADE = (160, 158, 188)


@lru_cache(maxsize=24)
def contact_shadow(dots: int, dot_size: int) -> Surface:
    """An oval so many of the art's dots wide, to multiply the ground by."""
    oval = Surface((max(1, dots), dots // 3 + 1))
    oval.fill((255, 255, 255))
    pygame.draw.ellipse(oval, SHADE, oval.get_rect())
    return pygame.transform.scale_by(oval, dot_size)

"""Tiled's blend modes, as far as pygame's blits can give them."""

from collections.abc import Callable

import pygame

from game.formats.images import blank

Draw = Callable[[pygame.Surface], object]
"""Paints a layer on a surface in the ordinary way."""


def blend(surface: pygame.Surface, mode: str, draw: Draw) -> None:
    if mode in ("darken", "lighten"):
        film = surface.copy()
        draw(film)
        surface.blit(film, special_flags=pygame.BLEND_RGB_MIN if mode == "darken" else pygame.BLEND_RGB_MAX)
    elif mode == "multiply":
        surface.blit(_over("white", surface, draw), special_flags=pygame.BLEND_RGB_MULT)
    else:
        light = _over("black", surface, draw)
        if mode == "screen":
            shade = _over("white", surface, lambda film: film.blit(light, special_flags=pygame.BLEND_RGB_SUB))
            surface.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    if surface.get_flags() & pygame.SRCALPHA:
        # Where there was nothing to blend with, the layer shows as it is.
        beneath = blank(surface.size)
        draw(beneath)
        beneath.blit(surface, special_flags=pygame.BLEND_ALPHA_SDL2)
        surface.fill((0, 0, 0, 0))
        surface.blit(beneath, special_flags=pygame.BLEND_RGBA_MAX)


def _over(colour: str, like: pygame.Surface, draw: Draw) -> pygame.Surface:
    """The layer on the colour that its mode leaves unchanged, which takes care of its opacity."""
    film = pygame.Surface(like.size)
    film.fill(colour)
    draw(film)
    return film

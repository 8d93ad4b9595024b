"""The leader, shown through whatever hides it."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.formats.images import ready
from game.formats.sheets import WalkSheet
from game.scenes.rpg.view.sprites import ActorSprite
from game.ui.picture_cache import PICTURES


class _Silhouette(NamedTuple):
    picture: Surface
    """The frame with every other dot cut out."""
    probes: list[tuple[int, int, object]]
    """The places and colours of a few dots down its middle."""


def show_if_hidden(screen: Surface, sprite: ActorSprite, origin: tuple[int, int]) -> None:
    """A sprite is hidden if none of its colours is found where it was drawn."""
    picture, probes = _silhouette(sprite.sheet, sprite.actor.facing, sprite.step, sprite.rect.size)
    rect = sprite.rect.move(-origin[0], -origin[1])
    seen = (screen.get_at((rect.x + x, rect.y + y))[:3] == colour for x, y, colour in probes)
    if probes and screen.get_rect().contains(rect) and not any(seen):
        screen.blit(picture, rect)


@PICTURES.keep
def _silhouette(sheet: WalkSheet, facing: str, step: int, size: tuple[int, int]) -> _Silhouette:
    pixels = pygame.transform.scale(sheet.pixels(facing, step), size)
    (width, height), dot = size, round(2 * size[0] / sheet.size[0])
    dots = [(width // 2, height * eighths // 8) for eighths in (2, 3, 4, 5, 6)]
    probes: list[tuple[int, int, object]] = [
        (*at, pixels.get_at(at)[:3]) for at in dots if pixels.get_at(at).a == 255
    ]
    for y in range(0, height, dot):
        for x in range(y % (2 * dot), width, 2 * dot):
            pixels.fill((0, 0, 0, 0), (x, y, dot, dot))
    return _Silhouette(ready(pixels), probes)

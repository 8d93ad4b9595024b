"""The place of a fight, with a pool of light under each of the party and each beaten enemy that glows."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import WHITE, Colour, mix
from game.scenes.rpg.battle.view.layout import BattleLayout, Spot
from game.ui.picture_cache import PICTURES

SHAKE_ROOM = 8
UNDER_CONTROLS: Colour = (84, 80, 128)
POOL_SIZE = (64, 32)
POOL_BANDS: tuple[tuple[float, Colour], ...] = ((1, (16, 7, 0)), (0.78, (38, 18, 0)), (0.52, (64, 33, 4)))


def backdrop_path(name: str) -> str:
    return f"images/backdrops/{name}.png"


class BattleBackdrop:
    """The picture's centre is the middle of the horizon. Its top and bottom rows stretch if need be."""

    def __init__(self, library: Library, name: str, size: tuple[int, int], layout: BattleLayout) -> None:
        self._layout, self._theme = layout, library.theme
        self._lamps: set[Spot] = set()
        self._whole = whole = Surface((size[0] + 2 * SHAKE_ROOM, size[1]))
        art = library.pictures.image(backdrop_path(name))
        # Only the columns in view are enlarged: on a phone, a quarter of them.
        seen = art.get_rect().inflate(-2 * max(0, (art.width - whole.width // layout.pixel) // 2 - 1), 0)
        picture = pygame.transform.scale_by(art.subsurface(seen), layout.pixel)
        placed = picture.get_rect(center=(whole.width // 2, layout.horizon))
        whole.fill(picture.get_at((0, 0)))
        whole.fill(picture.get_at((0, picture.height - 1)), (0, layout.horizon, *whole.size))
        for left in range(placed.left % placed.width - placed.width, whole.width, placed.width):
            whole.blit(picture, (left, placed.top))
        self._shade_controls()

    def draw(self, screen: Surface, lamps: Sequence[Spot], shake: int) -> None:
        """Each lamp is painted in once, and stays."""
        for x, y in lamps:
            if (x, y) not in self._lamps:
                self._lamps.add((x, y))
                pool = _pool(self._layout.pixel, *(self._theme.light(colour) for _, colour in POOL_BANDS))
                place = pool.get_rect(center=(x + SHAKE_ROOM, y - self._layout.pixel))
                self._whole.blit(pool, place, special_flags=pygame.BLEND_RGB_ADD)
        screen.blit(self._whole, (shake - SHAKE_ROOM, 0))

    def _shade_controls(self) -> None:
        top = self._layout.stage.bottom - 24
        shade = Surface((self._whole.width, max(1, self._whole.height - top)))
        for band in range(4):
            shade.fill(
                mix(WHITE, self._theme.dark(UNDER_CONTROLS), (band + 1) / 4), Rect((0, band * 12), shade.size)
            )
        self._whole.blit(shade, (0, top), special_flags=pygame.BLEND_RGB_MULT)


@PICTURES.keep
def _pool(pixel: int, *colours: Colour) -> Surface:
    pool = Surface(POOL_SIZE)
    for (share, _), colour in zip(POOL_BANDS, colours, strict=True):
        pygame.draw.ellipse(pool, colour, pool.get_rect().scale_by(share))
    return pygame.transform.scale_by(pool, pixel)

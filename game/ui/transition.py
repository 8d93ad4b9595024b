"""From one picture to the next, by the theme's wipe."""

from math import ceil, hypot

import pygame
from pygame import Surface

from game.core.easing import smooth
from game.formats.theme import Theme
from game.ui.skin import CLEAR

SECONDS = {"ring": 0.55, "blinds": 0.4, "fade": 0.3, "none": 0.0}
SLAT = 48


class Reveal:
    """Make it from the last frame of the old picture, then draw it over the new one until it is `done`."""

    def __init__(self, screen: Surface, theme: Theme) -> None:
        self._old, self._wipe, self._glow = screen.copy(), theme.wipe, theme.glow
        self._old.set_colorkey(None if theme.wipe == "fade" else CLEAR)
        self._age, self._seconds = 0.0, SECONDS[theme.wipe]

    @property
    def done(self) -> bool:
        return self._age >= self._seconds

    def draw(self, screen: Surface, elapsed: float) -> None:
        self._age = self._age + elapsed if screen.size == self._old.size else self._seconds
        if not self.done:
            step = {"ring": self._burn, "blinds": self._open_slats, "fade": self._fade}[self._wipe]
            step(smooth(self._age / self._seconds))
            screen.blit(self._old)

    def _burn(self, share: float) -> None:
        old, glow = self._old, self._glow
        for colour, rim in ((glow[0], 14), (glow[2], 8), (glow[3], 3), (CLEAR, 0)):
            pygame.draw.circle(old, colour, old.get_rect().center, share * hypot(*old.size) / 2 + rim)

    def _open_slats(self, share: float) -> None:
        old, gap = self._old, ceil(share * SLAT)
        for top in range(0, old.height, SLAT):
            old.fill(self._glow[1], (0, top + gap, old.width, 2))
            old.fill(CLEAR, (0, top, old.width, gap))

    def _fade(self, share: float) -> None:
        self._old.set_alpha(round(255 * (1 - share)))

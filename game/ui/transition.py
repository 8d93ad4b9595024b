"""From one picture to the next: a ring of lamplight burns through the old one."""

from math import hypot

import pygame
from pygame import Surface

from game.core.easing import smooth
from game.core.palette import LAMP
from game.ui.skin import CLEAR

SECONDS = 0.55
RIMS = ((LAMP[0], 14), (LAMP[2], 8), (LAMP[3], 3), (CLEAR, 0))


class Reveal:
    """Make it from the last frame of the old picture, then draw it over the new one until it is `done`."""

    def __init__(self, screen: Surface) -> None:
        self._old = screen.copy()
        self._old.set_colorkey(CLEAR)
        self._age = 0.0

    @property
    def done(self) -> bool:
        return self._age >= SECONDS

    def draw(self, screen: Surface, elapsed: float) -> None:
        self._age = self._age + elapsed if screen.size == self._old.size else SECONDS
        if not self.done:
            radius = smooth(self._age / SECONDS) * hypot(*screen.size) / 2
            for colour, rim in RIMS:
                pygame.draw.circle(self._old, colour, screen.get_rect().center, radius + rim)
            screen.blit(self._old)

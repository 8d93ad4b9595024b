"""Flat shapes with smooth edges, in the station's colours."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame

from art.pixels import blank

WHITE, HULL, MIST, STEEL, SLATE, NAVY = "#ffffff", "#eef3f8", "#d8e2ee", "#aebdd2", "#66799a", "#22304f"
TEAL, AQUA, CORAL, PEACH, SUN = "#0aa6a6", "#8ff0e6", "#ff6b57", "#ffc9b5", "#ffc93c"
LEAF, MINT, LILAC = "#35b673", "#b9ebcf", "#9d8cf0"
FINE = 4

Spot = tuple[float, float]


class Flat:
    """It is drawn large and averaged down."""

    def __init__(self, width: int, height: int, fine: int = FINE) -> None:
        self._fine, self._large = fine, blank((width * fine, height * fine))

    def box(self, colour: str, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        rect = self._scaled(x, y, width, height)
        pygame.draw.rect(self._large, colour, rect, border_radius=round(radius * self._fine))

    def oval(self, colour: str, x: float, y: float, across: float, down: float = 0, rim: float = 0) -> None:
        """About its middle. With a `rim` it is a ring."""
        rect = self._scaled(x - across, y - (down or across), 2 * across, 2 * (down or across))
        pygame.draw.ellipse(self._large, colour, rect, round(rim * self._fine))

    def shape(self, colour: str, *corners: Spot) -> None:
        pygame.draw.polygon(self._large, colour, [self._scaled(*corner) for corner in corners])

    def stroke(self, colour: str, width: float, *points: Spot) -> None:
        for start, end in pairwise(points):
            for x, y in np.linspace(start, end, int(np.hypot(*np.subtract(end, start)) * 3) + 2):
                self.oval(colour, x, y, width / 2)

    def picture(self, edge: str = "") -> pygame.Surface:
        """With hard alpha, and perhaps a line round it."""
        large, fine = self._large, self._fine
        if edge:
            shadow = pygame.mask.from_surface(large).to_surface(setcolor=edge, unsetcolor=(0, 0, 0, 0))
            large = blank(large.size)
            large.blits([(shadow, (x, y)) for x in (-fine, 0, fine) for y in (-fine, 0, fine)])
            large.blit(self._large)
        cells = large.width // fine, fine, large.height // fine, fine, -1
        covered = (pygame.surfarray.array_alpha(large) > 0).reshape(cells)
        count = covered.sum((1, 3))
        colours = (pygame.surfarray.array3d(large).reshape(cells) * covered).sum((1, 3)) // np.maximum(
            count, 1
        )
        solid, picture = count * 2 >= fine * fine, blank((cells[0], cells[2]))
        pygame.surfarray.pixels3d(picture)[:] = colours * solid
        pygame.surfarray.pixels_alpha(picture)[:] = solid[..., 0] * 255
        return picture

    def _scaled(self, *lengths: float) -> Sequence[int]:
        return [round(length * self._fine) for length in lengths]

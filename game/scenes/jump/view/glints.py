"""Glints on the current, and the moon's path."""

from functools import lru_cache
from math import sin, tau

from pygame import Surface

from game.core.palette import LAMP, Colour
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.ripples import fading_foam
from game.scenes.jump.view.themes import Tones
from game.ui.skin import blank, finished

GLINT_SECONDS = 2.6
PIXELS_A_GLINT = 2600
LONGEST_GLINT = 13
PATH_FRAMES = 12
PATH_WIDTH = 64


class Glints:
    def __init__(self, projection: Projection, moon_x: int | None) -> None:
        self._projection = projection
        self._path = [
            _moon_path(projection.focus - projection.horizon, frame)
            for frame in range(0 if moon_x is None else PATH_FRAMES)
        ]
        self._corner = ((moon_x or 0) - PATH_WIDTH // 2, projection.horizon)
        self._glints: list[tuple[Surface, float, float]] = []

    def advance(self, tones: Tones, seconds: float) -> None:
        """Each glint swells, slips downstream and fades, then starts again elsewhere."""
        projection, colour = self._projection, fading_foam(tones.water)[5]
        self._glints = []
        for index in range(projection.width * (projection.height - projection.bend) // PIXELS_A_GLINT):
            turn, spent = divmod(seconds / GLINT_SECONDS + index * 0.377, 1)
            half = round(2 * spent * (1 - spent) * LONGEST_GLINT)
            x = (index * 0.7549 + turn * 0.618) * projection.width - half
            self._glints.append((_dash(2 * half, colour), x, index * 0.5698 * projection.height + spent * 6))

    def draw(self, canvas: Surface, seconds: float) -> None:
        """Glints keep their place on the chart, and wrap round the edges of the level part of the view."""
        (left, top), (width, height), bend = (
            self._projection.origin,
            self._projection.size,
            self._projection.bend,
        )
        canvas.fblits(
            [(dash, ((x - left) % width, bend + (y - top) % (height - bend))) for dash, x, y in self._glints]
        )
        if self._path:
            canvas.blit(self._path[int(seconds * 7) % PATH_FRAMES], self._corner)


@lru_cache(maxsize=LONGEST_GLINT)
def _dash(length: int, colour: Colour) -> Surface:
    dash = Surface((length, 1))
    dash.fill(colour)
    return dash


def _moon_path(reach: int, frame: int) -> Surface:
    picture, phase = blank((PATH_WIDTH, reach)), tau * frame / PATH_FRAMES
    for y in range(1, reach, 2):
        nearness = y / reach
        length = (sin(phase + y * y * 0.37) + 1 - 1.9 * nearness) * (5 + 12 * nearness)
        if length >= 1:
            sway = sin(y * 1.9) * (2 + 16 * nearness) + sin(phase + y)
            picture.fill(LAMP[3], ((PATH_WIDTH - length) / 2 + sway, y, length, 1))
    return finished(picture)

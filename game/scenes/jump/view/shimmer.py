"""Glints on the current, and the moon's path."""

from collections.abc import Sequence
from math import sin, tau

from pygame import Surface

from game.core.palette import LAMP
from game.scenes.jump.view.banks import Row
from game.scenes.jump.view.channel import STRIP
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import Tones
from game.scenes.jump.view.ripples import fading_foam
from game.ui.skin import blank, finished

GLINT_SECONDS = 2.6
GLINT_SPACING = 2 * STRIP
LONGEST_GLINT = 14
PATH_FRAMES = 12
PATH_WIDTH = 64


class MoonPath:
    def __init__(self, lens: Lens, moon_x: int) -> None:
        self._path = [_moon_path(lens.focus - lens.horizon, frame) for frame in range(PATH_FRAMES)]
        self._corner = (moon_x - PATH_WIDTH // 2, lens.horizon)

    def draw(self, canvas: Surface, seconds: float) -> None:
        canvas.blit(self._path[int(seconds * 7) % PATH_FRAMES], self._corner)


def draw_glints(canvas: Surface, rows: Sequence[Row], tones: Tones, seconds: float) -> None:
    """Each swells, slips downstream and fades, then starts again elsewhere on its strip."""
    colour, turns = fading_foam(tones.water)[5], seconds / GLINT_SECONDS
    for y, scale, zero, _, strip in rows:
        if scale > 0.5 and strip.y % GLINT_SPACING == 0:
            turn, spent = divmod(turns + strip.y * 0.0473, 1)
            across = (turn * 0.618 + strip.y * strip.y * 0.00731) % 1
            x = zero + (strip.left + (strip.right - strip.left) * across) * scale
            length = 4 * spent * (1 - spent) * LONGEST_GLINT * scale
            if x > length >= 1:
                canvas.fill(colour, (x - length / 2, y + spent * 6, length, 1))


def _moon_path(reach: int, frame: int) -> Surface:
    picture, phase = blank((PATH_WIDTH, reach)), tau * frame / PATH_FRAMES
    for y in range(1, reach, 2):
        nearness = y / reach
        length = (sin(phase + y * y * 0.37) + 1 - 1.9 * nearness) * (5 + 12 * nearness)
        if length >= 1:
            sway = sin(y * 1.9) * (2 + 16 * nearness) + sin(phase + y)
            picture.fill(LAMP[3], ((PATH_WIDTH - length) / 2 + sway, y, length, 1))
    return finished(picture)

"""The living surface: the current, the moon's path, candle glimmers, ripples and weirs."""

from dataclasses import dataclass
from math import sin, tau

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_out
from game.core.palette import LAMP, WATER, mix
from game.scenes.jump.sim.flight import Place
from game.scenes.jump.view.art import SCALES, WHITE, Art
from game.scenes.jump.view.banks import Banks
from game.scenes.jump.view.frames import SWAYS
from game.scenes.jump.view.iso import FLATTENING, UNIT
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import Tones
from game.ui.skin import blank, finished

GLINT_SECONDS = 2.6
WEIR_OVERLAP = 32
"""Under each bank, which is drawn over it."""
PATH_FRAMES = 12
PATH_WIDTH = 64
RIPPLE_SECONDS = 1.3
FOAM = mix(WATER[3], WHITE, 0.5)


@dataclass(slots=True)
class _Ripple:
    place: Place
    start: float
    end: float
    age: float


class Water:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._ripples: list[_Ripple] = []

    def stir(self, place: Place, radius: float, rings: int = 1) -> None:
        """Rings spread from `radius`, one after another."""
        self._ripples += [_Ripple(place, radius, radius + 1.7, -0.16 * ring) for ring in range(rings)]

    def draw_weirs(self, canvas: Surface, banks: Banks, seconds: float) -> None:
        for y, scale, zero, strip in banks.rows:
            if strip.weir:
                picture = self._art.prop("fall", max(1, round(scale * SCALES)))[0][int(seconds * 10) % SWAYS]
                left, right = (
                    int(zero + (strip.left - WEIR_OVERLAP) * scale),
                    int(zero + (strip.right + WEIR_OVERLAP) * scale),
                )
                top = y - picture.height // 2
                canvas.fblits([(picture, (x, top)) for x in range(left, right, picture.width)])

    def draw_ripples(self, canvas: Surface, lens: Lens, tones: Tones, elapsed: float) -> None:
        self._ripples = [ripple for ripple in self._ripples if ripple.age < RIPPLE_SECONDS]
        for ripple in self._ripples:
            ripple.age += elapsed
            if 0 < (spent := ripple.age / RIPPLE_SECONDS) < 1:
                radius = ripple.start + (ripple.end - ripple.start) * ease_out(spent)
                pygame.draw.ellipse(
                    canvas, mix(FOAM, tones.water, spent), level_circle(lens, ripple.place, radius), 1
                )


class Shimmer:
    """Glints on the current, and the moon's path."""

    def __init__(self, lens: Lens, moon_x: int) -> None:
        self._path = [_moon_path(lens.focus - lens.horizon, frame) for frame in range(PATH_FRAMES)]
        self._corner = (moon_x - PATH_WIDTH // 2, lens.horizon)

    def draw(self, canvas: Surface, banks: Banks, tones: Tones, seconds: float) -> None:
        """Each strip has a glint that swells, slips downstream and fades, then starts again elsewhere."""
        colour, fill, turns = (
            canvas.map_rgb(mix(tones.water, FOAM, 0.5)),
            canvas.fill,
            seconds / GLINT_SECONDS,
        )
        for y, scale, zero, (chart_y, left, right, _, _) in banks.rows:
            if scale > 0.5:
                turn, spent = divmod(turns + chart_y * 0.0473, 1)
                x = (
                    zero
                    + (left + (right - left) * ((turn * 0.618 + chart_y * chart_y * 0.00731) % 1)) * scale
                )
                length = spent * (1 - spent) * 48 * scale
                if x > length >= 1:
                    fill(colour, (x - length / 2, y + spent * 6, length, 1))
        canvas.blit(self._path[int(seconds * 7) % PATH_FRAMES], self._corner)


def _moon_path(reach: int, frame: int) -> Surface:
    picture, phase = blank((PATH_WIDTH, reach)), tau * frame / PATH_FRAMES
    for y in range(1, reach, 2):
        nearness = y / reach
        length = (sin(phase + y * y * 0.37) + 1 - 1.9 * nearness) * (5 + 12 * nearness)
        if length >= 1:
            sway = sin(y * 1.9) * (2 + 16 * nearness) + sin(phase + y)
            picture.fill(LAMP[3], ((PATH_WIDTH - length) / 2 + sway, y, length, 1))
    return finished(picture)


def level_circle(lens: Lens, place: Place, radius: float) -> Rect:
    rect = Rect(0, 0, round(radius * UNIT) * 2, round(radius * UNIT * FLATTENING) * 2)
    rect.center = lens.spot(place)
    return rect

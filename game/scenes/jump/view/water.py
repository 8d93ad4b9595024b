"""The living surface: the current, the moon's path, candle glimmers, ripples and weirs."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sin

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_out
from game.core.palette import LAMP, WATER, Colour, mix
from game.scenes.jump.sim.flight import Place
from game.scenes.jump.view.art import SCALES, WHITE, Art
from game.scenes.jump.view.banks import Banks
from game.scenes.jump.view.frames import SWAYS
from game.scenes.jump.view.iso import FLATTENING, UNIT
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import Tones

GLINT_SECONDS = 2.6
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

    def draw_surface(
        self, canvas: Surface, lens: Lens, banks: Banks, tones: Tones, moon_x: int, seconds: float
    ) -> None:
        self._draw_current(canvas, banks, mix(tones.water, FOAM, 0.45), seconds)
        self._draw_moon_path(canvas, lens, LAMP[3], moon_x, seconds)

    def draw_weirs(self, canvas: Surface, banks: Banks, seconds: float) -> None:
        for y, scale, zero, strip in banks.rows:
            if strip.weir:
                picture = self._art.prop("fall", max(1, round(scale * SCALES)))[int(seconds * 10) % SWAYS]
                left, right = int(zero + strip.left * scale), int(zero + strip.right * scale)
                canvas.set_clip((left, 0, right - left, canvas.height))
                top = y - picture.height // 2
                canvas.fblits([(picture, (x, top)) for x in range(left, right, picture.width)])
        canvas.set_clip(None)

    def draw_ripples(self, canvas: Surface, lens: Lens, tones: Tones, elapsed: float) -> None:
        self._ripples = [ripple for ripple in self._ripples if ripple.age < RIPPLE_SECONDS]
        for ripple in self._ripples:
            ripple.age += elapsed
            if 0 < (spent := ripple.age / RIPPLE_SECONDS) < 1:
                radius = ripple.start + (ripple.end - ripple.start) * ease_out(spent)
                pygame.draw.ellipse(
                    canvas, mix(FOAM, tones.water, spent), level_circle(lens, ripple.place, radius), 1
                )

    def _draw_current(self, canvas: Surface, banks: Banks, colour: Colour, seconds: float) -> None:
        """Each strip has glints that swell, slip downstream and fade, then start again elsewhere."""
        for y, scale, zero, strip in banks.rows:
            for lane in (0, 1) if scale > 0.7 else (0,) if scale > 0.35 else ():
                turn, spent = divmod(seconds / GLINT_SECONDS + strip.y * 0.0473 + lane * 0.5, 1)
                across = (turn * 0.618 + strip.y * strip.y * 0.00731 + lane * 0.43) % 1
                x = zero + (strip.left + (strip.right - strip.left) * across) * scale
                length = spent * (1 - spent) * (30 + 14 * lane) * scale
                if x > length >= 1 and y < canvas.height:
                    canvas.fill(colour, (x - length / 2, y + spent * 6 * scale, length, 1))

    def _draw_moon_path(self, canvas: Surface, lens: Lens, colour: Colour, x: int, seconds: float) -> None:
        reach = lens.focus - lens.horizon
        for step in range(1, reach, 3):
            nearness = step / reach
            length = (sin(seconds * 1.7 + step * step * 0.37) + 1 - 1.7 * nearness) * (5 + 12 * nearness)
            if length >= 1:
                sway = sin(seconds * 0.6 + step * 1.9) * (2 + 16 * nearness)
                canvas.fill(colour, (x + sway - length / 2, lens.horizon + step, length, 1))


def draw_glimmers(canvas: Surface, candles: Iterable[tuple[int, int, int]], seconds: float) -> None:
    for x, y, size in candles:
        for step in range(size // 3):
            length = (4 - step + 1.5 * sin(seconds * 4 + step * 2 + y)) * size / SCALES
            if x > length:
                canvas.fill(LAMP[step < 2], (x - length / 2 + 0.5, y + 4 + 2 * step, length, 1))


def level_circle(lens: Lens, place: Place, radius: float) -> Rect:
    rect = Rect(0, 0, round(radius * UNIT) * 2, round(radius * UNIT * FLATTENING) * 2)
    rect.center = lens.spot(place)
    return rect

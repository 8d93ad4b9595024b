"""The river, its banks, the sky and the light: all that is drawn under and over the play, at one size."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.scenes.jump.view.art import BLACK, Art
from game.scenes.jump.view.banks import Banks
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import Mood
from game.scenes.jump.view.night import Lamp, Night
from game.scenes.jump.view.river import River
from game.scenes.jump.view.sky import Sky
from game.scenes.jump.view.water import Shimmer, Water
from game.scenes.jump.view.weather import draw_weather
from game.ui.particles import draw_fireflies


class Backdrop:
    def __init__(self, art: Art, screen_size: tuple[int, int]) -> None:
        lens = self.lens = Lens(screen_size)
        self._sky, self._banks, self._night = Sky(art, lens), Banks(art, lens), Night(lens)
        self._shimmer = Shimmer(lens, self._sky.moon[0])
        self._canvas = Surface(lens.size)
        self._skyline = Surface((lens.width, lens.horizon))
        self._skyline.set_colorkey(BLACK)
        self._enlarged = Surface((lens.width * lens.zoom, lens.height * lens.zoom))

    def draw_water(self, river: River, mood: Mood, seconds: float) -> Surface:
        """Starts the canvas, in daylight colours and with the sky left black."""
        canvas, banks = self._canvas, self._banks
        banks.lay_out(river, mood)
        banks.draw_water(canvas)
        self._shimmer.draw(canvas, banks, mood.tones, seconds)
        return canvas

    def draw_land(self, water: Water, seconds: float) -> None:
        canvas, banks = self._canvas, self._banks
        canvas.fill(BLACK, self._skyline.get_rect())
        water.draw_weirs(canvas, banks, seconds)
        banks.draw_ground(canvas)
        banks.draw_props(canvas, seconds)

    def light(self, mood: Mood, lamps: Sequence[Lamp], seconds: float, sky_lanterns: int) -> None:
        """Brings on the night, then slips the sky in behind whatever stands above the horizon."""
        canvas = self._canvas
        self._night.settle(mood, self._banks.lamps)
        self._night.darken(canvas, lamps)
        self._skyline.blit(canvas)
        self._sky.draw(canvas, mood, seconds, sky_lanterns)
        canvas.blit(self._skyline)
        self._night.glow(canvas, lamps)

    def show(self, screen: Surface, mood: Mood, seconds: float) -> None:
        lens = self.lens
        if mood.weather:
            draw_weather(self._canvas, mood.weather, lens.origin, seconds)
        self._enlarge(screen)
        if not mood.weather:
            draw_fireflies(screen, (lens.origin[0] * lens.zoom, lens.origin[1] * lens.zoom), seconds, 1.4)

    def _enlarge(self, screen: Surface) -> None:
        if screen.size == self._enlarged.size:
            pygame.transform.scale(self._canvas, screen.size, screen)
        else:
            screen.blit(pygame.transform.scale(self._canvas, self._enlarged.size, self._enlarged))

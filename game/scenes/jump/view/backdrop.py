"""The river, its banks, the sky and the light: all that is drawn under and over the play, at one size."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Surface

from game.scenes.jump.view.art import Art
from game.scenes.jump.view.banks import Banks
from game.scenes.jump.view.ground import Ground
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import Mood
from game.scenes.jump.view.night import Lamp, Night
from game.scenes.jump.view.paints import BLACK
from game.scenes.jump.view.river import River
from game.scenes.jump.view.shimmer import Shimmer
from game.scenes.jump.view.sky import Sky
from game.scenes.jump.view.weather import draw_weather
from game.ui.particles import draw_fireflies

BEATS_A_SECOND = 10
"""How often the scenery stirs while the camera rests."""


class Backdrop:
    def __init__(self, art: Art, screen_size: tuple[int, int]) -> None:
        lens = self.lens = Lens(screen_size)
        self._sky, self._night = Sky(art, lens), Night(lens)
        self._ground, self._banks = Ground(lens), Banks(art, lens)
        self._shimmer = Shimmer(lens, self._sky.moon[0])
        self._scenery, self._canvas = Surface(lens.size), Surface(lens.size)
        self._skyline = Surface((lens.width, lens.horizon))
        self._skyline.set_colorkey(BLACK)
        self._enlarged = Surface((lens.width * lens.zoom, lens.height * lens.zoom))
        self._river: River | None = None
        self._mood: Mood | None = None
        self._origin = lens.origin
        self._beat: int | None = None
        self._to_colour: list[Callable[[Mood], None]] = []

    def start(self, river: River, mood: Mood, seconds: float) -> Surface:
        """A canvas of the scenery, in daylight colours and with the sky left black."""
        self._colour(mood, at_once=river is not self._river)
        beat = int(seconds * BEATS_A_SECOND)
        if stirred := beat != self._beat:
            self._beat = beat
            self._shimmer.advance(mood.tones, seconds)
        if moved := (river, self.lens.origin) != (self._river, self._origin):
            self._river, self._origin = river, self.lens.origin
            self._ground.lay_out(river, mood)
            self._banks.lay_out(river, mood)
            self._night.hang(self._banks.lamps)
        if stirred or moved:
            self._paint_scenery(seconds)
        self._canvas.blit(self._scenery)
        return self._canvas

    def light(self, lamps: Sequence[Lamp], seconds: float, sky_lanterns: int) -> None:
        """Brings on the night, then slips the sky in behind whatever stands above the horizon."""
        canvas = self._canvas
        self._night.darken(canvas, lamps)
        self._skyline.blit(canvas)
        self._sky.draw(canvas, seconds, sky_lanterns)
        canvas.blit(self._skyline)
        self._night.glow(canvas)

    def show(self, screen: Surface, mood: Mood, seconds: float) -> None:
        lens = self.lens
        if mood.weather:
            draw_weather(self._canvas, mood.weather, lens.origin, seconds)
        self._enlarge(screen)
        if not mood.weather:
            draw_fireflies(screen, (lens.origin[0] * lens.zoom, lens.origin[1] * lens.zoom), seconds, 1.4)

    def _paint_scenery(self, seconds: float) -> None:
        scenery = self._scenery
        scenery.fill(BLACK, self._skyline.get_rect())
        self._ground.draw_water(scenery)
        self._shimmer.draw(scenery, seconds)
        self._ground.draw_land(scenery)
        self._banks.draw(scenery, seconds)

    def _colour(self, mood: Mood, at_once: bool) -> None:
        """A change of shade is slight, so the parts take it up one a frame."""
        if mood is not self._mood:
            self._mood = mood
            self._to_colour = [
                self._sky.colour,
                self._sky.raise_hills,
                self._night.colour,
                self._ground.colour,
            ]
        while self._to_colour:
            self._to_colour.pop()(mood)
            self._beat = None
            if not at_once:
                break

    def _enlarge(self, screen: Surface) -> None:
        if screen.size == self._enlarged.size:
            pygame.transform.scale(self._canvas, screen.size, screen)
        else:
            screen.blit(pygame.transform.scale(self._canvas, self._enlarged.size, self._enlarged))

"""The river, its banks, the sky and the light: all that is drawn under and over the play, at one size."""

from collections.abc import Callable, Sequence
from operator import itemgetter

import pygame
from pygame import Surface

from game.scenes.jump.view.banks import Banks
from game.scenes.jump.view.glints import Glints
from game.scenes.jump.view.gradients import BLACK, gradient
from game.scenes.jump.view.lighting import JumpLighting, Lamp
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.river import River
from game.scenes.jump.view.sky import Sky
from game.scenes.jump.view.sprites import JumpSprites
from game.scenes.jump.view.terrain import SLACK, RiverTerrain
from game.scenes.jump.view.themes import RiverTheme
from game.ui.particles import draw_fireflies
from game.ui.weather import draw_weather

BEATS_A_SECOND = 10
"""How often the scenery stirs while the camera rests."""
SETTLING_FRAMES = 6
"""For which the camera must have kept still before what was slid is laid out exactly."""


class RiverBackdrop:
    def __init__(self, sprites: JumpSprites, screen_size: tuple[int, int]) -> None:
        projection = self.projection = Projection(screen_size)
        self._sky, self._lighting = Sky(sprites, projection), JumpLighting(projection, sprites.theme)
        self._sprites = sprites
        self._terrain, self._banks = RiverTerrain(projection), Banks(sprites, projection)
        self._glints = Glints(projection, self._sky.moon[0] if sprites.theme.moon else None)
        self._scenery, self._canvas = Surface(projection.size), Surface(projection.size)
        self._skyline = Surface((projection.width, projection.horizon))
        self._skyline.set_colorkey(BLACK)
        self._enlarged = Surface((projection.width * projection.zoom, projection.height * projection.zoom))
        self._river: River | None = None
        self._theme: RiverTheme | None = None
        self._origin = projection.origin
        self._still = 0
        self._beat: int | None = None
        self._to_colour: list[Callable[[RiverTheme], None]] = []

    def start(self, river: River, theme: RiverTheme, seconds: float) -> Surface:
        """A canvas of the scenery, in daylight colours and with the sky left black."""
        if theme.dry:
            return self._start_dry(theme)
        self._colour(theme, at_once=river is not self._river)
        beat = int(seconds * BEATS_A_SECOND)
        if stirred := beat != self._beat:
            self._beat = beat
            self._glints.advance(theme.tones, seconds)
        moved = self._follow_camera(river, theme)
        if moved:
            self._lighting.hang(self._banks.lamps())
        if stirred or moved:
            self._paint_scenery(seconds)
        elif not self._to_colour:
            self._terrain.paint_ahead(river, theme)
        self._canvas.blit(self._scenery)
        return self._canvas

    def light(self, lamps: Sequence[Lamp], seconds: float, sky_lanterns: int) -> None:
        """Brings on the night, then slips the sky in behind whatever stands above the horizon."""
        canvas = self._canvas
        self._lighting.darken(canvas, lamps)
        if not (self._theme and self._theme.dry):
            self._skyline.blit(canvas)
            self._sky.draw(canvas, seconds, sky_lanterns)
            canvas.blit(self._skyline)
        self._lighting.glow(canvas)

    def show(self, screen: Surface, theme: RiverTheme, seconds: float) -> None:
        projection = self.projection
        if theme.weather:
            draw_weather(self._canvas, theme.weather, projection.origin, seconds)
        self._enlarge(screen)
        if not theme.weather:
            draw_fireflies(
                screen,
                (projection.origin[0] * projection.zoom, projection.origin[1] * projection.zoom),
                seconds,
                1.4 * self._sprites.theme.fireflies,
            )

    def _start_dry(self, theme: RiverTheme) -> Surface:
        if theme is not self._theme:
            self._theme, self._river, size = theme, None, self._scenery.size
            self._lighting.colour(theme)
            self._lighting.hang(())
            sky = (theme.tones.zenith, theme.tones.horizon)
            self._scenery.blit(
                self._sprites.backdrop(theme.backdrop, size) if theme.backdrop else gradient(size, sky, 14)
            )
        self._canvas.blit(self._scenery)
        return self._canvas

    def _follow_camera(self, river: River, theme: RiverTheme) -> bool:
        """Says whether anything moved. Laying out is dear, so the land and the props take turns at it."""
        projection, fresh = self.projection, river is not self._river
        gliding, self._river, self._origin = projection.origin != self._origin, river, projection.origin
        lags = [
            (max(map(abs, projection.moved_since(part.origin))), part)
            for part in (self._terrain, self._banks)
        ]
        due = [part for lag, part in lags if fresh or lag > SLACK]
        lag, stalest = max(lags, key=itemgetter(0))
        self._still = 0 if gliding else self._still + 1
        if not due and (lag > SLACK * 2 // 3 or (lag and self._still > SETTLING_FRAMES)):
            due = [stalest]
        for part in due:
            part.lay_out(river, theme)
        return gliding or bool(due)

    def _paint_scenery(self, seconds: float) -> None:
        scenery = self._scenery
        scenery.fill(BLACK, self._skyline.get_rect())
        self._terrain.draw_water(scenery)
        self._glints.draw(scenery, seconds)
        self._terrain.draw_land(scenery)
        self._banks.draw(scenery, seconds)

    def _colour(self, theme: RiverTheme, at_once: bool) -> None:
        """A change of shade is slight, so the parts take it up one a frame."""
        if theme is not self._theme:
            self._theme = theme
            self._to_colour = [
                self._sky.colour,
                self._sky.raise_hills,
                self._lighting.colour,
                self._terrain.colour,
            ]
        while self._to_colour:
            take_up = self._to_colour.pop()
            take_up(theme)
            self._beat = None if take_up == self._terrain.colour else self._beat
            if not at_once:
                break

    def _enlarge(self, screen: Surface) -> None:
        if screen.size == self._enlarged.size:
            pygame.transform.scale(self._canvas, screen.size, screen)
        else:
            screen.blit(pygame.transform.scale(self._canvas, self._enlarged.size, self._enlarged))

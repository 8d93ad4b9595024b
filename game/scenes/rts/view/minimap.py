"""The whole field in a corner: who is where, what is in view, and where trouble is."""

import pygame
from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.palette import INK, LAMP, PLUM, RED, STONE
from game.scenes.rts.sim.kinds import LIGHT, SHADOW
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.baked_map import BakedMap
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.lighting import FieldLighting
from game.ui.interface import Interface

REDRAW_TICKS = 8
MOST_DOTS = 180
DOTS = {LIGHT: LAMP[2], SHADOW: PLUM[3], None: STONE[2]}
FRAME = 4


class Minimap:
    def __init__(self, match: Match, ground: BakedMap, lighting: FieldLighting) -> None:
        self._lighting = lighting
        self._match, self._terrain, self._ground = match, match.battlefield.terrain, ground
        self.rect = self._inside = Rect()
        self._land = self._picture = Surface((0, 0))
        self._drawn_at = -REDRAW_TICKS
        self._scale = 1.0

    def place(self, longest: int, **anchor: tuple[int, int]) -> None:
        self._scale = (longest - 2 * FRAME) / max(self._terrain.width, self._terrain.height)
        size = round(self._terrain.width * self._scale), round(self._terrain.height * self._scale)
        self.rect = Surface((size[0] + 2 * FRAME, size[1] + 2 * FRAME)).get_rect(**anchor)
        self._inside = self.rect.inflate(-2 * FRAME, -2 * FRAME)
        self._drawn_at = -REDRAW_TICKS

    def to_world(self, position: Point) -> Point:
        return Point((position.x - self._inside.x) / self._scale, (position.y - self._inside.y) / self._scale)

    def draw(
        self,
        screen: Surface,
        ui: Interface,
        camera: FieldCamera,
        alarms: list[Point],
        seconds: float,
    ) -> None:
        if self._match.tick - self._drawn_at >= REDRAW_TICKS:
            self._drawn_at = self._match.tick
            self._redraw()
        ui.skin.box(screen, "plate", self.rect)
        screen.blit(self._picture, self._inside)
        screen.set_clip(self._inside)
        (x, y), stage, shrink = camera.origin(), camera.stage, self._scale / camera.zoom
        left, top = self._inside.x + (x + stage.x) * shrink, self._inside.y + (y + stage.y) * shrink
        window = Rect(left, top, stage.width * shrink, stage.height * shrink)
        pygame.draw.rect(screen, STONE[3], window.clip(self._inside), 1)
        pulse = 3.0 + seconds * 8 % 6
        if focus := self._match.goal.focus:
            pygame.draw.circle(screen, LAMP[3], self.to_screen(focus), pulse, 1)
        for alarm in alarms:
            pygame.draw.circle(screen, RED[2], self.to_screen(alarm), pulse + 2, 2)
        screen.set_clip(None)

    def to_screen(self, at: Point) -> tuple[float, float]:
        return self._inside.x + at.x * self._scale, self._inside.y + at.y * self._scale

    def _redraw(self) -> None:
        match, scale, sight = self._match, self._scale, self._match.battlefield.sight
        if self._land.size != self._inside.size:
            self._land = self._ground.overview(self._inside.size)
        self._picture = picture = self._land.copy()
        self._lighting.shade_overview(picture)
        units = list(match.battlefield.units.values())
        # An odd stride, since the sandbox's teams alternate.
        for unit in units[:: (len(units) // MOST_DOTS + 1) | 1]:
            if unit.team == LIGHT or not match.mission.skirmish or sight.sees(LIGHT, unit):
                picture.fill(DOTS[unit.team], (unit.x * scale - 1, unit.y * scale - 1, 2, 2))
        for name, site in match.state.sites.items():
            spot = Rect(site.at.x * scale - 3, site.at.y * scale - 3, 6, 6)
            picture.fill(INK[0], spot)
            picture.fill(DOTS[match.side.known[name]], spot.inflate(-2, -2))

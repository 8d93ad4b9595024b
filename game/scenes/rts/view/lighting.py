"""Night over the field, and the ground that has been won from it.

Wherever the army has been or struck, a shadow has fallen or a lamp burns, the ground keeps its full colour.
That is painted once on a small map of the whole field, by which each frame is multiplied.
"""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_in, ease_out
from game.core.geometry import Point
from game.core.palette import WHITE, Colour, mix
from game.formats.theme import DUSK, Theme
from game.scenes.rts.sim.events import Event, ForceUsed, LampLit, UnitFell
from game.scenes.rts.sim.finale import GROWTH
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, ticks
from game.scenes.rts.sim.mission import BEACON
from game.scenes.rts.sim.sight import LAMP_SIGHT, SEEN
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.terrain import TILE
from game.ui.lighting import LightMap, disc

CELL = 4
"""Screen pixels along one cell of the map of light."""
MARGIN = 3
"""Cells that are lit beyond the screen."""
NIGHT: Colour = (78, 88, 168)
Bands = tuple[tuple[float, Colour], ...]
WON: Bands = ((1.0, (128, 126, 192)), (0.88, (200, 180, 200)), (0.78, (255, 246, 224)))
"""Each band's share of the radius, and the colour that it multiplies by."""
GLIMMER: Bands = ((1.0, (120, 122, 196)), (0.65, (190, 180, 220)))
COLD: Bands = ((1.0, (128, 112, 214)), (0.75, (214, 196, 255)))
TRODDEN, FALLEN, LAMPLIT, GLIMMERING, HAUNTED = 132, 84, (LAMP_SIGHT + 1) * TILE, 84, 64
"""Radii in map pixels."""
SPREADING_TICKS, SURVEY_TICKS, DAWN_TICKS = 10, 4, ticks(3)
GLOW: Colour = (13, 7, 0)
GLOW_RADII = (92, 64, 40)


class _Pool:
    def __init__(self, at: Point, radius: int, bands: Bands, born: int) -> None:
        self.at, self.radius, self.bands, self.born = at, radius, bands, born


class FieldLighting:
    def __init__(self, match: Match, daylight: float, theme: Theme) -> None:
        self._match, self._terrain = match, match.battlefield.terrain
        self._dark = daylight < 1 and not match.sandbox and theme.night != WHITE
        self._theme = theme
        self._night = mix(theme.dark(NIGHT), WHITE, daylight)
        self._map, self._painted, self._window = LightMap(CELL, MARGIN), Surface((0, 0)), Surface((0, 0))
        self._changed = True
        self._zoom = 0.0
        self._pools: list[_Pool] = []
        self._spreading: list[_Pool] = []
        self._reach = [0] * len(self._terrain.costs)
        """The radius of the pool on each tile."""
        self._haunts: list[Point] = []
        self._start_again(None)

    def is_won(self, tile: int) -> bool:
        return self._reach[tile] > 0

    def show_events(self, events: Sequence[Event]) -> None:
        if not self._dark:
            return
        tick = self._match.tick
        for event in events:
            if isinstance(event, LampLit) and event.team == LIGHT:
                self._win(event.at, LAMPLIT, tick)
            elif isinstance(event, ForceUsed) and event.push.team == LIGHT:
                self._win(event.push.target, TRODDEN, tick)
            elif isinstance(event, UnitFell) and event.kind.team == SHADOW:
                self._win(event.at, FALLEN, tick)
            elif isinstance(event, UnitFell) and event.kind.role == "lamp":
                self._start_again(event.at)
        if tick % (2 if self._match.battlefield.impacts.air.flights else SURVEY_TICKS) == 0:
            self._survey(tick)
        if tick % 2 == 0:  # With the survey, so that the light changes on every other tick at most.
            for pool in self._spreading if self._zoom else []:
                self._paint(pool)
            self._spreading = [pool for pool in self._spreading if tick - pool.born < SPREADING_TICKS]

    def draw(self, screen: Surface, view: Rect, zoom: float, blend: float) -> None:
        if not self._dark:
            return
        if zoom != self._zoom:
            self._repaint(zoom)
        dawn = self.dawn(blend)
        if dawn or self._changed or not self._map.shade_again(screen, view.topleft):
            self._light(screen, view, dawn)
        glow = _glow(zoom, self._theme.light(GLOW))
        for site in self._match.side.lamps if self._theme.halos else ():
            corner = (
                site.at.x * zoom - view.x - glow.width / 2,
                (site.at.y - 30) * zoom - view.y - glow.height / 2,
            )
            screen.blit(glow, corner, special_flags=pygame.BLEND_RGB_ADD)

    def shade_overview(self, picture: Surface) -> None:
        if self._dark and self._zoom:
            picture.blit(
                pygame.transform.scale(self._painted, picture.size), special_flags=pygame.BLEND_RGB_MULT
            )

    def dawn(self, blend: float) -> tuple[Point, float] | None:
        """After a win, the middle and the radius of the light that spreads over everything."""
        match = self._match
        if not match.won or match.decided_at is None:
            return None
        age = match.tick + blend - match.decided_at
        if finale := match.finale:
            return finale.at, age * GROWTH
        middle = match.state.places.get(BEACON, Point(self._terrain.width / 2, self._terrain.height / 2))
        return middle, LAMPLIT + 3 * self._terrain.height * ease_in(age / DAWN_TICKS)

    def _light(self, screen: Surface, view: Rect, dawn: tuple[Point, float] | None) -> None:
        left, top, scale = view.x // CELL - MARGIN, view.y // CELL - MARGIN, self._zoom / CELL
        size = (screen.width // CELL + CELL + 2 * MARGIN, screen.height // CELL + CELL + 2 * MARGIN)
        if self._window.size != size:
            self._window = Surface(size, 0, screen)
        window = self._window
        window.fill(self._night)
        window.blit(self._painted, (-left, -top))
        haunt = _stamp(int(HAUNTED * scale), COLD, self._theme.night)
        middle = haunt.width // 2
        haunts = [
            (haunt, (int(at.x * scale) - left - middle, int(at.y * scale) - top - middle))
            for at in self._haunts
        ]
        window.fblits(haunts, pygame.BLEND_RGB_MAX)
        if dawn:
            centre = dawn[0].x * scale - left, dawn[0].y * scale - top
            pygame.draw.circle(window, WHITE, centre, min(dawn[1], 2.0 * self._terrain.height) * scale)
        self._map.darken(screen, window)
        self._map.shade(screen, view.topleft)
        self._changed = False

    def _start_again(self, lost: Point | None) -> None:
        """The night comes back round a lamp that is lost."""
        match, terrain, long_ago = self._match, self._terrain, -SPREADING_TICKS
        kept = [
            pool for pool in self._pools if lost and pool.bands == WON and pool.at.distance_to(lost) > LAMPLIT
        ]
        places = [site.at for site in match.state.sites.values()] + [
            device.at for device in match.state.devices
        ]
        places += [unit.position for unit in match.state.strays]
        self._pools = [_Pool(at, GLIMMERING, GLIMMER, long_ago) for at in places]
        self._reach, self._zoom = [0] * len(terrain.costs), 0.0
        for pool in kept:
            self._win(pool.at, pool.radius, long_ago)
        for site in match.side.lamps:
            self._win(site.at, LAMPLIT, long_ago)
        if self._dark:
            self._survey(long_ago)
        self._spreading = []

    def _survey(self, born: int) -> None:
        """Wins the ground under the army, and finds the shadows, which carry a cold light of their own."""
        battlefield, reach, fogged = self._match.battlefield, self._reach, self._match.mission.skirmish
        seen, haunts = battlefield.sight.seen[LIGHT], dict[int, Point]()
        for unit in battlefield.units.values():
            tile = unit.tile
            if unit.team != LIGHT:
                in_the_dark = unit.flying or reach[tile] < TRODDEN
                if in_the_dark and tile not in haunts and (not fogged or seen[tile] == SEEN):
                    haunts[tile] = Point(unit.x, unit.y - (TILE if unit.flying else unit.radius))
            elif reach[tile] < TRODDEN and unit.order.stance != "stray":
                self._win(unit.position, TRODDEN, born)
        self._haunts, self._changed = list(haunts.values()), True

    def _win(self, at: Point, radius: int, born: int) -> None:
        if (
            self._terrain.contains(at.x, at.y)
            and self._reach[tile := self._terrain.tile_at(at.x, at.y)] < radius
        ):
            self._reach[tile] = radius
            self._pools.append(_Pool(at, radius, WON, born))
            self._spreading.append(self._pools[-1])

    def _repaint(self, zoom: float) -> None:
        self._zoom, self._changed = zoom, True
        self._painted = Surface(
            (int(self._terrain.width * zoom) // CELL, int(self._terrain.height * zoom) // CELL)
        )
        self._painted.fill(self._night)
        for pool in self._pools:
            self._paint(pool)

    def _paint(self, pool: _Pool) -> None:
        self._changed = True
        scale, grown = self._zoom / CELL, ease_out((self._match.tick - pool.born) / SPREADING_TICKS)
        radius = int(pool.radius * grown * scale)
        corner = int(pool.at.x * scale) - radius, int(pool.at.y * scale) - radius
        self._painted.blit(
            _stamp(radius, pool.bands, self._theme.night), corner, special_flags=pygame.BLEND_RGB_MAX
        )


@lru_cache(maxsize=40)
def _stamp(radius: int, bands: Bands, night: Colour) -> Surface:
    if night != DUSK:
        bands = tuple((share, mix(night, WHITE, min(colour) / 255)) for share, colour in bands)
    return disc(radius, [(radius * share, colour) for share, colour in bands])


@lru_cache(maxsize=1)
def _glow(zoom: float, faintest: Colour) -> Surface:
    red, green, blue = faintest
    rings = [(radius * zoom / 2, (red * n, green * n, blue * n)) for n, radius in enumerate(GLOW_RADII, 1)]
    return pygame.transform.scale_by(disc(round(GLOW_RADII[0] * zoom / 2), rings), 2)

"""Announced waves: the way that each will come, and a mark at the edge for each way in."""

from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.palette import RED
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.waves import IncomingWave
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.layout import clear_of, landmarks
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.preview import draw_chevron
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.interface import Interface
from game.ui.picture_cache import PICTURES
from game.ui.skin import blank, finished

SPACING = 40.0
MOST_KINDS, MARK_HEIGHT = 2, 34
ROUTE = (255, 96, 110)

Chevron = tuple[Surface, float, float, float, float]
"""Its picture, where that starts, and how far it slides, in zoomed pixels."""


@dataclass(eq=False)
class WaveMark:
    coming: IncomingWave
    route: list[Point]
    """Points `SPACING` apart."""
    picture: Surface
    rect: Rect | None = None
    """Where it was last drawn."""


class WaveMarks:
    def __init__(self, ui: Interface, match: Match, camera: FieldCamera, sprites: FieldSprites) -> None:
        self._ui, self._match, self._camera, self._sprites = ui, match, camera, sprites
        self._numerals, self._fill = Numerals(ui), ui.theme.colours.get("plate", RED[0])
        self.shown: list[WaveMark] = []
        self._legs: set[tuple[Point, Point]] = set()
        self._chevrons: list[Chevron] = []
        self._zoom = 0.0
        """For which the chevrons were placed, or 0."""

    def tick(self) -> None:
        """Only the next wave from each place. At most one new route a tick, since each is a search."""
        before, announced = self.shown, [one for one in self._match.waves.coming if one.announced]
        self.shown = [mark for mark in self.shown if any(mark.coming is one for one in announced)]
        for coming in announced:
            if coming.wave.units and all(coming.wave.at != mark.coming.wave.at for mark in self.shown):
                self.shown.append(WaveMark(coming, _evenly(self._route(coming)), self._picture(coming)))
                break
        if self.shown != before:
            self._legs = {leg for mark in self.shown for leg in pairwise(mark.route)}
            self._zoom = 0.0

    def draw_routes(self, screen: Surface, view: Rect, zoom: float, seconds: float) -> None:
        """Waves that share a route share its chevrons."""
        if zoom != self._zoom:
            self._zoom, self._chevrons = zoom, [_chevron(*leg, zoom) for leg in self._legs]
        beat, left, top = seconds * 1.5 % 1, view.x, view.y
        screen.fblits(
            [
                (picture, (x + across * beat - left, y + down * beat - top))
                for picture, x, y, across, down in self._chevrons
            ]
        )

    def draw(self, screen: Surface, blend: float, panels: list[Rect]) -> None:
        """Each where its route comes into view, or else at the edge toward it, clear of the `panels`."""
        match, camera = self._match, self._camera
        taken = [*panels, *landmarks(match, camera)] if self.shown else []
        seen, zoom = camera.stage.move(camera.origin(blend)), camera.zoom
        for mark in self.shown:
            in_view = (point for point in mark.route if seen.collidepoint(point.x * zoom, point.y * zoom))
            spot = camera.to_screen(next(in_view, mark.route[0]), blend)
            rect = mark.rect = clear_of(taken, mark.picture.size, spot, camera.stage.inflate(-4, -4))
            taken.append(rect)
            screen.blit(mark.picture, rect)
            left = (mark.coming.due - match.tick) / max(1, ticks(match.rules.warning))
            screen.fill(ROUTE, (rect.left + 5, rect.bottom - 6, (rect.width - 10) * min(1.0, left), 3))

    def _route(self, coming: IncomingWave) -> list[Point]:
        match, wave = self._match, coming.wave
        start = match.state.places[wave.at]
        if all(match.setup.kinds[name].flies for name in wave.units):
            return [start, match.waves.prey(wave, start)]
        return [start, *match.waves.route(wave)]

    def _picture(self, coming: IncomingWave) -> Surface:
        """Its most dangerous kinds, and how many come in all."""
        units, kinds = coming.wave.units, self._match.setup.kinds
        names = sorted(units, key=lambda name: -kinds[name].cost * units[name])[:MOST_KINDS]
        pictures = [self._sprites.small(f"{name}_0", MARK_HEIGHT) for name in names]
        count, pictured = str(sum(units.values())), 6 + sum(picture.width for picture in pictures)
        mark = blank((pictured + self._numerals.width(count) + 8, MARK_HEIGHT))
        pygame.draw.rect(mark, ROUTE, mark.get_rect(), border_radius=8)
        pygame.draw.rect(mark, self._fill, mark.get_rect().inflate(-4, -4), border_radius=6)
        left = 4
        for picture in pictures:
            left = mark.blit(picture, picture.get_rect(midleft=(left, 15))).right
        self._numerals.draw(mark, count, pictured, 15)
        return finished(mark)


def _chevron(start: Point, end: Point, zoom: float) -> Chevron:
    across, down = end.x - start.x, end.y - start.y
    picture = _chevron_picture(round(across / SPACING, 1), round(down / SPACING, 1), 4 + 6 * zoom)
    half = picture.width / 2
    return picture, start.x * zoom - half, start.y * zoom - half, across * zoom, down * zoom


@PICTURES.keep
def _chevron_picture(x: float, y: float, size: float) -> Surface:
    half = int(1.5 * size) + 1
    picture = blank((2 * half, 2 * half))
    draw_chevron(picture, ROUTE, Point(half, half), x, y, size)
    return finished(picture)


def _evenly(route: list[Point]) -> list[Point]:
    points = route[:1]
    for corner in route[1:]:
        while (gap := points[-1].distance_to(corner)) >= SPACING:
            points.append(points[-1].blend(corner, SPACING / gap))
    return points

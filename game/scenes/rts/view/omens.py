"""Announced waves: the way that each will come, and a badge of what is in it."""

from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.palette import INK, RED
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.waves import IncomingWave
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.preview import draw_chevron
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.interface import Interface
from game.ui.picture_cache import PICTURES
from game.ui.skin import blank, finished

LINGER_TICKS = ticks(5)
"""A route stays on show this long after its wave has set out."""
SPACING = 40.0
MOST_KINDS, KIND_WIDTH, BADGE_HEIGHT = 3, 34, 46
ROUTE = (255, 96, 110)

Chevron = tuple[Surface, float, float, float, float]
"""Its picture, where that starts, and how far it slides, in zoomed pixels."""


@dataclass(eq=False)
class Omen:
    coming: IncomingWave
    route: list[Point]
    """Points `SPACING` apart."""
    badge: Surface


class WaveMarks:
    def __init__(self, ui: Interface, match: Match, camera: FieldCamera, sprites: FieldSprites) -> None:
        self._ui, self._match, self._camera, self._sprites = ui, match, camera, sprites
        self._numerals = Numerals(ui, outline=INK[0])
        self.shown: list[Omen] = []
        self.badges: list[Rect] = []
        """Where they were last drawn."""
        self._legs: set[tuple[Point, Point]] = set()
        self._chevrons: list[Chevron] = []
        self._zoom = 0.0
        """For which the chevrons were placed, or 0."""

    def tick(self) -> None:
        """At most one new route a tick, since each is a search."""
        match, before = self._match, self.shown
        self.shown = [
            omen
            for omen in self.shown
            if 0 <= match.tick - omen.coming.due < LINGER_TICKS or omen.coming in match.waves.coming
        ]
        for coming in match.waves.coming:
            if (
                coming.announced
                and coming.wave.units
                and all(coming is not omen.coming for omen in self.shown)
            ):
                self.shown.append(Omen(coming, _evenly(self._route(coming)), self._badge(coming)))
                break
        if self.shown != before:
            self._legs = {leg for omen in self.shown for leg in pairwise(omen.route)}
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

    def draw_badges(self, screen: Surface, blend: float, taken: list[Rect]) -> None:
        """Each where its route comes into view, or else at the edge toward it, clear of what is `taken`."""
        match, camera, placed = self._match, self._camera, list(taken)
        for omen in self.shown:
            if (left := omen.coming.due - match.tick) <= 0:
                continue
            spots = [camera.to_screen(point, blend) for point in omen.route[::2]]
            spot = next((spot for spot in spots if camera.stage.collidepoint(spot)), spots[0])
            rect = omen.badge.get_rect(center=spot).clamp(camera.stage.inflate(-12, -16))
            while rect.collidelist(placed) >= 0:
                rect.y += BADGE_HEIGHT // 2 * (1 if spot.y < camera.stage.centery else -1)
            placed.append(rect.inflate(0, 8))
            screen.blit(omen.badge, rect)
            gauge = Rect(rect.left, rect.bottom - 2, rect.width, 8)
            self._ui.skin.bar(screen, gauge, left / max(1, ticks(match.rules.warning)), ROUTE, RED[1])
        self.badges = placed[len(taken) :]

    def _route(self, coming: IncomingWave) -> list[Point]:
        match, wave = self._match, coming.wave
        start = match.state.places[wave.at]
        if all(match.setup.kinds[name].flies for name in wave.units):
            return [start, match.waves.prey(wave, start)]
        return [start, *match.waves.route(wave)]

    def _badge(self, coming: IncomingWave) -> Surface:
        units, kinds = coming.wave.units, self._match.setup.kinds
        names = sorted(units, key=lambda name: -kinds[name].cost * units[name])[:MOST_KINDS]
        badge = blank((len(names) * KIND_WIDTH + 10, BADGE_HEIGHT))
        self._ui.skin.box(badge, "chosen", badge.get_rect())
        for index, name in enumerate(names):
            picture, middle = self._sprites.small(f"{name}_0", BADGE_HEIGHT), 5 + (index + 0.5) * KIND_WIDTH
            badge.blit(picture, picture.get_rect(center=(middle, 19)))
            self._numerals.draw(badge, str(units[name]), middle, BADGE_HEIGHT - 12, 0.5)
        return finished(badge)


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

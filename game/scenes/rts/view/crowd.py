"""Every unit in one call. They are culled, posed and sorted once a tick; a frame only slides them along."""

from collections.abc import Callable, Container, Iterator
from math import log, sqrt
from operator import attrgetter

from pygame import Rect, Surface

from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.flight import DRAG, LANDING_SPEED, FlyingBody
from game.scenes.rts.sim.kinds import LIGHT, TICK
from game.scenes.rts.sim.sight import SEEN
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.view.figure import Figure, centred
from game.scenes.rts.view.lighting import FieldLighting
from game.scenes.rts.view.sprites import (
    FACING_LEFT,
    FLASH,
    SELECTED,
    STRIKE,
    WALK_FRAMES,
    FieldSprites,
    Poses,
)

SLACK, OVERHANG = 64, 240
"""Screen pixels added to the view: for a moving camera, and for tall units."""
FLASH_TICKS, STRIKE_TICKS = 2, 4
RISE_A_TICK, HIGHEST = 4.0, 72.0
"""The top of a flung unit's arc, in map pixels for each tick that it flies."""

Scenery = Callable[[Rect], list[Figure]]


class Crowd:
    def __init__(self, match: Match, sprites: FieldSprites, lighting: FieldLighting) -> None:
        self._match, self._sprites, self._lighting = match, sprites, lighting
        self._poses: dict[str, Poses] = {}
        self._zoom, self._kept, self._key = 0.0, Rect(), (-1, 0)
        self._figures: list[Figure] = []
        """Reused, since making thousands a tick costs more than drawing them."""
        self._scenery: list[Figure] = []

    def draw(
        self, screen: Surface, view: Rect, zoom: float, blend: float, commander: Commander, scenery: Scenery
    ) -> None:
        """`scenery` gives whatever else stands in an area, for the units to pass behind and before."""
        if zoom != self._zoom:
            self._zoom, self._poses, self._kept = zoom, {}, Rect()
        if (key := (self._match.tick, commander.choices)) != self._key or not self._kept.contains(view):
            self._key, self._kept = key, view.inflate(SLACK, SLACK)
            self._scenery = scenery(self._kept)
            self._pose(self._visible_in(self._kept.inflate(OVERHANG, OVERHANG)), set(commander.selected))
            self._scenery.sort(key=attrgetter("foot"))
        screen.fblits(self._placed(float(view.x), float(view.y), blend * TICK * zoom))

    def _placed(self, left: float, top: float, ahead: float) -> Iterator[tuple[Surface, tuple[int, int]]]:
        """Both lists from back to front, one at a time, so that each pair takes the memory of the last."""
        units, scenery = self._figures, self._scenery
        unit = prop = 0
        while unit < len(units) or prop < len(scenery):
            if unit == len(units) or (prop < len(scenery) and scenery[prop].foot < units[unit].foot):
                figure = scenery[prop]
                prop += 1
            else:
                figure = units[unit]
                unit += 1
            x, y = figure.x + figure.vx * ahead - left, figure.y + figure.vy * ahead - top
            yield figure.picture, (int(x), int(y))

    def _pose(self, units: list[Unit], selected: Container[Unit]) -> None:
        units.sort(key=attrgetter("y"))
        tick, zoom, poses = self._match.tick, self._zoom, self._poses
        hurt_since, struck_since = tick - FLASH_TICKS, tick - STRIKE_TICKS
        figures, aloft = self._figures, self._match.battlefield.impacts.air.aloft
        del figures[len(units) :]
        for index, unit in enumerate(units):
            if unit.hurt_at >= hurt_since:
                frame = FLASH
            elif unit.struck_at >= struck_since or unit.flying:
                frame = STRIKE
            else:
                frame = (tick + unit.id * 5) // (5 if unit.resting else 2) % WALK_FRAMES
            if unit.faces_left:
                frame += FACING_LEFT
            if selected and unit in selected:
                frame += SELECTED
            own = poses.get(unit.kind.name) or poses.setdefault(
                unit.kind.name, self._sprites.poses(unit.kind, zoom)
            )
            picture = own.pictures[frame]
            if index == len(figures):
                figures.append(Figure(picture, 0.0, 0.0, 0.0))
            figure = figures[index]
            figure.picture, figure.foot, figure.vx, figure.vy = picture, unit.y, unit.vx, unit.vy
            figure.x, figure.y = unit.x * zoom - own.half_width, unit.y * zoom - own.top
            if unit.flying and (flight := aloft.get(unit.id)):
                self._fling(figure, flight, own, unit.id)
            if unit.burning_until > tick:
                flame = self._sprites.picture(f"flame_{(tick // 2 + unit.id) % WALK_FRAMES}", zoom, False)
                self._scenery.append(centred(flame, unit.x, unit.y + 1.0, zoom, unit.vx, unit.vy))

    def _fling(self, figure: Figure, flight: FlyingBody, poses: Poses, spin: int) -> None:
        """Leaves the figure as a shadow on the ground, and tumbles the unit along an arc above it."""
        figure.vx, figure.vy = flight.vx, flight.vy
        if flight.driven or not poses.tumbles or not flight.age:
            return
        zoom, speed = self._zoom, sqrt(flight.vx * flight.vx + flight.vy * flight.vy)
        span = flight.age + 1.0 + log(LANDING_SPEED / max(speed, LANDING_SPEED)) / log(DRAG)
        height = _arc(flight.age / span, span)
        climb = (_arc((flight.age + 1) / span, span) - height) / TICK
        picture = poses.tumbles[(flight.age // 2 + spin) % WALK_FRAMES]
        body = centred(
            picture, flight.x, flight.y - flight.radius - height, zoom, flight.vx, flight.vy - climb
        )
        body.foot = flight.y + height
        self._scenery.append(body)
        figure.picture = shadow = self._sprites.picture("field_shadow", zoom)
        figure.x, figure.y = flight.x * zoom - shadow.width / 2, flight.y * zoom

    def _visible_in(self, area: Rect) -> list[Unit]:
        """Only a skirmish hides foes: those out of sight, off won ground, and not a lamp once seen."""
        battlefield, known = self._match.battlefield, self._match.side.known
        left, top, right, bottom = (edge / self._zoom for edge in (*area.topleft, *area.bottomright))
        units = [
            unit for unit in battlefield.units.values() if left < unit.x < right and top < unit.y < bottom
        ]
        if not self._match.mission.skirmish:
            return units
        seen, lighting = battlefield.sight.seen[LIGHT], self._lighting
        remembered = [site.lamp for site in self._match.state.sites.values() if known[site.name] is not None]
        return [
            unit
            for unit in units
            if unit.team == LIGHT
            or seen[unit.tile] == SEEN
            or lighting.is_won(unit.tile)
            or unit in remembered
        ]


def _arc(gone: float, span: float) -> float:
    return 4.0 * gone * (1.0 - gone) * min(HIGHEST, RISE_A_TICK * span)

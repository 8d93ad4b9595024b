"""Every unit in one call. They are culled, posed and sorted once a tick; a frame only slides them along."""

from collections.abc import Container, Iterator
from operator import attrgetter

from pygame import Rect, Surface

from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.kinds import LIGHT, TICK
from game.scenes.rts.sim.sight import SEEN
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.view.sprites import (
    FACING_LEFT,
    FLASH,
    SELECTED,
    STRIKE,
    WALK_FRAMES,
    FieldSprites,
    Poses,
)

OVERHANG = 160
"""Screen pixels beyond the view in which units are kept, for tall ones and for a moving camera."""
FLASH_TICKS, STRIKE_TICKS = 2, 4


class _Figure:
    """A unit as it is drawn. Figures are reused: making thousands a tick costs more than drawing them."""

    __slots__ = ("picture", "vx", "vy", "x", "y")

    def __init__(self, picture: Surface) -> None:
        self.picture = picture
        self.x = self.y = self.vx = self.vy = 0.0


class Crowd:
    def __init__(self, match: Match, sprites: FieldSprites, fogged: bool) -> None:
        self._match, self._sprites, self._fogged = match, sprites, fogged
        self._poses: dict[str, Poses] = {}
        self._zoom, self._kept, self._key = 0.0, Rect(), (-1, 0)
        self._figures: list[_Figure] = []

    def draw(self, screen: Surface, view: Rect, zoom: float, blend: float, commander: Commander) -> None:
        if zoom != self._zoom:
            self._zoom, self._poses, self._kept = zoom, {}, Rect()
        if (key := (self._match.tick, commander.choices)) != self._key or not self._kept.contains(view):
            self._key, self._kept = key, view.inflate(OVERHANG, OVERHANG)
            # With everyone selected, outlines would say nothing.
            outlined = () if commander.whole_army else set(commander.selected)
            self._pose(self._visible_in(view.inflate(2 * OVERHANG, 2 * OVERHANG)), outlined)
        screen.fblits(self._placed(float(view.x), float(view.y), blend * TICK * zoom))

    def _placed(self, left: float, top: float, ahead: float) -> Iterator[tuple[Surface, tuple[float, float]]]:
        """One at a time, so that each pair takes the memory of the one before."""
        for figure in self._figures:
            yield figure.picture, (figure.x + figure.vx * ahead - left, figure.y + figure.vy * ahead - top)

    def _pose(self, units: list[Unit], selected: Container[Unit]) -> None:
        units.sort(key=attrgetter("y"))
        tick, zoom, poses = self._match.tick, self._zoom, self._poses
        hurt_since, struck_since = tick - FLASH_TICKS, tick - STRIKE_TICKS
        figures = self._figures
        del figures[len(units) :]
        for index, unit in enumerate(units):
            if unit.hurt_at >= hurt_since:
                frame = FLASH
            elif unit.struck_at >= struck_since:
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
                figures.append(_Figure(picture))
            figure = figures[index]
            figure.picture, figure.vx, figure.vy = picture, unit.vx, unit.vy
            figure.x, figure.y = unit.x * zoom - own.half_width, unit.y * zoom - own.half_height

    def _visible_in(self, area: Rect) -> list[Unit]:
        """A shadow's lamp stays in view once it has been seen."""
        battlefield, known = self._match.battlefield, self._match.side.known
        left, top, right, bottom = (edge / self._zoom for edge in (*area.topleft, *area.bottomright))
        units = [
            unit for unit in battlefield.units.values() if left < unit.x < right and top < unit.y < bottom
        ]
        if not self._fogged:
            return units
        seen = battlefield.sight.seen[LIGHT]
        remembered = [site.lamp for site in self._match.board.sites.values() if known[site.name] is not None]
        return [unit for unit in units if unit.team == LIGHT or seen[unit.tile] == SEEN or unit in remembered]

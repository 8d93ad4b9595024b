"""Every unit in one call. They are culled, posed and sorted once a tick; a frame only slides them along."""

from collections.abc import Container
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


class Crowd:
    """Parallel lists, because thousands of short-lived tuples would keep the cycle collector busy."""

    def __init__(self, match: Match, sprites: FieldSprites, fogged: bool) -> None:
        self._match, self._sprites, self._fogged = match, sprites, fogged
        self._poses: dict[str, Poses] = {}
        self._zoom, self._kept, self._key = 0.0, Rect(), (-1, 0)
        self._pose([], ())

    def draw(self, screen: Surface, view: Rect, zoom: float, blend: float, commander: Commander) -> None:
        if zoom != self._zoom:
            self._zoom, self._poses, self._kept = zoom, {}, Rect()
        if (key := (self._match.tick, commander.choices)) != self._key or not self._kept.contains(view):
            self._key, self._kept = key, view.inflate(OVERHANG, OVERHANG)
            # With everyone selected, outlines would say nothing.
            outlined = () if commander.whole_army else set(commander.selected)
            self._pose(self._visible_in(view.inflate(2 * OVERHANG, 2 * OVERHANG)), outlined)
        left, top, ahead = float(view.x), float(view.y), blend * TICK * zoom
        xs = [x + vx * ahead - left for x, vx in zip(self._xs, self._vxs, strict=True)]
        ys = [y + vy * ahead - top for y, vy in zip(self._ys, self._vys, strict=True)]
        screen.fblits(zip(self._pictures, zip(xs, ys, strict=True), strict=True))

    def _pose(self, units: list[Unit], selected: Container[Unit]) -> None:
        units.sort(key=attrgetter("y"))
        tick, zoom, poses = self._match.tick, self._zoom, self._poses
        hurt_since, struck_since = tick - FLASH_TICKS, tick - STRIKE_TICKS
        pictures, xs, ys = [], [], []
        for unit in units:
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
            pictures.append(own.pictures[frame])
            xs.append(unit.x * zoom - own.half_width)
            ys.append(unit.y * zoom - own.half_height)
        self._pictures, self._xs, self._ys = pictures, xs, ys
        self._vxs, self._vys = [unit.vx for unit in units], [unit.vy for unit in units]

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

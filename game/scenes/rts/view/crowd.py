"""Every unit in one call. They are culled, posed and sorted once a tick; a frame only slides them along."""

from collections.abc import Container
from operator import itemgetter

from pygame import Rect, Surface

from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.kinds import LIGHT, TICK
from game.scenes.rts.sim.match import Match
from game.scenes.rts.sim.sight import SEEN
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.view.sprites import FACING_LEFT, FLASH, SELECTED, STRIKE, WALK_FRAMES, Poses, Sprites

OVERHANG = 160
"""Screen pixels beyond the view in which units are kept, for tall ones and for a moving camera."""
FLASH_TICKS, STRIKE_TICKS = 2, 4


class Crowd:
    def __init__(self, match: Match, sprites: Sprites, fogged: bool) -> None:
        self._match, self._sprites, self._fogged = match, sprites, fogged
        self._placed: list[tuple[Surface, float, float, float, float, float]] = []
        self._poses: dict[str, Poses] = {}
        self._zoom, self._kept, self._key = 0.0, Rect(), (-1, 0)

    def draw(self, screen: Surface, view: Rect, zoom: float, blend: float, commander: Commander) -> None:
        if zoom != self._zoom:
            self._zoom, self._poses, self._kept = zoom, {}, Rect()
        if (key := (self._match.tick, commander.choices)) != self._key or not self._kept.contains(view):
            self._key, self._kept = key, view.inflate(OVERHANG, OVERHANG)
            # With everyone selected, rings would say nothing and hide the ground.
            ringed = () if commander.whole_army else set(commander.selected)
            self._pose(view.inflate(2 * OVERHANG, 2 * OVERHANG), ringed)
        left, top = view.topleft
        screen.fblits(
            [
                (picture, (x + dx * blend - left, y + dy * blend - top))
                for picture, x, y, dx, dy, _ in self._placed
            ]
        )

    def _pose(self, area: Rect, selected: Container[Unit]) -> None:
        world, zoom, poses, placed = self._match.world, self._zoom, self._poses, []
        tick, stride = world.tick, TICK * zoom
        left, top, right, bottom = (edge / zoom for edge in (*area.topleft, *area.bottomright))
        for unit in self._visible():
            x, y, kind = unit.x, unit.y, unit.kind
            if left < x < right and top < y < bottom:
                if tick - unit.hurt_at <= FLASH_TICKS:
                    frame = FLASH
                elif tick - unit.struck_at <= STRIKE_TICKS:
                    frame = STRIKE
                else:
                    frame = (tick + unit.id * 5) // (5 if unit.resting else 2) % WALK_FRAMES
                if unit.faces_left:
                    frame += FACING_LEFT
                if unit in selected:
                    frame += SELECTED
                if kind.name not in poses:
                    poses[kind.name] = self._sprites.poses(kind, zoom)
                pictures, half_width, half_height = poses[kind.name]
                corner_x, corner_y = x * zoom - half_width, y * zoom - half_height
                placed.append((pictures[frame], corner_x, corner_y, unit.vx * stride, unit.vy * stride, y))
        placed.sort(key=itemgetter(5))
        self._placed = placed

    def _visible(self) -> list[Unit]:
        """A shadow's lamp stays in view once it has been seen."""
        world, known = self._match.world, self._match.side.known
        if not self._fogged:
            return list(world.units.values())
        seen = world.sight.seen[LIGHT]
        remembered = [site.lamp for site in self._match.board.sites.values() if known[site.name] is not None]
        return [
            unit
            for unit in world.units.values()
            if unit.team == LIGHT or seen[unit.tile] == SEEN or (not unit.kind.cost and unit in remembered)
        ]

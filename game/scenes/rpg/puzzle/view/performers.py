"""The party in a puzzle: followers keep out of the way, and whoever's power is wanted steps out."""

from math import pi, sin

from game.core.easing import smooth
from game.core.geometry import Point, clamp
from game.scenes.rpg.puzzle.sim.play import BEAT_TICKS, PuzzleAction
from game.scenes.rpg.puzzle.sim.puzzle import HEAVY
from game.scenes.rpg.puzzle.view.pieces import shoved_to
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.loaded_map import LoadedMap
from game.scenes.rpg.sim.terrain import centre_of
from game.scenes.rpg.view.sprites import Staging

GATHER_TICKS = 8
STEP_OUT_TICKS = 3
ARMS_LENGTH = 0.72
SHOULDER = Point(0.42, -0.22)
"""Where one who hovers waits."""


class Performers:
    def __init__(self, loaded_map: LoadedMap, hovering: frozenset[str]) -> None:
        self._loaded_map, self._hovering = loaded_map, hovering
        self.gathered = float(loaded_map.board_here() is not None)
        """From 0, with everyone in line, to 1, with all behind the leader."""

    def tick(self, in_script: bool) -> None:
        """They come out to talk."""
        inside = self._loaded_map.board_here() is not None and not in_script
        self.gathered = clamp(self.gathered + (1 if inside else -1) / GATHER_TICKS, 0, 1)

    def staging(self, action: PuzzleAction | None, blend: float) -> dict[str, Staging | None]:
        """By character, for all who are not where the simulation has them. None is out of sight."""
        leader, *followers = self._loaded_map.party.actors
        here = leader.previous.blend(leader.position, blend)
        staged: dict[str, Staging | None] = {}
        for actor in followers if self.gathered else ():
            hovers = actor.character in self._hovering
            home = Point(here.x + SHOULDER.x, here.y + SHOULDER.y) if hovers else here
            place = actor.previous.blend(actor.position, blend).blend(home, self.gathered)
            staged[actor.character] = Staging(place, leader.facing) if hovers or self.gathered < 1 else None
        if action:
            staged |= self._perform(action, here, blend)
        return staged

    def _perform(self, action: PuzzleAction, here: Point, blend: float) -> dict[str, Staging | None]:
        move, age, leader = action.move, action.age + blend, self._loaded_map.leader.character
        piece, power = centre_of(action.board.puzzle.grid.cell(move.piece)), move.power
        if power.character in self._hovering:
            home = Point(here.x + SHOULDER.x, here.y + SHOULDER.y)
            out = smooth(clamp(1.25 * sin(pi * min(1, age / action.length) * 0.8), 0, 1))
            return {power.character: Staging(home.blend(Point(piece.x, piece.y + 0.02), out), move.direction)}
        out = clamp(min(age, action.length - age) / STEP_OUT_TICKS, 0, 1)
        (across, down), place = HEADINGS[move.direction], here
        if action.kind.rule in HEAVY:
            x, y = shoved_to(action, blend)
            place = Point(x - across * ARMS_LENGTH, y - down * ARMS_LENGTH)
        # The two change places, since a tile has no room for both.
        return {
            leader: None,
            power.character: Staging(here.blend(place, out), move.direction, power.pose, _frame(action)),
        }


def _frame(action: PuzzleAction) -> int:
    """A pose's three frames are the wind-up, the effort and the follow-through."""
    effort = BEAT_TICKS - 2 if action.kind.rule == "drum" else action.length // 4
    return 0 if action.age < effort else 1 if action.age < effort + max(3, action.length // 4) else 2

"""How the village bot works a puzzle: it searches for the fewest moves, and makes them by tapping."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.campaign.progress import Progress
from game.core.geometry import Cell, Point, clamp
from game.core.navigation import finish
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard, PuzzleMove
from game.scenes.rpg.puzzle.sim.grid import Cells
from game.scenes.rpg.puzzle.sim.obstacle import puzzle_before
from game.scenes.rpg.puzzle.sim.puzzle import HEAVY, Puzzle, PuzzleState
from game.scenes.rpg.puzzle.sim.solver import solve
from game.scenes.rpg.puzzle.sim.storage import powers_at_hand
from game.scenes.rpg.scene import RpgScene
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.story import Area, Npc
from game.scenes.rpg.sim.terrain import cell_of, centre_of
from game.tools.player import Player, StuckError

SECONDS_A_PIECE, SECONDS_A_MOVE = 1.0, 1.2
"""It looks a puzzle over and pauses before each move, as it reads a line. It never makes a wrong move."""
SETTLE_SECONDS = 0.4
MOST_MOVES = 200


class Aim(NamedTuple):
    puzzle: Puzzle
    cells: Cells


def aim_inside(area: Area, npc: Npc) -> Aim | None:
    """For an NPC that stands in a puzzle."""
    inside = (puzzle for puzzle in area.puzzles if puzzle.grid.of(npc.cells) and not npc.marks_puzzle)
    return next((Aim(puzzle, puzzle.grid.beside(puzzle.grid.of(npc.cells))) for puzzle in inside), None)


def is_beyond_powers(area: Area, npc: Npc, progress: Progress) -> bool:
    """Whether it stands in a puzzle that the party cannot solve yet."""
    if aim := aim_inside(area, npc):
        puzzle = aim.puzzle
        return (
            _search(puzzle, puzzle.first, puzzle.start, aim.cells, powers_at_hand(puzzle, progress)) is None
        )
    return False


def aim_before(sim: RpgSimulation, live_npc: LiveNpc) -> Aim | None:
    """What must be solved next on the way to an NPC that is out of reach."""
    puzzle = puzzle_before(sim.loaded_map, live_npc)
    return aim_inside(sim.loaded_map.area, live_npc.npc) or (Aim(puzzle, puzzle.goal) if puzzle else None)


class PuzzleWorker:
    def __init__(self, player: Player, tap: Callable[[Point], None]) -> None:
        self._player, self._tap = player, tap
        self._scene: RpgScene = player.scene
        self._sim = self._scene.sim

    def work(self, aim: Aim) -> None:
        """From inside the puzzle. It searches again after every move, so a clumsy tap costs only time."""
        sim, puzzle = self._sim, aim.puzzle
        self._player.wait(SECONDS_A_PIECE * len(list(sim.loaded_map.boards[puzzle].usable())))
        for _ in range(MOST_MOVES):
            if sim.runner or not (here := self._here(puzzle)):
                return
            board = sim.loaded_map.boards[puzzle]
            moves = _moves(sim, board, here, aim)
            if moves is None and board.state == puzzle.first and board.reachable(here) & puzzle.start:
                break
            if moves == ():
                return
            self._player.wait(SECONDS_A_MOVE)
            self._make(board, moves[0]) if moves else self.reset()
        raise StuckError(f"the party cannot solve the puzzle {puzzle.key}")

    def leave(self, puzzle: Puzzle) -> None:
        """Start it again, if that is the only way back to its start."""
        here = self._here(puzzle)
        if here and not self._sim.loaded_map.boards[puzzle].reachable(here) & puzzle.start:
            self.reset()

    def step_out(self, puzzle: Puzzle) -> None:
        """By its start."""
        self.leave(puzzle)
        self._stand_on(puzzle, puzzle.start)
        x, y = puzzle.grid.cell(puzzle.start)
        beside = (Cell(x + across, y + down) for across, down in HEADINGS.values())
        ways = [
            cell for cell in beside if self._sim.loaded_map.terrain.is_open(cell) and not puzzle.grid.at(cell)
        ]
        if not ways:
            raise StuckError(f"the start of the puzzle {puzzle.key} is not on its edge")
        self._tap_cell(ways[0])

    def reset(self) -> None:
        self._player.tap_target(self._player.text("puzzle.reset"))
        self._player.wait(SETTLE_SECONDS)

    def _make(self, board: PuzzleBoard, move: PuzzleMove) -> None:
        puzzle = board.puzzle
        within = board.reachable(self._here(puzzle))
        ways = list(board.moves(move.kind, move.piece, within, powers_at_hand(puzzle, self._sim.progress)))
        if len(ways) > 1 or move.piece & within or puzzle.kinds[move.kind].rule in HEAVY:
            self._stand_on(puzzle, move.stand)
            if self._here(puzzle) != move.stand:
                return
        self._tap_cell(puzzle.grid.cell(move.piece))

    def _stand_on(self, puzzle: Puzzle, stand: Cells) -> None:
        if self._here(puzzle) != stand:
            self._tap_cell(puzzle.grid.cell(stand))

    def _tap_cell(self, cell: Cell) -> None:
        """In a window too small for the whole puzzle, as near to it as can be tapped."""
        explore, scene = self._scene.explore, self._scene
        point = explore.view.to_screen(centre_of(cell))
        covered = any(button.rect.collidepoint(point) for button in explore.buttons())
        if covered or not explore.in_view(point):
            room = explore.hud.room.inflate(-16, -16)
            point = Point(clamp(point.x, room.left, room.right), clamp(point.y, room.top, room.bottom))
        self._tap(point)
        self._player.wait(0.1)
        self._player.until(lambda: scene.modes.name != "walking" and not self._sim.puzzle_play.busy)
        self._player.wait(SETTLE_SECONDS)

    def _here(self, puzzle: Puzzle) -> Cells:
        return puzzle.grid.at(cell_of(self._sim.loaded_map.leader.position))


def _moves(sim: RpgSimulation, board: PuzzleBoard, leader: Cells, aim: Aim) -> tuple[PuzzleMove, ...] | None:
    return _search(board.puzzle, board.state, leader, aim.cells, powers_at_hand(board.puzzle, sim.progress))


@lru_cache(maxsize=64)
def _search(
    puzzle: Puzzle, state: PuzzleState, leader: Cells, goal: Cells, powers: frozenset[str]
) -> tuple[PuzzleMove, ...] | None:
    return finish(solve(PuzzleBoard(puzzle, state), leader, goal, powers)).moves

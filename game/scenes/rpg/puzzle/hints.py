"""Help on request: a puzzle's written hints one at a time, and then its next move."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.core.geometry import Cell
from game.core.navigation import Job
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard, PuzzleMove
from game.scenes.rpg.puzzle.sim.solver import Solution, solve
from game.scenes.rpg.puzzle.sim.storage import has_power, powers_at_hand
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.terrain import cell_of
from game.ui.interface import Interface
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, TEXT
from game.ui.widgets import Button, Text, Widget

STATES_PER_TICK = 20


class Hints:
    """The search runs a little each tick, outside the simulation, and is dropped when the puzzle changes."""

    def __init__(self, ui: Interface, sim: RpgSimulation, say: Callable[[str], None]) -> None:
        self._ui, self._sim, self._say = ui, sim, say
        self._shown: Counter[str] = Counter()
        self._board: PuzzleBoard | None = None
        self._job: Job[Solution] | None = None
        self.move: PuzzleMove | None = None
        self.caption = ""

    def tick(self) -> None:
        board, progress = self._sim.loaded_map.board_here(), self._sim.progress
        if board is not self._board:
            self._board, self._job, self.move, self.caption = board, None, None, ""
            puzzle = board.puzzle if board else None
            if puzzle and puzzle.lesson and puzzle.key not in progress.puzzles and not self._lacking():
                self._search(puzzle.lesson)
        if self._job and (solution := self._job.advance(STATES_PER_TICK)):
            self._job, self.move = None, solution.moves[0] if solution.moves else None
            if not self.move and not self.caption:
                self._say("puzzle.dead_end" if solution.moves is None else "puzzle.is_open")

    def next_tap(self) -> Cell | None:
        """Where to stand for the move being shown, or once there, its piece."""
        if not (self._board and self.move):
            return None
        stand, piece = map(self._board.puzzle.grid.cell, (self.move.stand, self.move.piece))
        return piece if self.caption or cell_of(self._sim.loaded_map.leader.position) == stand else stand

    def sheet(self, board: PuzzleBoard, close: Callable[[], None]) -> Sheet:
        ui, puzzle = self._ui, board.puzzle
        sheet = Sheet(ui, ui.text(puzzle.title or "puzzle.hint"), [], close, dim=False, dock="corner")
        self._shown[puzzle.key] = self._shown[puzzle.key] or 1
        self._fill(sheet, board, close)
        return sheet

    def _fill(self, sheet: Sheet, board: PuzzleBoard, close: Callable[[], None], more: int = 0) -> None:
        ui, puzzle = self._ui, board.puzzle
        if lacking := self._lacking():
            sheet.update([Text(ui.text(lacking))], [])
            return
        self._shown[puzzle.key] += more
        hints = puzzle.hints[: self._shown[puzzle.key]]
        rows: list[Widget] = [Text(ui.text(hint), ACCENT if hint is hints[-1] else TEXT) for hint in hints]
        if len(hints) < len(puzzle.hints):
            button = Button(ui.text("puzzle.another_hint"), partial(self._fill, sheet, board, close, 1))
        else:
            button = Button(ui.text("puzzle.show_move"), partial(self._show_move, close))
        sheet.update(rows, [button])

    def _show_move(self, close: Callable[[], None]) -> None:
        close()
        self._search("")

    def _search(self, caption: str) -> None:
        if board := self._board:
            puzzle, here = board.puzzle, cell_of(self._sim.loaded_map.leader.position)
            powers = powers_at_hand(puzzle, self._sim.progress)
            self._job, self.caption = Job(solve(board, puzzle.grid.at(here), puzzle.goal, powers)), caption

    def _lacking(self) -> str:
        powers = self._board.puzzle.powers if self._board else ()
        return next((power.lacking for power in powers if not has_power(power, self._sim.progress)), "")

"""Working a puzzle: walking up to a piece, the time that a move takes, and taking moves back."""

from dataclasses import dataclass, replace

from game.core.geometry import Cell
from game.core.navigation import finish
from game.scenes.rpg.puzzle.sim.board import MoveResult, PuzzleBoard, PuzzleMove
from game.scenes.rpg.puzzle.sim.grid import Cells
from game.scenes.rpg.puzzle.sim.puzzle import HEAVY, PieceKind, Puzzle, PuzzleState
from game.scenes.rpg.puzzle.sim.short_cut import short_cut
from game.scenes.rpg.puzzle.sim.storage import has_power, powers_at_hand, with_state
from game.scenes.rpg.sim.commands import UsePiece
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.state import State
from game.scenes.rpg.sim.terrain import cell_of, centre_of

SHOVE_TICKS, TURN_TICKS, LIGHT_TICKS, FLIGHT_TICKS = 16, 11, 16, 30
BEAT_TICKS, ECHO_TICKS = 12, 9
"""Until a drum is struck, and for each round of sound to spread."""
FOLLOW_TICKS = 7
"""The end of a shove, in which the leader steps after the piece."""


@dataclass
class PuzzleAction:
    """A move under way. Nothing changes until its last tick."""

    board: PuzzleBoard
    move: PuzzleMove
    result: MoveResult
    length: int
    age: int = 0

    @property
    def kind(self) -> PieceKind:
        return self.board.puzzle.kinds[self.move.kind]


class PuzzlePlay:
    """Made anew for each map. Its cues are `solved`, `rewound` and `refused` with a string's key."""

    def __init__(self, state: State) -> None:
        self._state, self._map = state, state.loaded_map
        self._planned: tuple[Puzzle, PuzzleMove, bool] | None = None
        """The move that the leader is walking up to, and whether to make it on getting there."""
        self._history: list[tuple[Puzzle, PuzzleState, Cells]] = []
        self.action: PuzzleAction | None = None

    @property
    def busy(self) -> bool:
        return bool(self._planned or self.action)

    @property
    def can_undo(self) -> bool:
        board = self._map.board_here()
        return bool(board and self._history and self._history[-1][0] is board.puzzle)

    def would_undo(self, command: object) -> bool:
        """Whether it asks again for the brazier or drum that is being used."""
        action = self.action
        if action is None or not isinstance(command, UsePiece) or action.kind.rule not in ("brazier", "drum"):
            return False
        return action.board.puzzle.grid.at(Cell(command.x, command.y)) == action.move.piece

    def cancel(self) -> None:
        self._planned = None

    def use(self, cell: Cell) -> None:
        """Something heavy is only walked up to at first, so that no tap shoves it from an unchosen side."""
        board = self._map.board_at(cell)
        piece = board.puzzle.grid.at(cell) if board else 0
        index = next((index for index, at in board.usable() if at == piece), None) if board else None
        if board is None or index is None:
            return
        puzzle, kind = board.puzzle, board.puzzle.kinds[index]
        self._planned = None
        self._map.walker.stop()
        powers, here = powers_at_hand(puzzle, self._state.progress), self._here(puzzle)
        moves = list(board.moves(index, piece, board.open, powers))
        at_hand = next((move for move in moves if move.stand == here), None)
        can_fly = at_hand and isinstance(board.play(at_hand), MoveResult)
        if piece & board.reachable(here) and not can_fly:  # A post, which can be stood on.
            self._map.walk_to(centre_of(cell))
        elif kind.power and not has_power(kind.power, self._state.progress):
            self._refuse(cell, kind.power.lacking)
        elif move := at_hand or self._nearest(board, moves):
            self._planned = puzzle, move, move is at_hand or kind.rule not in HEAVY
            self._map.walk_to(centre_of(puzzle.grid.cell(move.stand)))
        else:
            self._refuse(cell, self._why_unreachable(board, kind))

    def undo(self) -> None:
        if self.can_undo:
            self._rewind(*self._history.pop())

    def reset(self) -> None:
        """Puts the leader back at the start as well, and can itself be undone."""
        if board := self._map.board_here():
            puzzle = board.puzzle
            self._history.append((puzzle, board.state, self._here(puzzle)))
            self._rewind(puzzle, puzzle.first, puzzle.start)

    def pass_through(self) -> None:
        if way := short_cut(self._map, self._state.progress):
            puzzle = way.board.puzzle
            if here := self._here(puzzle):
                self._history.append((puzzle, way.board.state, here))
            self._rewind(puzzle, way.landing.board.state, way.landing.leader)

    def step(self) -> None:
        if self.action:
            self._act(self.action)
        elif self._planned and self._map.walker.idle:
            (puzzle, move, wanted), self._planned = self._planned, None
            if self._here(puzzle) == move.stand:
                self._map.leader.facing = move.direction
                if wanted:
                    self._begin(self._map.boards[puzzle], move)

    def _nearest(self, board: PuzzleBoard, moves: list[PuzzleMove]) -> PuzzleMove | None:
        """Of those that can be walked to, and preferring one that is allowed."""
        start, ranks = self._map.leader.position, {}
        for move in moves:
            stand = centre_of(board.puzzle.grid.cell(move.stand))
            route = finish(self._map.terrain.plan(start, stand))
            if route[-1] == stand:
                length = 0.0
                for before, after in zip((start, *route), route, strict=False):
                    length += before.distance_to(after)
                ranks[move] = not isinstance(board.play(move), MoveResult), length
        return min(ranks, key=ranks.__getitem__, default=None)

    def _why_unreachable(self, board: PuzzleBoard, kind: PieceKind) -> str:
        far = kind.power if kind.rule == "post" else kind.far_power
        if far is None or board.state.wind is None:
            return "puzzle.out_of_reach"
        return "puzzle.not_downwind" if has_power(far, self._state.progress) else far.lacking

    def _begin(self, board: PuzzleBoard, move: PuzzleMove) -> None:
        result, kind = board.play(move), board.puzzle.kinds[move.kind]
        if isinstance(result, MoveResult):
            self.action = PuzzleAction(board, move, result, _ticks(board, kind, move))
        else:
            self._refuse(board.puzzle.grid.cell(move.piece), f"puzzle.{result}")

    def _act(self, action: PuzzleAction) -> None:
        action.age += 1
        puzzle, (board, leader) = action.board.puzzle, action.result
        start, end = (centre_of(puzzle.grid.cell(at)) for at in (action.move.stand, leader))
        self._map.walker.position = start.blend(end, max(0, 1 - (action.length - action.age) / FOLLOW_TICKS))
        if action.age == action.length:
            self.action = None
            self._history.append((puzzle, action.board.state, action.move.stand))
            progress = with_state(self._state.progress, puzzle, board.state)
            if board.reachable(leader) & puzzle.goal and puzzle.key not in progress.flags:
                progress = replace(progress, flags=progress.flags | {puzzle.key})
                self._state.cues.append(Cue("solved"))
            self._state.update(progress)

    def _rewind(self, puzzle: Puzzle, state: PuzzleState, leader: Cells) -> None:
        self._planned = None
        self._map.put_party(centre_of(puzzle.grid.cell(leader)))
        self._state.update(with_state(self._state.progress, puzzle, state))
        self._state.cues.append(Cue("rewound"))

    def _refuse(self, cell: Cell, reason: str) -> None:
        self._map.leader.face(centre_of(cell))
        self._state.cues.append(Cue("refused", (reason,)))

    def _here(self, puzzle: Puzzle) -> Cells:
        return puzzle.grid.at(cell_of(self._map.leader.position))


def _ticks(board: PuzzleBoard, kind: PieceKind, move: PuzzleMove) -> int:
    if kind.rule in HEAVY:
        return SHOVE_TICKS
    if kind.rule == "drum":
        return BEAT_TICKS + ECHO_TICKS * len(board.echoes(kind, move.piece))
    if kind.rule == "vane":
        return TURN_TICKS
    return LIGHT_TICKS if board.puzzle.grid.beside(move.piece) & move.stand else FLIGHT_TICKS

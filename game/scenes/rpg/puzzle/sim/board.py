"""A puzzle in one state: where one can walk, and what each piece would do."""

from collections.abc import Collection, Iterator
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple

from game.campaign.progress import Facing
from game.scenes.rpg.puzzle.sim.grid import Cells, each
from game.scenes.rpg.puzzle.sim.puzzle import HEAVY, USABLE, PieceKind, Power, Puzzle, PuzzleState, Rule

CLOCKWISE: dict[Facing, Facing] = {"up": "right", "right": "down", "down": "left", "left": "up"}

Refusal = Literal["stuck", "no_flame", "underfoot", "laden", "no_gap"]


class PuzzleMove(NamedTuple):
    """Standing on `stand`, face `direction` and use the piece on `piece`."""

    kind: int
    piece: Cells
    stand: Cells
    direction: Facing
    power: Power


class MoveResult(NamedTuple):
    board: "PuzzleBoard"
    leader: Cells


class PuzzleBoard:
    def __init__(self, puzzle: Puzzle, state: PuzzleState) -> None:
        self.puzzle, self.state = puzzle, state
        self.lit = self._reach("lamp", -1) | self._reach("brazier", state.on)
        paths = self.pieces("light_path") & self.lit | self.pieces("dark_path") & ~self.lit
        self.floor = puzzle.ground | state.sunk | paths
        self.heavy = self.pieces(*HEAVY)
        self.solid = self.heavy | self.pieces("brazier", "vane", "drum") | self.pieces("gate") & ~state.on
        self.rope = state.line & puzzle.water & ~state.sunk
        self.open = (self.floor | self.rope) & ~self.solid

    def pieces(self, *rules: Rule) -> Cells:
        cells, by_rule, places = 0, self.puzzle.by_rule, self.state.places
        for rule in rules:
            for index in by_rule[rule]:
                cells |= places[index]
        return cells

    @property
    def spare_flames(self) -> int | None:
        flames = self.puzzle.flames
        return None if flames is None else flames - (self.pieces("brazier") & self.state.on).bit_count()

    def usable(self) -> Iterator[tuple[int, Cells]]:
        """Each piece that answers a tap, with the index of its kind."""
        for index, kind in enumerate(self.puzzle.kinds):
            if kind.rule in USABLE:
                yield from ((index, piece) for piece in each(self.state.places[index]))

    def reachable(self, leader: Cells) -> Cells:
        return self.puzzle.grid.flood(leader, self.open)

    def moves(self, index: int, piece: Cells, within: Cells, powers: Collection[str]) -> Iterator[PuzzleMove]:
        """The ways of trying one piece from any of the cells `within`, be they allowed or not."""
        grid, kind, wind = self.puzzle.grid, self.puzzle.kinds[index], self.state.wind
        near, far = (None, kind.power) if kind.rule == "post" else (kind.power, kind.far_power)
        if near and near.name in powers and grid.beside(piece) & within:
            for direction in CLOCKWISE:
                if stand := grid.step(piece, direction, -1) & within:
                    yield PuzzleMove(index, piece, stand, direction, near)
        if far and wind and far.name in powers:
            for stand in each(self.upwind(piece, wind, kind.flight) & within & ~grid.beside(piece)):
                yield PuzzleMove(index, piece, stand, wind, far)

    def play(self, move: PuzzleMove) -> MoveResult | Refusal:
        kind = self.puzzle.kinds[move.kind]
        state = self._changed(kind, move)
        if isinstance(state, str):
            return state
        board, leader = PuzzleBoard(self.puzzle, state), move.piece if kind.rule in HEAVY else move.stand
        if afloat := board.heavy & ~board.floor:
            if afloat & ~board.pieces("block"):
                return "stuck" if kind.rule in HEAVY else "laden"
            board = board._sink(afloat)
        return MoveResult(board, leader) if leader & board.open else "underfoot"

    def echoes(self, kind: PieceKind, drum: Cells) -> list[tuple[Cells, Cells]]:
        """What sounds and where it is heard: first the drum, then each round of bells that it sets off."""
        heard = self.puzzle.grid.around(drum, kind.reach)
        rounds, silent = [(drum, heard)], self.pieces("bell")
        while ringing := silent & heard:
            silent &= ~ringing
            heard = self._reach("bell", ringing)
            rounds.append((ringing, heard))
        return rounds

    def earshot(self, kind: PieceKind, drum: Cells) -> Cells:
        return reduce(or_, (heard for _, heard in self.echoes(kind, drum)))

    def _changed(self, kind: PieceKind, move: PuzzleMove) -> PuzzleState | Refusal:
        state = self.state
        match kind.rule:
            case "brazier" if not state.on & move.piece and self.spare_flames == 0:
                return "no_flame"
            case "brazier":
                return state._replace(on=state.on ^ move.piece)
            case "vane":
                return state._replace(wind=CLOCKWISE[state.wind or "left"])
            case "post":
                return self._tied(move)
            case "drum":
                return self._beaten(kind, move.piece)
        return self._shoved(move)

    def _shoved(self, move: PuzzleMove) -> PuzzleState | Refusal:
        puzzle, places = self.puzzle, list(self.state.places)
        free = (puzzle.ground | puzzle.water) & ~(self.solid | self.rope | self.pieces("post"))
        if not (onto := puzzle.grid.step(move.piece, move.direction) & free):
            return "stuck"
        places[move.kind] ^= move.piece | onto
        return self.state._replace(places=tuple(places))

    def _tied(self, move: PuzzleMove) -> PuzzleState | Refusal:
        line = end = move.stand
        while end != move.piece:
            end = self.puzzle.grid.step(end, move.direction)
            line |= end
        spans = line & ~move.stand & self.puzzle.water & ~self.state.sunk
        return self.state._replace(line=line) if spans & ~self.rope else "no_gap"

    def _beaten(self, kind: PieceKind, drum: Cells) -> PuzzleState:
        """Gates swing, unless something heavy holds them open, and flames blow out."""
        heard = self.earshot(kind, drum)
        on = self.state.on ^ heard & self.pieces("gate") & ~self.heavy
        return self.state._replace(on=on & ~(heard & self.pieces("brazier")))

    def _sink(self, blocks: Cells) -> "PuzzleBoard":
        kinds, state = self.puzzle.kinds, self.state
        places = (
            at & ~blocks if kind.rule == "block" else at for kind, at in zip(kinds, state.places, strict=True)
        )
        return PuzzleBoard(self.puzzle, state._replace(places=tuple(places), sunk=state.sunk | blocks))

    def upwind(self, piece: Cells, wind: Facing, flight: int) -> Cells:
        """The cells from which nothing stands in the way of a flight to the piece."""
        cells, clear = 0, (self.puzzle.ground | self.puzzle.water) & ~self.solid
        for _ in range(flight):
            piece = self.puzzle.grid.step(piece, wind, -1) & clear
            cells |= piece
        return cells

    def _reach(self, rule: Rule, among: Cells) -> Cells:
        cells, puzzle = 0, self.puzzle
        for index in puzzle.by_rule[rule]:
            cells |= puzzle.grid.around(self.state.places[index] & among, puzzle.kinds[index].reach)
        return cells

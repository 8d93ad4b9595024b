"""A puzzle's state in a story's progress."""

from dataclasses import replace
from zlib import crc32

from game.campaign.progress import Progress, SavedPuzzle
from game.core.geometry import Cell
from game.scenes.rpg.puzzle.sim.grid import Cells
from game.scenes.rpg.puzzle.sim.puzzle import Power, Puzzle, PuzzleState
from game.scenes.rpg.sim.conditions import holds


def state_of(puzzle: Puzzle, progress: Progress) -> PuzzleState:
    """A puzzle that has been redrawn since the save starts afresh."""
    saved, of = progress.puzzles.get(puzzle.key), puzzle.grid.of
    if saved is None or saved.layout != _layout(puzzle):
        return puzzle.first
    places = zip(puzzle.kinds, puzzle.first.places, strict=True)
    moved = tuple(of(saved.moved[kind.name]) if kind.name in saved.moved else at for kind, at in places)
    return PuzzleState(moved, of(saved.on), of(saved.sunk), of(saved.line), saved.wind)


def with_state(progress: Progress, puzzle: Puzzle, state: PuzzleState) -> Progress:
    def listed(cells: Cells) -> tuple[Cell, ...]:
        return tuple(puzzle.grid.cells(cells))

    places = zip(puzzle.kinds, state.places, puzzle.first.places, strict=True)
    moved = {kind.name: listed(now) for kind, now, first in places if now != first}
    saved = SavedPuzzle(
        _layout(puzzle), moved, listed(state.on), listed(state.sunk), listed(state.line), state.wind
    )
    raised = (flag for flag, cells in puzzle.flags.items() if cells & state.on)
    flags = progress.flags.difference(puzzle.flags).union(raised)
    return replace(progress, puzzles={**progress.puzzles, puzzle.key: saved}, flags=flags)


def has_power(power: Power, progress: Progress) -> bool:
    return holds(power.condition, progress)


def powers_at_hand(puzzle: Puzzle, progress: Progress) -> frozenset[str]:
    return frozenset(power.name for power in puzzle.powers if has_power(power, progress))


def _layout(puzzle: Puzzle) -> int:
    grid = puzzle.grid
    return crc32(repr((grid.left, grid.top, grid.width, puzzle.ground, puzzle.water, *puzzle.first)).encode())

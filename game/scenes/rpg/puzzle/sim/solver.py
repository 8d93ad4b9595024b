"""Breadth-first search over a puzzle's states: for hints, for the bot and for `check`."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.core.navigation import Work
from game.scenes.rpg.puzzle.sim.board import MoveResult, PuzzleBoard, PuzzleMove
from game.scenes.rpg.puzzle.sim.grid import Cells

MOST_STATES = 20_000
"""A search gives up here, so that no puzzle can hang `check` or a hint."""


class Position(NamedTuple):
    """A state, the cells that the party can walk to in it, and a shortest way of getting there."""

    board: PuzzleBoard
    region: Cells
    moves: tuple[PuzzleMove, ...]


class Solution(NamedTuple):
    moves: tuple[PuzzleMove, ...] | None
    """None if there is none."""
    gave_up: bool = False


def next_positions(position: Position, powers: Collection[str]) -> Iterator[Position]:
    board = position.board
    for index, piece in board.usable():
        for move in board.moves(index, piece, position.region, powers):
            if isinstance(result := board.play(move), MoveResult):
                yield Position(result.board, result.board.reachable(result.leader), (*position.moves, move))


def every_position(board: PuzzleBoard, leader: Cells, powers: Collection[str]) -> Iterator[Position]:
    """Each once, the nearest first."""
    first = Position(board, board.reachable(leader), ())
    seen, waiting = {(board.state, first.region)}, deque([first])
    yield first
    while waiting:
        for position in next_positions(waiting.popleft(), powers):
            if (key := (position.board.state, position.region)) not in seen:
                seen.add(key)
                waiting.append(position)
                yield position


def solve(board: PuzzleBoard, leader: Cells, goal: Cells, powers: Collection[str]) -> Work[Solution]:
    """The fewest moves that open a way to `goal`. Its work is counted in states."""
    for count, position in enumerate(every_position(board, leader, powers)):
        if position.region & goal:
            return Solution(position.moves)
        if count >= MOST_STATES:
            return Solution(None, gave_up=True)
        yield 1
    return Solution(None)

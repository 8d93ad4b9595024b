"""The minigame's rules. They use no pygame, clock or `random`, so a replay comes out the same anywhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from game.api import Data, Rng, digest_of

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""Clockwise from the top. A tile is the set of sides that its wire reaches."""


@dataclass(frozen=True)
class Board:
    """An entry of data/relays.plist."""

    size: Annotated[int, Data("Tiles along a side", 3, 7)]


@dataclass(frozen=True)
class Turn:
    tile: int


class Circuit:
    def __init__(self, board: Board, seed: int) -> None:
        self.size, self.tick, self.moves = board.size, 0, 0
        self.source = self.size // 2 * (self.size + 1)
        rng = Rng(seed)
        self.solution = self._grow(rng)
        self.sockets = {tile for tile, wire in enumerate(self.solution) if len(wire) == 1} - {self.source}
        self.wires, self.live = list(self.solution), set(self.sockets)
        while len(self.sockets & self.live) > 1:
            for tile in range(len(self.wires)):
                self.turn(tile, rng.below(4))

    @property
    def solved(self) -> bool:
        return self.sockets <= self.live

    def step(self, commands: Sequence[Turn]) -> list[Turn]:
        """Returns the turns that were made."""
        self.tick += 1
        made = []
        for command in commands:
            if not self.solved and 0 <= command.tile < len(self.wires):
                self.turn(command.tile)
                self.moves += 1
                made.append(command)
        return made

    def turn(self, tile: int, quarters: int = 1) -> None:
        self.wires[tile] = frozenset((side + quarters) % 4 for side in self.wires[tile])
        self.live, waiting = {self.source}, [self.source]
        while waiting:
            for side, other in self._beside(here := waiting.pop()):
                if (
                    side in self.wires[here]
                    and (side + 2) % 4 in self.wires[other]
                    and other not in self.live
                ):
                    self.live.add(other)
                    waiting.append(other)

    def digest(self) -> str:
        return digest_of(self.tick, self.moves, [sorted(wire) for wire in self.wires])

    def _beside(self, tile: int) -> Iterator[tuple[int, int]]:
        row, column = divmod(tile, self.size)
        for side, (across, down) in enumerate(SIDES):
            if 0 <= column + across < self.size and 0 <= row + down < self.size:
                yield side, tile + across + down * self.size

    def _grow(self, rng: Rng) -> list[frozenset[int]]:
        """A random tree that joins every tile to the source, so there is always an answer."""
        wires: dict[int, set[int]] = {self.source: set()}
        while len(wires) < self.size**2:
            ways = [(tile, *way) for tile in wires for way in self._beside(tile) if way[1] not in wires]
            tile, side, other = rng.choice(ways)
            wires[tile].add(side)
            wires[other] = {(side + 2) % 4}
        return [frozenset(wires[tile]) for tile in sorted(wires)]

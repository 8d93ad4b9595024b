"""A course: the stones to cross, and the rules for crossing them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.core.geometry import clamp
from game.scenes.jump.request import GREATEST_BONUS, WISP, Prize
from game.scenes.jump.sim.blocks import Block, Stone
from game.scenes.jump.sim.endless import endless_stones
from game.scenes.jump.sim.flight import RANGE_PER_MS, Point3

NARROW_CENTRE_MS = 47
WIDE_CENTRE_MS = 90
FULL_BONUS_SHARE = 0.7


@dataclass(frozen=True, slots=True)
class Fork:
    """A second way on from the stone at index `after`. Its stones stand in for as many of the main way's.

    It sets off to the other side, and its last stone stands just where the main way's does.
    """

    after: int
    stones: tuple[Stone, ...]

    @property
    def span(self) -> range:
        return range(self.after + 1, self.after + 1 + len(self.stones))


@dataclass(frozen=True, slots=True)
class Course:
    """A story crossing if it has `stones`; otherwise the endless river of `seed`."""

    seed: int = 0
    stones: tuple[Stone, ...] = ()
    assisted: bool = False
    forks: tuple[Fork, ...] = ()
    centre_prize: Prize | None = None
    fall_cost: int = 0
    musters: bool = True
    """Whether its wisps join an army."""

    @property
    def endless(self) -> bool:
        return not self.stones

    @property
    def centre_radius(self) -> float:
        window_ms = NARROW_CENTRE_MS if self.endless and not self.assisted else WIDE_CENTRE_MS
        return window_ms * RANGE_PER_MS / 2

    def bonus_for(self, wisps: int) -> float:
        """What a crossing adds to the army: nothing for merely getting over, and all short of perfection."""
        if not self.musters:
            return 0.0
        jumps = len(self.stones) - 1
        spare = jumps + sum(stone.look.bonus > 0 for stone in self.stones[1:-1])
        jumps += (free := sum(stone.springs for stone in self.stones))
        spare -= free
        spare += sum(stone.prize.count for stone in self.stones if stone.prize and stone.prize.kind == WISP)
        return GREATEST_BONUS * clamp((wisps - jumps) / (spare * FULL_BONUS_SHARE), 0, 1)

    def fork_after(self, index: int) -> Fork | None:
        return next((fork for fork in self.forks if fork.after == index), None)

    def stones_by(self, detours: Collection[int]) -> list[Stone]:
        """Taking the second way at each fork whose `after` is listed."""
        stones = list(self.stones)
        for fork in self.forks:
            if fork.after in detours:
                stones[fork.span.start : fork.span.stop] = fork.stones
        return stones

    def blocks(self, detours: Collection[int] = ()) -> Iterator[Block]:
        stones = endless_stones(self.seed) if self.endless else iter(self.stones_by(detours))
        first = next(stones)
        block = Block(0, first, Point3(0.0, first.top, 0.0))
        yield block
        for stone in stones:
            block = block.berth.followed_by(stone)
            yield block

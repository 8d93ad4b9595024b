"""The ways that a run has taken at forks, and the prizes that it has woken."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import fsum

from game.scenes.jump.request import WISP, Prize
from game.scenes.jump.sim.blocks import Block, Stone
from game.scenes.jump.sim.course import Course


class ChosenWays:
    def __init__(self, course: Course, detours: Iterable[int] = (), woken: Iterable[int] = ()) -> None:
        self._course = course
        self.detours = sorted(detours)
        """The `after` of each fork at which the second way is chosen."""
        self.woken = sorted(woken)
        """The indices of the stones that have given their prize."""

    def blocks(self) -> Iterator[Block]:
        return self._course.blocks(self.detours)

    def other_way(self, block: Block) -> Block | None:
        """The first block of the way not chosen. A prize closes it, or a fall would win both ways' prizes."""
        fork = self._course.fork_after(block.index)
        if fork is None or any(index in fork.span for index in self.woken):
            return None
        main = self._course.stones[fork.after + 1]
        return block.followed_by(main if fork.after in self.detours else fork.stones[0])

    def switch(self, after: int) -> None:
        self.detours = sorted({*self.detours} ^ {after})

    def prizes_beyond(self, first: Block) -> list[Prize]:
        """What waits on the way that starts with this block."""
        return [stone.prize for stone in self._ways(first)[0] if stone.prize]

    def is_risky(self, first: Block) -> bool:
        """Whether the way that starts with this block has less to land on than the other."""
        this, other = (fsum(stone.width for stone in way) for way in self._ways(first))
        return this < other

    def prize_on(self, block: Block) -> Prize | None:
        return None if block.index in self.woken else block.stone.prize

    def wake(self, block: Block) -> Prize | None:
        if prize := self.prize_on(block):
            self.woken.append(block.index)
        return prize

    def prizes(self, centres: int) -> list[Prize]:
        stones, each_centre = self._course.stones_by(self.detours), self._course.centre_prize
        woken = [stones[index].prize for index in self.woken] + [each_centre] * centres
        return [prize for prize in woken if prize]

    def flock(self, wisps: int, centres: int) -> tuple[tuple[str, int], ...]:
        """How many there are of each kind. `wisps` already counts those from prizes."""
        counts = Counter({WISP: wisps})
        for prize in self.prizes(centres):
            counts[prize.kind] += prize.count * (prize.kind != WISP)
        return tuple(counts.items())

    def missed_nothing(self, rests: int) -> bool:
        """Whether it rested wherever it could, and at no fork took the way with fewer prizes."""
        course = self._course
        taken, passed = (
            course.stones_by(self.detours),
            course.stones_by({each.after for each in course.forks} - {*self.detours}),
        )
        richest = all(_prizes(taken, fork.span) >= _prizes(passed, fork.span) for fork in course.forks)
        return richest and rests >= sum(stone.look.bonus > 0 for stone in taken[1:-1])

    def _ways(self, first: Block) -> tuple[Sequence[Stone], Sequence[Stone]]:
        """The way that starts with this block, and then the other."""
        fork = self._course.fork_after(first.index - 1)
        assert fork is not None
        main = self._course.stones[fork.span.start : fork.span.stop]
        return (fork.stones, main) if first.stone is fork.stones[0] else (main, fork.stones)


def _prizes(stones: Sequence[Stone], span: range) -> int:
    return sum(stones[index].prize is not None for index in span)

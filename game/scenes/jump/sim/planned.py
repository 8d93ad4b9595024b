"""Lays out the crossing that a `CrossingPlan` asks for. One seed always gives the same one."""

from dataclasses import replace

from game.core.geometry import clamp
from game.core.rng import Rng
from game.scenes.jump.request import CrossingPlan, Prize
from game.scenes.jump.sim.blocks import LEAF_LEVEL, BlockLook, Stone
from game.scenes.jump.sim.course import Course, Fork
from game.scenes.jump.sim.endless import DRIFTING_LEAF, PLAIN_LOOKS, SINKING_LEAF

MOST_JUMPS = 200
FORK_JUMPS = 4
"""One to the stone where the ways part, and three along either."""
PARTING_GAPS = (4.4, 5.0)
"""Short, so that both ways are in view on a phone."""
LEAST_GAP, LEAST_LEAF_GAP = 4.2, 5.2
LEAVES_FROM = 0.3


def planned_course(plan: CrossingPlan, seed: int, last: BlockLook, assisted: bool = False) -> Course:
    layout = _Layout(Rng(seed), clamp(plan.hardness, 0, 1))
    plain = min(plan.jumps, MOST_JUMPS) - 1 - FORK_JUMPS * len(plan.forks) - len(plan.prizes)
    singles: list[Prize | None] = [None] * max(0, plain)
    for prize in plan.prizes:
        singles.insert(layout.rng.below(len(singles) + 1), prize)
    stretches = len(plan.forks) + 1
    for stretch in range(stretches):
        for single in singles[stretch::stretches]:
            layout.add_stone(single)
        if stretch < len(plan.forks):
            layout.add_fork(*plan.forks[stretch])
    for index, hint in enumerate(plan.hints[: layout.forks[0].after if layout.forks else len(layout.stones)]):
        layout.stones[index] = replace(layout.stones[index], hint=hint)
    stones = (*layout.stones, Stone(last, layout.gap(), layout.side()))
    return Course(seed, stones, assisted, tuple(layout.forks), plan.centre_prize, max(0, plan.fall_cost))


class _Layout:
    def __init__(self, rng: Rng, hardness: float) -> None:
        self.rng, self._hardness = rng, hardness
        self.stones, self.forks = [Stone(rng.choice(PLAIN_LOOKS))], list[Fork]()

    def gap(self, least: float = LEAST_GAP) -> float:
        return self.rng.uniform(least, 6 + 2 * self._hardness)

    def side(self) -> bool:
        """At random, but never three times running."""
        first, second = (self.stones * 2)[-2:]
        return not first.leftward if first.leftward == second.leftward else self.rng.chance(0.5)

    def add_stone(self, prize: Prize | None) -> None:
        rng, side = self.rng, self.side()
        if not prize and self._hardness >= LEAVES_FROM and rng.chance(self._hardness / 2):
            leaf = rng.choice((DRIFTING_LEAF, SINKING_LEAF))
            self.stones.append(Stone(leaf, self.gap(LEAST_LEAF_GAP), side, level=LEAF_LEVEL))
        else:
            self.stones.append(replace(self._plain(self.gap(), side, self._size()), prize=prize))

    def add_fork(self, easy: Prize | None, risky: Prize | None) -> None:
        """Both ways make the same three jumps in another order, and so meet."""
        self.stones.append(replace(self._plain(self.gap(), self.side(), 0), checkpoint=True))
        side, middle_side, middle_gap = self.rng.chance(0.5), self.rng.chance(0.5), self.gap()
        out, back = (self.rng.uniform(*PARTING_GAPS) for _ in range(2))
        meeting = replace(self._plain(back, not side, 0), checkpoint=True)
        wide, narrow = int(1.5 * self._hardness), 2 + round(self._hardness)
        other = (
            self._plain(back, not side, narrow),
            replace(self._plain(middle_gap, middle_side, narrow + 1), prize=risky),
            replace(meeting, gap=out, leftward=side),
        )
        self.forks.append(Fork(len(self.stones) - 1, other))
        self.stones += [
            self._plain(out, side, wide),
            replace(self._plain(middle_gap, middle_side, wide), prize=easy),
            meeting,
        ]

    def _size(self) -> int:
        return int(self.rng.uniform(1.5 * self._hardness, 1.5 + 2.4 * self._hardness))

    def _plain(self, gap: float, leftward: bool, size: int) -> Stone:
        return Stone(self.rng.choice(PLAIN_LOOKS), gap, leftward, size)

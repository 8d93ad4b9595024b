"""Lays out the endless river.

Challenge links replay these courses, so any change to what a seed gives needs a new link version.
Difficulty follows the stones crossed, not the points scored: rivals on one seed meet the same river.
"""

from collections.abc import Iterator
from itertools import count

from game.core.rng import Rng
from game.scenes.jump.sim.blocks import (
    DRIFT_REACH,
    FARTHEST_GAP,
    HIGHEST_LEVEL,
    LEAF_LEVEL,
    NEAREST_GAP,
    STEEPEST_STEP,
    WIDTHS,
    Behaviour,
    BlockLook,
    Stone,
)

# The shapes of these are part of the link format, so data can dress them but not change them.
PLAIN_LOOKS = (
    BlockLook("stone", round=False),
    BlockLook("crate", round=False),
    BlockLook("pier", round=False),
    BlockLook("porcelain", round=False),
    BlockLook("bale", round=False),
    BlockLook("parcel", round=False),
    BlockLook("stump", round=True),
    BlockLook("barrel", round=True),
    BlockLook("millstone", round=True),
    BlockLook("steamer", round=True),
    BlockLook("toadstool", round=True),
    BlockLook("pillar", round=True),
)
BONUS_LOOKS = (
    BlockLook("tea", round=True, bonus=5),
    BlockLook("drum", round=True, bonus=10),
    BlockLook("shrine", round=False, bonus=15),
    BlockLook("bell", round=True, bonus=30),
)
DRIFTING_LEAF = BlockLook("drifting_leaf", round=True, behaviour=Behaviour.DRIFTS)
SINKING_LEAF = BlockLook("sinking_leaf", round=True, behaviour=Behaviour.SINKS)
LOOKS = {look.name: look for look in (*PLAIN_LOOKS, *BONUS_LOOKS, DRIFTING_LEAF, SINKING_LEAF)}

HARDEST_FROM = 90
BONUSES_FROM = 4
HEIGHTS_FROM = 14
LEAVES_FROM = 22
SMALLEST_LEAF = 3
STEP_CLEARANCE = 1.5
WIDEST_MEANDER = 9.0
# Cheap bonuses are common and the bell is rare.
BONUS_DECK = tuple(
    look for look, copies in zip(BONUS_LOOKS, (4, 3, 2, 1), strict=True) for _ in range(copies)
)


def endless_stones(seed: int) -> Iterator[Stone]:
    rng = Rng(seed)
    stone = Stone(PLAIN_LOOKS[0])
    meander = 0.0
    for index in count(1):
        yield stone
        difficulty = min(index / HARDEST_FROM, 1.0)
        look = _choose_look(rng, index, stone)
        size = _choose_size(rng, difficulty, look)
        level = _choose_level(rng, index, stone, look)
        nearest = max(NEAREST_GAP, least_gap(stone, Stone(look, size=size, level=level)))
        farthest = min(FARTHEST_GAP, max(nearest, 5.6) + 1.0 + 4.0 * difficulty)
        gap = rng.uniform(nearest + 0.8 * difficulty, farthest)
        # The farther the course has strayed to one side, the likelier it turns back.
        leftward = index > 1 and rng.uniform(-WIDEST_MEANDER, WIDEST_MEANDER) < meander
        meander += -gap if leftward else gap
        stone = Stone(look, gap, leftward, size, level)


def least_gap(before: Stone, after: Stone) -> float:
    """The closest two stones may stand, leaving room to clear a step and for a leaf to drift."""
    water = 0.5 if before.top == after.top else STEP_CLEARANCE
    drift = DRIFT_REACH if after.look.behaviour is Behaviour.DRIFTS else 0.0
    return (before.width + after.width) / 2 + water + drift


def _choose_look(rng: Rng, index: int, before: Stone) -> BlockLook:
    roll = rng.random()
    if index >= LEAVES_FROM and before.level - STEEPEST_STEP <= LEAF_LEVEL and roll < 0.24:
        return DRIFTING_LEAF if roll < 0.12 else SINKING_LEAF
    if index >= BONUSES_FROM and not before.look.bonus and roll > 0.86:
        return rng.choice(BONUS_DECK)
    return rng.choice([look for look in PLAIN_LOOKS if look != before.look])


def _choose_size(rng: Rng, difficulty: float, look: BlockLook) -> int:
    smallest = len(WIDTHS) - 1 if look.behaviour is Behaviour.STILL else SMALLEST_LEAF
    return min(smallest, int(rng.uniform(2.5 * difficulty, 0.8 + 5.2 * difficulty)))


def _choose_level(rng: Rng, index: int, before: Stone, look: BlockLook) -> int:
    if look.behaviour is not Behaviour.STILL:
        return LEAF_LEVEL
    if before.level < 0:
        return 0
    if index < HEIGHTS_FROM:
        return before.level
    step = rng.choice((-STEEPEST_STEP, -STEEPEST_STEP, -1, 0, 0, 0, 0, 1, STEEPEST_STEP))
    return min(max(before.level + step, 0), HIGHEST_LEVEL)

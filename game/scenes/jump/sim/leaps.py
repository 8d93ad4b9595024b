"""The record of a run: three bytes a jump."""

from collections.abc import Iterator
from typing import NamedTuple

from game.scenes.jump.sim.blocks import DRIFT_TICKS, SINK_TICKS
from game.scenes.jump.sim.piece import FULL_CHARGE_MS

LEAP_BYTES = 3
MOST_LEAPS = 2500
HOLD_VALUES = FULL_CHARGE_MS + 1
STAY_VALUES = SINK_TICKS + DRIFT_TICKS


class Leap(NamedTuple):
    stay_ticks: int
    """From landing to taking off again."""
    held_ms: int


class LeapLog:
    """Holds the first `MOST_LEAPS` jumps of a run."""

    def __init__(self, packed: bytes = b"") -> None:
        self.packed = bytearray(packed)

    def append(self, leap: Leap) -> None:
        if len(self) < MOST_LEAPS:
            self.packed += (_folded(leap.stay_ticks) * HOLD_VALUES + leap.held_ms).to_bytes(LEAP_BYTES)

    def __len__(self) -> int:
        return len(self.packed) // LEAP_BYTES

    def __iter__(self) -> Iterator[Leap]:
        for start in range(0, len(self.packed), LEAP_BYTES):
            yield Leap(*divmod(int.from_bytes(self.packed[start : start + LEAP_BYTES]), HOLD_VALUES))


def _folded(stay_ticks: int) -> int:
    """Once every timer has run out, a stay one whole drift shorter has the same result."""
    if stay_ticks < STAY_VALUES:
        return stay_ticks
    return SINK_TICKS + (stay_ticks - SINK_TICKS) % DRIFT_TICKS

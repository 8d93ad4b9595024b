"""The jump stage's clock."""

TICK_RATE = 60
MS_PER_TICK = 1000 / TICK_RATE


def ticks_in(milliseconds: int) -> int:
    return milliseconds * TICK_RATE // 1000

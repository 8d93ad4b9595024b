"""Spreads a tick's work evenly over the frames before it."""

from math import ceil

TICK_FRAME_SHARE = 0.4
"""The frame that commits a tick has work enough, and takes this much of an even share."""


class Pacing:
    def __init__(self) -> None:
        self._blend, self._stride = 0.0, 1.0

    def share_due(self, blend: float, done: float) -> float:
        """How much of the next tick should be prepared by the end of this frame."""
        ticked = blend <= self._blend
        self._stride += (blend - self._blend + ticked - self._stride) / 2
        self._blend = blend
        later_frames = ceil((1 - blend) / self._stride - 0.1) - 1
        if later_frames <= 0:
            return 1.0
        weight = TICK_FRAME_SHARE if ticked else 1.0
        return done + (1 - done) * weight / (weight + later_frames)

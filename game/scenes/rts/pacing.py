"""Spreads the preparing of a tick evenly over the frames before it."""

from math import ceil

SAFETY = 0.1
"""Of a frame. One that would only just come before the tick is not counted on."""


class Pacing:
    def __init__(self) -> None:
        self._blend, self._stride = 0.0, 1.0

    def share_due(self, blend: float, done: float) -> float:
        """How much should be prepared by the end of this frame. One that ran a tick has done enough."""
        ticked = blend <= self._blend
        self._stride += (blend - self._blend + ticked - self._stride) / 2
        self._blend = blend
        later_frames = max(0, ceil((1 - blend) / self._stride - SAFETY) - 1)
        return done if ticked and later_frames else done + (1 - done) / (1 + later_frames)

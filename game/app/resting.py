"""Draws less often while the game only waits for its player, to spare a battery."""

from collections.abc import Sequence

PAUSED = ((1_500, 500),)
WAITING = ((8_000, 80), (40_000, 500))
"""After so many milliseconds without input, so many between pictures. A menu's backdrop moves for a while."""


class Resting:
    def __init__(self) -> None:
        self._stirred = self._drawn = 0.0

    def stir(self, now: float) -> None:
        self._stirred = now

    def wants_picture(self, now: float, steps: Sequence[tuple[int, int]]) -> bool:
        """With no `steps` the game is under way, and every frame is drawn."""
        if not steps:
            self.stir(now)
        gap = max((gap for after, gap in steps if now - self._stirred >= after), default=0)
        if now - self._drawn < gap:
            return False
        self._drawn = now
        return True

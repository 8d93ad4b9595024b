"""Spreads a change of scene over several frames, so that none of them is long."""

import gc
from collections.abc import Callable, Iterator

from pygame import Surface

from game.formats.theme import Theme
from game.ui.picture_cache import PICTURES
from game.ui.transition import Reveal

WORK_MS = 8


class Changeover:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._preloading: Iterator[None] | None = None
        self._settling: Iterator[None] = iter(())
        self._reveal: Reveal | None = None

    def preloaded(self, steps: Iterator[None]) -> bool:
        """Takes a frame's worth of the steps first given. Meanwhile the old scene stands still."""
        steps, self._preloading = self._preloading or steps, None
        deadline = self._now() + WORK_MS
        if any(self._now() > deadline for _ in steps):
            self._preloading = steps
        return self._preloading is None

    def begin(self, old_picture: Surface | None, theme: Theme, at_once: bool) -> None:
        """Once the new scene has been made. With a picture, it is wiped away."""
        self._reveal = Reveal(old_picture, theme) if old_picture else self._reveal
        self._settling = _free_old_scene()
        if at_once:
            list(self._settling)

    def settled(self, frame_began: float) -> bool:
        """False if the old picture should stay for one more frame."""
        return not any(self._now() > frame_began + WORK_MS for _ in self._settling)

    def draw(self, screen: Surface, elapsed: float) -> None:
        if self._reveal:
            self._reveal.draw(screen, elapsed)
            self._reveal = None if self._reveal.done else self._reveal


def _free_old_scene() -> Iterator[None]:
    """Making a scene, this, and its first picture can each take a frame of their own."""
    yield
    PICTURES.clear()
    gc.collect()  # Buttons tie a scene into cycles, and its baked ground can be tens of megabytes.
    yield

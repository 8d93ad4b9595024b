"""One budget of bytes for the pictures that modules paint as they are needed, such as pools of light.

A count is no bound on memory, since a picture's size follows the window and the game's data.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")
BUDGET_BYTES = 6 * 2**20


@dataclass(slots=True)
class _Entry:
    made: Any
    size: int
    used_in: int


class PictureCache:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._entries: dict[Hashable, _Entry] = {}
        self._frame = self.bytes_held = 0

    def keep(self, paint: Callable[P, T]) -> Callable[P, T]:
        """Decorates a pure function that returns a picture, or a tuple with pictures in it."""
        entries = self._entries

        @wraps(paint)
        def kept(*values: P.args, **named: P.kwargs) -> T:
            key = (paint, values, *named.items()) if named else (paint, values)
            if (entry := entries.get(key)) is None:
                made = paint(*values, **named)
                entry = entries[key] = _Entry(made, _bytes_in(made), self._frame)
                self.bytes_held += entry.size
            entry.used_in = self._frame
            return entry.made  # type: ignore[no-any-return]

        return kept

    def end_frame(self) -> None:
        """The longest unused go first. What this frame drew stays, or the next would paint it again."""
        if self.bytes_held > self._budget:
            for key, entry in sorted(self._entries.items(), key=lambda item: item[1].used_in):
                if self.bytes_held <= self._budget or entry.used_in == self._frame:
                    break
                self.bytes_held -= self._entries.pop(key).size
        self._frame += 1

    def clear(self) -> None:
        self._entries.clear()
        self.bytes_held = 0


def _bytes_in(made: object) -> int:
    if isinstance(made, Surface):
        return made.height * made.get_pitch()
    return sum(map(_bytes_in, made)) if isinstance(made, tuple) else 0


PICTURES = PictureCache(BUDGET_BYTES)
"""The app ends each of its frames, and clears it between scenes."""

"""Keeps what has been loaded, and lets go of the bulky things that are no longer asked for."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
PASSING = ("image", "face", "battler")
"""What one talk or one fight needs."""
BULKY = ("map", "pixels", "sheet", "atlas", "icon", "sprite", "walk", *PASSING)


class Cache:
    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], Any] = {}
        self._used: set[tuple[str, str]] = set()

    def __contains__(self, key: tuple[str, str]) -> bool:
        return key in self._kept

    def once(self, kind: str, name: str, load: Callable[[], T]) -> T:
        self._used.add((kind, name))
        if (kind, name) not in self._kept:
            self._kept[kind, name] = load()
        kept: T = self._kept[kind, name]
        return kept

    def forget_unused(self, kinds: tuple[str, ...] = BULKY) -> None:
        """Those of these kinds that nothing has asked for since the last call."""
        for key in [key for key in self._kept if key[0] in kinds and key not in self._used]:
            if key[0] == "atlas":
                self._kept[key].forget_texture()
            else:
                del self._kept[key]
        self._used = {key for key in self._used if key[0] not in kinds}

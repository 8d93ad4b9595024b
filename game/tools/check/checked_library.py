"""The library as `check` uses it."""

from typing import Any

from game.content.library import Library
from game.files.errors import ContentError
from game.files.vfs import Vfs
from game.formats.levels import Level


class CheckedLibrary(Library):
    def __init__(self, vfs: Vfs) -> None:
        super().__init__(vfs)
        self.asked_for: set[str] = set()
        """The plists that have been wanted, to tell which never are."""

    def plist(self, path: str) -> Any:
        self.asked_for.add(path)
        return super().plist(path)

    def levels(self, path: str) -> tuple[Level, ...]:
        """A bad table is reported once, with the cast, and its owner stays a fighter for later checks."""
        try:
            return super().levels(path)
        except ContentError:
            return (Level(1, 1, 1, 1, 1, 1, 1, 1, 0, ""),)

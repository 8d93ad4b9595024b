"""What belongs to the player rather than to one story: settings and best scores."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from zlib import crc32

from game.campaign.store import Storage, StorageError
from game.core.codec import SPARSE, decode, encode

VERSION = 1


def profile_key(own_game: str) -> str:
    """A pack that is a game of its own, and so gives its id here, has its own settings."""
    return f"pack-{own_game}.profile" if own_game else "profile"


@dataclass(frozen=True)
class Settings:
    music: float = 0.7
    effects: float = 0.8
    reduced_motion: bool | None = None
    """None follows the system."""
    assist: bool = False
    jumper: str = field(default="", metadata=SPARSE)
    """The look chosen in the jump stage."""
    language: str = field(default="", metadata=SPARSE)
    """A tag. Empty follows the system."""
    two_press_jump: bool = field(default=False, metadata=SPARSE)
    rumble: bool = True
    text_size: int = 100
    """Per cent."""
    text_speed: str = "normal"
    keys: Mapping[str, str] = field(default_factory=dict, metadata=SPARSE)
    """The position of the key for each action that the player has moved."""


@dataclass(frozen=True)
class _StoredProfile:
    settings: Settings = field(default_factory=Settings)
    bests: Mapping[str, int] = field(default_factory=dict)
    read: frozenset[str] = field(default=frozenset(), metadata=SPARSE)
    """A checksum of each line of dialogue that has been read, in any story."""


class Profile:
    """Changes hold for this visit even when they cannot be stored; `on_failure` then hears why."""

    def __init__(self, storage: Storage, key: str, on_failure: Callable[[str], None]) -> None:
        self._storage, self._key, self._on_failure = storage, key, on_failure
        self._stored = self._read() or _StoredProfile()
        self._seen = self.settings
        """As they were in storage when it was last read or written."""

    @property
    def settings(self) -> Settings:
        return self._stored.settings

    def change(self, **settings: Any) -> None:
        self.refresh()
        self._write(replace(self._stored, settings=replace(self.settings, **settings)))

    def refresh(self) -> None:
        """Take up what another tab has stored since we last looked, and keep what it has not touched."""
        present = self._read()
        if present is None:
            return
        changed = {
            name: value
            for name, value in vars(present.settings).items()
            if value != getattr(self._seen, name)
        }
        higher = {name: score for name, score in present.bests.items() if score > self.best(name)}
        bests, read = {**self._stored.bests, **higher}, self._stored.read | present.read
        self._stored = _StoredProfile(replace(self.settings, **changed), bests, read)
        self._seen = present.settings

    def best(self, name: str) -> int:
        return self._stored.bests.get(name, 0)

    def record(self, name: str, score: int) -> bool:
        """Keep the score if it is a new best, and say whether it was."""
        self.refresh()
        if score <= self.best(name):
            return False
        self._write(replace(self._stored, bests={**self._stored.bests, name: score}))
        return True

    def has_read(self, line: str) -> bool:
        return _checksum(line) in self._stored.read

    def mark_read(self, line: str) -> None:
        """Failing to store this is not worth interrupting a conversation for."""
        if not self.has_read(line):
            self.refresh()
            self._write(replace(self._stored, read=self._stored.read | {_checksum(line)}), quietly=True)

    def _read(self) -> _StoredProfile | None:
        """None when something is there that this version cannot read, and so must not replace."""
        try:
            data = json.loads(self._storage.read(self._key) or json.dumps({"version": VERSION}))
            return decode(_StoredProfile, data, self._key) if data["version"] == VERSION else None
        except (StorageError, ValueError, TypeError, KeyError, RecursionError):
            return None

    def _write(self, stored: _StoredProfile, quietly: bool = False) -> None:
        self._stored = stored
        try:
            if self._read() is None:
                self._storage.write(f"{self._key}.unread", self._storage.read(self._key) or "")
            self._storage.write(self._key, json.dumps({"version": VERSION, **encode(stored)}))
            self._seen = stored.settings
        except StorageError as error:
            if not quietly:
                self._on_failure(str(error))


def _checksum(line: str) -> str:
    return f"{crc32(line.encode()):x}"

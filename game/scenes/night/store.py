"""Keeps the logbook in storage. Every write reads it first, so that two tabs keep each other's runs."""

import json

from game.campaign.storage import Storage, StorageError
from game.core.codec import decode, encode
from game.scenes.night.sim.logbook import Logbook

VERSION = 1


class LogbookStore:
    """Both calls may raise `StorageError`."""

    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key

    def read(self) -> Logbook:
        return _parsed(self._storage.read(self._key)) or Logbook()

    def write(self, logbook: Logbook) -> None:
        """What is damaged, or from a newer game, is set aside first."""
        if (text := self._storage.read(self._key)) and _parsed(text) is None:
            self._storage.write(f"{self._key}.unread", text)
        self._storage.write(self._key, json.dumps({"version": VERSION, **encode(logbook)}))

    def peek(self) -> Logbook:
        """Empty where there is no storage."""
        try:
            return self.read()
        except StorageError:
            return Logbook()


def _parsed(text: str | None) -> Logbook | None:
    try:
        data = json.loads(text or "")
        return decode(Logbook, data, "logbook") if data["version"] == VERSION else None
    except (ValueError, TypeError, KeyError, RecursionError):
        return None

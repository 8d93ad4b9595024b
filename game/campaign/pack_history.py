"""The packs that the player has opened, and which of them is open now."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace

from game.campaign.store import Storage, StorageError
from game.core.codec import decode, encode

KEY = "packs"
MOST_PACKS = 12


@dataclass(frozen=True)
class KnownPack:
    id: str
    name: str
    file: str
    """Its path on the desktop; in a browser, the name of the zip that the page has kept."""


@dataclass(frozen=True)
class _Stored:
    packs: tuple[KnownPack, ...] = ()
    open: str = ""


class PackHistory:
    """A convenience and no more, so storage that fails only leaves it empty."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def packs(self) -> tuple[KnownPack, ...]:
        """The latest first."""
        return self._read().packs

    def left_open(self) -> KnownPack | None:
        stored = self._read()
        return next((pack for pack in stored.packs if pack.id == stored.open), None)

    def opened(self, pack: KnownPack) -> list[KnownPack]:
        """Returns those that no longer fit on the list."""
        packs = [pack, *(other for other in self.packs() if other.id != pack.id)]
        self._write(_Stored(tuple(packs[:MOST_PACKS]), pack.id))
        return packs[MOST_PACKS:]

    def closed(self) -> None:
        if (stored := self._read()).open:
            self._write(replace(stored, open=""))

    def forget(self, pack: KnownPack) -> None:
        stored = self._read()
        self._write(replace(stored, packs=tuple(other for other in stored.packs if other.id != pack.id)))

    def _read(self) -> _Stored:
        try:
            return decode(_Stored, json.loads(self._storage.read(KEY) or "{}"), KEY)
        except (StorageError, ValueError, RecursionError):
            return _Stored()

    def _write(self, stored: _Stored) -> None:
        with suppress(StorageError):
            self._storage.write(KEY, json.dumps(encode(stored)))

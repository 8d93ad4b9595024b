"""Three save slots of versioned JSON, each with its previous good copy."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from game.campaign.progress import Progress
from game.campaign.storage import Storage, StorageError
from game.core.codec import decode, encode

SLOTS = (1, 2, 3)
FORMAT = "lantern-ferry-save"
EXPORT_NAME = "lantern-ferry-save.json"
LARGEST_SAVE = 1_000_000

MIGRATIONS: tuple[Callable[[Any], Any], ...] = ()
"""Entry `n - 1` turns the progress of version `n` into that of version `n + 1`."""
VERSION = len(MIGRATIONS) + 1

Trouble = Literal["corrupt", "newer", "unavailable", "conflict"]


class SaveError(Exception):
    def __init__(self, trouble: Trouble, cause: str = "") -> None:
        super().__init__(cause or trouble)
        self.trouble, self.cause = trouble, cause


@dataclass(frozen=True)
class Save:
    progress: Progress
    serial: int = 0
    """Rises with every write to any slot, so the highest is the one to continue."""


@dataclass(frozen=True)
class Slot:
    """With both a save and an error, the save is the previous good copy."""

    number: int
    save: Save | None = None
    error: SaveError | None = None

    @property
    def empty(self) -> bool:
        return self.save is None and self.error is None


def write_save(save: Save) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **encode(save)})


def read_save(text: str | bytes) -> Save:
    try:
        if len(text) > LARGEST_SAVE:
            raise ValueError("it is too large to be a save")
        data = json.loads(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise ValueError("it is not a Lantern Ferry save")
        version = decode(int, data.get("version"), "version")
        if version > VERSION:
            raise SaveError("newer", f"version {version}")
        for migrate in MIGRATIONS[max(0, version - 1) :]:
            data["progress"] = migrate(data["progress"])
        save = decode(Save, data, "save")
        if not save.progress.party:
            raise ValueError("its party is empty")
    except (ValueError, RecursionError) as error:
        raise SaveError("corrupt", str(error)) from None
    return save


class Saves:
    """One pack's slots. A slot must be claimed before it is written, so that two tabs cannot both own it."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self._prefix = storage, prefix
        self._claimed: dict[int, str | None] = {}

    def slots(self) -> list[Slot]:
        return [self.slot(number) for number in SLOTS]

    def slot(self, number: int) -> Slot:
        try:
            return Slot(number, self._load(self._key(number)))
        except SaveError as error:
            try:
                previous = self._load(self._key(number, "previous")) if error.trouble == "corrupt" else None
            except SaveError:
                previous = None
            return Slot(number, previous, error)

    def latest(self) -> Slot | None:
        serials = {slot.save.serial: slot for slot in self.slots() if slot.save}
        return serials[max(serials)] if serials else None

    def claim(self, number: int) -> None:
        """Accept what the slot holds now as ours to replace."""
        try:
            self._claimed[number] = self._storage.read(self._key(number))
        except StorageError:
            self._claimed[number] = None

    def write(self, number: int, progress: Progress) -> None:
        latest = self.latest()
        text = write_save(Save(progress, latest.save.serial + 1 if latest and latest.save else 1))
        try:
            present = self._storage.read(self._key(number))
            if present != self._claimed.get(number):
                raise SaveError("conflict")
            if present is not None:
                copy = "unread" if self.slot(number).error else "previous"
                self._storage.write(self._key(number, copy), present)
            self._storage.write(self._key(number), text)
        except StorageError as error:
            raise SaveError("unavailable", str(error)) from None
        self._claimed[number] = text

    def _key(self, number: int, copy: str = "") -> str:
        return ".".join(filter(None, (self._prefix, f"slot-{number}", copy)))

    def _load(self, key: str) -> Save | None:
        try:
            text = self._storage.read(key)
        except StorageError as error:
            raise SaveError("unavailable", str(error)) from None
        return None if text is None else read_save(text)

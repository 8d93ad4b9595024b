"""Three save slots of versioned JSON, each with its previous good copy, and the stories they once held."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from game.campaign.progress import Progress
from game.campaign.registry import legs
from game.campaign.storage import Storage, StorageError
from game.content import limits
from game.core.codec import decode, encode

SLOTS = (1, 2, 3)
FORMAT = "lantern-ferry-save"
EXPORT_NAME = f"{FORMAT}.json"
LARGEST_SAVE = limits.SAVE_BYTES
LARGEST_CHECKPOINT = 600_000
MOST_REPLACED = 6
DELETED = "deleted"
"""What an emptied slot holds. Nothing at all would be a file cut short, which has a previous copy."""

MIGRATIONS: tuple[Callable[[Any], Any], ...] = ()
"""Entry `n - 1` turns the progress of version `n` into that of version `n + 1`."""
VERSION = len(MIGRATIONS) + 1

Trouble = Literal["corrupt", "newer", "unavailable", "conflict"]


class SaveError(Exception):
    def __init__(self, trouble: Trouble, cause: str = "") -> None:
        super().__init__(cause or trouble)
        self.trouble, self.cause = trouble, cause


@dataclass(frozen=True)
class Checkpoint:
    """How far the leg under way has got, in its scene's own words. It holds only in its edition."""

    edition: int
    state: str
    seconds: float = 0.0


@dataclass(frozen=True)
class Save:
    progress: Progress
    serial: int = 0
    """Rises with every write to any slot, so the highest is the one to continue."""
    date: int = 0
    """When it was last played, as YYYYMMDD, if that is known."""
    checkpoint: Checkpoint | None = None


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


def date_text(date: int) -> str:
    return f"{date // 10_000}-{date // 100 % 100:02}-{date % 100:02}"


def export_name(game: str, save: Save) -> str:
    """By place, party and date, in letters that every file system takes."""
    place = save.progress.place.map.rpartition("/")[2].removesuffix(".tmx")
    words = (game, place, *(member.id for member in save.progress.party[:6]))
    stem = re.sub(r"\W+", "-", "-".join(words))[:100]
    return f"{stem}-{date_text(save.date)}.json" if save.date else f"{stem}.json"


def read_save(text: str | bytes) -> Save:
    try:
        if len(text) > LARGEST_SAVE:
            raise ValueError("it is too large to be a save")
        data = json.loads(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise ValueError("it is not a save")
        version = decode(int, data.get("version"), "version")
        if version > VERSION:
            raise SaveError("newer", f"version {version}")
        for migrate in MIGRATIONS[max(0, version - 1) :]:
            data["progress"] = migrate(data["progress"])
        save = decode(Save, data, "save")
        if not save.progress.party:
            raise ValueError("its party is empty")
        if unknown := {leg.kind for leg in save.progress.itinerary} - legs().keys():
            raise SaveError("newer", f"it leads to a {min(unknown)}")
    except (ValueError, RecursionError) as error:
        raise SaveError("corrupt", str(error)) from None
    return save


class Saves:
    """One pack's slots. A slot must be claimed before it is written, so that two tabs cannot both own it."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self._prefix = storage, prefix
        self._claimed: dict[int, str | None] = {}

    def beside(self, name: str) -> tuple[Storage, str]:
        """Where a journey of this pack keeps its own saves: the storage, and a key."""
        return self._storage, f"{self._prefix}.{name}"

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

    def write(
        self, number: int, progress: Progress, date: int = 0, checkpoint: Checkpoint | None = None
    ) -> None:
        latest = self.latest()
        if checkpoint and len(json.dumps(checkpoint.state)) > LARGEST_CHECKPOINT:
            checkpoint = None
        save = Save(progress, latest.save.serial + 1 if latest and latest.save else 1, date, checkpoint)
        present, claimed = self._read(self._key(number)), self._claimed.get(number)
        # Another tab that only opened the story has changed its serial and nothing that could be lost.
        if present != claimed and not (_story_in(present) and _story_in(present) == _story_in(claimed)):
            raise SaveError("conflict")
        if present not in (None, DELETED) and (story := _story_in(present)) != progress:
            self._write(self._key(number, "previous" if story else "unread"), present or "")
        try:
            self._store(number, write_save(save))
        except SaveError:  # A checkpoint is the bulk of a save, and the least of it.
            self._store(number, write_save(replace(save, checkpoint=None)))

    def delete(self, number: int) -> None:
        """Empty a slot. Its story joins those that can be restored."""
        self.set_aside(number)
        if (present := self._read(self._key(number))) and not _story_in(present):
            self._write(self._key(number, "unread"), present)
        self._store(number, DELETED)

    def set_aside(self, number: int) -> None:
        """Call this before another story takes the slot."""
        if save := self.slot(number).save:
            self.keep(save)

    def replaced(self) -> list[Save]:
        """Stories that were replaced or deleted, the latest first."""
        return [save for save in map(_readable, self._replaced_texts()) if save]

    def keep(self, save: Save | None, instead_of: Progress | None = None) -> None:
        """Add a story to those that can be restored, or take one from them, or both."""
        dropped = [story for story in (instead_of, save and save.progress) if story]
        texts = [text for text in self._replaced_texts() if _story_in(text) not in dropped]
        added = [write_save(replace(save, checkpoint=None))] if save else []
        self._write(f"{self._prefix}.replaced", json.dumps([*added, *texts][:MOST_REPLACED]))

    def _replaced_texts(self) -> tuple[str, ...]:
        with suppress(SaveError, ValueError, RecursionError):
            return decode(tuple[str, ...], json.loads(self._read(f"{self._prefix}.replaced") or "[]"), "")
        return ()

    def _key(self, number: int, copy: str = "") -> str:
        return ".".join(filter(None, (self._prefix, f"slot-{number}", copy)))

    def _store(self, number: int, text: str) -> None:
        self._write(self._key(number), text)
        self._claimed[number] = text

    def _load(self, key: str) -> Save | None:
        text = self._read(key)
        return None if text in (None, DELETED) else read_save(text or "")

    def _read(self, key: str) -> str | None:
        try:
            return self._storage.read(key)
        except StorageError as error:
            raise SaveError("unavailable", str(error)) from None

    def _write(self, key: str, text: str) -> None:
        try:
            self._storage.write(key, text)
        except StorageError as error:
            raise SaveError("unavailable", str(error)) from None


def _readable(text: str | None) -> Save | None:
    with suppress(SaveError):
        return read_save(text or "")
    return None


def _story_in(text: str | None) -> Progress | None:
    return save.progress if (save := _readable(text)) else None

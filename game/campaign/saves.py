"""Three save slots of versioned JSON, each with its previous good copy, and the stories they once held."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from game.campaign.journey import Checkpoint
from game.campaign.progress import Progress
from game.campaign.store import SaveError, Store
from game.core.codec import decode, encode
from game.files import limits

SLOTS = (1, 2, 3)
FORMAT = "lantern-ferry-save"
LARGEST_CHECKPOINT = 600_000
REPLACED, MOST_REPLACED = "replaced", 6
DELETED = "deleted"
"""What an emptied slot holds. Nothing at all would be a file cut short, which has a previous copy."""

MIGRATIONS: tuple[Callable[[Any], Any], ...] = ()
"""Entry `n - 1` turns the progress of version `n` into that of version `n + 1`."""
VERSION = len(MIGRATIONS) + 1


@dataclass(frozen=True)
class Save:
    progress: Progress
    serial: int = 0
    """Rises with every write to any slot, so the highest is the one to continue."""
    date: int = 0
    """When it was last played, as YYYYMMDD, if that is known."""
    checkpoint: Checkpoint | None = None


@dataclass(frozen=True)
class Stored:
    """A story as it lies in storage. Its text is moved whole, so even an unreadable one loses nothing."""

    text: str = ""
    save: Save | None = None
    error: SaveError | None = None

    @classmethod
    def of(cls, text: str) -> "Stored":
        try:
            return cls(text, read_save(text))
        except SaveError as error:
            return cls(text, error=error)

    @property
    def progress(self) -> Progress | None:
        return self.save.progress if self.save else None

    def is_same(self, other: "Stored") -> bool:
        """Whenever and wherever each was written."""
        if self.save and other.save:
            return (self.save.progress, self.save.checkpoint) == (other.save.progress, other.save.checkpoint)
        return self.text == other.text


@dataclass(frozen=True)
class Slot(Stored):
    """With both a save and an error, the save and the text are the previous good copy."""

    number: int = 0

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
        if len(text) > limits.SAVE_BYTES:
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
    except (ValueError, RecursionError) as error:
        raise SaveError("corrupt", str(error)) from None
    return save


class Saves:
    """A slot must be claimed before it is written, so that two tabs cannot both own it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._claimed: dict[int, str | None] = {}
        self._displaced: dict[int, Stored] = {}
        """What this tab last put among the replaced stories, for each slot that it has lost."""
        store.make_room = self._drop_previous_copies

    def slots(self) -> list[Slot]:
        return [self.slot(number) for number in SLOTS]

    def slot(self, number: int) -> Slot:
        try:
            text = self._store.read(f"slot-{number}")
            if text is None or text == DELETED:
                return Slot(number=number)
            stored = Stored.of(text)
            damaged = stored.error and stored.error.trouble == "corrupt"
            if damaged and (previous := Stored.of(self._store.read(f"slot-{number}.previous") or "")).save:
                return Slot(previous.text, previous.save, stored.error, number)
            return Slot(text, stored.save, stored.error, number)
        except SaveError as error:
            return Slot(error=error, number=number)

    def latest(self) -> Slot | None:
        serials = {slot.save.serial: slot for slot in self.slots() if slot.save}
        return serials[max(serials)] if serials else None

    def claim(self, number: int) -> Slot:
        """Accept what the slot holds now as ours to replace."""
        self._claimed[number] = None
        self._displaced.pop(number, None)
        with suppress(SaveError):
            self._claimed[number] = self._store.read(f"slot-{number}")
        return self.slot(number)

    def write(
        self, number: int, progress: Progress, date: int = 0, checkpoint: Checkpoint | None = None
    ) -> None:
        """After a `conflict`, the story is among those that can be restored."""
        latest = self.latest()
        save = Save(progress, latest.save.serial + 1 if latest and latest.save else 1, date, checkpoint)
        text, claimed = self._store.read(name := f"slot-{number}"), self._claimed.get(number)
        present = Stored.of(text or "")
        # Another tab that only opened the story has changed its serial and nothing that could be lost.
        if text != claimed and not (present.save and present.progress == Stored.of(claimed or "").progress):
            ours = Stored(write_save(save), save)
            self._list_replaced(ours, without=self._displaced.get(number))
            self._displaced[number] = ours
            raise SaveError("conflict")
        if text and text != DELETED and not present.save:
            self._store.write(f"{name}.unread", text)
        try:
            if checkpoint and len(json.dumps(checkpoint.state)) > LARGEST_CHECKPOINT:
                raise SaveError("unavailable", "the part under way is too large")
            self._put(number, write_save(save))
        except SaveError:
            if checkpoint and present.progress != progress:  # It is the bulk of a save, and the least of it.
                self._put(number, write_save(replace(save, checkpoint=None)))
            raise
        if present.save and present.progress != progress:
            self._store.write_if_room(f"{name}.previous", present.text)

    def replaced(self) -> list[Stored]:
        """Stories that were replaced or deleted, the latest first."""
        with suppress(SaveError, ValueError, RecursionError):
            texts = decode(tuple[str, ...], json.loads(self._store.read(REPLACED) or "[]"), REPLACED)
            return [Stored.of(text) for text in texts]
        return []

    def crowded_out(self, slot: Stored, restoring: Stored | None = None) -> Stored | None:
        """The story that replacing this one would erase for good: the least played, which may be itself."""
        others = [each for each in self.replaced() if not each.is_same(slot)]
        if len(others) < MOST_REPLACED or (restoring and any(map(restoring.is_same, others))):
            return None
        return min([*reversed(others), slot], key=_seconds_played)

    def replace(self, number: int, story: Stored | None = None, keep_old: bool = True) -> None:
        """Empty a slot, or put a story in it. If what it held cannot be kept, nothing changes."""
        old = self.claim(number)
        if old.text and keep_old:
            self._list_replaced(old, without=self.crowded_out(old, story))
        if story and story.save:
            self.write(number, story.save.progress, story.save.date, story.save.checkpoint)
        else:
            self._put(number, story.text if story else DELETED)
        if story and any(map(story.is_same, self.replaced())):
            self._list_replaced(without=story)

    def _list_replaced(self, *added: Stored, without: Stored | None = None) -> None:
        others = [each for each in self.replaced() if not any(map(each.is_same, added))]
        kept = [each for each in others if not (without and each.is_same(without))]
        new = [each for each in added if each is not without]
        self._store.write(REPLACED, json.dumps([each.text for each in (*new, *kept)]))

    def _put(self, number: int, text: str) -> None:
        self._store.write(f"slot-{number}", text)
        self._claimed[number] = text

    def _drop_previous_copies(self) -> bool:
        """Only those of slots that are whole."""
        names = [f"slot-{slot.number}.previous" for slot in self.slots() if not slot.error]
        return any([self._store.write_if_room(name, "") for name in names if self._store.read(name)])  # noqa: C419


def _seconds_played(story: Stored) -> float:
    """Nothing is known of a newer game's, so it is the last to go."""
    if story.save:
        return story.save.progress.tally.seconds
    return inf if story.error and story.error.trouble == "newer" else 0.0

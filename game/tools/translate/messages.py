"""All that a game can say, in the order of its story, with who says it and where."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.content.entries import entries
from game.content.languages import NAME_KEY
from game.content.library import Library
from game.content.names import presentable
from game.files.vfs import Vfs
from game.formats.plist import read_plist
from game.text import strings

SHOWN_KEYS = {
    *("title", "name", "description", "label", "heading", "body", "results", "boast", "words"),
    *("objective", "hint", "hints", "text", "about", "advice"),
}
"""Where a data file may hold words in place of the key of a string."""
NAMED_TOPICS = {"items": "item", "skills": "move", "enemies": "enemy", "shops": "shop"}
"""Each entry of these is shown by its id, unless it has a string."""
FAULT_NOTE = "{fault} is a technical detail in English. Say before it that something has gone wrong"
NOUN_NOTE = "Stands in other strings, wherever they name it in braces"
NOTES = {
    NAME_KEY: "Not the word 'English': the name of your own language, in that language",
    "ui.list_separator": "Stands between the things of a list",
    "ui.and": "Stands between two things, with any spaces that it needs",
    "app.fault": FAULT_NOTE,
    "page.fault": FAULT_NOTE,
    "app.save_lacks": "Follows 'This save: '",
    "title.name": "The game's name. A translation is shown under the logo",
}


@dataclass
class Message:
    key: str
    """Empty for words that a script, map or data file holds directly."""
    english: str
    singular: str = ""
    notes: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    is_spoken: bool = False
    """It goes in the dialogue box, which has as many pages as it needs."""


class Messages:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._found: dict[str, Message] = {}
        self._files = _string_files(library.vfs)

    def collect(self, sources: Iterable[Callable[[Library, "Messages"], None]]) -> list[Message]:
        """Names and the interface come first, since they settle the terms that the story uses."""
        for key in sorted(
            self._files, key=lambda key: (key != NAME_KEY, not key.startswith(("name.", "place.")))
        ):
            if not posixpath.basename(self._files[key]).startswith("story_"):
                self.add(key)
        for source in sources:
            source(self._library, self)
        for key in self._files:
            self.add(key)
        for path in self._library.vfs.list("data", ".plist"):
            if not path.lower().startswith((strings.FOLDER, "data/scripts", "data/character")):
                self._data(self._library.plist(path), path)
        for topic, prefix in NAMED_TOPICS.items():
            for name in entries(self._library, topic):
                self.add_name(prefix, name)
        return [message for message in self._found.values() if self._is_needed(message.key)]

    def _is_needed(self, key: str) -> bool:
        """A pack has no use for plain words that it has others for. Ours are for the games made on it."""
        is_replaced = key.startswith(strings.PLAIN) and key.removeprefix(strings.PLAIN) in self._files
        return not is_replaced or len(self._library.vfs.mounts) == 1

    def add(self, text: str, note: str = "", file: str = "", is_spoken: bool = False) -> None:
        known, text = self._library.strings, self._library.words.source(text)
        is_singular = text.endswith(strings.SINGULAR) and text.removesuffix(strings.SINGULAR) in known
        if not known.get(text, text) or is_singular:
            return
        if text not in self._found:
            key, singular = text if text in known else "", known.get(text + strings.SINGULAR, "")
            notes, files = [NOTES[key]] if key in NOTES else [], [self._files[key]] if key else []
            notes += [NOUN_NOTE] * key.startswith("noun.")
            self._found[text] = Message(key, known.get(text, text), singular, notes, files)
        message = self._found[text]
        message.is_spoken |= is_spoken
        for items, item in ((message.notes, note), (message.files, file)):
            if item and item not in items and len(items) < 3:
                items.append(item)

    def has_note(self, text: str) -> bool:
        return text in self._found and bool(self._found[text].notes)

    def add_name(self, topic: str, name: str) -> None:
        if f"{topic}.{name}" not in self._library.strings:
            self.add(presentable(name), f"A name, made from the id {name}")

    def _data(self, value: Any, path: str) -> None:
        for key, text in _texts(value, ""):
            if text in self._library.strings:
                self.add(text, file=path)
            elif key in SHOWN_KEYS and not re.fullmatch(r"[a-z0-9_./-]*", text):
                self.add(text, f"The {key} of something in {posixpath.basename(path)}", path)


def _texts(value: Any, key: str) -> Iterator[tuple[str, str]]:
    """Each string in a plist, with the key that it is under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, Mapping):
        for inner, item in value.items():
            yield from _texts(item, key if key == "words" else inner.lower())
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item, key)


def _string_files(vfs: Vfs) -> dict[str, str]:
    files: dict[str, str] = {}
    for layer in map(Vfs, reversed(vfs.mounts)):
        for path in layer.list(strings.FOLDER, ".plist"):
            files |= dict.fromkeys(read_plist(layer.read(path), path), path)
    return files

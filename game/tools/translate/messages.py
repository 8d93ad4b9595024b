"""All that a game can say, in the order of its story, with who says it and where."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.content import strings
from game.content.entries import entries
from game.content.languages import NAME_KEY
from game.content.library import Library
from game.content.map_files import map_names
from game.content.names import named, presentable
from game.content.plist import read_plist
from game.content.vfs import Vfs
from game.scenes.rpg.load.people import npc_objects
from game.scenes.rpg.load.quests import quest_entries
from game.scenes.rpg.load.scripts import FOLDER as SCRIPTS
from game.scenes.rpg.load.story import StoryReader, map_path
from game.scenes.rpg.sim.script import Action, Branch, Script

SHOWN_KEYS = {
    *("title", "name", "description", "label", "heading", "body", "results", "boast", "words"),
    *("objective", "hint", "hints", "text", "about", "advice"),
}
"""Where a data file may hold words in place of the key of a string."""
NAMED_TOPICS = {"items": "item", "skills": "move", "enemies": "enemy", "shops": "shop"}
"""Each entry of these is shown by its id, unless it has a string."""
FAULT_NOTE = "{fault} is a technical detail in English. Say before it that something has gone wrong"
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


def messages(library: Library) -> list[Message]:
    return _Collector(library).collect()


class _Collector:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._found: dict[str, Message] = {}
        self._files = _string_files(library.vfs)

    def collect(self) -> list[Message]:
        """Names and the interface come first, since they settle the terms that the story uses."""
        for key in sorted(
            self._files, key=lambda key: (key != NAME_KEY, not key.startswith(("name.", "place.")))
        ):
            if not posixpath.basename(self._files[key]).startswith("story_"):
                self._add(key)
        self._story()
        for key in self._files:
            self._add(key)
        for path in self._library.vfs.list("data", ".plist"):
            if not path.lower().startswith((strings.FOLDER, SCRIPTS, "data/character")):
                self._data(self._library.plist(path), path)
        for topic, prefix in NAMED_TOPICS.items():
            for name in entries(self._library, topic):
                self._name(prefix, name)
        return list(self._found.values())

    def _add(self, text: str, note: str = "", file: str = "", is_spoken: bool = False) -> None:
        known = self._library.strings
        is_singular = text.endswith(strings.SINGULAR) and text.removesuffix(strings.SINGULAR) in known
        if not known.get(text, text) or is_singular:
            return
        if text not in self._found:
            key, singular = text if text in known else "", known.get(text + strings.SINGULAR, "")
            notes, files = [NOTES[key]] if key in NOTES else [], [self._files[key]] if key else []
            self._found[text] = Message(key, known.get(text, text), singular, notes, files)
        message = self._found[text]
        message.is_spoken |= is_spoken
        for items, item in ((message.notes, note), (message.files, file)):
            if item and item not in items and len(items) < 3:
                items.append(item)

    def _name(self, topic: str, name: str) -> None:
        if f"{topic}.{name}" not in self._library.strings:
            self._add(presentable(name), f"A name, made from the id {name}")

    def _story(self) -> None:
        library = self._library
        reader = StoryReader(library, report=lambda fault: None)
        visited = [
            step.text("map", "") for quest in quest_entries(library) for step in quest.records("steps")
        ]
        maps = map_names(library.vfs)
        for name in dict.fromkeys([*filter(maps.__contains__, visited), *maps]):
            self._map(reader, name)
        for name, file in reader.scripts.files.items():
            with reader.scripts.blaming(file, name):
                self._script(reader.scripts.named(name), f"script {name}", file.file, only_new=True)
        for member in reader.beginning(seed=1).party:
            self._name("name", member.id)

    def _map(self, reader: StoryReader, name: str) -> None:
        path = map_path(name)
        tilemap = self._library.map(path)
        self._add(tilemap.properties.text("title", ""), "A place, shown on arriving", path)
        npcs = reader.area(name).npcs if npc_objects(tilemap) else ()
        for npc in npcs:
            self._script(npc.script, f"{name}, {npc.name}", path)
        if any(npc.script for npc in npcs):
            self._name("place", posixpath.basename(name))

    def _script(self, script: Script, where: str, file: str, only_new: bool = False) -> None:
        def add(text: str, who: str, is_spoken: bool = False) -> None:
            if not (only_new and text in self._found and self._found[text].notes):
                self._add(text, f"{who} ({where})", file, is_spoken)

        for step in script:
            if isinstance(step, Branch):
                self._script(step.then + step.otherwise, where, file, only_new)
            elif isinstance(step, Action) and step.verb == "read":
                add(step.words[0], "The heading of an inscription")
                add(step.words[1], "An inscription", is_spoken=True)
            elif isinstance(step, Action) and step.verb == "join":
                self._name("name", step.words[0])
            elif not isinstance(step, Action):
                if step.speaker:
                    self._name("name", step.speaker)
                who = named(self._library, "name", step.speaker) if step.speaker else "Narrator"
                add(step.text, f"{who}, {step.mood}" if step.mood else who, is_spoken=True)
                for option in step.options:
                    add(option.text, "The player's choice")
                    self._script(option.then, where, file, only_new)

    def _data(self, value: Any, path: str) -> None:
        for key, text in _texts(value, ""):
            if text in self._library.strings:
                self._add(text, file=path)
            elif key in SHOWN_KEYS and not re.fullmatch(r"[a-z0-9_./-]*", text):
                self._add(text, f"The {key} of something in {posixpath.basename(path)}", path)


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

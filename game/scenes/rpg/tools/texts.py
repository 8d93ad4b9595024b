"""The words of maps and scripts, in the order of the story, with who says them and where."""

import posixpath

from game.content.library import Library
from game.content.names import named
from game.maps.map_files import map_names
from game.scenes.rpg.load.grammar import narrow
from game.scenes.rpg.load.people import npc_objects
from game.scenes.rpg.load.quests import quest_entries
from game.scenes.rpg.load.story import StoryReader, map_path
from game.scenes.rpg.sim.script import Action, Branch, Script
from game.tools.translate.messages import Messages


def collect(library: Library, messages: Messages) -> None:
    _Collector(library, messages).story()


def spoken_part(step: str) -> str:
    """A step's punctuation may be full-width, and is not drawn."""
    plain = narrow(step).strip()
    if plain.startswith("-"):
        return step.strip()[1 : len(plain.partition("[if")[0])]
    head, colon, _ = plain.partition(":")
    is_test = head.split()[:1] in (["if"], ["else"], ["let"])
    return step.strip()[len(head) + 1 :] if colon and not is_test else ""


class _Collector:
    def __init__(self, library: Library, messages: Messages) -> None:
        self._library, self._messages = library, messages

    def story(self) -> None:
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
            self._messages.add_name("name", member.id)

    def _map(self, reader: StoryReader, name: str) -> None:
        path = map_path(name)
        tilemap = self._library.outline(path)
        self._messages.add(tilemap.properties.text("title", ""), "A place, shown on arriving", path)
        npcs = reader.area(name).npcs if npc_objects(tilemap) else ()
        for npc in npcs:
            self._script(npc.script, f"{name}, {npc.name}", path)
        if any(npc.script for npc in npcs):
            self._messages.add_name("place", posixpath.basename(name))

    def _script(self, script: Script, where: str, file: str, only_new: bool = False) -> None:
        def add(text: str, who: str, is_spoken: bool = False) -> None:
            if not (only_new and self._messages.has_note(text)):
                self._messages.add(text, f"{who} ({where})", file, is_spoken)

        for step in script:
            if isinstance(step, Branch):
                self._script(step.then + step.otherwise, where, file, only_new)
            elif isinstance(step, Action) and step.verb == "read":
                add(step.words[0], "The heading of an inscription")
                add(step.words[1], "An inscription", is_spoken=True)
            elif isinstance(step, Action) and step.verb == "join":
                self._messages.add_name("name", step.words[0])
            elif not isinstance(step, Action):
                if step.speaker:
                    self._messages.add_name("name", step.speaker)
                who = named(self._library, "name", step.speaker) if step.speaker else "Narrator"
                add(step.text, f"{who}, {step.mood}" if step.mood else who, is_spoken=True)
                for option in step.options:
                    add(option.text, "The player's choice")
                    self._script(option.then, where, file, only_new)

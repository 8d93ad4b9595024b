"""A script's words with their values filled in, and who speaks them."""

from zlib import crc32

from game.campaign.progress import Progress
from game.content.library import Library
from game.content.names import named
from game.plugins import game_of
from game.scenes.rpg.sim.conditions import amount_of, measure
from game.scenes.rpg.sim.script import Line
from game.scenes.rpg.sim.story import Task
from game.text.strings import fields
from game.ui.dialogue import Speech

_PENTATONIC = (0.75, 0.84, 1.0, 1.12, 1.26, 1.5)


def with_values(library: Library, key: str, progress: Progress, **given: object) -> str:
    """`{leader}` becomes a name, and any other `{WORD}` a number of the story's or a text that was typed."""
    names = fields(library.strings.get(key, key))
    values: dict[str, object] = {
        name: progress.texts.get(name) or measure(amount_of(name, game_of(library).tests), progress)
        for name in names
    }
    if "leader" in names:
        values["leader"] = named(library, "name", progress.party[0].id)
    return library.text(key, **(values | given))


def task_words(library: Library, key: str, task: Task, progress: Progress) -> str:
    """One of a task's texts, with its count in it."""
    counts = {"count": min(measure(task.count, progress), task.total), "total": task.total}
    return with_values(library, key, progress, **(counts if task.total else {}))


def speech_of(library: Library, line: Line, progress: Progress) -> Speech:
    text = with_values(library, line.text, progress)
    choices = [with_values(library, option.text, progress) for option in line.options]
    if not line.speaker:
        return Speech(text, library.text(line.heading), choices=choices, key=line.text)
    face = library.cast.face(line.speaker, line.mood) if library.character(line.speaker).face else None
    voice = _PENTATONIC[crc32(line.speaker.encode()) % len(_PENTATONIC)]
    return Speech(text, named(library, "name", line.speaker), face, choices, voice, line.text)

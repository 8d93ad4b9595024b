"""data/quests.plist."""

from game.content.library import Library
from game.content.packs import STORY
from game.content.record import Record
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.sim.story import Quest, Task

PATH = "data/quests.plist"


def read_quests(library: Library, scripts: Scripts) -> tuple[Quest, ...]:
    quests = []
    for record in library.records(PATH) if library.vfs.exists(PATH) else ():
        with scripts.blaming(record, ""):
            quests.append(_quest(record.only("title", "if", "optional", "steps"), scripts))
    return () if _are_left_over(library, quests) else tuple(quests)


def _are_left_over(library: Library, quests: list[Quest]) -> bool:
    """A pack that begins a story elsewhere, and brings no quests, does not want the game's."""
    inherited = len(library.vfs.versions(PATH)) < len(library.vfs.versions(STORY))
    start = library.record(STORY).text("map")
    return inherited and all(task.map != start for quest in quests for task in quest.tasks)


def _quest(record: Record, scripts: Scripts) -> Quest:
    return Quest(
        scripts.text(record, "title"),
        tuple(_task(step, scripts) for step in record.records("steps")),
        scripts.condition(record, "if"),
        record.flag("optional", False),
    )


def _task(record: Record, scripts: Scripts) -> Task:
    record.only("objective", "hint", "map", "goal", "done")
    return Task(
        scripts.text(record, "objective"),
        scripts.text(record, "hint", ""),
        scripts.grammar.word("map", record.text("map")),
        record.text("goal"),
        scripts.condition(record, "done", required=True),
    )

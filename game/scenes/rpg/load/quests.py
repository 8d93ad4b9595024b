"""data/quests.plist and data/quests/."""

from dataclasses import replace
from functools import partial

from game.content.library import Library
from game.files.topics import topic_files
from game.formats.record import Record
from game.formats.schema import (
    Reader,
    gathered,
)
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.load.settings import is_inherited, story_setting
from game.scenes.rpg.sim.conditions import FLAGS, Term
from game.scenes.rpg.sim.story import Quest, QuestGoal, Task

TOPIC = "quests"


def quest_entries(library: Library) -> list[Record]:
    """A pack whose story begins on a map that the game's quests never visit does not want them."""
    entries = [entry for path in topic_files(library.vfs, TOPIC) for entry in library.records(path)]
    inherited = [entry for entry in entries if is_inherited(library, entry.file)]
    visited = {step.text("map", "") for entry in inherited for step in entry.records("steps")}
    if story_setting(library, "map") in visited:
        return entries
    return [entry for entry in entries if not is_inherited(library, entry.file)]


def read_quests(library: Library, scripts: Scripts) -> tuple[Quest, ...]:
    quests = []
    for entry in quest_entries(library):
        with scripts.blaming(entry, ""):
            quests.append(read_quest(entry, scripts))
    return tuple(quests)


def read_quest(entry: Record, scripts: Scripts) -> Quest:
    grammar = scripts.grammar
    forms = {
        "map": lambda step, key: grammar.word("map", step.text(key)),
        "value": lambda step, key: grammar.amount(step.text(key)),
        "NPCs": partial(_goals, scripts),
    }
    quest = Reader(scripts.known | forms).read(Quest, entry)
    steps = zip(quest.tasks, entry.records("steps"), strict=True)
    return replace(quest, tasks=tuple(gathered(partial(_completed, scripts, *step) for step in steps)))


def _goals(scripts: Scripts, step: Record, key: str) -> tuple[QuestGoal, ...]:
    if not step.texts(key):
        raise step.error(key, "is empty", "List at least one NPC")
    places = (written.rpartition(".") for written in step.texts(key))
    return tuple(
        QuestGoal(scripts.grammar.word("map", name or step.text("map")), npc) for name, _, npc in places
    )


def _completed(scripts: Scripts, task: Task, step: Record) -> Task:
    """With what follows from the keys that it gives."""
    count, total = task.count, 0
    if "count" in step:
        total = task.total or len(task.goals) or step.integer("total")
    elif task.goals:
        count = Term(FLAGS, scripts.grammar.word("flags", ",".join(goal.flag for goal in task.goals)))
        total = step.integer("total", len(task.goals), 1, len(task.goals))
    if isinstance(count, Term) and "done" not in step:
        task = replace(task, done=((count._replace(amount=total),),))
    needed = (*(() if task.goals else ("map", "goal")), *(() if isinstance(count, Term) else ("done",)))
    gathered(partial(step.text, key) for key in needed)
    place, npc = task.goals[0] if task.goals else (task.map, task.goal)
    return replace(task, map=place, goal=npc, count=count, total=total)

"""data/quests.plist and data/quests/."""

from game.content.library import Library
from game.files.topics import topic_files
from game.formats.record import Record
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.load.settings import is_inherited, setting
from game.scenes.rpg.sim.conditions import FLAGS, Amount, Condition, Term
from game.scenes.rpg.sim.story import Quest, QuestGoal, Task

TOPIC = "quests"
LARGEST_TOTAL = 999_999


def quest_entries(library: Library) -> list[Record]:
    """A pack whose story begins on a map that the game's quests never visit does not want them."""
    entries = [entry for path in topic_files(library.vfs, TOPIC) for entry in library.records(path)]
    inherited = [entry for entry in entries if is_inherited(library, entry.file)]
    visited = {step.text("map", "") for entry in inherited for step in entry.records("steps")}
    if setting(library, "map").text("map") in visited:
        return entries
    return [entry for entry in entries if not is_inherited(library, entry.file)]


def read_quests(library: Library, scripts: Scripts) -> tuple[Quest, ...]:
    quests = []
    for entry in quest_entries(library):
        with scripts.blaming(entry, ""):
            quests.append(read_quest(entry, scripts))
    return tuple(quests)


def read_quest(entry: Record, scripts: Scripts) -> Quest:
    entry.only("title", "if", "optional", "steps")
    return Quest(
        scripts.text(entry, "title"),
        tuple(_task(step, scripts) for step in entry.records("steps")),
        scripts.condition(entry, "if"),
        entry.flag("optional", False),
    )


def _task(step: Record, scripts: Scripts) -> Task:
    step.only("objective", "hint", "map", "goal", "goals", "done", "count", "total")
    goals, count, total = _goals(step, scripts), None, 0
    if "goals" in step or "count" in step:
        count = _count(step, goals, scripts)
        most = LARGEST_TOTAL if "count" in step else len(goals)
        total = step.integer("total", len(goals) if "goals" in step else None, 1, most)
    done: Condition
    if isinstance(count, Term) and "done" not in step:
        done = ((count._replace(amount=total),),)
    else:
        done = scripts.condition(step, "done", required=True)
    objective, hint = scripts.text(step, "objective"), scripts.text(step, "hint", "")
    return Task(objective, hint, *goals[0], done, goals if "goals" in step else (), count or 0, total)


def _goals(step: Record, scripts: Scripts) -> tuple[QuestGoal, ...]:
    if "goals" not in step:
        return (QuestGoal(scripts.grammar.word("map", step.text("map")), step.text("goal")),)
    if not step.texts("goals"):
        raise step.error("goals", "is empty", "List at least one NPC")
    places = (written.rpartition(".") for written in step.texts("goals"))
    return tuple(
        QuestGoal(scripts.grammar.word("map", name or step.text("map")), npc) for name, _, npc in places
    )


def _count(step: Record, goals: tuple[QuestGoal, ...], scripts: Scripts) -> Amount:
    if "count" in step:
        return scripts.grammar.amount(step.text("count"))
    return Term(FLAGS, scripts.grammar.word("flags", ",".join(goal.flag for goal in goals)))

"""What the player should do next, and which way that lies."""

from collections.abc import Iterator
from dataclasses import replace

from game.campaign.progress import Progress
from game.core.geometry import Point
from game.scenes.rpg.sim.chart import ChartStop
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.story import Npc, Quest, StoryData, Task


def current_task(quest: Quest, progress: Progress) -> Task | None:
    """The task after the last one done, so that handing an item over does not reopen the search for it."""
    if not holds(quest.condition, progress):
        return None
    done = [i for i, task in enumerate(quest.tasks) if holds(task.done, progress)]
    following = done[-1] + 1 if done else 0
    return quest.tasks[following] if following < len(quest.tasks) else None


def open_tasks(
    story: StoryData, progress: Progress, position: Point | None = None
) -> list[tuple[Quest, Task]]:
    """The first unfinished main quest, then every errand on offer or under way.

    A task with several goals comes aimed at the nearest to `position` that is still to do.
    """
    return [
        (quest, _aimed(story, progress, task, position)) for quest, task in unaimed_tasks(story, progress)
    ]


def unaimed_tasks(story: StoryData, progress: Progress) -> list[tuple[Quest, Task]]:
    """The same, without reading any map."""
    tasks = [(quest, task) for quest in story.quests if (task := current_task(quest, progress))]
    main = [pair for pair in tasks if not pair[0].optional]
    return main[:1] + [pair for pair in tasks if pair[0].optional]


def is_under_way(quest: Quest, task: Task) -> bool:
    """An errand's first step is only the offer of it, unless that step counts."""
    return bool(task.total) or task.done != quest.tasks[0].done


def goals_on(story: StoryData, progress: Progress, task: Task, name: str) -> list[Npc]:
    """Those of a task's goals that are on this map and still to do."""
    if task.goals:
        names = [goal.npc for goal in task.goals if goal.map == name and goal.flag not in progress.flags]
    else:
        names = [task.goal] if task.map == name else []
    npcs = story.area(name).npcs if names else ()
    return [npc for npc in npcs if npc.name in names and npc.script and holds(npc.condition, progress)]


def next_stop(story: StoryData, progress: Progress, task: Task) -> str | None:
    """The NPC on the party's map to go to: the task's goal, or the first door on the way there."""
    if task.map == progress.place.map:
        return task.goal
    return next((door for name, door in _maps_in_reach(story, progress) if name == task.map), None)


def way_to(story: StoryData, progress: Progress, task: Task) -> ChartStop | str | None:
    """The stop on the chart to sail to, or else the NPC to walk to."""
    return story.chart.passage(progress, task.map) or next_stop(story, progress, task)


def _aimed(story: StoryData, progress: Progress, task: Task, position: Point | None) -> Task:
    left = [goal for goal in task.goals if goal.flag not in progress.flags]
    if not left:
        return task
    on_foot = any(not story.chart.passage(progress, goal.map) for goal in left)
    for name, _ in _maps_in_reach(story, progress) if on_foot else ():
        if npcs := goals_on(story, progress, task, name):
            origin = position if position and name == progress.place.map else story.area(name).start
            nearest = min(npcs, key=lambda npc: npc.position.distance_to(origin))
            return replace(task, map=name, goal=nearest.name)
    # One at a stop that the ferry does not go to yet must wait until last.
    goal = min(left, key=lambda goal: not story.chart.passage(progress, goal.map))
    return replace(task, map=goal.map, goal=goal.npc)


def _maps_in_reach(story: StoryData, progress: Progress) -> Iterator[tuple[str, str]]:
    """Each map that doors lead to, nearest first, with the first door. A map is read only when passed."""
    first_doors = {progress.place.map: ""}
    frontier = [progress.place.map]
    yield progress.place.map, ""
    for name in frontier:
        for npc in story.area(name).npcs:
            for beyond in npc.leads_to if holds(npc.condition, progress) else ():
                if beyond not in first_doors:
                    first_doors[beyond] = first_doors[name] or npc.name
                    frontier.append(beyond)
                    yield beyond, first_doors[beyond]

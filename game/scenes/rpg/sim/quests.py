"""What the player should do next, and which way that lies."""

from game.campaign.progress import Progress
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.story import Quest, StoryData, Task


def current_task(quest: Quest, progress: Progress) -> Task | None:
    """The task after the last one done, so that handing an item over does not reopen the search for it."""
    if not holds(quest.condition, progress):
        return None
    done = [i for i, task in enumerate(quest.tasks) if holds(task.done, progress)]
    following = done[-1] + 1 if done else 0
    return quest.tasks[following] if following < len(quest.tasks) else None


def open_tasks(story: StoryData, progress: Progress) -> list[tuple[Quest, Task]]:
    """The first unfinished main quest, then every errand on offer or under way."""
    tasks = [(quest, task) for quest in story.quests if (task := current_task(quest, progress))]
    main = [pair for pair in tasks if not pair[0].optional]
    return main[:1] + [pair for pair in tasks if pair[0].optional]


def next_stop(story: StoryData, progress: Progress, task: Task) -> str | None:
    """The NPC on the party's map to go to: the task's goal, or the first door on the way there."""
    here = progress.place.map
    if task.map == here:
        return task.goal
    first_doors = {here: ""}
    frontier = [here]
    for name in frontier:
        for npc in story.area(name).npcs:
            for beyond in npc.leads_to if holds(npc.condition, progress) else ():
                door = first_doors[name] or npc.name
                if beyond == task.map:
                    return door
                if beyond not in first_doors:
                    first_doors[beyond] = door
                    frontier.append(beyond)
    return None

"""What the village bot does next: whatever a thorough player would, and then the main objective."""

from collections import Counter
from collections.abc import Iterator

from game.core.geometry import Point
from game.core.navigation import finish
from game.scenes.rpg.sim.conditions import ALWAYS, holds
from game.scenes.rpg.sim.quests import next_stop, open_tasks
from game.scenes.rpg.sim.resident import Resident
from game.scenes.rpg.sim.script import LEGS, every_action
from game.scenes.rpg.sim.story import Npc, Task
from game.scenes.rpg.sim.world import ACROSS_A_COUNTER, World
from game.tools.player import StuckError

TRIES_AT_AN_OBJECTIVE = 12
TRIES_AT_A_DOOR = 3
TREASURES = ("chest", "sparkle")


class Errands:
    """It reads the world and changes nothing in it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._tried: Counter[object] = Counter()

    def next(self) -> Resident:
        world = self._world
        tasks = open_tasks(world.story, world.progress)
        main = next((task for quest, task in tasks if not quest.optional), None)
        goal = self._stop(main) if main else None
        if main is None or goal is None:
            raise StuckError(f"no objective leads anywhere from {world.site.area.name}: {main}")
        wishes = [
            *self._sights(goal),
            *self._journeys([task for quest, task in tasks if quest.optional], main),
        ]
        wishes.sort(key=lambda wish: self._rank(wish[0]))
        for resident, reason in wishes:
            tries = TRIES_AT_A_DOOR if resident.npc.leads_to else 1
            if self._tried[reason] < tries and self._can_reach(resident):
                self._tried[reason] += 1
                return resident
        self._tried[main, world.progress.flags] += 1
        if self._tried[main, world.progress.flags] > TRIES_AT_AN_OBJECTIVE:
            raise StuckError(f"going to {goal.npc.name} does not finish {main.objective!r}")
        blockers = [foe for foe in self._nearest_first() if _fights(foe.npc) and self._can_reach(foe)]
        return goal if self._can_reach(goal) or not blockers else blockers[0]

    def route(self, resident: Resident) -> list[Point]:
        site = self._world.site
        terrain, here = site.area.terrain(), site.leader.position
        terrain.block(site.obstacles())
        return finish(terrain.plan(here, resident.nearest_cell(here)))

    def _sights(self, goal: Resident) -> Iterator[tuple[Resident, object]]:
        """Everyone once; a shop again before each trial; lesser foes before it, and the rest at the end."""
        here = self._world.site.area.name
        leaving = bool(every_action(goal.npc.script, *LEGS))
        for resident in self._nearest_first():
            npc = resident.npc
            if resident is goal or not npc.tappable or every_action(npc.script, "warp", *LEGS):
                continue
            if every_action(npc.script, "shop") and (leaving or _fights(goal.npc)):
                yield resident, (here, npc.name, goal.npc.name)
            elif not _fights(npc) or leaving or self._strength(npc) < self._strength(goal.npc):
                yield resident, (here, npc.name)

    def _journeys(self, errands: list[Task], main: Task) -> Iterator[tuple[Resident, object]]:
        """Errands and treasure, here or through a door that also leads back."""
        world, here = self._world, self._world.site.area.name
        doors = {name for resident in world.site.residents.values() for name in resident.npc.leads_to}
        nearby = [name for name in sorted(doors) if any(here in npc.leads_to for npc in self._present(name))]
        treasure = [
            Task("", "", name, npc.name, ALWAYS)
            for name in nearby
            for npc in self._present(name)
            if npc.script and npc.character in TREASURES
        ]
        for task in (*errands, *treasure):
            if task.map in (here, *nearby) and (stop := self._stop(task)):
                yield stop, (task, here, main)

    def _present(self, name: str) -> list[Npc]:
        return [
            npc for npc in self._world.story.area(name).npcs if holds(npc.condition, self._world.progress)
        ]

    def _stop(self, task: Task) -> Resident | None:
        world = self._world
        return world.site.residents.get(next_stop(world.story, world.progress, task) or "")

    def _strength(self, npc: Npc) -> int:
        troops = (self._world.story.troops[fight.words[0]] for fight in every_action(npc.script, "battle"))
        foes = [enemy.stats for troop in troops for enemy in troop.enemies]
        return sum(foe.hp for foe in foes) * sum(foe.attack for foe in foes)

    def _rank(self, resident: Resident) -> tuple[int, bool, float]:
        return self._strength(resident.npc), bool(resident.npc.leads_to), self._distance(resident)

    def _nearest_first(self) -> list[Resident]:
        return sorted(self._world.site.residents.values(), key=self._distance)

    def _distance(self, resident: Resident) -> float:
        return resident.position.distance_to(self._world.site.leader.position)

    def _can_reach(self, resident: Resident) -> bool:
        end = self.route(resident)[-1]
        return end.distance_to(resident.nearest_cell(end)) <= ACROSS_A_COUNTER


def _fights(npc: Npc) -> bool:
    return bool(every_action(npc.script, "battle"))

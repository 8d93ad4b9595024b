"""What the village bot does next: whatever a thorough player would, and then the main objective."""

from collections import Counter
from collections.abc import Collection, Iterator

from game.core.geometry import Point
from game.core.navigation import finish
from game.scenes.rpg.puzzle.sim.obstacle import best_door
from game.scenes.rpg.sim.conditions import ALWAYS, holds
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.quests import next_stop, open_tasks
from game.scenes.rpg.sim.script import LEGS, every_action
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.story import Npc, Task
from game.scenes.rpg.tools.bot.prospects import gains
from game.scenes.rpg.tools.bot.puzzles import aim_inside, is_beyond_powers
from game.tools.player import StuckError

TRIES_AT_AN_OBJECTIVE = 12
TRIES_AT_A_DOOR = 3


class Errands:
    """It reads the world and changes nothing in it."""

    def __init__(
        self,
        sim: RpgSimulation,
        treasures: Collection[str],
        tried: Counter[object] | None = None,
        direct: bool = False,
    ) -> None:
        """`tried` is what the bot remembers from earlier scenes. A `direct` one wishes for nothing."""
        self._sim, self._treasures, self._direct = sim, treasures, direct
        self._tried = Counter[object]() if tried is None else tried

    def next(self) -> LiveNpc:
        sim, (main, goal) = self._sim, self._objective()
        if wish := self._wish():
            self._tried[wish[1]] += 1
            return wish[0]
        if main is None or goal is None:
            raise StuckError(f"no objective leads anywhere from {sim.loaded_map.area.name}: {main}")
        self._tried[main, sim.progress.flags] += 1
        if self._tried[main, sim.progress.flags] > TRIES_AT_AN_OBJECTIVE:
            raise StuckError(f"going to {goal.npc.name} does not finish {main.objective!r}")
        blockers = [foe for foe in self._nearest_first() if _fights(foe.npc) and self.can_reach(foe)]
        return goal if self.can_reach(goal) or not blockers else blockers[0]

    @property
    def is_done_here(self) -> bool:
        """Whether all that is left is to go: by the next crossing, or by ferry."""
        return _is_leaving(self._objective()[1]) and not self._wish()

    def _objective(self) -> tuple[Task | None, LiveNpc | None]:
        """It has no NPC here if it lies at another stop."""
        story, progress = self._sim.story, self._sim.progress
        main = next((task for quest, task in open_tasks(story, progress) if not quest.optional), None)
        return main, self._stop(main) if main and not story.chart.passage(progress, main.map) else None

    def _wish(self) -> tuple[LiveNpc, object] | None:
        sim, (main, goal) = self._sim, self._objective()
        if main is None or self._direct:
            return None
        tasks = open_tasks(sim.story, sim.progress, sim.loaded_map.leader.position)
        wishes = [
            *self._sights(goal),
            *self._journeys([task for quest, task in tasks if quest.optional], main),
        ]
        for live_npc, reason in sorted(wishes, key=lambda wish: self._rank(wish[0])):
            tries = TRIES_AT_A_DOOR if live_npc.npc.leads_to else 1
            if self._tried[reason] < tries and self.can_reach(live_npc):
                return live_npc, reason
        return None

    def route(self, live_npc: LiveNpc) -> list[Point]:
        loaded_map = self._sim.loaded_map
        terrain, here = loaded_map.bare_terrain(), loaded_map.leader.position
        terrain.block(loaded_map.obstacles())
        return finish(terrain.plan(here, live_npc.nearest_cell(here)))

    def _sights(self, goal: LiveNpc | None) -> Iterator[tuple[LiveNpc, object]]:
        """Everyone once; a shop again before each trial; lesser foes before it, and the rest at the end.

        On a visit by ferry, anyone not yet met, and anyone again who has something new to do.
        """
        sim, here, leaving = self._sim, self._sim.loaded_map.area.name, _is_leaving(goal)
        for live_npc in self._nearest_first():
            npc = live_npc.npc
            if live_npc is goal or not npc.tappable or every_action(npc.script, "warp", "chart", *LEGS):
                continue
            if goal is None:
                news = gains(sim.story.catalogue, sim.progress, npc.script)
                yield live_npc, (here, npc.name, news) if news else (here, npc.name)
            elif every_action(npc.script, "shop") and (leaving or _fights(goal.npc)):
                yield live_npc, (here, npc.name, goal.npc.name)
            elif not _fights(npc) or leaving or self._strength(npc) < self._strength(goal.npc):
                yield live_npc, (here, npc.name)

    def _journeys(self, errands: list[Task], main: Task) -> Iterator[tuple[LiveNpc, object]]:
        """Errands and treasure, here or through a door that also leads back."""
        sim, here = self._sim, self._sim.loaded_map.area.name
        doors = {name for live_npc in sim.loaded_map.live_npcs.values() for name in live_npc.npc.leads_to}
        nearby = [name for name in sorted(doors) if any(here in npc.leads_to for npc in self._present(name))]
        treasure = [
            Task("", "", name, npc.name, ALWAYS)
            for name in nearby
            for npc in self._present(name)
            if npc.script and npc.character in self._treasures
        ]
        for task in (*errands, *treasure):
            if task.map in (here, *nearby) and (stop := self._stop(task)) and self._is_worth_it(task):
                yield stop, (task, here, main)

    def _is_worth_it(self, task: Task) -> bool:
        """Not, say, when it needs more coins than the party has."""
        npcs = (npc for npc in self._present(task.map) if npc.name == task.goal)
        return any(gains(self._sim.story.catalogue, self._sim.progress, npc.script) for npc in npcs)

    def _present(self, name: str) -> list[Npc]:
        area, progress = self._sim.story.area(name), self._sim.progress
        return [
            npc
            for npc in area.npcs
            if holds(npc.condition, progress) and not is_beyond_powers(area, npc, progress)
        ]

    def _stop(self, task: Task) -> LiveNpc | None:
        sim = self._sim
        stop = sim.loaded_map.live_npcs.get(next_stop(sim.story, sim.progress, task) or "")
        return best_door(sim.loaded_map, stop) if stop and task.map != sim.loaded_map.area.name else stop

    def _strength(self, npc: Npc) -> int:
        troops = (self._sim.story.troops[fight.words[0]] for fight in every_action(npc.script, "battle"))
        foes = [enemy.stats for troop in troops for enemy in troop.enemies]
        return sum(foe.hp for foe in foes) * sum(foe.attack for foe in foes)

    def _rank(self, live_npc: LiveNpc) -> tuple[int, bool, float]:
        return self._strength(live_npc.npc), bool(live_npc.npc.leads_to), self._distance(live_npc)

    def _nearest_first(self) -> list[LiveNpc]:
        return sorted(self._sim.loaded_map.live_npcs.values(), key=self._distance)

    def _distance(self, live_npc: LiveNpc) -> float:
        return live_npc.position.distance_to(self._sim.loaded_map.leader.position)

    def can_reach(self, live_npc: LiveNpc) -> bool:
        """On foot, or by solving the puzzle that it stands in."""
        if self.can_walk_to(live_npc):
            return True
        loaded_map, npc = self._sim.loaded_map, live_npc.npc
        aim = aim_inside(loaded_map.area, npc)
        if aim is None or is_beyond_powers(loaded_map.area, npc, self._sim.progress):
            return False
        return self.can_walk_to(loaded_map.live_npcs[aim.puzzle.name])

    def can_walk_to(self, live_npc: LiveNpc) -> bool:
        return self._sim.loaded_map.is_in_range(live_npc, self.route(live_npc)[-1])


def _is_leaving(goal: LiveNpc | None) -> bool:
    """A crossing on the way through a door, or after a fight, does not end the stay."""
    if goal is None:
        return True
    return bool(every_action(goal.npc.script, *LEGS)) and not (goal.npc.leads_to or _fights(goal.npc))


def _fights(npc: Npc) -> bool:
    return bool(every_action(npc.script, "battle"))

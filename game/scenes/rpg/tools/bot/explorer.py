"""How the village bot gets on in a pack whose quests do not show the way: it tries everything, in turn."""

from collections import Counter
from collections.abc import Iterator

from game.campaign.progress import Progress
from game.content.library import Library
from game.files.errors import quoted
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.quests import open_tasks
from game.scenes.rpg.sim.script import Line
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.tools.bot.errands import Errands
from game.scenes.rpg.view.speech import with_values
from game.tools.player import StuckError

ROUNDS = 4
"""How often everyone is tried with nothing new happening before the bot gives up."""
HIGHEST_COUNT = 30
"""A count above this is nothing new, or a counter with no end would keep the bot going for ever."""


class Explorer:
    def __init__(self, sim: RpgSimulation, errands: Errands, library: Library) -> None:
        self._sim, self._errands, self._library = sim, errands, library
        self._seen: set[object] = set()
        self._visits: Counter[tuple[str, str]] = Counter()
        self._answers: Counter[Line] = Counter()
        self._is_lost = False

    def next(self) -> LiveNpc:
        """The objective for as long as it leads somewhere, and otherwise whoever was tried least."""
        self._note(*_facts(self._sim.progress))
        if not self._is_lost:
            try:
                return self._errands.next()
            except StuckError:
                self._is_lost = True
        here = self._sim.loaded_map.area.name
        npcs = [npc for npc in self._with_scripts() if self._errands.can_reach(npc)]
        self._visits.update({(here, npc.npc.name): 0 for npc in npcs})
        chosen = min(npcs, key=lambda npc: self._turn(here, npc), default=None)
        if chosen is None or self._has_tried_all(self._visits[here, chosen.npc.name]):
            raise StuckError(self._account())
        self._visits[here, chosen.npc.name] += 1
        return chosen

    def answer(self, line: Line) -> int:
        """The first option, and the next each time that the question is asked again."""
        option = self._answers[line] % len(line.options)
        self._answers[line] += 1
        self._note((line, option))
        return option

    def _note(self, *facts: object) -> None:
        if not self._seen.issuperset(facts):
            self._seen.update(facts)
            self._visits.clear()
            self._is_lost = False

    def _with_scripts(self) -> list[LiveNpc]:
        npcs = self._sim.loaded_map.live_npcs.values()
        return [npc for npc in npcs if npc.npc.script and npc.npc.trigger != "enter"]

    def _turn(self, here: str, npc: LiveNpc) -> tuple[int, bool]:
        return self._visits[here, npc.npc.name], bool(npc.npc.leads_to)

    def _has_tried_all(self, least_here: int) -> bool:
        """Someone behind a door that has shut may never be met again, hence the second test."""
        return min(self._visits.values()) >= ROUNDS or least_here >= 3 * ROUNDS

    def _account(self) -> str:
        sim, progress = self._sim, self._sim.progress
        told = [f"nothing that it can do on {sim.loaded_map.area.name} leads any further."]
        for _, task in open_tasks(sim.story, progress)[:1]:
            objective = with_values(self._library, task.objective, progress, count="N", total=task.total)
            where = f"{quoted(task.goal)} on {task.map}"
            told.append(f"The objective {quoted(objective)} points at {where}, and is never done.")
        if len(told) == 1:
            told.append("No quest is open, and no script that it ran reaches an ending.")
        if shut := [npc.npc.name for npc in self._with_scripts() if not self._errands.can_reach(npc)]:
            told.append(f"Out of reach: {', '.join(shut)}.")
        told.append(f"Flags: {', '.join(sorted(progress.flags)) or 'none'}.")
        if counts := [f"{name}={value}" for name, value in {**progress.variables, **progress.bag}.items()]:
            told.append(f"Variables and items: {', '.join(counts)}.")
        return "\n  ".join(told)


def _facts(progress: Progress) -> Iterator[object]:
    yield from progress.flags
    yield "map", progress.place.map
    yield from (("level", member.id, member.level) for member in progress.party)
    yield "money", min(progress.money, 20 * HIGHEST_COUNT)
    for kind, counts in (("item", progress.bag), ("variable", progress.variables)):
        yield from ((kind, name, min(abs(count), HIGHEST_COUNT)) for name, count in counts.items())

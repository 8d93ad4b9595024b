"""The RPG's simulation, with a visit's stalls and objectives in place of the story's quests."""

from dataclasses import replace
from functools import cache
from itertools import takewhile

from game.campaign.progress import Progress
from game.scenes.rpg.request import OfferPanel, Visit
from game.scenes.rpg.sim.chart import Chart
from game.scenes.rpg.sim.conditions import FLAG, Term
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.story import Area, Quest, StoryData, Task
from game.scenes.rpg.visit.sim.commands import CloseStall, TakeOffer


class VisitSimulation(RpgSimulation):
    def __init__(self, story: StoryData, visit: Visit, progress: Progress, seed: int, assist: bool) -> None:
        self.visit, self._left = visit, False
        self._route = [stall for stall in visit.stalls if stall.objective]
        self.opened: OfferPanel | None = None
        """The stall whose keeper's script ended on this tick."""

        @cache
        def area(name: str) -> Area:
            whole = story.area(name)
            return replace(whole, npcs=tuple(npc for npc in whole.npcs if npc.name not in visit.absent))

        tasks = tuple(
            Task(stall.objective, "", progress.place.map, stall.name, ((Term(FLAG, _passed(stall)),),))
            for stall in self._route
        )
        quest = Quest(visit.belongings.title, tasks)
        super().__init__(replace(story, area=area, quests=(quest,), chart=Chart()), progress, seed, assist)

    @property
    def departing(self) -> bool:
        return self._left

    def _apply(self, command: object) -> None:
        if not isinstance(command, TakeOffer | CloseStall):
            super()._apply(command)
        elif (stall := self.visit.stall(command.stall)) and not self.runner:
            if isinstance(command, CloseStall):
                self._close(stall, command.leaving)
            elif offer := next((offer for offer in stall.offers if offer.name == command.offer), None):
                self.update(self.visit.take(self.progress, stall, offer))

    def _close(self, stall: OfferPanel, leaving: bool) -> None:
        """Stalls may be seen in any order, and the objective is always the first that is left."""
        if stall.leave:
            self._left = leaving
        elif not stall.picks or stall.spent(self.progress):
            flags = self.progress.flags | {_seen(stall)}
            passed = map(_passed, takewhile(lambda each: _seen(each) in flags, self._route))
            self.update(replace(self.progress, flags=flags.union(passed)))

    def _run_script(self) -> None:
        runner = self.runner
        super()._run_script()
        ended = runner and runner is not self.runner
        self.opened = self.visit.stall(runner.live_npc.npc.name) if runner and ended else None


def _seen(stall: OfferPanel) -> str:
    return f"visit.seen.{stall.name}"


def _passed(stall: OfferPanel) -> str:
    return f"visit.passed.{stall.name}"

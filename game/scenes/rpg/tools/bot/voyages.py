"""When the bot takes the ferry: before each crossing, to wherever something new is to be done, and back."""

from collections import Counter
from collections.abc import Iterator

from game.scenes.rpg.sim.chart import ChartStop, Trial
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.quests import open_tasks
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.tools.bot.prospects import gains
from game.scenes.rpg.tools.bot.puzzles import is_beyond_powers
from game.tools.player import Player

LOOK_SECONDS = 1.5


class Voyages:
    def __init__(self, player: Player, sim: RpgSimulation, tried: Counter[object]) -> None:
        self._player, self._sim, self._tried = player, sim, tried

    def set_sail(self) -> bool:
        """For the next thing to do, if that is anywhere else. No crossing or field is played twice."""
        chart, progress = self._sim.story.chart, self._sim.progress
        self._tried.update(self._prospects(here) if (here := chart.stop_of(progress.place.map)) else ())
        for stop in () if self._player.direct else chart.open_stops(progress):
            if news := [prospect for prospect in self._prospects(stop) if not self._tried[prospect]]:
                self._tried.update(news)
                return self._choose(stop, "chart.sail")
            if trial := next(self._new_trials(stop), None):
                self._tried[trial] += 1
                return self._choose(stop, trial.title)
        main = (task for quest, task in open_tasks(self._sim.story, progress) if not quest.optional)
        home = next((chart.passage(progress, task.map) for task in main), None)
        return self._choose(home, "chart.sail") if home else False

    def _prospects(self, stop: ChartStop) -> Iterator[object]:
        """A new companion may open the way to what was out of reach."""
        story, progress = self._sim.story, self._sim.progress
        for name in stop.maps:
            for npc in story.area(name).npcs:
                if (
                    npc.tappable
                    and holds(npc.condition, progress)
                    and not is_beyond_powers(story.area(name), npc, progress)
                ):
                    new = gains(story.catalogue, progress, npc.script)
                    yield from [(name, npc.name, new, len(progress.party))] if new else ()

    def _new_trials(self, stop: ChartStop) -> Iterator[Trial]:
        progress = self._sim.progress
        for trial in stop.trials[1:]:
            if stop.leg_for(trial.leg.name, progress) and not (
                self._tried[trial] or progress.medals_of(trial.leg)
            ):
                yield trial

    def _choose(self, stop: ChartStop, button: str) -> bool:
        player = self._player
        for label in ("chart.open", stop.title, button):
            player.tap_target(player.text(label))
            player.wait(0.2 if label == button else LOOK_SECONDS)
        return True

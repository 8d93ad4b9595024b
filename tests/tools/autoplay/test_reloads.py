"""A whole story, with the page closed at every result card and at random moments between."""

import pytest

from game.core.rng import Rng
from game.scenes.title.request import Ended
from game.tools.autoplay.campaign import FPS, Playthrough, ReloadDue
from game.tools.player import Player

SECONDS_BETWEEN = (40, 300)


def wins(progress):
    return progress.tally.beacons, progress.tally.wisps, sum(map(len, progress.medals.values()))


class Interrupted(Playthrough):
    def __init__(self, seed, direct):
        self.player, self._rng = Player(fps=FPS, seed=seed, draw_every=150), Rng(seed)
        self.player.direct, self._stay_kept = direct, 0
        super().__init__(self.player)
        self.cards, self.resumed, self._due, self._wins = [], [], 30.0, (0, 0, 0)

    def saved(self):
        return self.player.services.saves.latest().save

    def play_scene(self):
        if self.player.state()["paused"]:
            self.resumed.append(self.player.scene.recorder.sim.tick == self._tick)
        super().play_scene()

    def _watch(self):
        super()._watch()
        player, scene = self.player, self.player.scene
        if scene.name != "title" and not (scene.name == "rpg" and scene.sim.runner):
            self._stay_kept = self._stay
        if scene.outcome and not isinstance(scene.outcome, Ended):
            self.cards.append(scene.name)
            assert wins(self.saved().progress) >= self._wins
            assert self.saved().progress.itinerary[:1] != player.app.director.journey.progress.itinerary[:1]
            self._close()
        elif player.seconds > self._due and scene.name != "title":
            self._due = player.seconds + self._rng.uniform(*SECONDS_BETWEEN)
            player.app.hide()
            self._tick = scene.recorder.sim.tick
            self._close()

    def _close(self):
        progress = self.saved().progress
        assert all(now >= before for now, before in zip(wins(progress), self._wins, strict=True))
        self._wins = wins(progress)
        self._stay = self._stay_kept  # A talk or a fight that is cut short begins again, and counts once.
        raise ReloadDue


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "direct"), [(2, True), *(pytest.param(seed, False, marks=pytest.mark.soak) for seed in (3, 4))]
)
def test_no_reload_loses_a_win_and_the_objective_keeps_the_pace(seed, direct):
    journey = Interrupted(seed, direct)
    result = journey.play()
    assert (result.finished, result.chapters) == (True, 5), result.stuck
    assert journey.cards.count("rts") >= 5 and journey.cards.count("jump") >= 5
    assert journey.resumed and all(journey.resumed)
    assert result.reloads >= 25
    if direct:
        pace = result.pace
        assert pace["longest_stay_minutes"] <= 6, pace
        assert pace["crossing_share"] >= 0.15 and pace["talk_share"] <= 0.25, pace

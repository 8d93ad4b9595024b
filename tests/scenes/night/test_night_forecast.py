"""What the scout and the river say, against what then comes."""

from collections import Counter
from dataclasses import replace

import pytest

from game.scenes.jump.request import Jump
from game.scenes.night.sim import camp, crossing, hold
from game.scenes.rts.start import setup_for
from game.tools.player import Player
from tests.scenes.night.night_runs import library, rules, run_at


def sent(run, assist):
    waves = setup_for(hold.request(rules(), run).assisted(assist), library()).mission.stages[0].waves
    return sum((Counter(wave.units) for wave in waves), Counter())


@pytest.mark.parametrize("assist", [False, True])
@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 20), marks=pytest.mark.soak)])
def test_every_count_that_a_night_shows_is_what_the_field_sends(assist, seeds):
    def shown(thing):
        return {**thing.values, **(thing.assisted_values if assist else {})}

    for run in (run_at("camp", night, seed, depth=seed % 3) for seed in seeds for night in range(6)):
        visit, tonight = camp.request(rules(), run).visit, sent(run, assist)
        notes = {note.text: shown(note) for stall in visit.stalls for note in stall.notes}
        assert {kind: notes[f"night.count.{kind}"]["count"] for kind in tonight} == tonight
        assert notes["night.camp.coming"]["count"] == tonight.total()
        tomorrow = sent(replace(run, nights=run.nights + 1), assist).total()
        assert (
            notes["night.tomorrow"]["tomorrow"]
            == shown(hold.request(rules(), run).plan)["tomorrow"]
            == tomorrow
        )


def test_the_scout_follows_the_setting_though_it_changes_in_camp():
    run = run_at("camp", 2)
    player = Player(camp.request(rules(), run), draw_every=1000)
    modes = player.scene.modes
    for assist in (False, True):
        player.services.profile.change(assist=assist)
        player.wait(0.2)
        coming = player.scene.sim.visit.stall(camp.PEDLAR).notes[0]
        assert f": {sent(run, assist).total()}." in modes._words(coming)[0]


@pytest.mark.parametrize("in_a_run", [False, True])
def test_the_offer_of_assist_says_what_a_fall_will_still_cost(in_a_run):
    player = Player(
        crossing.request(rules(), run_at()) if in_a_run else Jump(crossing="landing"), draw_every=1000
    )
    player.scene._offer_help()
    offer = player.scene.card._rows[0].text
    assert (player.text("jump.assist.cost", count=rules().fall_cost) in offer) == in_a_run
    assert "only one stone" not in offer

"""The chart as any pack can use it."""

from dataclasses import replace

import pytest

from game.campaign.progress import Leg, Member
from game.content.library import Library
from game.scenes.jump.request import Crossed
from game.scenes.rpg.journey import Story, apply_outcome
from game.scenes.rpg.sim.commands import Approach, Sail
from game.scenes.rpg.tools.check import story_faults
from game.scenes.rts.request import FieldWon
from game.tools.player import Player
from tests.scenes.rpg.small_story import pack, run, task, tmx, visit, world_of

SCRIPTS = """
    unlock:
        set far_lit
    ferry:
        chart
    lamp:
        set lit
"""
STOPS = {
    "home": {"title": "Home", "at": [230, 800], "land": "yard start"},
    "far": {"title": "Far", "at": [400, 300], "land": "isle on_c", "if": "far_lit"},
    "stones": {"title": "Stones", "at": [330, 700], "play": "crossing market"},
}


def river(**stops):
    maps = {
        "yard": tmx(a={"script": "unlock"}, b={"script": "ferry"}, c={"script": "lamp"}),
        "isle": tmx(a={"chest": "tea"}),
    }
    more = {
        "data/chart.plist": {"image": "images/chart.png"},
        "data/stops.plist": STOPS | stops,
        "data/remembrance.plist": [{"name": "Moss", "line": "He mended nets.", "if": "lit"}],
    }
    return pack(maps, SCRIPTS, [{"title": "Tea", "steps": [task("isle", "a", "has:tea")]}], more, money=9)


def playing():
    player = Player(pack=river(), draw_every=20)
    player.restart("scene=rpg&continue")
    return player


def tap(player, *labels):
    for label in labels:
        player.tap_target(player.text(label))
        player.wait(0.5)


def test_the_ferry_goes_only_to_stops_that_are_open():
    sim = world_of(river())
    run(sim, Sail("far"), Sail("moon"), Sail("stones"), Sail("home", "market"))
    assert (sim.progress.place.map, sim.progress.itinerary) == ("yard", ())
    visit(sim, "a")
    run(sim, Sail("far"))
    assert (sim.loaded_map.area.name, sim.loaded_map.leader.position) == ("isle", (4.5, 4.5))


def test_a_harder_crossing_waits_for_its_medals():
    small = river()
    sim = world_of(small)
    sim.step([Sail("stones", "market_hard")])
    assert not sim.departing
    sim = world_of(small, replace(sim.saved(), medals={"field:x": frozenset("abcdefghij")}))
    sim.step([Sail("stones", "market_hard")])
    assert sim.saved().itinerary == (Leg("crossing", "market_hard", again=True),)


@pytest.mark.parametrize(
    ("leg", "outcome"),
    [
        (Leg("crossing", "market", again=True), Crossed(30, 0.4, 9, 2, medals=("dry",))),
        (Leg("field", "hold", again=True), FieldWon(80, 3, medals=("dry",))),
    ],
)
def test_playing_a_leg_again_adds_its_medals_and_nothing_else(leg, outcome):
    before = replace(world_of(river()).saved(), survivors={"hold": 12}).with_medals(leg, ["keen"])
    after = apply_outcome(replace(before, itinerary=(leg,)), outcome)
    assert after == replace(before, medals={leg.key: {"dry", "keen"}})
    assert Story(after).request(None).progress == after


def test_a_leg_played_again_survives_a_reload_and_can_be_given_up():
    player = playing()
    tap(player, "chart.open", "Stones", "chart.again")
    player.restart("scene=rpg&continue")
    assert player.scene.name == "jump"
    tap(player, "pause.open", "chart.give_up")
    assert (player.state()["map"], player.state()["money"]) == ("yard", 9)
    tap(player, "pause.open")
    assert not player.target(player.text("chart.give_up"))


def test_the_hint_leads_by_the_chart_to_an_objective_that_no_door_reaches():
    player = playing()
    visit(player.scene.sim, "a")
    player.wait(0.2)
    tap(player, "Go to a", "rpg.lead_on")
    assert player.target("Far"), "it opens scrolled to the stop"
    tap(player, "Far", "chart.sail")
    assert player.state()["map"] == "isle"


def test_a_script_opens_the_chart_and_a_lantern_fills_its_line_on_the_page():
    player, said = playing(), []
    player.app.ui.announce = said.append
    visit(player.scene.sim, "c")
    player.wait(0.2)
    assert "Remembered: Moss (1 of 1)" in said
    player.scene.recorder.send(Approach("b"))
    player.until(lambda: player.state()["mode"] == "chart")
    tap(player, "chart.remembrance")
    assert "Moss, He mended nets." in said[-1]


@pytest.mark.parametrize(
    ("stop", "cause"),
    [
        ({"at": [900, 10], "land": "yard start"}, "off the chart's picture"),
        ({"at": [1, 1], "land": "yard pier"}, "the spawn 'pier', which is not on yard"),
        ({"at": [1, 1], "land": "moon start"}, "no map 'moon'"),
        ({"at": [1, 1], "play": "heal"}, "not a scene to play again"),
        ({"at": [1, 1]}, "leads nowhere"),
    ],
)
def test_a_faulty_stop_is_reported(stop, cause):
    (message,) = set(map(str, story_faults(Library(river(odd={"title": "Odd", **stop}).vfs))))
    assert message.startswith("data/stops.plist, odd")
    assert cause in message


def test_the_hero_acts_their_own_scenes_and_then_gives_back_the_lead():
    small = pack({"yard": tmx(a={"script": "talk"})}, "talk:\n move leader on_c\n sky: Here", hero="sky")
    sim = world_of(
        small, replace(world_of(small).saved(), party=(Member("orla"), Member("tam"), Member("sky")))
    )
    visit(sim, "a", until=lambda: sim.runner and sim.runner.line)
    assert (sim.loaded_map.leader.character, sim.loaded_map.leader.position) == ("sky", (4.5, 4.5))
    run(sim)
    assert [actor.character for actor in sim.loaded_map.party.actors] == ["orla", "tam", "sky"]

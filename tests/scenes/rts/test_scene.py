"""A field from its menu to its result, and its replay."""

import json

import pytest

from game.core.geometry import Point
from game.core.replay import Replay
from game.plugins import run_replay
from game.scenes.rts.pacing import Pacing
from game.scenes.rts.request import Field, FieldWon
from game.scenes.rts.tools import bot as bot
from game.tools.player import Player
from game.ui.input import Pointer
from tests.scenes.rts.playing import PARTY, STORY, playing


class LeftError(Exception):
    pass


def outcome_of(player, act):
    """What the scene hands back, caught before the story would take it."""

    def leave(outcome):
        raise LeftError(outcome)

    player.scene._leave = leave
    with pytest.raises(LeftError) as left:
        act(player)
    return left.value.args[0]


@pytest.mark.parametrize(
    ("mission", "clumsiness"),
    [
        pytest.param(mission, clumsiness, marks=pytest.mark.slow if mission == "herd" else pytest.mark.soak)
        for mission in STORY
        for clumsiness in (0, 1)
    ],
)
def test_each_story_mission_is_won_by_pointer_and_replays(library, mission, clumsiness):
    request = Field(mission, story=True, party=PARTY[: STORY[mission]])
    player = Player(request, fps=10, clumsiness=clumsiness, draw_every=40)
    scene = player.scene
    outcome = outcome_of(player, bot.play)
    assert outcome == scene.outcome and isinstance(outcome, FieldWon) and outcome.survivors > 0
    if not clumsiness:
        replay = Replay.from_json(scene.recorder.to_json())
        assert run_replay(replay, library) == replay.digest


def test_a_story_field_that_is_won_no_longer_offers_a_restart():
    player = Player(Field("herd", story=True, party=("sky",)), fps=20, draw_every=10)
    assert player.scene.restartable
    player.scene.match._decide(won=True)
    player.scene._conclude(0)
    player.key("escape")
    assert player.state()["paused"] and not player.target(player.text("pause.restart"))


def test_a_hopeless_field_offers_a_retry_at_once():
    player = playing()
    match = player.scene.match
    player.wait(1)
    for unit in match.side.army[1:]:
        match.battlefield.fell(unit)
    player.until(lambda: player.target("Try again"), seconds=2)
    player.tap_target("Try again")
    assert player.scene.match is not match and not player.target("Try again")


@pytest.mark.slow
@pytest.mark.parametrize("request_", [Field("herd"), Field("escort"), Field("fen"), Field(units=40)])
def test_random_input_and_resizing_break_nothing_and_still_replay(library, request_):
    player = Player(request_, fps=10, draw_every=3)
    rng = player.rng

    def anywhere():
        return tuple(rng.uniform(-5, side + 5) for side in player.host.viewport().size)

    actions = [
        lambda: player.tap(*anywhere()),
        lambda: player.tap(*rng.choice(player.targets()).rect.center),
        lambda: player.drag(anywhere(), anywhere(), hold=rng.chance(0.4)),
        lambda: player.drag(rng.choice(player.targets()).rect.center, anywhere()),
        lambda: player.key(rng.choice(["1", "2", "4", "0", "q", "e", "f", "g", "v", "left", "tab", "space"])),
    ]
    for step in range(60):
        if player.state()["paused"]:
            player.key("escape")
        if player.scene.name != "rts" or player.state()["units"] > 250:
            player.restart(request_)
        if step % 20 == 19:
            player.host.resize(rng.choice([(844, 390), (200, 160), (1280, 720)]))
        rng.choice(actions)()
    if player.scene.name == "rts":
        replay = Replay.from_json(player.scene.recorder.to_json())
        assert run_replay(replay, library) == replay.digest


@pytest.mark.slow
def test_the_same_touches_give_the_same_match_at_any_frame_rate():
    def digest(fps):
        player = Player(Field("capture"), fps=fps, draw_every=50)
        for time, x, y in ((400, 40, 800), (900, 195, 480), (3100, 300, 420), (5200, 120, 800)):
            player.host.post(Pointer("down", Point(x, y), time), Pointer("up", Point(x, y), time + 60))
        player.until(lambda: player.host.time > 7999)
        return json.loads(player.scene.recorder.to_json())

    slow = digest(10)
    assert len(slow["commands"]) == 3
    assert slow == digest(60) == digest(144)


def test_a_ticks_work_is_shared_among_the_frames_that_do_not_run_it():
    pacing, done, shares = Pacing(), 0.0, []
    for frame in range(1, 31):
        done = pacing.share_due((frame % 3 + 0.2) / 3, done if frame % 3 else 0.0)
        shares.append(done)
    assert shares[-4:-1] == [0, 0.5, 1]


def test_defeat_offers_an_instant_retry_and_then_help():
    player = Player(Field("herd", story=True, party=("sky",)), fps=10, draw_every=10)
    scene = player.scene
    wisps = len(scene.match.side.army)
    for offer in ("Try again", "Try with help"):
        scene.match.battlefield.fell(scene.match.state.sites["home"].lamp)
        player.until(lambda: scene.sheet, seconds=2)
        assert player.state()["status"] == "lost"
        assert bool(player.target("Try with help")) == (offer == "Try with help")
        player.tap_target(offer)
        assert player.scene is scene and scene.match.tick < 4 and player.state()["status"] == "playing"
    assert scene.recorder.start.assist and len(scene.match.side.army) > wisps


def test_the_menu_starts_the_chosen_skirmish_or_the_sandbox():
    player = playing("")
    for label in ("Sluice Fen", "Fierce", "Start"):
        player.tap_target(label)
    assert player.scene.request == Field("fen", strength=2)
    player = playing("")
    player.tap_target("Sandbox")
    player.tap_target("Fewer")
    player.wait(0.2)
    assert player.state()["units"] == 200


def test_the_menu_remembers_the_strongest_opponent_beaten():
    player = playing("crags")
    player.scene.match.battlefield.fell(player.scene.match.state.sites["lair"].lamp)
    player.until(lambda: player.target("Skirmish menu"), seconds=5)
    player.tap_target("Skirmish menu")
    assert any("Windy Crags, Keen beaten" in text for text in player.host.announced)


def test_a_win_with_help_reads_as_won():
    player = Player(Field("crags", assist=True), fps=20, draw_every=10)
    player.scene.match.battlefield.fell(player.scene.match.state.sites["lair"].lamp)
    player.until(lambda: player.target("Skirmish menu"), seconds=6)
    player.tap_target("Skirmish menu")
    assert any("Windy Crags, Won with help" in text for text in player.host.announced)


def test_a_link_to_no_mission_says_so():
    player = Player(Field("hodl"))
    player.frame()
    assert player.scene.name == "title"
    assert any(player.text("field.bad_link") in text for text in player.host.announced)

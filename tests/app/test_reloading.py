"""A reload neither gives nor takes."""

from collections import Counter
from contextlib import suppress

import pytest

from game.core.rng import Rng
from game.scenes.jump.tools import bot as crossing
from game.scenes.night import wording
from game.scenes.night.request import Night
from game.scenes.night.tools.bot import play_part, set_out
from game.scenes.rts.request import Field
from game.tools.autoplay.campaign import FPS, Playthrough, ReloadDue
from game.tools.player import Player
from tests.app.test_nothing_lost import tap
from tests.app.test_stored_stories import SmallStorage
from tests.app.test_story_saves import drop
from tests.scenes.night.night_runs import logbook_in, playing, rules, run_at, storage_with
from tests.scenes.rpg.small_story import pack, tmx

BET = {"chance": "50", "then": ["money 60", "pip: Heads!"], "else": ["pip: Tails!"]}


def bet(then=()):
    return {
        "choose": "pip: Bet?",
        "options": [{"text": "Yes", "then": ["money -20", BET, *then]}, {"text": "No"}],
    }


def reload(player, request=None):
    player.app.hide()
    player.restart(request)
    if request:
        player.until(lambda: player.scene.name != "night")
    else:
        player.tap_target("Continue")
        player.until(lambda: player.scene.name != "title")


@pytest.mark.parametrize("script", [bet(), bet([bet()])], ids=["once", "asked again"])
def test_a_bet_stands(script):
    player = Player(
        pack=pack({"yard": tmx(a={"character": "pip", "script": "talk"})}, {"talk": [script]}, money=50)
    )
    player.restart("scene=rpg&continue")
    player.wait(1)
    player.tap_target("a")
    player.until(lambda: player.target("Yes"))
    player.tap_target("Yes")
    player.until(lambda: player.scene.sim.runner.line and player.scene.sim.runner.line.text.endswith("s!"))
    money = player.state()["money"]
    reload(player)
    assert player.state()["money"] == money != 50


def test_a_miss_counts_from_its_release():
    player = playing(run_at())
    player.press(195, 500, 1900)
    assert player.state()["status"] == "jump"
    reload(player, Night(7))
    assert player.scene.run.tally.falls == 1


@pytest.mark.slow
def test_a_skirmish_outlasts_a_reload_and_the_title():
    player = Player(Field(), draw_every=1000)
    tap(player, "Start")
    player.wait(12)
    tap(player, "Pause")
    before = standing(player)
    for leave in (lambda: tap(player, "Back to title"), player.restart):
        leave()
        tap(player, "More", "Skirmish", "Continue")
        assert standing(player) == before


@pytest.mark.slow
def test_the_address_follows_the_run_that_is_being_played():
    player = Player(
        Night(3), fps=20, storage=storage_with(run_at("hold", 5, 3, army={"wisp": 1})), draw_every=999
    )
    player.host._route = "scene=night&seed=3"
    player.until(lambda: player.scene.outcome and player.scene.sheet, 200)
    tap(player, "Continue", player.text("night.new"))
    set_out(player)
    seed = player.app.director.journey.run.seed
    assert seed != 3 and f"seed={seed}&" in player.host.route()


def test_leaving_a_run_that_cannot_be_saved_asks_first():
    storage = SmallStorage()
    storage.texts.update(storage_with(run_at()).texts)
    player = playing(storage=storage)
    storage.fill()
    player.press(195, 500, 1900)
    tap(player, "Pause", "Back to title")
    assert player.target("Leave anyway") and player.scene.name == "jump"


def test_a_run_that_was_ended_is_not_said_to_be_lost():
    player = Player(Night(), storage=storage_with(run_at("camp", 2)), draw_every=50)
    tap(player, "End this run", "End it")
    (ended,) = logbook_in(player.host.storage).history
    verdict = wording.verdict(player.services.library, rules(), ended.run)
    assert verdict == "You ended the run on night 3 of 7."


@pytest.mark.slow
def test_help_accepted_on_the_river_is_in_the_runs_result():
    player = playing(run_at())
    while not player.scene.card or not player.scene.card.modal:
        player.until(lambda: player.state()["status"] == "idle")
        if not (player.scene.card and player.scene.card.modal):
            player.press(195, 300, 1990)
            player.wait(3)
    tap(player, player.text("jump.assist.yes"))
    assert player.scene.run.course.assisted
    crossing.play(player)
    assert logbook_in(player.host.storage).under_way[0].run.assisted


def standing(player):
    """All that a player could gain or lose, read from the simulation and not from its checkpoint."""
    scene = player.scene
    if scene.name == "jump":
        tally = scene.run.tally
        return tally.score, tally.centres, tally.falls + scene.run.falling, scene.run.course.assisted
    if scene.name == "rts":
        match, units = scene.match, scene.match.battlefield.units.values()
        return (
            (match.tick, match.stage, match.tally, match.hopeless_at, match.reactor.counts),
            Counter(
                (unit.kind.name, unit.health, unit.flying, max(unit.ready_at, match.tick)) for unit in units
            ),
            [(side.oil, side.ability_at) for side in match.state.sides],
            [
                (shop.ready_at, device.ready_at)
                for shop in match.state.shops
                for device in match.state.devices
            ],
            (match.shop.ready_at, [(each.team, each.kindled) for each in match.state.sites.values()]),
            [each.due for each in match.waves.coming],
        )
    progress = scene.sim.progress
    return progress.party, progress.flags, progress.bag, progress.money, progress.variables, progress.puzzles


def is_settled(scene):
    """A script is a transaction, which a reload finishes or plays again. A result card is left behind."""
    if scene.name == "rpg":
        return not (scene.sim.runner or scene.sim.puzzle_play.action or scene.exit)
    return scene.name in ("jump", "rts") and not (
        scene.outcome or scene.exit or scene.state()["status"] == "lost"
    )


class Interrupter:
    def __init__(self, player, seed, between, reopen):
        self.player, self.rng, self.between, self.reopen = player, Rng(seed), between, reopen
        self.due, self.seen = 5.0, Counter()

    def watch(self):
        player = self.player
        if player.seconds > self.due and is_settled(player.scene) and player.scene.recorder.sim.tick:
            self.due, watch, player.on_frame = 1e9, player.on_frame, lambda: None
            player.app.hide()
            before = player.scene.name, standing(player)
            self.reopen(self)
            assert (player.scene.name, standing(player)) == before
            self.seen[player.scene.name] += 1
            self.due, player.on_frame = player.seconds + self.rng.uniform(*self.between), watch
            raise ReloadDue


def reload_or_carry_elsewhere(interrupter):
    player = interrupter.player
    if interrupter.rng.chance(0.5):
        player.tap_target("Export save")
        player.host.storage.texts.clear()
        player.restart()
        drop(player, *player.host.files.popitem())
        tap(player, "Slot 1")
    player.restart("scene=rpg&continue")


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [300, pytest.param(1e9, marks=pytest.mark.soak)])
def test_a_story_reloaded_or_carried_elsewhere_at_random_gains_and_loses_nothing(seconds):
    player = Player(fps=FPS, draw_every=500)
    journey = Playthrough(player)
    interrupter = Interrupter(player, 1, (8, 24) if seconds < 1e9 else (20, 90), reload_or_carry_elsewhere)
    player.on_frame = interrupter.watch
    while player.seconds < seconds and not journey.result.finished:
        with suppress(ReloadDue):
            journey.play_scene()
    assert set(interrupter.seen) == {"rpg", "jump", "rts"}


@pytest.mark.slow
@pytest.mark.parametrize(("first", "last"), [(1, 2), pytest.param(0, 7, marks=pytest.mark.soak)])
def test_a_run_reloaded_at_random_gains_and_loses_nothing(first, last):
    charms = ("calling", "kindling", "wildfire", "echo")
    player = playing(
        run_at("cross", first, charms=charms, army={"wisp": 50, "bell": 8, "spark": 8, "drum": 6})
    )
    interrupter = Interrupter(player, 2, (6, 14), lambda each: reload(each.player, Night(7)))
    player.on_frame = interrupter.watch
    while player.scene.name != "night" and player.app.director.journey.run.nights < last:
        with suppress(ReloadDue):
            if player.state()["paused"]:
                player.tap_target("Resume")
            play_part(player)
    assert set(interrupter.seen) == {"rpg", "jump", "rts"}

"""The daily run, links, and what is unlocked."""

import io
import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from functools import cache
from pathlib import Path

import pygame
import pytest

from game.campaign.store import MemoryStorage
from game.core.codec import decode, encode
from game.core.edition import CURRENT_EDITION
from game.core.rng import Rng
from game.scenes.night import sharing
from game.scenes.night.challenge import Challenge
from game.scenes.night.request import Night
from game.scenes.night.sim import camp
from game.scenes.night.sim.logbook import Logbook
from game.scenes.night.sim.run import daily_run
from game.scenes.night.tools import bot
from game.scenes.rts.tools import bot as field
from game.scenes.rts.tools.tactician import Tactician
from game.tools.player import Player
from tests.scenes.night.night_runs import ARMY, library, logbook_in, playing, rules, run_at, storage_with
from tests.screens.catalogue import start, tap

TODAY = 20270101


def daily(day=TODAY, **changes):
    return replace(daily_run(rules(), day), edition=CURRENT_EDITION, **changes)


@cache
def finished_daily():
    """Its last night was fought through the pointer."""
    player = playing(daily(part="hold", nights=2, army=ARMY, blows=(11, 12)), seed=TODAY)
    field.attempt(player, Tactician(player.scene.match, Rng(1)))
    player.wait(0.2)
    return logbook_in(player.host.storage).history[0].run


def begun(player):
    player.until(lambda: player.scene.name == "jump")
    return player.app.director.journey.run


def test_the_daily_is_three_nights_and_the_same_for_a_veteran():
    veteran = storage_with(run_at("won", 7, bests=dict.fromkeys(("nights", "drowned", "best_blow"), 99)))
    runs = [begun(tap(start(storage=each), "night.daily", "night.begin")) for each in (None, veteran)]
    assert runs == [daily(), daily()] and len(daily().played_by(rules()).nights) == 3
    assert len({daily(day).charms for day in range(TODAY, TODAY + 28)}) > 10


def test_only_the_first_attempt_is_scored():
    storage = storage_with(daily(part="lost", nights=1, blows=(9, 8)))
    again = begun(tap(start(Night(daily=True), storage=storage), "night.practise"))
    assert again == daily(practice=True)
    assert logbook_in(storage).written(replace(again, part="won", blows=(99,)), 0).days == {str(TODAY): 17}


def test_a_streak_runs_over_the_year_and_lasts_until_today_is_over():
    logbook = Logbook(days=dict.fromkeys(("20261228", "20261230", "20261231", "20270101"), 5))
    assert [logbook.streak(day) for day in (20270101, 20270102, 20270103)] == [3, 3, 0]


@pytest.mark.slow
def test_a_link_shows_the_same_blow_and_two_taps_begin_the_same_run():
    sent = finished_daily()
    link = sharing.link(sent)
    assert len(link) < 1900
    friend = start(f"{link}).")
    friend.services.profile.change(assist=True)
    friend.restart(Night(run=link.split("=")[-1]))
    friend.until(lambda: friend.state().get("status") == "seen")
    assert friend.state()["blow"] == sent.blows[-1] > 5
    assert friend.scene.match.tally.kills and not friend.scene.request.assist
    run = begun(tap(friend, "night.accept", "night.begin"))
    assert run == daily(rival=sent.score)
    reply = Challenge.read(Challenge.of(ended := replace(run, part="lost", nights=1, blows=(9, 8))).code)
    assert (reply.score, reply.answers) == (17, sent.score)
    told = sharing.boast(library(), run.played_by(rules()), ended)
    assert "🔥9 🌑8 ⬛ = 17" in told and f"17 against {sent.score}" in told


@pytest.mark.slow
def test_the_picture_is_of_the_best_moment():
    player = tap(start(Night(result=json.dumps(encode(finished_daily())))), "night.watch")
    player.until(lambda: player.state().get("status") == "seen")
    tap(player, "ending.picture").app.draw()
    (png,) = player.host.files.values()
    assert pygame.image.load(io.BytesIO(png)).size == (720, 840)
    tap(player, "visit.done").until(lambda: player.state().get("page") == "result")


def test_a_link_keeps_the_leader_darkness_and_charms_whatever_is_unlocked():
    sent = replace(run_at("lost", leader="tam"), depth=3, locked=("undertow",))
    run = begun(tap(start(sharing.link(sent)), "night.begin"))
    assert (run.leader, run.depth, run.locked, run.seed) == ("tam", 3, ("undertow",), 7)


def test_a_link_is_played_on_the_edition_that_it_was_made_on():
    run = begun(player := tap(start(sharing.link(run_at("lost", edition=2))), "night.begin"))
    assert run.army["wisp"] == 12 and json.loads(player.recording())["edition"] == 2


def packed(text):
    return urlsafe_b64encode(zlib.compress(text.encode()) + bytes(3)).decode()


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: good.code[:-12],
        lambda good: good.code[:20] + good.code[21:],
        lambda good: "%E2%80%A6",
        lambda good: packed("[" * 50_000),
        lambda good: packed(" " * 500_000 + json.dumps(encode(good))),
        lambda good: replace(good, edition=CURRENT_EDITION + 1).code,
        lambda good: replace(good, leader="nobody").code,
        lambda good: replace(good, depth=50).code,
        lambda good: replace(good, seed=-1).code,
    ],
)
def test_a_damaged_link_gets_a_plain_message(damage):
    player = start(f"scene=night&run={damage(Challenge.of(run_at('lost')))}")
    assert player.scene.name == "title" and player.text("night.bad_link") in "".join(player.host.announced)


def test_a_perfect_player_unlocks_one_thing_a_run():
    logbook, left = Logbook().settled(rules()), []
    perfect = run_at("won", 7, bests={feat.measure: 999 for feat in rules().feats})
    for _ in range(10):
        logbook = logbook.written(perfect, 0).with_rewards(rules(), set()).with_rewards(rules(), set())
        left.append(len(logbook.locked(rules())))
    assert left == [*range(9, -1, -1)]


def test_a_lantern_remembered_in_the_story_unlocks_a_charm():
    assert Logbook().with_rewards(rules(), {"first_remembered"}).unlocked == ("undertow",)


def test_an_unlock_is_presented_once():
    storage = MemoryStorage()
    bot.set_out(Player(Night(7), storage=storage, draw_every=999))
    after = logbook_in(storage).written(run_at("lost", 3, bests={"nights": 3, "drowned": 70}), 0)
    storage.write("story.night", json.dumps({"version": 1, **encode(after)}))
    assert [start(Night(), storage=storage).state()["page"] for _ in range(2)] == ["unlocked", "front"]
    assert logbook_in(storage).unlocked == ("finch",)


def test_a_released_logbook_keeps_all_that_it_had():
    stored = json.loads((Path(__file__).parents[2] / "released/300019f/night-finished.json").read_bytes())
    logbook = decode(Logbook, json.loads(stored.get("storage", stored)["story.night"]), "")
    was_locked = set(logbook.history[0].run.locked)
    assert set(logbook.locked(rules())) == {
        feat.unlocks for feat in rules().feats if feat.unlocks in was_locked and not logbook.done(feat)
    }


def test_a_camp_offers_one_charm_of_each_family():
    for seed in range(30):
        offered = camp.charms_on_offer(rules(), run_at("camp", seed % 7, seed))
        assert sorted(charm.family for charm in offered) == ["fire", "force", "water"]
        assert all(library().text_if_any(f"{charm.modifier.label}.cost") for charm in offered)

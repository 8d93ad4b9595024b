"""The first chapter by touch alone, in portrait and across a reload: village, crossing and field."""

import json
import time

from game.content.library import Library
from game.content.packs import own_pack
from game.core.replay import Replay
from game.plugins import run_replay
from tests.browser.hurry import hurry

KEPT = ("map", "leader", "facing", "objective", "party", "bag", "money", "flags")
MOST_TAPS = 400
LONGEST_FIELD_SECONDS = 300


def labels(state):
    return [target["label"] for target in state["targets"]]


def tap_any(tab, state, *wanted):
    """The first of these that is on offer, if any is."""
    for label in wanted:
        for target in state["targets"]:
            if target["label"] == label:
                return tab.tap(target["x"] + target["width"] / 2, target["y"] + target["height"] / 2)
    return tab.frames(3)


def play_until(tab, done, *taps):
    """Read every line, take the first choice, and otherwise tap what is named."""
    for _ in range(MOST_TAPS):
        if done(state := tab.until(lambda state: state.get("mode") not in ("walking", "script"))):
            return state
        tap_any(tab, state, *(labels(state) if state["mode"] == "dialogue" else taps))
    raise AssertionError(f"stuck at {tab.state()}")


def standing(condition):
    return lambda state: state["mode"] == "standing" and condition(state)


def follow_objective(tab):
    tab.tap_target(labels(tab.state())[0])
    tab.tap_target("Lead the way")


def play_the_village(tab):
    tab.until(lambda state: state["scene"] == "rpg" and state["mode"] == "dialogue")
    start = play_until(tab, standing(lambda state: state["objective"]))

    follow_objective(tab)
    tab.until(lambda state: state.get("map") == "chandlery")
    tab.tap(370, 420)  # On a phone the chest is just out of sight.
    opened = play_until(tab, standing(lambda state: "chandlery.tin" in state["flags"]), "tin")
    assert opened["money"] > start["money"]

    quest = play_until(tab, standing(lambda state: len(state["party"]) == 2), "tallow")
    assert quest["objective"] != start["objective"]

    play_until(tab, lambda state: state["mode"] == "shop", "tallow")
    for label in ("Ash Pole", "Buy for Sky", "Close"):
        tab.tap_target(label)
    bought = play_until(tab, standing(lambda state: state["party"][0]["equipment"]))
    assert (bought["party"][0]["equipment"], bought["money"] < quest["money"]) == ({"tool": "ash_pole"}, True)

    follow_objective(tab)
    tab.until(lambda state: state.get("map") == "landing" and state["mode"] == "standing")
    follow_objective(tab)
    won = play_until(
        tab, standing(lambda state: "landing.shadow" in state["flags"]), "Attack", "Onward", "Try again"
    )
    assert won["party"][0]["level"] > start["party"][0]["level"]
    return won


def cross_the_river(tab):
    def ready(state):
        return state["hold_ms"] or "Onward" in labels(state)

    while "Onward" not in labels(state := tab.until(ready)):
        tab.press(195, 500, state["hold_ms"])
    tab.tap_target("Onward")


def win_the_field(tab):
    """Do what the screen says: gather the strays, and lure and muster when possible."""
    tab.until(lambda state: state["scene"] == "rts")
    hurry(tab, 4)
    deadline = time.monotonic() + LONGEST_FIELD_SECONDS
    while (before := tab.until(lambda state: state["scene"] == "rts"))["status"] == "playing":
        assert time.monotonic() < deadline, before
        tap_any(tab, before, "Lure")
        tap_any(tab, before, "Muster")
        if before["stage"] == 0:
            tap_any(tab, before, "Goal")
        due, stage = before["tick"] + 40, before["stage"]
        tab.until(lambda state, due=due, stage=stage: state["tick"] >= due or state["stage"] != stage)
    assert before["status"] == "won"


def test_the_first_chapter(open_game):
    tab = open_game(size=(390, 844), touch=True)
    tab.tap_target("New Game")
    left = play_the_village(tab)

    tab.open()
    tab.tap_target("Continue")
    again = tab.until(lambda state: state["scene"] == "rpg" and state["objective"])
    assert {key: again[key] for key in KEPT} == {key: left[key] for key in KEPT}

    follow_objective(tab)
    play_until(tab, lambda state: state["scene"] == "jump")
    cross_the_river(tab)
    win_the_field(tab)

    recording = tab.recording()
    assert {"Place", "Buy", "Rouse"} <= {name for _, name, _ in recording["commands"]}
    assert run_replay(Replay.from_json(json.dumps(recording)), Library(own_pack().vfs)) == recording["digest"]

    tab.tap_target("Continue")
    lit = tab.until(lambda state: state["scene"] == "rpg")
    assert (lit["map"], lit["money"] > left["money"]) == ("field_landing", True)

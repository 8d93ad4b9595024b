import json

from game.core.replay import Replay
from game.plugins import run_replay
from game.scenes.night.sharing import link
from game.scenes.night.sim.camp import charms_on_offer
from tests.browser.hurry import hurry
from tests.scenes.night.night_runs import library, rules
from tests.scenes.night.test_night_daily import daily, finished_daily

ROUTE = "scene=night&seed=7"


def text(key):
    return library().text(key)


def labels(state):
    return [target["label"] for target in state["targets"]]


def cross(tab):
    onward = text("jump.onward")
    while True:
        state = tab.until(lambda state: state.get("hold_ms") or onward in labels(state), seconds=60)
        if onward in labels(state):
            return tab.tap_target(onward)
        tab.press(330 if state.get("way") == "right" else 60, 400, state["hold_ms"])
        tab.until(lambda now: now["stones"] != state["stones"] or now["status"] == "dead")  # noqa: B023


def take_a_charm(tab):
    while (state := tab.until(lambda s: s.get("mode") in ("dialogue", "stall")))["mode"] != "stall":
        tab.tap_target(labels(state)[0])
        tab.wait(0.3)
    tab.tap_target(next(label for label in labels(state) if label not in (text("ui.close"), "Pause")))
    tab.until(lambda state: state["variables"].get("shrine"))


def begin_the_watch(tab):
    tab.tap_target(text("night.camp.begin"))
    tab.until(lambda state: state["scene"] == "rts")


def hold_until_dawn(tab):
    hurry(tab, 12)
    assert tab.until(lambda state: text("field.continue") in labels(state), seconds=240)["status"] == "won"
    recording = tab.recording()
    tab.tap_target(text("field.continue"))
    tab.until(lambda state: state["scene"] == "jump")
    return recording


def test_a_link_made_on_the_desktop_shows_the_same_blow_and_offers_in_a_browser(open_game):
    sent = finished_daily()
    tab = open_game(link(sent) + ").")
    assert tab.until(lambda state: state.get("status") == "seen", seconds=120)["blow"] == sent.blows[-1]
    tab.tap_target(text("night.accept"))
    tab.tap_target(text("night.begin"))
    cross(tab)
    take_a_charm(tab)
    offered = tab.in_app("' '.join(offer.name for offer in app.scene.sim.visit.stall('shrine').offers)")
    assert offered.split() == [charm.name for charm in charms_on_offer(rules(), daily())]


def test_a_night_is_played_by_touch_with_a_reload_on_its_field(open_game):
    tab = open_game(ROUTE)
    tab.tap_target(text("night.choose.done"))
    tab.tap_target(text("night.begin"))
    cross(tab)
    take_a_charm(tab)
    begin_the_watch(tab)
    tab.until(lambda state: state["tick"] > 205, seconds=120)
    tab.page.reload()
    assert tab.started().until(lambda state: state["scene"] == "rts", seconds=60)["paused"]
    assert tab.in_app("app.scene.match.tick") >= 200
    tab.tap_target(text("pause.resume"))
    recording = hold_until_dawn(tab)
    assert run_replay(Replay.from_json(json.dumps(recording)), library()) == recording["digest"]
    assert tab.in_app("app.director.journey.run.nights") == 1
    assert tab.in_app("len(app.director.journey.run.charms)") == 2

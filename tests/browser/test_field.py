import json
import time

from game.app.catalogue import run_replay
from game.content.library import Library
from game.content.packs import own_pack
from game.core.replay import Replay

LONGEST_SECONDS = 200
# The page's clocks run three times as fast, so that a mission takes half a minute.
HURRY = """
const now = performance.now.bind(performance);
const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
performance.now = () => 3 * now();
Object.defineProperty(Event.prototype, "timeStamp", { get() { return 3 * stamp.call(this); } });
"""


def desktop_digest(recording):
    return run_replay(Replay.from_json(json.dumps(recording)), Library(own_pack().vfs))


def wait_ticks(tab, count):
    """Or until the objective changes."""
    before = tab.state()
    tab.until(lambda state: state["tick"] >= before["tick"] + count or state["stage"] != before["stage"])


def test_a_mission_is_won_by_touch_alone_and_replays_on_the_desktop(new_tab):
    """It does what the screen says: looks at the objective, taps the goal, and flares when it can."""
    tab, deadline = new_tab(), time.monotonic() + LONGEST_SECONDS
    tab.page.add_init_script(HURRY)
    tab.open("scene=rts&mission=herd&seed=1")
    while (state := tab.state())["status"] == "playing":
        assert time.monotonic() < deadline, state
        targets = {target["label"]: target for target in state["targets"]}
        for label in ("Flare", "Goal" if "Goal" in targets else "Objective"):
            if target := targets.get(label):
                tab.tap(target["x"] + target["width"] / 2, target["y"] + target["height"] / 2)
        wait_ticks(tab, 70 if "Goal" in targets else 15)
    assert (state["status"], state["stage"]) == ("won", 4)
    tab.until(lambda state: any(target["label"] == "Play again" for target in state["targets"]))

    recording = tab.recording()
    assert {"Move", "Build", "Rouse"} <= {name for _, name, _ in recording["commands"]}
    assert desktop_digest(recording) == recording["digest"]
    assert tab.problems == []


def test_squads_are_dragged_and_boxed(open_game, touch):
    tab = open_game("scene=rts&mission=hold&seed=1", touch=touch)
    bells = tab.target("Bells")
    tab.drag((bells["x"] + 30, bells["y"] + 30), (90, 260))
    tab.drag((20, 340), (370, 700), hold=True)
    tab.tap(300, 260)
    wait_ticks(tab, 1)
    dragged, boxed = (values["units"] for _, _, values in tab.recording()["commands"])
    assert len(dragged) == 5
    assert len(set(boxed) - set(dragged)) >= 18


def test_a_great_battle_holds_its_total_and_replays_on_the_desktop(open_game):
    tab = open_game("scene=rts&units=1000&seed=1", size=(1280, 720), touch=False)
    assert tab.until(lambda state: state["tick"] > 80)["units"] == 1000
    recording = tab.recording()
    assert desktop_digest(recording) == recording["digest"]

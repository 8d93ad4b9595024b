import json

from game.content.library import Library
from game.content.packs import own_pack
from game.core.replay import Replay
from game.plugins import run_replay


def desktop_digest(recording):
    return run_replay(Replay.from_json(json.dumps(recording)), Library(own_pack().vfs))


def test_squads_are_dragged_and_boxed(open_game, touch):
    tab = open_game("scene=rts&mission=hold&seed=1", touch=touch)
    bells = tab.target("Bells")
    tab.drag((bells["x"] + 22, bells["y"] + 22), (120, 380))
    tab.drag((370, 200), (10, 640), hold=True)
    tab.tap(200, 600)
    tick = tab.state()["tick"]
    tab.until(lambda state: state["tick"] > tick)
    dragged, boxed = (values["units"] for _, _, values in tab.recording()["commands"])
    assert len(dragged) == int(tab.in_app("len(app.scene.match.side.squads['heavy'])"))
    assert len(set(boxed) - set(dragged)) >= 18


def test_a_force_is_aimed_by_dragging_from_its_button(open_game, touch):
    tab = open_game("scene=rts&mission=hold&seed=1", touch=touch)
    charge = tab.target("Charge")
    tab.drag((charge["x"] + 30, charge["y"] + 30), (200, 260))
    tab.until(lambda state: all(target["label"] != "Charge" for target in state["targets"]))
    ((_, _, aimed),) = tab.recording()["commands"]
    assert aimed["role"] == "heavy" and aimed["at"]


def test_a_great_battle_holds_its_total_and_replays_on_the_desktop(open_game):
    tab = open_game("scene=rts&units=1000&seed=1", size=(1280, 720), touch=False)
    assert tab.until(lambda state: state["tick"] > 80)["units"] == 1000
    recording = tab.recording()
    assert desktop_digest(recording) == recording["digest"]

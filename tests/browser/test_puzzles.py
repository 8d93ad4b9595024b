"""A puzzle in the real page, across a reload."""

import json
from pathlib import Path

SAVE = Path(__file__).parents[1] / "campaign" / "fixtures" / "journey-v1" / "2-smithy.json"
SLOT = "lantern-ferry.story.slot-1"


def pieces(state):
    return sorted(target["label"] for target in state["targets"] if target["label"].startswith("stone "))


def resume(tab):
    tab.page.reload()
    tab.started().tap_target("Continue")
    return tab.until(lambda state: state.get("map") == "foundry" and pieces(state))


def test_a_shoved_stone_stays_sunk_after_a_reload(open_game):
    save = json.loads(SAVE.read_text())
    progress = save["progress"]
    progress["party"] = [{"id": name} for name in ("sky", "wick", "orla")]
    progress["place"] = {"map": "foundry", "spawn": "moulds_start"}
    progress["flags"].append("foundry.arrival")
    tab = open_game()
    tab.page.evaluate("([key, text]) => { localStorage[key] = text }", [SLOT, json.dumps(save)])
    near, far = pieces(resume(tab))
    tab.tap_target(near)
    tab.until(lambda state: pieces(state) == [far])
    tab.frames(4)
    assert pieces(resume(tab)) == [far]
    tab.tap_target("Start again")
    tab.until(lambda state: pieces(state) == [near, far])

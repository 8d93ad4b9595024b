"""The first chapter by touch alone, across a reload."""

KEPT = ("map", "leader", "facing", "objective", "party", "bag", "money", "flags")
MOST_TAPS = 400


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
        if done(state := tab.until(lambda state: state["mode"] not in ("walking", "script"))):
            return state
        tap_any(tab, state, *(labels(state) if state["mode"] == "dialogue" else taps))
    raise AssertionError(f"stuck at {tab.state()}")


def standing(condition):
    return lambda state: state["mode"] == "standing" and condition(state)


def follow_objective(tab):
    tab.tap_target(labels(tab.state())[0])
    tab.tap_target("Lead the way")


def test_a_chapter_played_by_touch_survives_a_reload(open_game):
    tab = open_game(size=(844, 390))
    tab.tap_target("New Game")
    tab.until(lambda state: state["scene"] == "rpg" and state["mode"] == "dialogue")
    start = play_until(tab, standing(lambda state: state["objective"]))

    follow_objective(tab)
    tab.until(lambda state: state["map"] == "chandlery")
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
    tab.until(lambda state: state["map"] == "landing" and state["mode"] == "standing")
    follow_objective(tab)
    won = play_until(
        tab, standing(lambda state: "landing.shadow" in state["flags"]), "Attack", "Onward", "Try again"
    )
    assert won["party"][0]["level"] > start["party"][0]["level"]

    tab.open()
    tab.tap_target("Continue")
    again = tab.until(lambda state: state["scene"] == "rpg" and state["objective"])
    assert {key: again[key] for key in KEPT} == {key: won[key] for key in KEPT}

SPOT = (150, 400)
CATCH_SHARE = "navigator.share = async ({ url }) => { window.sharedLink = url; }"


def test_ten_centres_make_a_link_whose_ghost_scores_the_same(open_game):
    tab = open_game("scene=jump&seed=7")
    for _ in range(10):
        tab.press(*SPOT, tab.until(lambda state: state.get("status") == "idle")["hold_ms"])
    tab.until(lambda state: state["stones"] == 10)
    assert tab.in_app("app.scene.run.tally.best_combo") == 10
    tab.press(*SPOT, 1500)
    score = tab.until(lambda state: state.get("status") == "dead")["score"]
    assert score >= sum(range(2, 21, 2))

    tab.page.evaluate(f"() => {{ {CATCH_SHARE} }}")
    tab.tap_target("Challenge")
    link = tab.page.wait_for_function("window.sharedLink").json_value()
    assert link.startswith(tab.url)
    tab.page.goto("about:blank")

    rival = open_game(link.partition("#")[2])
    assert rival.state()["ghost"] < score
    assert rival.until(lambda state: state["ghost"] >= score, seconds=120)["ghost"] == score
    assert rival.state()["score"] == 0


def test_a_cancelled_touch_does_not_jump(open_game):
    tab = open_game("scene=jump&seed=7")
    tab.pointer("down", *SPOT)
    tab.until(lambda state: state.get("status") == "pressed")
    tab.pointer("cancel", *SPOT)
    tab.until(lambda state: state["status"] != "pressed")
    assert [name for _, name, _ in tab.recording()["commands"]] == ["Press", "Cancel"]

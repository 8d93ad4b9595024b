"""Saves in the page's storage, and files in and out."""

import json

DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
DROP_FILE = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    glass.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def start_story(tab):
    tab.tap_target("New Game")
    tab.until(lambda state: state["scene"] == "rpg")


def test_with_storage_denied_the_game_runs_and_says_that_it_cannot_save(new_tab):
    tab = new_tab()
    tab.page.add_init_script(DENY_STORAGE)
    start_story(tab.open())
    tab.page.locator("#announcements", has_text="cannot save").wait_for(state="attached")
    tab.until(lambda state: state["tick"] > 10)
    assert tab.problems == []


def test_a_save_has_a_prefixed_key_and_moves_to_another_browser_as_a_file(open_game):
    first = open_game()
    start_story(first)
    first.tap_target("Pause")
    with first.page.expect_download() as download:
        first.tap_target("Export save")
    keys = first.page.evaluate("Object.keys(localStorage)")
    assert keys
    assert all(key.startswith("lantern-ferry.") for key in keys)
    name, text = download.value.suggested_filename, download.value.path().read_bytes()
    first.close()

    second = open_game()
    assert second.target("Continue") is None
    second.tap_target("More")
    second.tap_target("Saves")
    with second.page.expect_file_chooser() as chooser:
        second.tap_target("Import a save")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": text})
    second.page.locator("#announcements", has_text="Which slot").wait_for(state="attached")
    second.tap_target("Slot 1")
    stored = second.page.wait_for_function("localStorage['lantern-ferry.story.slot-1']").json_value()
    assert json.loads(stored)["progress"] == json.loads(text)["progress"]
    assert second.open().target("Continue")


def test_a_dropped_file_that_is_no_save_is_explained_as_text(open_game):
    tab = open_game()
    tab.page.evaluate(DROP_FILE, ["<i>notes.json", "{"])
    tab.page.locator("#announcements", has_text="<i>notes.json").wait_for(state="attached")
    assert tab.scene == "title"


def test_a_link_is_copied_or_else_shown(open_game):
    tab = open_game(touch=False, permissions=["clipboard-read"])
    tab.tap(200, 300)
    assert tab.in_app("app._host.share('Beat 12', 'scene=jump&seed=7')") is True
    assert tab.page.evaluate("navigator.clipboard.readText()") == f"Beat 12 {tab.url}#scene=jump&seed=7"
    tab.page.evaluate("() => { document.execCommand = () => false; }")
    assert tab.in_app("app._host.share('Beat 12', 'scene=jump&seed=7')") is False
    assert tab.page.input_value("#detail") == f"{tab.url}#scene=jump&seed=7"
    tab.page.click("#close")
    assert tab.page.is_hidden("dialog")

"""Safari's rules: in WebKitGTK where the engine has them, and imitated in Chromium where only Apple's do."""

import pytest
import soundfile

from tests.browser.test_sound import SPY_ON_SOUND
from tests.browser.webdriver import eventually, webkit

# Under automation WebKit dismisses each picker that it opens, so `cancel` is the sign that it opened one.
WATCH = """
window.seen = [];
picker.addEventListener("cancel", () => seen.push("picker"));
addEventListener("copy", () => seen.push("copy"));
document.addEventListener("fullscreenchange", () => seen.push("full screen"));
"""
IPHONE = """
const give = (owner, name, value) => Object.defineProperty(owner, name, { get: () => value });
give(navigator, "vendor", "Apple Computer, Inc.");
give(navigator, "standalone", false);
give(document, "fullscreenEnabled", undefined);
delete Element.prototype.requestFullscreen;
if (navigator.storage) navigator.storage.persist = async () => !(window.askedToPersist = true);
"""
# What WebKit asks of each: that the call is made while one of these events is being handled.
NOTE_GESTURES = """
window.calls = [];
const note = (name) => calls.push([name, window.event?.isTrusted ? window.event.type : "no gesture"]);
HTMLInputElement.prototype.click = () => note("picker");
HTMLAnchorElement.prototype.click = () => note("download");
"""
NO_VORBIS = """
const decodeAudioData = BaseAudioContext.prototype.decodeAudioData;
BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== "OggS") return decodeAudioData.call(this, bytes);
    structuredClone(bytes, { transfer: [bytes] });
    throw new DOMException("Decoding failed", "EncodingError");
};
const connect = AudioBufferSourceNode.prototype.connect;
AudioBufferSourceNode.prototype.connect = function (node) {
    window.samples = this.buffer.getChannelData(0);
    return connect.call(this, node);
};"""
# As reported in WebAudio/web-audio-api#2585 and cwilso/metronome#25: `resume` cures neither.
AILMENTS = {
    "interrupted": "Object.defineProperty(speaker, 'state', { value: 'interrupted' })",
    "frozen": "Object.defineProperty(speaker, 'currentTime', { value: speaker.currentTime })",
}


@pytest.fixture
def bridge_only(new_tab):
    """The page with its downloads held back, which is all that sound needs."""

    def load(*scripts):
        tab = new_tab()
        for script in (SPY_ON_SOUND, *scripts):
            tab.page.add_init_script(script)
        tab.page.route("**/python.*.bin", lambda route: None)
        tab.page.goto(tab.url)
        tab.page.evaluate("ferryBridge.showScene('title'); ferryBridge.playMusic('title', 1, '')")
        tab.tap(200, 300)
        tab.page.wait_for_function("started.some((sound) => sound.loop)", timeout=30_000)
        return tab

    return load


def heard(tab, text):
    return tab.page.locator("#announcements p", has_text=text)


def tap_settled(tab, label):
    tab.wait(0.5)
    tab.tap_target(label)


@pytest.mark.slow
def test_webkit_opens_the_picker_copies_and_fills_the_screen_from_a_real_click(url, tmp_path):
    def happens(name):
        eventually(lambda: name in window.evaluate("return seen"), seconds=10)

    with webkit(tmp_path) as window:
        window.visit(url)
        window.reach("title")
        window.evaluate(WATCH)
        window.click_target("More")
        window.click_target("Packs")
        window.click_target("Open a pack")
        happens("picker")

        window.evaluate("location.hash = 'scene=jump&seed=7'")
        window.reach("jump")
        # One button does both, which spares playing to a result card.
        window.evaluate(
            """lanternFerry.pyodide.runPython(`
import gc
host = next(thing for thing in gc.get_objects() if type(thing).__name__ == "BrowserHost")
fill_screen = host.toggle_fullscreen
host.toggle_fullscreen = lambda: host.share("Beat 12", "") and fill_screen()
`)"""
        )
        for label in ("Pause", "Settings", "Full screen"):
            window.click_target(label)
        happens("copy")
        happens("full screen")


@pytest.mark.slow
def test_an_iphone_is_told_what_it_lacks_and_is_asked_for_things_only_in_a_touch(new_tab):
    tab = new_tab()
    tab.page.add_init_script(IPHONE + NOTE_GESTURES)
    tab.open().tap_target("More")
    tab.tap_target("Packs")
    tap_settled(tab, "Open a pack")
    assert tab.page.get_attribute("#picker", "accept") == "", "iOS has no type for .tmx, and would grey it"
    tab.key("Escape")

    tap_settled(tab, "New Game")
    heard(tab, "erases saves after a week").wait_for(state="attached")
    assert tab.page.evaluate("askedToPersist")
    tap_settled(tab, "Pause")
    tap_settled(tab, "Export save")
    assert tab.page.evaluate("calls") == [["picker", "touchend"], ["download", "touchend"]]

    tap_settled(tab, "Settings")
    heard(tab, "Silent mode mutes the game").wait_for(state="attached")
    assert tab.target("Full screen") is None
    tap_settled(tab, "Add to Home Screen")
    heard(tab, "Tap Share").wait_for(state="attached")
    assert tab.problems == []


@pytest.mark.parametrize(
    ("browser_is", "framed", "risk", "warnings"),
    [
        (IPHONE, False, "week", [1, 0]),
        (IPHONE, True, "frame", [1, 0]),
        (IPHONE.replace('"standalone", false', '"standalone", true'), False, "", [0, 0]),
        ("navigator.storage.persist = async () => true", False, "", [0, 0]),
        ("navigator.storage.persist = async () => false", False, "space", [0, 0]),
    ],
    ids=["safari", "safari in a frame", "home screen", "granted", "refused"],
)
def test_fragile_storage_is_reported_on_the_first_visit_only(new_tab, browser_is, framed, risk, warnings):
    tab, counts = new_tab(), []
    tab.page.add_init_script(browser_is)
    tab.page.route("**/*.bin", lambda route: None)
    tab.page.route("**/outer", lambda route: route.fulfill(body="<iframe src=./>", content_type="text/html"))
    for _ in warnings:
        tab.page.goto(tab.url + "outer" * framed)
        game = tab.page.frames[-1]
        game.evaluate("ferryBridge.writeText('profile', '{}')")
        tab.frames(2)
        counts.append(game.evaluate("ferryBridge.takeReports()").count("fragile"))
    assert counts == warnings
    assert game.evaluate("JSON.parse(ferryBridge.describeDevice())[2]") == risk


def test_without_vorbis_a_decoder_is_fetched_and_gives_the_same_music(bridge_only, pytestconfig):
    tab = bridge_only(NO_VORBIS)
    music, rate = soundfile.read(pytestconfig.rootpath / "assets/music/title.ogg", always_2d=True)
    length, middle = tab.page.evaluate(f"[samples.length, [...samples.slice({rate}, {rate} + 500)]]")
    assert length == len(music), "or the loop would have a gap"
    assert middle == pytest.approx(music[rate : rate + 500, 0].tolist(), abs=1e-3)
    effect = "(ferryBridge.playSound('ui_confirm', 1, 1.5), started.some((sound) => sound.pitch === 1.5))"
    tab.page.wait_for_function(effect)
    assert tab.problems == []


def test_a_browser_that_has_vorbis_fetches_no_decoder(bridge_only):
    fetched = bridge_only().page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert any("/music." in name for name in fetched)
    assert not any("/vorbis." in name for name in fetched)


@pytest.mark.parametrize("ailment", AILMENTS)
def test_a_tap_replaces_a_context_that_ios_has_stopped(bridge_only, ailment):
    tab = bridge_only()
    tab.page.evaluate(f"window.ailing = speaker; {AILMENTS[ailment]}")
    tab.wait(1.2)
    tab.tap(200, 300)
    tab.page.wait_for_function("speaker !== ailing && speaker.state === 'running'", timeout=10_000)
    assert tab.page.evaluate("started.filter((sound) => sound.loop).length") == 2

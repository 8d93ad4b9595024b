"""Web Audio: what starts playing, and that nothing depends on it."""

import pytest

from game.tools.bundle.archives import zipped

SPY_ON_SOUND = """
window.started = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
    window.speaker = this.context;
    started.push({ loop: this.loop, pitch: this.playbackRate.value, seconds: this.buffer.duration });
    start.call(this);
};"""
BREAKAGES = {
    "no Web Audio": "delete window.AudioContext; delete window.OfflineAudioContext",
    "no Ogg": "BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new Error('unsupported'))",
}


@pytest.fixture
def listening(new_tab):
    tab = new_tab()
    tab.page.add_init_script(SPY_ON_SOUND)
    return tab.open()


def test_a_tap_starts_the_music_and_wakes_suspended_sound(listening):
    page = listening.page
    listening.tap(200, 300)
    page.wait_for_function("started.some((sound) => sound.loop) && speaker.state === 'running'")
    page.evaluate("speaker.suspend()")
    listening.tap(200, 300)
    page.wait_for_function("speaker.state === 'running'")
    assert page.evaluate("started.filter((sound) => sound.loop).length") == 1
    assert listening.problems == []


def test_playing_a_sound_does_not_import_asyncio(listening):
    listening.in_app("app.ui.audio.play('ui_confirm')")
    assert listening.python("import sys; 'asyncio' in sys.modules") is False


def test_effects_have_pitch_and_a_pack_can_replace_them(listening, pytestconfig):
    assets = pytestconfig.rootpath / "assets"
    by_size = sorted((assets / "sounds").glob("*.ogg"), key=lambda file: file.stat().st_size)
    short, long = by_size[0], by_size[-1]

    def seconds_of_short(pitch):
        heard = f"started.find((sound) => sound.pitch === {pitch})?.seconds"
        play = f"ferryBridge.playSound('{short.stem}', 1, {pitch})"
        return listening.page.wait_for_function(f"({play}, {heard})").json_value()

    listening.tap(200, 300)
    own = seconds_of_short(1.5)
    pack = f"open_zip('p.zip', bytes.fromhex('{zipped({f'sounds/{short.name}': long.read_bytes()}).hex()}'))"
    listening.in_app(f"from game.content.packs import open_zip\napp._host.speaker.use({pack}.vfs)")
    listening.frames(2)
    assert seconds_of_short(0.5) > own


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_the_game_plays_with_audio_broken(new_tab, breakage):
    tab = new_tab()
    tab.page.add_init_script(BREAKAGES[breakage])
    tab.open("scene=jump&seed=7")
    tab.press(200, 400, tab.state()["hold_ms"])
    tab.until(lambda state: state["score"] > 0)
    assert tab.problems == []

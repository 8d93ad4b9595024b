"""Measurements of the committed Ogg files."""

from functools import cache

import numpy as np
import pytest
import soundfile

from audio import instruments, music, notation, theme
from bake import ROOT

MUSIC = sorted((ROOT / "assets/music").glob("*.ogg"))
SOUNDS = sorted((ROOT / "assets/sounds").glob("*.ogg"))
PASSAGES = {name: value for name, value in vars(theme).items() if isinstance(value, theme.Passage)}


def each(files):
    return pytest.mark.parametrize("file", files, ids=lambda file: file.stem)


@cache
def decoded(file):
    return soundfile.read(file, dtype="float32")


def level(wave):
    return 10 * np.log10(np.mean(wave**2) + 1e-12)


def click_at_join(wave):
    """The sharpest kink where the end meets the start, over the sharpest in the 50 ms either side."""
    kinks = np.abs(np.diff(np.concatenate([wave[-1200:], wave[:1200]]), 2))
    return kinks[1198:1200].max() / np.delete(kinks, [1198, 1199]).max()


@each(MUSIC)
def test_music_is_level_unclipped_and_small(file):
    wave, rate = decoded(file)
    assert -24 < level(wave) < -18
    assert np.abs(wave).max() < 0.9
    assert min(level(second) for second in np.array_split(wave, len(wave) // rate)) > -42
    assert len(wave) / rate > 40
    assert file.stat().st_size < 250_000


@each(MUSIC)
def test_music_loops_without_a_click_or_a_gap(file):
    wave, rate = decoded(file)
    assert click_at_join(wave) < 2
    assert abs(level(wave[-rate // 25 :]) - level(wave[: rate // 25])) < 6


def test_the_join_measure_hears_a_loop_cut_in_the_wrong_place():
    wave, _ = decoded(ROOT / "assets/music/title.ogg")
    assert click_at_join(wave[: np.abs(wave).argmax()]) > 2


@each(SOUNDS)
def test_an_effect_is_prompt_unclipped_and_ends_in_silence(file):
    wave, rate = decoded(file)
    peak = np.abs(wave).max()
    assert 0.03 < peak < 0.95
    assert np.argmax(np.abs(wave) > peak / 100) / rate < 0.06
    assert np.abs(wave[-8:]).max() < 0.01
    assert abs(wave.mean()) < 0.005


@each(SOUNDS)
def test_an_effect_can_be_heard_on_a_phone_speaker(file):
    wave, rate = decoded(file)
    power = np.abs(np.fft.rfft(wave)) ** 2
    assert power[np.fft.rfftfreq(len(wave), 1 / rate) > 300].sum() / power.sum() > 0.05


def test_effects_are_small():
    assert sum(file.stat().st_size for file in SOUNDS) < 520_000


@pytest.mark.parametrize("instrument", ["string", "bass", "bell", "gong", "flute", "reeds"])
def test_instruments_are_in_tune(instrument):
    spectrum = np.abs(np.fft.rfft(getattr(instruments, instrument)(notation.hertz("5"), 1), 48_000))
    assert spectrum[:1300].argmax() / 2 == pytest.approx(440, abs=2)


@pytest.mark.parametrize("name", PASSAGES)
def test_a_passage_is_pentatonic_and_its_lines_are_of_one_length(name):
    chords, tune, answer = PASSAGES[name]
    assert notation.bars(tune) == notation.bars(chords)
    assert notation.bars(answer) in (1, notation.bars(chords))
    assert {len(bar.split()) for bar in tune.split("|")} == {8}
    assert {mark.sign[0] for mark in notation.marks(f"{tune}|{answer}")} <= set("12356")


def test_notation_holds_over_a_bar_line_and_refuses_a_strange_note():
    assert notation.marks("1 . - 5 | - 6,") == [("1", 0, 0.25), ("5", 0.75, 0.75), ("6,", 1.5, 0.5)]
    with pytest.raises(ValueError, match="'8' is not a note"):
        notation.hertz("8")


def test_a_tail_wraps_under_the_beginning():
    assert music.wrapped(np.array([1, 2, 3, 10, 20]), 3).tolist() == [11, 22, 3]

import numpy as np
import pygame
import pytest

import bake
from audio.ogg import Recording


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))


@pytest.mark.parametrize("name", bake.GENERATORS)
def test_committed_files_match_their_generator(name):
    assert [str(file) for file, _ in bake.stale([name], bake.ROOT / "assets")] == []


def test_check_names_a_changed_picture_and_baking_restores_only_that(tmp_path, capsys):
    arguments = ["title", "--assets", str(tmp_path)]
    bake.main(arguments)
    logo = tmp_path / "images/logo.png"
    edited = pygame.image.load(logo).convert_alpha()
    edited.set_at((0, 0), "red")
    pygame.image.save(edited, logo)
    capsys.readouterr()

    assert bake.main([*arguments, "--check"]) == 1
    assert "logo.png does not match" in capsys.readouterr().err
    assert bake.main(arguments) == 0
    assert capsys.readouterr().out == f"wrote {logo}\n"


def test_an_unknown_generator_is_refused_with_the_choices(capsys):
    with pytest.raises(SystemExit):
        bake.main(["cats"])
    assert "no generator named cats; choose from cast" in capsys.readouterr().err


def test_a_recording_is_stale_after_an_edit_but_not_after_rounding(tmp_path):
    file, wave = tmp_path / "tone.ogg", 0.5 * np.sin(np.arange(48_000) / 9)
    bake.write(file, Recording(wave, 16_000, 0.2))
    one_note_softer = np.concatenate([wave[:800] * 0.95, wave[800:]])

    assert bake.matches(file, Recording(wave + 1e-10, 16_000, 0.2))
    assert not bake.matches(file, Recording(one_note_softer, 16_000, 0.2))
    assert not bake.matches(file, Recording(wave, 16_000, 0.3))


@pytest.mark.parametrize("kept", [0, 100, 4500])
def test_a_truncated_recording_is_stale(tmp_path, kept):
    file, recording = tmp_path / "tone.ogg", Recording(np.sin(np.arange(96_000) / 9) / 2, 16_000, 0.2)
    file.write_bytes(recording.encode()[:kept])
    assert not bake.matches(file, recording)

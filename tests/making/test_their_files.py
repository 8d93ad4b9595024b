"""Aseprite's tags, and sound in the formats that makers have."""

import io
import json
import plistlib

import numpy as np
import pygame
import pytest
import soundfile

from game.campaign.exits import Link
from game.content.library import Library
from game.files.errors import ContentError
from game.formats.aseprite import Animation
from game.formats.record import Record
from game.host.desktop.speaker import open_speaker
from game.tools.api import Player, open_game
from game.tools.bundle.archives import write_folder
from game.tools.bundle.game_archive import archive_of, game_files
from game.tools.check import faults
from game.tools.new import write_game

COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 0, 255)]
DURATIONS = [100, 250, 50, 400, 300]


def export(*tags, listed=False):
    """As Aseprite writes it, with trimmed frames."""
    frames = {
        f"hero {index}.aseprite": {
            "frame": {"x": index * 8, "y": 0, "w": 8, "h": 12},
            "rotated": False,
            "trimmed": True,
            "spriteSourceSize": {"x": 1, "y": 4, "w": 8, "h": 12},
            "sourceSize": {"w": 16, "h": 16},
            "duration": duration,
        }
        for index, duration in enumerate(DURATIONS)
    }
    spans = [
        {"name": name, "from": first, "to": last, "direction": "forward", "color": "#000000ff"}
        for name, first, last in tags
    ]
    meta = {"app": "https://www.aseprite.org/", "image": "hero.png", "scale": "1", "frameTags": spans}
    frames = [{"filename": name, **frame} for name, frame in frames.items()] if listed else frames
    return json.dumps({"frames": frames, "meta": meta}).encode()


@pytest.fixture
def game(tmp_path):
    write_game(folder := tmp_path / "game", "blank")
    return folder


def drawn_in_aseprite(game, description, step="animate leader bow"):
    strip = pygame.Surface((40, 12))
    for index, colour in enumerate(COLOURS):
        strip.fill(colour, (index * 8, 0, 8, 12))
    pygame.image.save(strip, game / "images/hero.png")
    cast = plistlib.dumps({"hero": {"walk": {"filename": "images/hero.json"}}})
    script = f"friend:\n {step}\n".encode()
    write_folder(
        game,
        {"images/hero.json": description, "data/character.plist": cast, "data/scripts/room.script": script},
    )
    return open_game(game)


@pytest.mark.parametrize(
    ("direction", "repeat", "shown"),
    [
        ("forward", {}, "012"),
        ("reverse", {"repeat": "2"}, "210210"),
        ("pingpong", {}, "01210"),
        ("pingpong", {"repeat": "1"}, "012"),
        ("pingpong_reverse", {"repeat": "3"}, "2101210"),
    ],
)
def test_a_tag_plays_in_its_direction_and_each_frame_for_its_time(direction, repeat, shown):
    animation = Animation(Record({"from": 0, "to": 2, "direction": direction, **repeat}, ""), DURATIONS)
    played = [animation.frame_at(ms / 1000) for ms in range(round(animation.seconds * 1000))]
    assert played == [int(frame) for frame in shown for _ in range(DURATIONS[int(frame)])]


@pytest.mark.parametrize("listed", [False, True])
def test_a_side_that_is_not_drawn_is_the_other_mirrored(game, listed):
    pack = drawn_in_aseprite(game, export(("Walk Left", 0, 2), ("bow", 3, 3), listed=listed))
    sheet = Library(pack.vfs).cast.walk_sheet("hero")
    left, right = (sheet.pixels(facing, sheet.step_at(0.36, facing)) for facing in ("left", "right"))
    assert (left.get_at((1, 8))[:3], right.get_at((14, 8))[:3], right.get_at((1, 8)).a) == (
        COLOURS[2],
        COLOURS[2],
        0,
    )
    assert faults(pack) == []


def test_a_walker_idles_walks_and_plays_the_tag_that_a_script_names(game):
    player = Player(
        Link("scene=rpg"),
        pack=drawn_in_aseprite(game, export(("idle", 0, 0), ("walk_up", 1, 2), ("bow", 3, 4))),
    )
    seen = []

    def watch():
        sprite = player.scene.explore.view.sprites.of(player.scene.sim.loaded_map.leader)
        frame = COLOURS.index(sprite.sheet.pixels("up", sprite.step).get_at((4, 8))[:3])
        seen.extend([frame] * (seen[-1:] != [frame]))

    watch()
    player.on_frame = watch
    player.tap_target("friend")
    player.wait(2)
    assert seen[:3] == [0, 1, 2] and seen[-3:] == [3, 4, 0]


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ((), "has no tags"),
        ([("bow", 3, 5)], "5 is out of range"),
        ([("bows", 0, 1)], "no tag 'bow'. Did you mean 'bows'"),
    ],
)
def test_check_names_a_fault_in_the_tags(game, tags, cause):
    assert any(cause in str(fault) for fault in faults(drawn_in_aseprite(game, export(*tags))))


def tone(kind):
    soundfile.write(file := io.BytesIO(), np.sin(np.arange(44_100) / 9) / 2, 22_050, format=kind)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["wav", "MP3", "flac"])
def test_other_formats_play_on_the_desktop_and_reach_a_site_as_vorbis(game, kind, monkeypatch):
    sounds = dict.fromkeys(
        (f"sounds/ui_back.{kind}", f"music/tune.{kind}", f"sounds/draft.{kind}"), tone(kind)
    )
    write_folder(game, sounds | {"data/scripts/room.script": b"friend:\n music tune"})
    pack = open_game(game)
    assert faults(pack) == []

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    (speaker := open_speaker()).use(pack.vfs)
    speaker.play("ui_back", 1, 1)
    speaker.music("tune", 1)
    assert speaker._playing["ui_back"].get_length() == pytest.approx(2, abs=0.1)
    assert pygame.mixer.music.get_busy()
    pygame.mixer.quit()

    site = archive_of(game_files(pack))
    assert "draft" not in site.sounds and site.music == archive_of(game_files(pack)).music
    for data in (site.sounds["ui_back"], site.music["tune"]):
        assert soundfile.info(io.BytesIO(data)).subtype == "VORBIS"
        assert np.corrcoef(soundfile.read(io.BytesIO(data))[0], np.sin(np.arange(44_100) / 9))[0, 1] > 0.99


def test_check_names_a_sound_that_cannot_be_read(game):
    write_folder(game, {"sounds/zap.wav": b"RIFF, and no more"})
    [fault] = faults(open_game(game))
    assert type(fault) is ContentError and "sounds/zap.wav: is not a sound" in str(fault)

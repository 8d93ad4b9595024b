"""A new game with one more file, as people really save and name them; and games that cannot start."""

import json
import plistlib
import shutil
import zlib
from unittest.mock import Mock

import pygame
import pytest

from game.__main__ import main
from game.content.library import Library
from game.content.packs import open_pack, open_zip, own_pack
from game.core.edition import CURRENT_EDITION
from game.files.editions import edition_of
from game.files.errors import ContentError, ContentWarning
from game.host.web_audio import WebAudio
from game.paths import bundled
from game.plugins import game_of
from game.scenes.rpg.load.grammar import Grammar
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.request import Walk
from game.tools.bundle.archives import read_zip
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.page import add_audio
from game.tools.check import faults, file_faults
from game.tools.player import Player
from game.tools.reachable import reachable
from tests.content.samples import layer, objects, plist, png, written, zipped

pytestmark = pytest.mark.slow


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(bundled("starters/honey"), tmp_path / "game")


def checked(folder):
    return [str(fault) for fault in faults(open_pack(folder))]


@pytest.mark.parametrize(("file", "typed"), [("Dark Wood", "Dark Wood"), ("fore\u0302t", "forêt")])
def test_a_door_leads_to_a_map_by_the_name_that_its_file_shows(game, file, typed):
    shutil.copy(game / "maps/hollow.tmx", game / f"maps/{file}.tmx")
    spawn = next(iter(StoryReader(Library(open_pack(game).vfs)).area("hollow").spawns))
    door = f'<property name="door" value="{typed} {spawn}"/><property name="trigger" value="enter"/>'
    way = objects(f'<object x="99" y="99"><properties>{door}</properties></object>', name="people")
    text = (game / "maps/hollow.tmx").read_text(encoding="utf-8").partition("<objectgroup")[0]
    written(game, {"maps/porch.tmx": f"{text}{way}</map>"})
    assert checked(game) == []
    player = Player(Walk(map="porch"), pack=open_pack(game), draw_every=10)
    player.until(lambda: player.state()["map"] == typed, 5)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("warp Dark Wood north gate up", ("Dark Wood", "north gate", "up")),
        ("warp Dark Wood up", ("Dark", "Wood", "up")),
        ("warp cave north gate", ("cave", "north gate", "")),
        ("music Main Theme", ("Main Theme",)),
    ],
)
def test_names_with_spaces_in_a_step(step, words):
    assert (
        Grammar(game_of(Library(own_pack().vfs)), {}, lambda: ["Dark Wood", "cave"]).step(step).words == words
    )


def test_names_that_differ_only_in_how_accents_are_stored_are_explained():
    with pytest.raises(ValueError, match="stores its accents in another way"):
        Grammar(game_of(Library(own_pack().vfs)), {"item": ["thé"]}).step("give the\u0301")


def test_files_that_are_no_part_of_the_game_are_no_errors(game):
    rule = '<map width="1" height="1" tilewidth="48" tileheight="48">'
    rule += f'<tileset firstgid="1" source=":/automap-tiles.tsx"/>{layer("4")}</map>'
    strays = dict.fromkeys(("images/characters/CREDITS.csv", "data/ideas.csv"), "file,author\na.png,Robin\n")
    written(game, {"maps/rules.txt": "edges.tmx", "maps/edges.tmx": rule, "images/a.json": "{", **strays})
    found = faults(open_pack(game))
    assert [(type(fault), fault.file) for fault in found] == [
        (ContentWarning, "data/ideas.csv"),
        (ContentWarning, "images/a.json"),
    ]


@pytest.mark.parametrize(("columns", "rows"), [(3, 1), (4, 1), (12, 1), (1, 12), (3, 2), (3, 3), (1, 1)])
def test_a_walker_in_another_grid_is_warned_of(game, columns, rows):
    sheet = pygame.Surface((48 * columns, 48 * rows), pygame.SRCALPHA)
    for x in range(columns):
        for y in range(rows):
            pygame.draw.ellipse(sheet, "brown", (48 * x + 10, 48 * y + 4, 28, 42))
    written(game, {"images/characters/$cub.png": png(sheet)})
    assert [fault.file for fault in file_faults(open_pack(game))] == ["images/characters/$cub.png"]


@pytest.mark.parametrize("with_quests", [True, False])
def test_a_game_without_a_chest_fails_check_which_blames_the_right_file(game, with_quests):
    written(game, {"data/npcs.plist": plist({"animated": ["bee"]})})
    if not with_quests:
        (game / "data/quests.plist").unlink()
    assert [fault.partition(":")[0] for fault in checked(game)] == ["data/npcs.plist, chest"]


@pytest.mark.parametrize("method", ["game.scenes.rpg.scene.RpgScene.__init__", "game.ui.skin.Skin.box"])
def test_check_starts_the_game_and_so_finds_what_no_other_check_looks_for(game, monkeypatch, method):
    def refuse(*_):
        raise ContentError("some.file", "is needed")

    monkeypatch.setattr(method, refuse)
    assert checked(game) == ["some.file: is needed"]


@pytest.mark.parametrize("name", ["README.md", "holiday/beach.jpg", "data/notes.txt"])
def test_a_zip_of_other_things_is_no_pack(name):
    with pytest.raises(ContentError, match=r"p\.zip: holds no files that the game reads"):
        open_zip("p.zip", zipped({name: "hello"}))


def test_a_pack_that_only_adds_gets_todays_game(capsys):
    example = bundled("assets").parent / "docs/example_pack"
    vfs = open_pack(example).vfs
    assert edition_of(vfs) == CURRENT_EDITION and vfs.exists("data/night.plist")
    assert main(["check", str(example)]) == 0 and capsys.readouterr().err == ""


@pytest.mark.parametrize("named", [None, 1, 2])
def test_a_pack_that_replaces_a_file_is_told_its_edition_until_it_names_one(tmp_path, capsys, named):
    files = {"data/shops.plist": own_pack().vfs.read("data/shops.plist")} | (
        {"data/game.plist": plist({"edition": named})} if named else {}
    )
    out = tmp_path / "t.pot"
    assert main(["translate", "--pack", str(written(tmp_path / "p", files)), "--out", str(out)]) == 0
    said = capsys.readouterr().err
    assert ("laid over edition 1 of the game. Put <key>edition</key>" in said) == (not named)
    assert edition_of(open_pack(tmp_path / "p").vfs) == (named or 1)


def test_a_site_has_json_maps_atlases_and_class_defaults_but_no_stray_json(game):
    frames = {"frames": {"jam": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}}
    hedge = {"propertyTypes": [{"name": "hedge", "members": [{"name": "solid", "value": True}]}]}
    start = {"type": "objectgroup", "objects": [{"name": "start", "type": "spawn"}]}
    cave = {"width": 2, "height": 2, "tilewidth": 48, "tileheight": 48, "layers": [start]}
    used = {"images/jam.json": frames, "g.tiled-project": hedge, "maps/cave.tmj": cave}
    unused = {"images/notes.json": {"pin": 1}, "maps/todo.json": [1], "maps/hollow.tmj": cave}
    written(game, {name: json.dumps(value) for name, value in (used | unused).items()})
    written(game, {"images/jam.png": png("r"), "maps/rules.txt": "edges.tmx"})
    story = plistlib.loads((game / "data/story.plist").read_bytes()) | {"map": "cave", "spawn": "start"}
    written(game, {"data/story.plist": plist(story)})
    kept = reachable(open_pack(game))
    assert {*used, "images/jam.png"} <= kept and not kept & {*unused, "maps/rules.txt"}


def test_the_page_finds_sound_whatever_the_case_and_accents_of_its_file():
    site, bridge = {}, Mock()
    table = add_audio(site, GameArchive({}, {"Drip": b"d"}, {"Cave\u0301rn": b"c"}, ""))
    speaker = WebAudio(bridge)
    speaker.music("CAVÉRN", 1)
    speaker.play("DRIP", 1, 1)
    assert bridge.playMusic.call_args[0][0] in table["music"]
    assert bridge.playSound.call_args[0][0] in read_zip(zlib.decompress(site[table["sounds"]]))

"""Each folder of faults/ once went wrong as its EXPECTED.md says, and has the test of its name here."""

import json
import plistlib
import shutil
from pathlib import Path

import pygame
import pytest

from game.__main__ import main, parser
from game.app.files import first_request
from game.campaign.store import MemoryStorage
from game.content.library import Library
from game.content.packs import open_pack, own_pack
from game.scenes.rpg.request import Walk
from game.tools import check
from game.tools.play import opening
from game.tools.player import Player
from game.ui.font import Font
from game.ui.input import FileChosen

FAULTS = Path(__file__).with_name("faults")
SYSTEM_FONTS = Path("/usr/share/fonts/truetype")
pytestmark = pytest.mark.slow


@pytest.fixture
def here(request, tmp_path):
    """A copy of the folder that the test is named after."""
    return shutil.copytree(FAULTS / request.node.name.removeprefix("test_"), tmp_path / "fault")


@pytest.fixture
def pack(here):
    return next(here / name for name in ("pack", "input") if (here / name).exists())


def checked(folder):
    return [str(fault) for fault in check.faults(open_pack(folder))]


def file_faults(folder):
    """As `checked`, less the scenes' checks, which take seconds on all of our story."""
    return [str(fault) for fault in check.file_faults(open_pack(folder))]


def played(folder, request=None, **options):
    pack = open_pack(folder)
    player = Player(request or first_request(pack), pack=pack, draw_every=3, **options)
    player.wait(1)
    return player


def talk_to_pip(folder):
    player = played(folder, Walk())
    player.tap_target("Pip")
    player.until(lambda: player.state().get("mode") == "dialogue" or player.scene.name != "rpg")
    return player


def said(player):
    return "\n".join(player.host.announced)


def same_pixels(one, other):
    return pygame.image.tobytes(one, "RGBA") == pygame.image.tobytes(other, "RGBA") and one.size == other.size


def add_system_font(folder, name):
    if not (found := next(SYSTEM_FONTS.rglob(name), None)):
        pytest.skip(f"{name} is not installed")
    (folder / "fonts").mkdir(exist_ok=True)
    shutil.copy(found, folder / "fonts")


def test_every_fault_has_its_test():
    assert {f"test_{folder.name}" for folder in FAULTS.iterdir()} <= set(globals())


def test_additive_folders_ignored(pack):
    files = {fault.split(",")[0] for fault in checked(pack)}
    assert files == {"data/quests/mine.plist", "data/units/mine.plist"}


def test_atlas_rect_as_stored(here):
    assert main(["render", str(here / "input/post.plist"), "--out", str(here)]) == 0
    assert same_pixels(pygame.image.load(here / "post.png"), pygame.image.load(here / "expected.png"))


def test_bad_font_in_draw(pack):
    player = played(pack)
    player.wait(2)
    assert player.scene.name == "rpg" and said(player).count("fonts/f.ttf: is not a TrueType") == 1


def test_bmfont_aligned(pack):
    theirs, ours = (Font(Library(each.vfs)) for each in (open_pack(pack), own_pack()))
    assert same_pixels(theirs.render("Quay 42", (9, 9, 9)), ours.render("Quay 42", (9, 9, 9)))


def test_build_ships_errors(pack, tmp_path, capsys):
    assert main(["build", "--pack", str(pack), "--out", str(tmp_path / "site")]) == 1
    assert "'sey'" in capsys.readouterr().err and not (tmp_path / "site").exists()


def test_colour_emoji_font(pack):
    add_system_font(pack, "NotoColorEmoji.ttf")
    assert any(fault.startswith("fonts/NotoColorEmoji.ttf: is a font of") for fault in file_faults(pack))


def test_eight_options(pack):
    player = played(pack, size=(844, 390))
    player.until(lambda: player.target("o0") or player.tap_target("Next"))
    player.tap_target("o7")
    player.until(lambda: player.state()["mode"] == "standing", 2)


def test_enter_door_loop(pack):
    assert ["loop that never ends: a to a" in fault for fault in checked(pack)] == [True]


def test_fullwidth_colon(pack):
    assert checked(pack) == []
    player = talk_to_pip(pack)
    while player.state()["mode"] != "standing":
        player.key("space")
    assert all(f"Pip: {line}" in said(player) for line in ("Hello", "3.14", "itch.io"))


def test_import_foreign_save(pack):
    player = Player(draw_every=10)
    player.tap_target("New Game")
    player.restart()
    before = dict(player.host.storage.texts)
    player.host.post(FileChosen("save.json", (pack / "save.json").read_bytes(), player.host.time))
    player.wait(1)
    assert "'packmap'" in said(player) and not player.target("Slot 1")
    assert player.host.storage.texts == before


def test_layer_not_named_people(pack):
    player = played(pack)
    assert player.target("Pip") and player.target("Juniper")


def test_negative_oil(pack):
    assert checked(pack) == ["data/missions/m.plist, oil: -5 is out of range. Make it at least 0"]


def test_own_crossing(pack):
    assert checked(pack) == []


def test_placeholder(pack):
    assert "You have 7 coins" in said(talk_to_pip(pack))


def test_play_pack_and_map(pack):
    options = parser().parse_args(["play", "--pack", str(pack), "--map", str(pack / "maps/garden.tmx")])
    opened, request = opening(options)
    sim = Player(request, pack=opened).scene.sim
    assert sim.progress.place.map == "garden" and "gem" in sim.story.catalogue.items


def test_ref_error_row(pack):
    assert ["line 4, lv: '#REF!' is a spreadsheet's error" in fault for fault in checked(pack)] == [True]


def test_save_collision(here):
    storage = MemoryStorage()
    for name in ("one", "two"):
        (here / name / "game/data/game.plist").write_bytes(plistlib.dumps({"id": name, "name": name}))
        player = played(here / name / "game", storage=storage)
        assert not player.target("Continue")
        player.tap_target("New Game")
        player.wait(1)
    assert played(here / "one/game", storage=storage).target("Continue")


def test_shared_firstgid(here):
    assert main(["render", str(here / "input/map.tmx"), "--out", str(here / "o.png")]) == 0
    assert same_pixels(pygame.image.load(here / "o.png"), pygame.image.load(here / "input/t.png"))


def test_sheet_without_dollar(pack):
    assert ["144x192" in fault and "Put $ before" in fault for fault in file_faults(pack)] == [True]


def test_short_ending(pack):
    player, pages = talk_to_pip(pack), 0
    player.until(lambda: player.state().get("ending") or player.key("space"))
    while player.wait(1) or player.target("Next"):
        player.tap_target("Next")
        pages += 1
    assert pages == 1


def test_site_name(pack, tmp_path):
    assert main(["build", "--pack", str(pack), "--runtime", "pygbag", "--out", str(tmp_path / "site")]) == 0
    page = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert "<title>My Game</title>" in page and '"og:title" content="My Game"' in page


def test_sprite_16px(pack):
    scene = played(pack, Walk()).scene
    view = scene.explore.view
    assert view.sprites.of(scene.sim.loaded_map.leader).rect.width == view.tile.x == 48


def test_three_header_rows(here, capfd):
    assert main(["show", str(here / "input/levels.csv")]) == 0
    assert [(row["lv"], row["max hp"]) for row in json.loads(capfd.readouterr().out)] == [(1, 20), (2, 25)]


def test_ttc_font(pack):
    assert any(fault.startswith("fonts/x.ttc: is not a TrueType") for fault in file_faults(pack))
    (pack / "fonts/x.ttc").unlink()
    add_system_font(pack, "wqy-microhei.ttc")
    assert file_faults(pack) == []


def test_turn_icon_ejects(pack):
    assert ["sky.turn_name" in fault for fault in checked(pack)] == [True]
    player = played(pack, Walk())
    player.tap_target("Party and bag")
    player.wait(1)
    assert player.state()["mode"] == "party"


def test_zero_width_space(pack):
    add_system_font(pack, "DejaVuSans.ttf")
    found = " ".join(file_faults(pack))
    assert "right to left" in found and "U+200B" not in found
    font = Font(Library(open_pack(pack).vfs))
    assert font.width("a\u200bb") == font.width("ab")

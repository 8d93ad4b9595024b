"""A standalone game's theme, words and rules, beside those of a game that the last release wrote."""

import plistlib
import re
import shutil
from pathlib import Path

import polib
import pygame
import pytest

from game.__main__ import main
from game.content.library import Library
from game.content.packs import open_pack, own_pack
from game.content.translation import read_translation
from game.files.errors import ContentError
from game.formats.sheets import Battler
from game.paths import bundled
from game.scenes.rts.load import rules
from game.text.strings import PLAIN, fields
from game.tools.bundle.own_game import own_game_files
from game.tools.check import look
from game.tools.player import Player
from game.ui.boxes import ATLAS, Frames
from game.ui.font import Font
from game.ui.transition import Reveal

RELEASED = Path(__file__).parents[1] / "released/300019f/games/heron-post"
OUR_WORDS = re.compile(
    r"\b(lanterns?|ferry|wick|heron|orla|rivers?|oil|lamps?|shadows?|wisps?|flames?|hearth|beacons?|nights?|unlit)\b",
    re.IGNORECASE,
)


def put(folder, path, value):
    (folder / path).write_bytes(plistlib.dumps(value))
    return Library(open_pack(folder).vfs)


@pytest.fixture
def own(tmp_path):
    """The starter, with no theme and none of its own words for the engine's."""
    shutil.copytree(bundled("starters/honey"), folder := tmp_path / "own")
    shutil.copytree(bundled("assets") / "tilesets", folder / "tilesets")
    (folder / "data/theme.plist").unlink()
    (folder / "data/strings/words.plist").unlink()
    return folder


def test_nothing_that_a_standalone_game_inherits_speaks_of_our_world(own):
    library = Library(open_pack(own).vfs)
    said = {key: re.sub(r"\{\w+\}", "", library.text(key)) for key in library.strings}
    assert {key: text for key, text in said.items() if OUR_WORDS.search(text) or "{" in text} == {}
    assert said["night.pitch"].startswith("One base") and "Starter" in said["jump.boast"]


@pytest.mark.parametrize("tag", ["ja", "zh-Hans"])
def test_nor_does_its_translation(own, tag):
    library = Library(open_pack(own).vfs)
    library.words.translation = read_translation(library.vfs, tag)
    assert [key for key in library.strings if re.search("(?<!幻)影|[灯川河油舟]", library.text(key))] == []


def test_every_string_that_code_names_is_inherited(own):
    ours, inherited = Library(own_pack().vfs).strings, Library(open_pack(own).vfs).strings
    sources = (path for path in bundled("game").rglob("*.py") if "tools" not in path.parts)
    named = {key for path in sources for key in re.findall(r'"(\w+\.[\w.]+)"', path.read_text("utf-8"))}
    assert {key for key in named if key in ours and key not in inherited} == set()


def test_a_plain_string_asks_for_no_field_that_ours_does_not():
    strings = Library(own_pack().vfs).strings
    for key in (key for key in strings if key.startswith(PLAIN)):
        assert set(fields(strings[key])) <= set(fields(strings[key.removeprefix(PLAIN)])), key


def test_nouns_go_into_the_engines_text_in_each_language(own):
    library = put(own, "data/strings/words.plist", {"noun.fuel": "scrap", "field.lost": "No {noun.Fuel}"})
    assert [library.text("night.price", price=3), library.text("field.lost")] == ["3 scrap", "No Scrap"]
    library.words.translation = read_translation(library.vfs, "ja")
    assert [library.text("night.price", price=3), library.text("stat.mp")] == ["scrap3", "エネルギー"]


def test_a_released_game_keeps_our_words_and_look_and_gains_no_rule_sets(own):
    released, ours = Library(open_pack(RELEASED).vfs), Library(own_pack().vfs)
    assert released.theme == ours.theme and released.text("battle.won") == "Relit!"
    assert not released.vfs.exists("data/field_rules.plist")
    today = Library(open_pack(own).vfs)
    assert rules(today, "story") == rules(ours, "story") and not today.theme.fireflies


def test_translate_writes_a_games_own_words_and_keeps_what_was_done_of_the_engines(own):
    def translate(*flags):
        assert main(["translate", "de", "--pack", str(own), *flags]) == 0
        return polib.pofile(str(own / "languages/de/text.po"))

    assert not translate().find("settings.title", by="msgctxt")
    (po := translate("--engine")).find("plain.night.price", by="msgctxt").msgstr = "{price} {noun.fuel}"
    po.save()
    keys = {entry.msgctxt for entry in translate() if not entry.obsolete}
    assert {"plain.night.price", "name.clover"} <= keys and "settings.title" not in keys


@pytest.mark.parametrize("panel", ["#ffffff", "#000000", "#777777", "#ffee00", "#1030c0"])
@pytest.mark.parametrize("accent", ["#ffffff", "#202020", "#ff0000"])
def test_two_colours_make_a_theme_that_can_be_read(own, panel, accent):
    library = put(own, "data/theme.plist", {"colours": {"panel": panel, "accent": accent}})
    assert {fault.place for fault in look.faults(library)} <= {"colours.accent", "colours.heading"}


def test_check_warns_of_dark_text_on_our_dark_boxes(own):
    assert not list(look.faults(Library(own_pack().vfs)))
    [warning] = look.faults(put(own, "data/theme.plist", {"colours": {"text": "#222222"}}))
    assert warning.place == "colours.text" and "box_panel" in warning.cause


@pytest.mark.parametrize(
    ("theme", "said"),
    [
        ({"colours": {"pannel": "#ffffff"}}, "panel"),
        ({"wipe": "blind"}, "blinds"),
        ({"font": "a.ttf"}, "missing"),
    ],
)
def test_a_slip_in_a_theme_is_named(own, theme, said):
    with pytest.raises(ContentError, match=f"data/theme.plist.*{said}"):
        Font(put(own, "data/theme.plist", theme))


def test_each_frame_that_an_atlas_lacks_is_ours_on_disk_and_in_a_site(own):
    (picture := pygame.Surface((12, 12))).fill("red")
    pygame.image.save(picture, own / "images/interface.png")
    library = put(own, ATLAS, {"frames": {"box_panel": {"frame": "{{0,0},{12,12}}"}}})
    frames, ours = Frames(library), Frames(Library(own_pack().vfs))
    assert frames["box_panel"].get_at((6, 6)) == pygame.Color("red")
    assert pygame.image.tobytes(frames["box_plain"], "RGB") == pygame.image.tobytes(ours["box_plain"], "RGB")
    assert {ATLAS, "images/interface.png"} <= set(own_game_files(open_pack(own), library)[0])


def test_a_true_type_font_draws_even_the_letters_that_ours_has(own):
    (own / "fonts").mkdir()
    shutil.copy(Path(pygame.__file__).parent / pygame.font.get_default_font(), own / "fonts/sans.ttf")
    small, large = (
        Font(put(own, "data/theme.plist", {"font": "sans.ttf", "font_size": size})) for size in (9, 18)
    )
    assert small.width("Hull breach") * 1.7 < large.width("Hull breach") and not large.missing("a b♥")


@pytest.mark.parametrize("wipe", ["fade", "blinds", "ring"])
def test_a_wipe_shows_some_of_each_picture_and_ends(own, wipe):
    (screen := pygame.Surface((96, 96))).fill("red")
    reveal = Reveal(screen, put(own, "data/theme.plist", {"wipe": wipe}).theme)
    screen.fill("blue")
    reveal.draw(screen, 0.2)
    red, _, blue, _ = pygame.transform.average_color(screen)
    assert red > 20 and blue > 20
    reveal.draw(screen, 0.4)
    assert reveal.done


def test_a_dry_crossing_shows_its_backdrop_and_a_miss_leaves_the_screen(own):
    (picture := pygame.Surface((8, 8))).fill(space := (1, 2, 33))
    pygame.image.save(picture, own / "images/belt.png")
    names = plistlib.loads((own / "data/rivers.plist").read_bytes())
    put(own, "data/rivers.plist", {name: {"backdrop": "images/belt.png"} for name in names})
    player = Player("scene=jump&seed=7", pack=open_pack(own), draw_every=20)
    player.press(195, 600, 1700)
    player.until(lambda: player.target(player.text("jump.retry")))
    player.app.draw()
    sky = player.host.screen().subsurface(0, 120, 390, 160)
    assert pygame.mask.from_threshold(sky, space, (1, 1, 1, 255)).count() > 0.98 * 390 * 160


@pytest.mark.parametrize(
    ("path", "size", "side"), [("$a.png", (16, 16), 48), ("a.png", (144, 96), 48), ("a.png", (576, 384), 64)]
)
def test_a_small_battler_is_enlarged(path, size, side):
    assert Battler(pygame.Surface(size, pygame.SRCALPHA), path).size == (side, side)

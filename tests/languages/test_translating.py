"""From `translate`, through a translator's edits and `check`, to the game."""

import plistlib

import polib
import pytest

from game.__main__ import main
from game.content.library import Library
from game.content.packs import open_pack, own_pack
from game.content.translation import read_translation
from game.paths import bundled
from game.tools.bundle.archives import write_folder
from game.tools.bundle.game_archive import game_files
from game.tools.check import languages as check
from game.tools.player import Player
from tests.scenes.rpg.small_story import pack, tmx

STRINGS = {"yard.fish": "{count} fishes", "yard.fish.one": "{count} fish", "yard.hello": "Hello, {leader}"}
GAME = {"id": "yard", "name": "The Yard", "standalone": True}


def write_strings(folder, strings):
    write_folder(folder, {"data/strings/yard.plist": plistlib.dumps(strings)})


@pytest.fixture
def yard(tmp_path):
    """A small game of its own, with words in its strings, its script, its map and its manifest."""
    cast = {"pip": own_pack_character("pip")}
    files = {
        "data/game.plist": plistlib.dumps(GAME),
        "data/character.plist": plistlib.dumps(cast),
        "data/skills.plist": bundled("starters/honey/data/skills.plist").read_bytes(),
        "data/story.plist": plistlib.dumps({"map": "yard", "party": ["pip"]}),
        "data/scripts/yard.script": "talk:\n  pip glad：yard.hello\n  choose pip：Tea?\n    - Please\n",
        "maps/tiles_48.png": pack({"yard": tmx()}).vfs.read("maps/tiles_48.png"),
        "maps/yard.tmx": tmx(a={"character": "pip", "say": "Mind the cat.", "script": "talk"}),
    }
    write_folder(
        tmp_path, {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    )
    write_strings(tmp_path, STRINGS)
    return tmp_path


def own_pack_character(name):
    return Library(own_pack().vfs).plist("data/character.plist")[name]


def translate(folder, tag, words={}):  # noqa: B006
    assert main(["translate", tag, "--pack", str(folder)]) == 0
    po = polib.pofile(str(folder / f"languages/{tag}/text.po"))
    for entry in po:
        if isinstance(text := words.get(entry.msgctxt or entry.msgid), list):
            entry.msgstr_plural = dict(enumerate(text))
        elif text:
            entry.msgstr = text
    po.save()
    return {entry.msgctxt or entry.msgid: entry for entry in po}


def speaking(folder, tag):
    library = Library(open_pack(folder).vfs)
    library.words.translation = read_translation(library.vfs, tag)
    return library


def faults(folder):
    pack = open_pack(folder)
    return [
        f"{type(each).__name__} {each}"
        for each in check.faults(Library(pack.vfs), pack.vfs.mounts[0].names())
    ]


def test_the_export_has_words_wherever_they_are_held_with_their_speakers(yard):
    entries = translate(yard, "pl")
    assert entries["yard.hello"].comment == "Pip, glad (yard, a)"
    assert entries["Please"].comment.startswith("The player's choice")
    assert {"Mind the cat.", "Tea?", "The Yard", "Pip"} <= set(entries)
    assert not any(name.startswith("landing.") for name in entries)
    assert entries["language.name"].msgstr == "polski"


def test_plurals_and_words_without_keys_are_translated_and_the_rest_stays_english(yard):
    translate(yard, "pl", {"yard.fish": ["{count} ryba", "{count} ryby", "{count} ryb"], "Tea?": "Herbaty?"})
    polish, english = speaking(yard, "pl"), speaking(yard, "en")
    assert [polish.text("yard.fish", count=count) for count in (1, 3, 5)] == ["1 ryba", "3 ryby", "5 ryb"]
    assert [english.text("yard.fish", count=count) for count in (1, 3)] == ["1 fish", "3 fishes"]
    assert (polish.text("Tea?"), polish.text("Please")) == ("Herbaty?", "Please")


def test_reworded_english_is_shown_in_place_of_its_stale_translation_which_is_kept_for_the_translator(yard):
    translate(yard, "fr", {"yard.hello": "Salut, {leader}"})
    write_strings(yard, STRINGS | {"yard.hello": "Goodbye, {leader}"})
    assert speaking(yard, "fr").text("yard.hello", leader="Pip") == "Goodbye, Pip"
    assert any("Warning" in fault and "stale or fuzzy for yard.hello" in fault for fault in faults(yard))
    entry = translate(yard, "fr")["yard.hello"]
    assert (entry.fuzzy, entry.msgstr, entry.previous_msgid) == (True, "Salut, {leader}", "Hello, {leader}")


def test_check_names_each_kind_of_fault(yard):
    words = {"yard.hello": "Salut, {chef}", "Tea?": "차", "Please": "S'il vous plaît, avec grand plaisir"}
    translate(yard, "fr", words | {"Mind the cat.": "שלום", "The Yard": "W" * 40})
    found = faults(yard)
    for kind, cause in [
        ("Error", "has the field {chef}"),
        ("Warning", "leaves out the field {leader}"),
        ("Error", "U+CC28"),
        ("Warning", "may overflow"),
        ("Warning", "word too long"),
        ("Warning", "right to left"),
        ("Warning", "has no translation of"),
    ]:
        assert any(fault.startswith(f"Content{kind}") and cause in fault for fault in found), (cause, found)


@pytest.mark.parametrize(
    ("po", "cause"),
    [
        ('msgid "a"\nmsgstr "b"\nnonsense\n', "line 3: is not a gettext PO file"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=open(n);\\n"\n', "Check its Plural-Forms"),
    ],
)
def test_a_broken_file_is_named_and_the_game_goes_on_in_english(yard, po, cause):
    write_folder(yard, {"languages/fr.po": po.encode()})
    assert any(cause in fault for fault in faults(yard))
    player = Player(pack=open_pack(yard), language="fr")
    assert player.target("New Game") and cause in player.app.ui.notices[0]


def test_a_game_of_its_own_has_only_the_languages_that_it_brings(yard):
    assert Player(pack=open_pack(yard), language="ja").app.ui.language == "en"
    assert not [name for name in game_files(open_pack(yard)) if "languages/" in name]


@pytest.mark.slow
def test_a_game_that_brings_one_of_our_languages_gets_our_menus_and_font_but_not_our_story(yard):
    assert "settings.title" not in translate(yard, "ja", {"Tea?": "お茶は？"})
    files = game_files(open_pack(yard))
    assert not [name for name in files if "zh-Hans" in name]
    assert "assets/languages/ja/fusion-pixel-12px.ttf" in files
    catalogue = files["assets/languages/ja/text.mo"]
    assert "お茶は？".encode() in catalogue and b"settings.title" in catalogue
    assert b"landing.opening_1" not in catalogue


@pytest.mark.slow
def test_our_own_translations_are_whole_and_fit():
    vfs = own_pack().vfs
    assert [str(fault) for fault in check.faults(Library(vfs), vfs.list())] == []

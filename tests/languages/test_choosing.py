"""Which language the game speaks, and what must not depend on it."""

import pytest

from game.campaign.pack_history import KnownPack
from game.content.languages import best_language
from game.content.library import Library
from game.content.packs import own_pack
from game.files.late import NotArrived
from game.scenes.jump.request import Jump
from game.scenes.rpg.request import Walk
from game.tools.player import Player
from game.ui.font import Font
from game.ui.input import FileChosen
from game.ui.writing import reading_length, unbroken_runs

FRENCH = b"""msgid ""
msgstr "Language: fr\\n"

msgctxt "title.new_game"
msgid "New Game"
msgstr "Nouvelle partie"
"""


@pytest.mark.parametrize(
    ("wanted", "spoken"),
    [
        (["ja-JP", "en"], "ja"),
        (["en-GB", "ja"], "en"),
        (["de", "zh_CN.UTF-8"], "zh-Hans"),
        (["zh-TW"], "zh-Hans"),
        (["pt-PT"], "pt-PT"),
        (["", "C", "../x"], "en"),
    ],
)
def test_the_first_language_that_is_both_wanted_and_offered_is_spoken(wanted, spoken):
    assert best_language(wanted, ["en", "ja", "pt-BR", "pt-PT", "zh-Hans"]) == spoken


def choose(player, name):
    for label in (player.text("settings.title"), player.text("language.title"), name):
        player.tap_target(label)
        player.wait(0.2)


def test_settings_names_each_language_in_itself_and_the_choice_outlasts_the_device():
    player = Player(language="ja", draw_every=1000)
    choose(player, "简体中文")
    assert (player.host.language, player.text("language.name")) == ("zh-Hans", "简体中文")
    player.restart()
    assert player.app.ui.language == "zh-Hans"
    choose(player, player.text("language.automatic"))
    assert player.app.ui.language == "ja"


def test_an_english_player_can_read_the_names_without_fetching_a_font():
    ui = Player().app.ui
    assert list(ui.languages().values()) == ["English", "日本語", "简体中文"]
    assert ui.font.missing("".join(ui.languages().values())) == []


def test_without_its_font_a_language_is_refused_and_can_be_chosen_again():
    player = Player(draw_every=1000)
    player.host.typefaces = lambda tag: ""
    choose(player, "日本語")
    assert player.app.ui.language == "en" and player.text("language.no_font") in player.host.announced
    assert player.services.profile.settings.language == ""


def test_a_po_file_dropped_on_the_game_adds_its_language():
    player = Player(language="fr-CA", draw_every=1000)
    player.host.post(FileChosen("download (2).po", FRENCH, player.host.time))
    player.until(lambda: player.target("Nouvelle partie"), seconds=2)


@pytest.mark.slow
def test_the_same_commands_give_the_same_replay_and_save_in_any_language():
    def opening(language):
        player = Player(Walk(), language=language, draw_every=10_000)
        for _ in range(3):
            player.until(lambda: player.target(player.text("ui.next")))
            player.wait(4)
            player.tap(100, 100)
        return player.recording(), player.scene.sim.saved()

    english, japanese = opening("en"), opening("ja")
    assert '"commands": []' not in english[0] and english == japanese


@pytest.mark.parametrize("width", range(60, 130, 7))
def test_lines_break_by_the_rules_of_kinsoku(width):
    font = Font(Library(own_pack().vfs))
    text = "彼は「ちょっと待って……」と言った。スカイは（３つ）持っている！他说：“灯塔——全灭了。”真的吗？"
    lines = font.wrap(text, width)
    assert "".join(lines) == text and any("スカイ" in line for line in lines)
    assert not [line for line in lines if line[0] in "」。、…）！？：”—ょっ" or line[-1] in "「（“"]


def test_a_number_keeps_its_counter_and_no_character_is_left_alone():
    assert unbroken_runs("恢复 30 点，很轻松。")[1:] == ["恢", "复 30 点，", "很", "轻松。"]


def test_a_wide_character_takes_longer_to_read_than_a_letter():
    assert reading_length("灯塔全灭了") > 2 * reading_length("abcde") == 10


def test_a_language_is_stored_only_once_it_has_loaded():
    player = Player(draw_every=1000)
    profile, find = player.app.director.services.profile, player.host.typefaces

    def not_yet(tag):
        raise NotArrived(f"languages-{tag}")

    player.host.typefaces = not_yet
    with pytest.raises(NotArrived):
        choose(player, "日本語")
    assert profile.settings.language == ""
    player.host.typefaces = find
    player.wait(0.1)
    assert profile.settings.language == player.app.ui.language == "ja"


def test_closing_the_list_of_languages_goes_back_to_settings():
    player = Player(draw_every=1000)
    for key in ("settings.title", "language.title", "ui.close"):
        player.tap_target(player.text(key))
        player.wait(0.6)
    assert player.target(player.text("settings.assist"))
    player.tap_target(player.text("ui.close"))
    player.wait(0.6)
    assert player.target("New Game")


def test_no_notice_turns_to_boxes_with_a_change_of_language():
    player = Player(language="ja")
    player.host.post(FileChosen("notes.txt", b"x", player.host.time))
    player.wait(0.1)
    assert player.app.ui.notices
    player.app.director.services.profile.change(language="en")
    player.wait(0.1)
    assert player.app.ui.language == "en" and not player.app.ui.notices


def test_a_notice_ends_with_its_screen_unless_it_is_about_the_leaving():
    player = Player()
    player.app.ui.toast("Said on the title, and long enough to be there still after it has been left. " * 2)
    player.wait(1)
    player.app.ui.toast("Said on the way out.")
    player.scene.exit = Jump(seed=7)
    player.until(lambda: player.scene.name == "jump")
    assert player.app.ui.notices == ["Said on the way out."]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_name_of_a_chinese_pack_can_be_read_in_any_language(language):
    player, name = Player(language=language), "蜂蜜猎人传说"
    player.app.director.services.pack_history.opened(KnownPack("honey", name, "honey.zip"))
    player.tap_target(player.text("title.more"))
    player.tap_target(player.text("title.packs"))
    player.wait(0.3)
    assert player.target(name) and player.app.ui.font.missing(name) == []

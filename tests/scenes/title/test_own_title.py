"""The title and the endings that data/game.plist describes."""

import plistlib

import pytest

from game.campaign.progress import Member, Place, Progress
from game.campaign.store import MemoryStorage
from game.content.library import Library
from game.content.packs import open_pack
from game.scenes.title.request import Ending
from game.scenes.title.tools.check import faults
from game.tools.player import Player
from game.ui.viewport import Viewport

OWN = {"id": "moth", "name": "Moth and Moon"}
PROGRESS = Progress((Member("sky"),), Place("landing"), frozenset({"kind"}), money=12)


def pack_of(folder, manifest=None, **strings):
    (folder / "data/strings").mkdir(parents=True)
    (folder / "data/strings/mine.plist").write_bytes(plistlib.dumps(strings))
    if manifest:
        (folder / "data/game.plist").write_bytes(plistlib.dumps(manifest))
    return open_pack(folder)


def pages(player):
    while not player.target("Back to title"):
        player.wait(1)
        player.tap_target("Next")
    return player.host.announced


def test_a_game_of_its_own_has_its_own_name_menu_and_storage(tmp_path):
    manifest = OWN | {"menu": [{"label": "Hop", "route": "scene=jump"}]}
    player = Player(pack=pack_of(tmp_path, manifest))
    assert [target.label for target in player.targets()] == ["New Game", "Hop", "Saves", "Settings"]
    assert player.host.announced[0].startswith("Moth and Moon")
    player.services.profile.record("jump", 3)
    assert list(player.host.storage.texts) == ["pack-moth.profile"]


def test_two_games_in_folders_of_one_name_keep_their_saves_apart(tmp_path):
    storage = MemoryStorage()
    one, two = (
        Player(pack=pack_of(tmp_path / id / "game", OWN | {"id": id}), storage=storage) for id in "ab"
    )
    one.services.saves.write(1, PROGRESS)
    assert two.services.saves.latest() is None


def test_an_ending_is_picked_by_name_and_shows_the_cards_whose_flags_hold(tmp_path):
    cards = [{"body": "Kind", "if": "kind"}, {"body": "Cruel", "if": "!kind"}, {"body": "{money} left"}]
    manifest = OWN | {"endings": {"a": {}, "b": {"cards": cards}}, "credits": [{"heading": "By me"}]}
    said = pages(Player(Ending(PROGRESS, "b"), pack=pack_of(tmp_path, manifest), draw_every=10))
    assert [page.strip() for page in said[:-1]] == ["Kind", "12 left", "By me"]


def test_a_pack_with_no_manifest_drops_the_cards_and_buttons_that_it_blanks(tmp_path):
    cards = ("lanterns", "ferry", "cast", "made", "thanks", "languages")
    blanks = {f"ending.{card}_{part}": "" for card in cards for part in ("heading", "body")}
    pack = pack_of(tmp_path, **blanks, **{"title.jump": ""})
    assert len(pages(Player(Ending(PROGRESS), pack=pack, draw_every=10))) == 2
    assert "" not in [target.label for target in Player(pack=pack).targets()]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"menu": [{"label": "Go", "route": "scene=moon"}]}, "scene=moon"),
        ({"title": {"logo": "images/no.png"}}, "no.png"),
        ({"title": {"map": "maps/no.tmx"}}, "no.tmx"),
        ({"title": {"atlas": "images/ferry.plist", "boat": "raft"}}, "raft_0"),
        ({"endings": {"a": {"music": "silence"}}}, "silence"),
        ({"credits": [{"body": "credits.missing"}]}, "credits.missing"),
    ],
)
def test_check_names_what_the_manifest_lacks(tmp_path, changes, words):
    (fault,) = faults(Library(pack_of(tmp_path, OWN | changes).vfs))
    assert words in str(fault)


@pytest.mark.slow
@pytest.mark.parametrize("ratio", [1, 2.625, 3])
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (667, 375), (740, 360), (390, 844), (1920, 1080)])
def test_the_logo_is_whole_and_clear_of_the_menu(size, ratio):
    player = Player()
    player.services.saves.write(1, PROGRESS)
    scene, viewport = player.scene, Viewport.fit(*size, ratio)
    scene.resize(viewport)
    logo = scene._logo.get_bounding_rect().move(scene._logo_rect.topleft)
    assert logo.width > 140 and viewport.safe.inflate(16, 16).contains(logo)
    assert logo.collidelist([target.rect for target in scene.targets()]) == -1
    assert all(viewport.safe.contains(target.rect) for target in scene.targets())
    assert viewport.height < 500 or viewport.portrait or logo.top * viewport.css_scale > 40

"""`new`, its Tiled project, trying a part of a game, and `autoplay --pack`."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from game.__main__ import main, parser
from game.content.library import Library
from game.content.packs import open_pack
from game.files.mounts import Listed
from game.files.vfs import Vfs
from game.formats.schema import keys_of
from game.scenes.rpg.load.people import NpcProperties
from game.scenes.rpg.puzzle.load import PieceProperties, PuzzleProperties
from game.scenes.rpg.tools.bot.village import Villager
from game.tools.autoplay.campaign import Playthrough, play_campaign
from game.tools.check import faults
from game.tools.errors import ToolError
from game.tools.play import opening
from game.tools.player import Player
from game.tools.reachable import reachable
from game.tools.trust import open_game
from game.ui.font import Font
from tests.content.samples import written
from tests.making.guide import dropped, follow, replace_in
from tests.making.mutants import pack_of, starter

OURS = re.compile(
    r"lantern|ferry|wisp|wick|beacon|shadow|flame|\blamp|\boil\b|heron|(?-i:\bSky\b)|river", re.I
)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "bees & me"
    assert main(["new", str(folder)]) == 0
    return folder


def started(*options):
    pack, request = opening(parser().parse_args(["play", *map(str, options)]))
    return Player(request, pack=pack, draw_every=10)


def test_a_game_is_named_after_its_folder_and_has_saves_of_its_own(made, tmp_path):
    main(["new", str(tmp_path / "bees & me")])
    one, two = open_pack(made), open_pack(tmp_path / "bees & me")
    assert (one.name, one.id[:8]) == (two.name, two.id[:8]) == ("bees & me", "bees-me-")
    assert one.id != two.id


def test_new_overwrites_nothing(made, capsys):
    assert main(["new", str(made)]) == 1
    assert "is already there" in capsys.readouterr().err


@pytest.mark.slow
def test_the_starter_is_finished_with_only_its_reachable_files_and_says_nothing_of_ours(made, monkeypatch):
    pack, shown, render = open_pack(made), set(), Font.render
    assert faults(pack) == []
    kept = reachable(pack)
    assert not [
        path for path in kept if re.search(r"cast_|ferry|logo|landing|village\.ogg|tiled|\.tx$", path)
    ]
    mounts = (Listed(kept & set(mount.names()), mount.read) for mount in pack.vfs.mounts)
    monkeypatch.setattr(
        Font, "render", lambda font, text, *rest, **more: shown.add(text) or render(font, text, *rest, **more)
    )
    player = Player(fps=15, pack=replace(pack, vfs=Vfs(*mounts)), draw_every=8)
    player.services.library.on_fault = pytest.fail
    result = Playthrough(player).play()
    assert (result.stuck, result.ending) == ("", "picnic")
    assert {leg.split()[0] for leg, _ in result.legs} == {"walk", "crossing", "field", "ending"}
    said = shown | {line for text in player.host.announced for line in text.splitlines()}
    assert {text for text in said if OURS.search(text)} == {"Made with Lantern Ferry"}
    assert "Find the bees: 2 of 3" in " ".join(said)


def test_the_other_answer_leads_to_the_other_ending(made):
    player = started("--pack", made, "--map", "hollow", "--flag", "hollow.arrival")
    Villager(player).visit(player.scene.sim.loaded_map.live_npcs["bear"])
    while not player.state().get("ending"):
        player.wait(0.5)
        if label := next(filter(player.target, ("Run to the fair", "Next")), None):
            player.tap_target(label)
    assert "First prize" in " ".join(player.host.announced)


@pytest.mark.slow
def test_the_guide_can_be_followed(tmp_path, monkeypatch):
    """Its last step, the build, is played in tests/browser/test_own_game.py."""
    monkeypatch.chdir(tmp_path)
    players = []

    def run(arguments):
        if arguments[0] == "play":
            players.append(started(*arguments[1:]))
        elif arguments[0] != "build":
            assert main(arguments) == 0, arguments

    game = follow(tmp_path, run)
    assert players[-1].target("tailor")
    result = play_campaign(pack=open_game(game))
    assert result.finished and result.saves[-1].custom == {"moths": 3}
    assert "A game by Robin." in Library(open_pack(game).vfs).manifest.credits[0].body


def test_play_starts_with_the_given_flags_items_and_party(made):
    options = ("--flag", "asked,bees=2", "--item", "honey", "--item", "money=7", "--party", "bee")
    progress = started("--pack", made, "--map", made / "maps/hollow.tmx", *options).scene.sim.progress
    assert (progress.place.map, progress.flags, progress.variables) == ("hollow", {"asked"}, {"bees": 2})
    assert (progress.bag, progress.money, progress.party[1].id) == ({"apple": 1, "honey": 1}, 7, "bee")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--map", "holow"), "Did you mean 'hollow'"),
        (("--item", "aple"), "Did you mean 'apple'"),
        (("--item", "apple=many"), "write a whole number"),
        (("--spawn", "strat"), "Did you mean 'start'"),
    ],
)
def test_a_mistyped_option_is_named(made, options, message):
    with pytest.raises(ToolError, match=message):
        started("--pack", made, *options)


def test_a_misnamed_data_file_is_not_ignored_in_silence():
    stray = ("data/itmes.plist", "data/shop/mine.plist", "data/scripts/mine.script.txt", "data/items/x.json")
    found = faults(
        pack_of(starter() | dict.fromkeys((*stray, "data/jump/x.plist"), "<plist><dict/></plist>"))
    )
    assert {fault.file for fault in found if "will be ignored" in fault.cause} == set(stray)
    assert "Did you mean 'data/items.plist'" in " ".join(map(str, found))


def short_game(script, quests=True):
    """The starter with a cleared orchard, in which Nan does just this."""
    files = dict(starter())
    people = re.compile(rb'<object id="\d+" name="(?!start|nan)\w+" type="npc".*?</object>', re.DOTALL)
    files["maps/orchard.tmx"] = people.sub(b"", files["maps/orchard.tmx"])
    files["data/scripts/orchard.script"] = script
    files["data/quests.plist"] = re.sub(
        rb"(asked</string>\s*</dict>).*(</array>\s*</dict>)",
        rb"\1\2",
        files["data/quests.plist"],
        flags=re.DOTALL,
    )
    return pack_of({path: data for path, data in files.items() if quests or "quests" not in path})


def test_autoplay_needs_no_quests_and_tries_every_option():
    script = "nan:\n choose nan: Which?\n  - A\n  - B\n  - C\n   ending ribbon"
    assert play_campaign(pack=short_game(script, quests=False)).ending == "ribbon"


@pytest.mark.slow
def test_autoplay_says_where_it_is_stuck():
    result = play_campaign(pack=short_game("nan:\n set met\n if never\n  set asked"))
    assert not result.finished
    assert all(words in result.stuck for words in ("'Talk to Nan' points at 'nan' on orchard", "Flags: met"))


def test_the_tiled_project_offers_every_property_and_the_games_own_names(made):
    types = {
        entry["name"]: entry
        for entry in json.loads(next(made.glob("*.tiled-project")).read_text())["propertyTypes"]
    }
    for kind, declared in (("npc", NpcProperties), ("puzzle", PuzzleProperties), ("piece", PieceProperties)):
        assert {member["name"] for member in types[kind]["members"]} == set(keys_of(declared))
    assert "hollow path" in types["Door"]["values"] and "sky" not in types["Character"]["values"]


def test_refreshing_the_project_keeps_what_the_maker_added(made, tmp_path):
    folder = shutil.copytree(made, tmp_path / "game")
    file = next(folder.glob("*.tiled-project"))
    replace_in(file, '"propertyTypes": [', '"mine": 1, "propertyTypes": [{"name": "Mood", "type": "enum"},')
    (folder / "data/scripts/more.script").write_text("wave:\n shake")
    assert main(["tiled", str(folder)]) == 0
    assert all(word in file.read_text() for word in ('"mine"', '"Mood"', '"wave"'))


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_reads_every_template_as_the_game_does(made, tmp_path):
    folder = shutil.copytree(made, tmp_path / "game")
    orchard, names = (
        folder / "maps/orchard.tmx",
        ("villager", "scripted", "merchant", "enemy", "chest", "door"),
    )
    for index, name in enumerate((*names, "cutscene", "spawn")):
        instance = dropped(f"templates/{name}.tx", {"Name": f"a_{name}"}, 90 + index, 500 + 48 * index, 600)
        replace_in(orchard, " </objectgroup>\n</map>", instance)
    assert faults(open_pack(folder)) == []
    quiet = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    export = ["tiled", "--detach-templates", "--export-map", "tmx", orchard, folder / "maps/theirs.tmx"]
    subprocess.run(export, env=quiet, check=True, capture_output=True, timeout=120)
    assert "template=" not in (folder / "maps/theirs.tmx").read_text(encoding="utf-8")
    library = Library(open_pack(folder).vfs)
    ours, theirs = (
        [(item.name, item.kind, item.position, dict(item.properties)) for item in library.map(path).objects]
        for path in ("maps/orchard.tmx", "maps/theirs.tmx")
    )
    assert ours == theirs


ASK_TILED = """
tiled.assetOpened.connect(map => {
    const nan = map.layerAt(map.layerCount - 1).objects.find(item => item.name == "nan");
    const file = new TextFile(%s, TextFile.WriteOnly);
    file.write(JSON.stringify(nan.resolvedProperties()));
    file.commit();
});
"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("tiled") or sys.platform != "linux", reason="needs Tiled on Linux")
def test_tiled_opens_the_project_and_offers_its_lists(made, tmp_path):
    folder, answer = shutil.copytree(made, tmp_path / "game"), tmp_path / "answer.json"
    offline = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
    script = ASK_TILED % json.dumps(str(answer))
    written(tmp_path, {"tiled/extensions/ask.js": script, "mapeditor.org/tiled.conf": offline})
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    command = ["tiled", "--new-instance", next(folder.glob("*.tiled-project")), folder / "maps/orchard.tmx"]
    with subprocess.Popen(command, env={**os.environ, **homes, "QT_QPA_PLATFORM": "offscreen"}) as tiled:
        deadline = time.monotonic() + 120
        while not answer.exists() and tiled.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
        tiled.kill()
    offered = json.loads(answer.read_text())
    assert set(offered) == set(keys_of(NpcProperties))
    assert [offered[key]["typeName"] for key in ("character", "battle")] == ["Character", "Troop"]

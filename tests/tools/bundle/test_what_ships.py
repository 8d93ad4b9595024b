"""A site holds what the game reads and its notices, and nothing else of the maker's."""

import re
import shutil

import pytest

from game.__main__ import main
from game.content.languages import INDEX
from game.content.library import Library
from game.content.packs import open_pack, open_zip
from game.paths import bundled
from game.tools import bundle
from game.tools.bundle.archives import read_folder, read_zip
from game.tools.bundle.game_archive import game_files
from game.tools.bundle.own_game import own_notices
from game.tools.bundle.site import publish
from game.tools.check import faults
from game.tools.reachable import ENGINE_ATLASES, reachable
from tests.content.samples import SHEET, plist, written
from tests.making.guide import replace_in

EXPORT = '<editorsettings><export target="/home/SECRET/a.json" format="json"/></editorsettings>'
PRIVATE = {
    **dict.fromkeys(("images/icons/apple.psd", "fonts/receipt.pdf", "notes/license_keys.txt"), "SECRET"),
    **dict.fromkeys(("license_keys.txt", "notes/LICENSE", "data/strings/old.bak", "todo.md"), "SECRET"),
    **dict.fromkeys(("data/scripts/plot.txt", "languages/fr/invoice.txt", "sounds/take.wav"), "SECRET"),
    **dict.fromkeys(("data/pay.plist", "images/pay.plist"), plist({"SECRET": 1})),
    **dict.fromkeys(("images/pay.json", "maps/pay.json"), '{"SECRET": 1}'),
    "data/levels/pay.csv": "lv,attack,SECRET\n1,2,3\n",
    # Their names are words of the game.
    **dict.fromkeys(("images/nan.png", "images/garden.png", "images/backdrops/start.png"), SHEET),
}


def make_private(folder, first_map):
    written(
        folder, PRIVATE | {"LICENSE": "All mine", "data/scripts/z.script": "# SECRET\nz:\n ＃ SECRET\n shake"}
    )
    shutil.copy(folder / first_map, folder / "maps/start.tmx")
    for file in (*folder.glob("maps/*.tmx"), *folder.glob("tilesets/*.tsx")):
        text = file.read_text(encoding="utf-8")
        text = re.sub(r"<(map|tileset) [^>]*[^/]>", rf"\g<0>{EXPORT}<!-- SECRET -->", text, count=1)
        link = '<properties><property name="brief" type="file" value="/home/SECRET/brief.odt"/>'
        file.write_text(text.replace("<properties>", link, 1), encoding="utf-8")
    for file in folder.glob("data/**/*.plist"):
        file.write_bytes(file.read_bytes().replace(b"<dict>", b"<dict><!-- SECRET -->", 1))
    publish({"index.html": b"SECRET", "licences.txt": b""}, "sources", folder / "build/web")
    return folder


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own") / "game"
    assert main(["new", str(folder)]) == 0
    replace_in(folder / "images/title.plist", "<string>title.png", r"<string>C:\Users\SECRET\title.png")
    return make_private(folder, "maps/hollow.tmx")


@pytest.fixture(scope="module")
def laid_over(tmp_path_factory):
    folder = shutil.copytree(bundled("docs") / "example_pack", tmp_path_factory.mktemp("over") / "garden")
    return make_private(folder, "maps/garden.tmx")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["own", "laid_over"])
def test_nothing_private_ships_and_what_does_is_the_same_game(request, capsys, monkeypatch, kind):
    pack = open_pack(folder := request.getfixturevalue(kind))
    files = game_files(pack)
    name = next(name for name in files if name.startswith("pack/"))
    shipped, notice = read_zip(files[name]), own_notices(pack, Library(pack.vfs))
    assert [path for path, data in (files | shipped).items() if b"SECRET" in data] == []
    assert not {*PRIVATE, "maps/start.tmx", "build/web.zip", "README.md"} & set(shipped)
    assert b"All mine" in notice and b"SECRET" not in notice

    built = open_zip(name.removeprefix("pack/"), files[name])
    assert (built.id, built.lone_map) == (pack.id, pack.lone_map)
    # A game's music goes apart from its zip.
    assert [fault for fault in faults(built) if not re.search("stroll|chase", fault.cause)] == []

    capsys.readouterr()
    monkeypatch.setattr(bundle, "faults", lambda pack: [])  # Neither need be worked out again.
    monkeypatch.setattr(bundle, "game_files", lambda pack: files)
    assert main(["build", "--pack", str(folder), "--list"]) == 0
    listed = set(capsys.readouterr().out.splitlines())
    assert {path for path in listed if not path.endswith(".ogg")} == {*shipped, "LICENSE"} - {INDEX}
    assert listed < set(read_folder(folder))


def test_a_site_built_inside_a_pack_is_no_part_of_it(own):
    assert not open_pack(own).vfs.list(suffix=".html")


def test_what_only_a_script_leads_to_ships(own, tmp_path):
    folder = shutil.copytree(own, tmp_path / "game")
    ogg = (folder / "music/chase.ogg").read_bytes()
    steps = "z:\n sound moo\n music waltz\n picture nan\n warp start path"
    written(folder, {"data/scripts/z.script": steps, "sounds/moo.ogg": ogg, "music/waltz.ogg": ogg})
    wanted = {"sounds/moo.ogg", "music/waltz.ogg", "images/nan.png", "maps/start.tmx"}
    assert not wanted & reachable(open_pack(folder))
    replace_in(folder / "data/scripts/orchard.script", "nan:\n", "nan:\n    call z\n")
    assert wanted <= reachable(open_pack(folder))


def test_every_atlas_of_ours_is_the_engines_or_the_storys():
    ours = {path.stem for path in (bundled("assets") / "images").glob("*.plist")}
    assert ours ^ set(ENGINE_ATLASES) == {"ferry", "turns", "turns_tricksters"}

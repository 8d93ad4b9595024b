"""Commands write whole files or none, replace only their like, and delete only what they wrote."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest

from game.__main__ import main
from game.scenes.jump.request import Jump
from game.tools import play, writing
from game.tools.bundle.archives import read_folder, read_zip, write_folder, zipped
from game.tools.bundle.site import add_hashed, publish
from game.tools.errors import ToolError
from game.tools.player import Player
from tests.content.samples import SHEET, layer, plist, tmx, written

FULL = OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made") / "game"
    assert main(["new", str(folder)]) == 0
    assert main(["translate", "fr", "--pack", str(folder)]) == 0
    po = polib.pofile(str(folder / "languages/fr/text.po"))
    po[5].msgstr, po[6].tcomment = "Bonjour", "Ask Robin"
    po.save()
    return folder


@pytest.fixture
def game(made, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(made, tmp_path / "game")


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def site(text):
    files = {}
    name = add_hashed(files, "game.bin", text)
    return files | {"index.html": name.encode(), "service-worker.js": name.encode()}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("translate --pack game --out game/languages/fr/text.po", "is for the language fr"),
        ("translate --pack game --out french.pot", "is for the language fr"),
        ("translate --pack game --out unnamed.po", "holds a translation"),
        ("translate de --pack game --out french.pot", "is for the language fr"),
        ("translate de --pack game --out unnamed.po", "holds a translation"),
        ("translate de --pack game --out game/languages/fr/more.po", "is for the language fr"),
        ("translate fr --out game/languages/fr/text.po", "another game's translation"),
        ("translate de --pack game --out notes.md", "is not a PO file"),
        ("translate --pack game --out game/maps/hollow.tmx", "is not a PO file"),
        ("render game/maps/hollow.tmx --out game/maps/hollow.tmx", "belongs to the game"),
        ("render game/maps/hollow.tmx --out game/maps/meadow.tmx", "is not a PNG"),
        ("render game/maps/hollow.tmx --out game/tilesets/meadow.png", "game"),
        ("render game/maps/hollow.tmx --out game/images/faces/nan.png", "one of a game's pictures"),
        ("render m.tmx --out t.png", "belongs to the game"),
        ("render m.tmx --out game/images/title.png", "one of a game's pictures"),
        ("render m.tmx --out game", "is a folder"),
        ("render t.plist --out .", "belongs to the game"),
        ("play --pack game --record game/data/story.plist", "is not a replay"),
        ("play --pack game --record save.json", "is not a replay"),
        ("build --pack game --out site", "is not the zip of a previous bundle"),
        ("build --pack game --out game/images/site", "belongs to the game"),
        ("build --pack game --out blog", "is not a previous bundle"),
    ],
)
def test_a_file_of_another_kind_or_of_the_game_is_left_alone(game, capsys, monkeypatch, command, cause):
    monkeypatch.setattr(play, "play", lambda *how: pytest.fail("it is refused before the game is played"))
    frames = {name: {"frame": "{{0,0},{1,1}}"} for name in ("a", "t")}
    files = {
        "french.pot": (game / "languages/fr/text.po").read_bytes(),
        "unnamed.po": 'msgid "Yes"\nmsgstr "Oui"\n',
        "notes.md": "# Only a heading\n",
        "save.json": '{"version": 1, "progress": {}}',
        "site.zip": zipped({"thesis.txt": b"mine"}),
        "blog/index.html": "mine",
        **{"m.tmx": tmx(layer("3,0")), "t.png": SHEET, "t.plist": plist({"frames": frames})},
    }
    written(game.parent, files)
    before = everything(game.parent)
    assert main(command.split()) == 1
    assert cause in capsys.readouterr().err
    assert everything(game.parent) == before


def test_a_command_replaces_its_own_output(game):
    for command in (
        "render game/maps/hollow.tmx --out game/maps/hollow.png",
        "render game/images/title.plist --out game/images/frames",
        "translate --pack game",
        "translate fr --pack game",
    ):
        assert (main(command.split()), main(command.split())) == (0, 0)
    po = polib.pofile("game/languages/fr/text.po")
    assert (po[5].msgstr, po[6].tcomment) == ("Bonjour", "Ask Robin")


def test_a_template_becomes_a_translation_with_its_languages_header(game):
    assert main(["translate", "--pack", "game", "--out", "mine.po"]) == 0
    assert main(["translate", "ja", "--pack", "game", "--out", "mine.po"]) == 0
    header = polib.pofile("mine.po").metadata
    assert (header["Language"], header["Plural-Forms"][:10]) == ("ja", "nplurals=1")


def test_a_recording_is_written_and_then_replaced(tmp_path, monkeypatch):
    async def played(pack, start, route):
        return Player(Jump(seed=int(route[-1]))).app

    monkeypatch.setattr(play, "play", played)
    for seed in "12":
        assert main(["play", "--scene", "jump", "--seed", seed, "--record", str(tmp_path / "a/b.json")]) == 0
    assert json.loads((tmp_path / "a/b.json").read_bytes())["start"]["seed"] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of a file")
@pytest.mark.parametrize(
    "command",
    [
        "new other",
        "tiled game",
        "translate fr --pack game",
        "render m.tmx --out map.png",
        "autoplay --pack game --shots shots",
    ],
)
def test_a_full_disk_is_an_error_that_changes_no_file(game, command):
    written(game, {"data/scripts/more.script": "wave:\n nan: Hello there"})
    written(
        game.parent,
        {"map.png": SHEET, "t.png": SHEET, "m.tmx": tmx(layer(",".join("1234" * 2500)), (100, 100), cell=16)},
    )
    before = read_folder(game.parent)
    limited = (
        "import resource as r, sys; from game.__main__ import main; r.setrlimit(r.RLIMIT_FSIZE, (999, 999))"
    )
    done = subprocess.run(
        [sys.executable, "-BPc", f"{limited}; sys.exit(main())", *command.split()], capture_output=True
    )
    assert (done.returncode, b"File too large" in done.stderr, b"Traceback" in done.stderr) == (
        1,
        True,
        False,
    )
    assert read_folder(game.parent) == before


@pytest.mark.parametrize(("failure", "status"), [(KeyboardInterrupt(), 130), (FULL, 1)])
@pytest.mark.parametrize("step", ["_pour", "_move"])
def test_new_leaves_nothing_if_it_is_stopped(tmp_path, monkeypatch, step, failure, status):
    real, calls = getattr(writing, step), iter(range(1000))

    def failing(path, *rest, **more):
        if tmp_path in path.parents and next(calls) == 40:
            raise failure
        real(path, *rest, **more)

    monkeypatch.setattr(writing, step, failing)
    assert main(["new", str(tmp_path / "games/mine")]) == status
    assert everything(tmp_path) == {}


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_stays_a_link_and_a_file_keeps_its_mode(tmp_path):
    (real := tmp_path / "real").write_bytes(b"old")
    real.chmod(0o640)
    (link := tmp_path / "link").symlink_to(real)
    writing.write_all({link: b"new"})
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o640)


@pytest.mark.parametrize("built_before", [False, True])
def test_a_build_keeps_what_else_a_checkout_holds(tmp_path, built_before):
    out, theirs = tmp_path / "site", {".git/HEAD": b"ref", "CNAME": b"example.org", "README.md": b"Hi"}
    if built_before:
        publish(site(b"one"), "first", out)
        theirs |= {"press/ui.pdf": b"", "favicon.png": b"", "photo.0123456789.jpg": b"mine"}
    write_folder(out, theirs)
    publish(site(b"two"), "second", out)
    zip_holds = read_zip((tmp_path / "site.zip").read_bytes())
    assert set(zip_holds) == {*site(b"two"), "version.txt"}
    assert read_folder(out) == theirs | zip_holds


def test_a_zip_that_the_maker_has_added_to_is_theirs(tmp_path):
    publish(site(b"one"), "first", tmp_path / "site")
    (tmp_path / "site.zip").write_bytes(zipped(read_folder(tmp_path / "site") | {"notes.txt": b"mine"}))
    with pytest.raises(ToolError, match="left alone"):
        publish(site(b"two"), "second", tmp_path / "site")


def test_a_site_is_rebuilt_while_a_file_is_open_as_windows_would_have_it(tmp_path, monkeypatch):
    publish(site(b"one"), "first", out := tmp_path / "web")
    downloading = next(out.glob("game.*"))

    def as_windows(real):
        def call(*paths, **more):
            if any(downloading.is_relative_to(path) for path in paths):
                raise PermissionError(errno.EACCES, "It is being used by another process")
            return real(*paths, **more)

        return call

    with monkeypatch.context() as patch:
        for name in ("rename", "replace", "unlink"):
            patch.setattr(os, name, as_windows(getattr(os, name)))
        publish(site(b"two"), "second", out)
    assert (out / (out / "index.html").read_text()).read_bytes() == b"two"
    publish(site(b"three"), "third", out)
    assert [path.read_bytes() for path in out.glob("game.*")] == [b"three"]


def test_a_name_outside_the_code_page_of_a_pipe_is_no_error(tmp_path):
    env = {**os.environ, "PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
    for command in ("new", "check"):
        arguments = [sys.executable, "-m", "game", command, Path(tmp_path, "灯笼")]
        done = subprocess.run(arguments, env=env, capture_output=True)
        assert rb"\u706f\u7b3c" in done.stdout and b"Traceback" not in done.stderr

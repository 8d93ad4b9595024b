"""Which files the title waits for, and how the others behave until they have arrived."""

from contextvars import copy_context

import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.files.errors import ContentError
from game.files.late import FETCH_NOW, REST, NotArrived, asset_folder, may_wait
from game.files.vfs import Vfs
from game.tools.bundle.archives import under, write_folder, zipped
from game.tools.bundle.game_archive import game_files
from game.tools.bundle.late_parts import divide, read_by_title, with_pack_unzipped

ASSETS = ("maps/title.tmx", "maps/far.tmx", "data/new.plist", "editions/1/maps/far.tmx", "languages/zh/a.ttf")
CODE = ("app/app.pyc", "scenes/title/scene.pyc", "scenes/rts/__init__.pyc", "scenes/rts/sim/motion.so")
SHIPPED = {
    **under("assets/assets", {name: name.encode() for name in ASSETS}),
    **under("assets/game", dict.fromkeys(CODE, b"")),
}
EARLY = {"assets/assets/maps/title.tmx", "assets/game/scenes/title/scene.py"}


def names(files):
    return {name.split("/", 2)[2] for name in files if "/.parts/" not in name}


def test_what_the_title_does_not_read_is_set_apart():
    _, parts = divide(SHIPPED, EARLY, {})
    assert {key: names(files) for key, files in parts.items()} == {
        REST: {"maps/far.tmx", "scenes/rts/sim/motion.so"},
        "editions-1": {"editions/1/maps/far.tmx"},
        "languages-zh": {"languages/zh/a.ttf"},
    }


def test_a_folder_that_the_title_reads_from_comes_to_everyone():
    _, parts = divide(SHIPPED, {*EARLY, "assets/assets/editions/1/inventory.json"}, {})
    assert "editions/1/maps/far.tmx" in names(parts[REST])


def test_a_late_file_is_listed_at_once_and_read_when_it_has_arrived(tmp_path):
    main, parts = divide(SHIPPED, EARLY, {})
    write_folder(tmp_path, main)
    vfs = Vfs(asset_folder(tmp_path / "assets/assets"))
    assert vfs.list() == tuple(sorted(ASSETS))
    assert vfs.exists("Maps/Far.tmx")
    with pytest.raises(NotArrived, match=REST), may_wait(REST):
        vfs.read("maps/far.tmx")
    write_folder(tmp_path, parts[REST])
    assert vfs.read("maps/far.tmx") == b"maps/far.tmx"
    with pytest.raises(NotArrived, match="editions-1"), may_wait():
        vfs.real_path("editions/1/maps/far.tmx")


def test_code_that_has_not_asked_to_wait_gets_its_file_at_once_or_a_plain_fault(tmp_path):
    main, parts = divide(SHIPPED, EARLY, {})
    write_folder(tmp_path, main)
    vfs = Vfs(asset_folder(tmp_path / "assets/assets"))
    with pytest.raises(ContentError, match="did not download"), may_wait(REST):
        vfs.read("editions/1/maps/far.tmx")

    def read_in_a_page():
        FETCH_NOW.set(lambda part: write_folder(tmp_path, parts[part]) or True)
        return vfs.read("editions/1/maps/far.tmx")

    assert copy_context().run(read_in_a_page) == b"editions/1/maps/far.tmx"


def test_a_makers_game_is_divided_as_ours_is(tmp_path):
    theirs = {"maps/title.tmx": b"near", "maps/far.tmx": b"far", "data/game.plist": b""}
    files = with_pack_unzipped({"assets/pack/den.zip": zipped(theirs)})
    main, parts = divide(files, {"assets/pack/den/maps/title.tmx"}, {})
    assert names(parts[REST]) == {"den/maps/far.tmx"}
    write_folder(tmp_path, main)
    vfs = Vfs(asset_folder(tmp_path / "assets/pack/den"))
    assert vfs.list() == tuple(sorted(theirs))
    write_folder(tmp_path, parts[REST])
    assert vfs.read("maps/far.tmx") == b"far"


@pytest.mark.slow
def test_the_title_reads_its_own_files_and_no_other_scenes():
    early = read_by_title(under("assets", game_files()))
    assert {name for name in early if name.endswith(".tmx")} == {"assets/assets/maps/title.tmx"}
    assert {"assets/assets/images/logo.png", "assets/game/scenes/title/scene.py"} <= early
    assert not [name for name in early if "/sim/" in name or "/editions/" in name]
    tiles = Library(own_pack().vfs).map("maps/title.tmx").tiles.values()
    assert {f"assets/assets/{tile.picture.path}" for tile in tiles} <= early, "whatever the window's size"

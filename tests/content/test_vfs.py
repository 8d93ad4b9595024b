from pathlib import Path

import pytest

from game.files import limits
from game.files.errors import ContentError
from game.files.mounts import Folder, memory
from game.files.vfs import Vfs
from game.files.zips import zip_mount
from tests.content.samples import written, zipped


@pytest.fixture(params=["folder", "zip", "memory"])
def mount(request, tmp_path):
    return {
        "folder": lambda files: Folder(written(tmp_path, files)),
        "zip": lambda files: zip_mount("p.zip", zipped(files)),
        "memory": memory,
    }[request.param]


def test_the_first_mount_wins_and_lists_merge(mount):
    vfs = Vfs(
        mount({"maps/A.tmx": "pack", "maps/c/d.tmx": ""}), memory({"maps/a.tmx": "own", "maps/b.tmx": "b"})
    )
    assert (vfs.read("maps/a.tmx"), vfs.read("maps/b.tmx")) == (b"pack", b"b")
    assert vfs.layered("maps") == ("maps/b.tmx", "maps/A.tmx", "maps/c/d.tmx")
    assert vfs.versions("maps/a.tmx") == (b"own", b"pack")


def test_windows_and_macos_spellings_are_found_and_noted(mount):
    vfs = Vfs(mount({"Art/Cafe\u0301.png": "x", "maps/m.tmx": ""}))
    assert vfs.read(vfs.resolve("..\\art\\CAFÉ.PNG", "maps/m.tmx")) == b"x"
    assert list(vfs.misspelt) == [("maps/m.tmx", "..\\art\\CAFÉ.PNG")]


def test_a_name_that_fits_two_files_is_refused_unless_exact():
    vfs = Vfs(memory({"a.png": "small", "A.png": "big"}))
    assert vfs.read("A.png") == b"big"
    with pytest.raises(ContentError, match=r"could be A\.png or a\.png"):
        vfs.read("a.PNG")


@pytest.mark.parametrize("path", ["../../x", "/etc/x", "C:\\x", "..\\..\\x", "a/../../../x", "file:///x"])
def test_no_path_leaves_its_mount(mount, path):
    vfs = Vfs(mount({"x": "", "maps/m.tmx": ""}))
    assert not vfs.exists(path)
    with pytest.raises(ContentError, match=r"maps/m\.tmx.*leaves the pack"):
        vfs.resolve(path, "maps/m.tmx")


@pytest.mark.parametrize("path", ["file", "folder/secret"])
def test_links_out_of_a_folder_are_refused(tmp_path, path):
    written(tmp_path, {"outside/secret": "s", "pack/own": "o"})
    (tmp_path / "pack/file").symlink_to(tmp_path / "outside/secret")
    (tmp_path / "pack/folder").symlink_to(tmp_path / "outside")
    (tmp_path / "pack/alias").symlink_to(tmp_path / "pack/own")
    vfs = Vfs(Folder(tmp_path / "pack"))
    assert vfs.read("alias") == b"o"
    with pytest.raises(ContentError, match="link that leaves the pack"):
        vfs.real_path(path)


def test_real_path_holds_the_bytes(mount):
    vfs = Vfs(mount({"maps/a.ogg": "sound"}))
    assert Path(vfs.real_path("maps/a.ogg")).read_bytes() == b"sound"


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(ContentError, match="huge: is 64 MB; the limit"):
        Vfs(Folder(tmp_path)).read("huge")

import re
import struct
import zipfile

import pytest

from game.content.library import Library
from game.content.packs import Watcher, open_files, open_map, open_pack, open_zip
from game.files import limits
from game.files.errors import ContentError
from tests.content.samples import SHEET, layer, plist, tileset, tmx, written, zipped

MAP = tmx(layer("1,2"), tilesets='<tileset firstgid="1" source="../sets/t.tsx"/>')
LONE = {
    "maps/m.tmx": MAP,
    "sets/t.tsx": tileset(image='<image source="art/t.png"/>'),
    "sets/art/t.png": SHEET,
}


def test_a_zip_loses_its_wrapping_folder_and_litter():
    files = {f"my pack\\{name}": data for name, data in LONE.items()} | {"__MACOSX/._x": "", ".DS_Store": ""}
    pack = open_zip("my pack.zip", zipped(files))
    assert Library(pack.vfs).map(pack.lone_map).width == 2
    assert pack.lone_map == "maps/m.tmx"


def test_a_zip_of_only_maps_keeps_that_folder_and_replaces_ours():
    pack = open_zip("p.zip", zipped({"maps/landing.tmx": "mine"}))
    assert (pack.vfs.read("maps/landing.tmx"), pack.lone_map) == (b"mine", "")


def test_wrapping_folders_are_seen_through_beside_a_read_me_and_on_disk(tmp_path):
    files = {"README.txt": "", "p/LICENSE": "", "p/assets/maps/landing.tmx": "mine"}
    for pack in (open_zip("p.zip", zipped(files)), open_pack(written(tmp_path, files))):
        assert pack.vfs.read("maps/landing.tmx") == b"mine"


def test_a_lone_folder_of_maps_can_reach_the_games_tilesets(tmp_path):
    pack = open_pack(written(tmp_path, {"levels/m.tmx": MAP.replace("sets/t.", "tilesets/meadow.")}))
    assert Library(pack.vfs).map(pack.lone_map).tile(1).picture.path == "tilesets/meadow.png"


def test_a_pack_keeps_its_id_as_folder_zip_or_second_download(tmp_path):
    data = zipped(LONE)
    same = [
        open_pack(written(tmp_path / "Été", LONE)),
        open_zip("été.zip", data),
        open_zip("Été (2).zip", data),
    ]
    assert len({pack.id for pack in same}) == 1
    assert re.fullmatch(r"[a-z0-9-]+", same[0].id)
    assert open_zip("地图.zip", data).id != open_zip("村庄.zip", data).id


def test_characters_and_strings_merge_by_name():
    files = {
        "data/character.plist": plist({"new": {"sv": "x.png"}}),
        "data/strings/a.plist": plist({"title.packs": "{n}!"}),
    }
    library = Library(open_zip("p.zip", zipped(files)).vfs)
    assert {"new", "sky"} <= library.characters.keys()
    assert library.text("title.packs", n=3) == "3!"
    assert library.text("{n.__class__} {other}", n=3) == "{n.__class__} {other}"


def test_a_lone_map_brings_only_the_files_it_names(tmp_path):
    written(tmp_path, {**LONE, "data/story.plist": "not ours"})
    pack = open_map(tmp_path / "maps/m.tmx")
    assert sorted(pack.vfs.mounts[0].names()) == sorted(LONE)
    assert Library(pack.vfs).map(pack.lone_map).tile(2).picture.path == "sets/art/t.png"


def test_files_dropped_together_find_each_other_without_their_folders():
    pack = open_files({"m.tmx": MAP.encode(), "t.tsx": LONE["sets/t.tsx"].encode(), "T.PNG": SHEET})
    assert Library(pack.vfs).map(pack.lone_map).tile(2).area == (2, 0, 2, 2)


@pytest.mark.parametrize("opened", ["", "maps/m.tmx"])
def test_saving_a_file_is_noticed_once_and_reread(tmp_path, opened):
    pack = open_pack(written(tmp_path, LONE) / opened)
    watcher = Watcher(pack)
    assert not watcher.changed()
    written(tmp_path, {"sets/t.tsx": "changed"})
    assert (watcher.changed(), watcher.changed()) == (True, False)
    assert pack.reopen().vfs.read("sets/t.tsx") == b"changed"


def declaring(data, size):
    """The zip with every file claiming this size."""
    return re.sub(rb"(?s)(PK\x01\x02.{20}).{4}", lambda match: match[1] + struct.pack("<I", size), data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"plain text", "not a zip"),
        (zipped(LONE)[:-30], "damaged"),
        (zipped({"../x": ""}), "leaves the pack"),
        (zipped({"/x": ""}), "leaves the pack"),
        (zipped({"x": "a"}, zipfile.ZIP_BZIP2), "unusual way"),
        (declaring(zipped({"x": "a"}), 1 << 31), "the limit is 64 MB"),
        (declaring(zipped(dict.fromkeys("abcde", "a")), limits.FILE_BYTES), "the limit is 256 MB"),
        (b"PK\x01\x02" * 50_000, "too many files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_by_name(data, cause):
    with pytest.raises(ContentError, match=rf"p\.zip.*{cause}"):
        open_zip("p.zip", data)


def test_a_zip_that_understates_a_size_is_not_unpacked_further():
    pack = open_zip("p.zip", declaring(zipped({"data/x": bytes(1 << 20)}), 10))
    with pytest.raises(ContentError, match=r"x: is damaged in p\.zip"):
        pack.vfs.read("data/x")

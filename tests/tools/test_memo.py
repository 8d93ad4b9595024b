"""What is worked out ahead, by a build or an earlier command, is what would have been worked out afresh."""

import os
from pathlib import Path

import pygame
import pytest

from game.content.library import Library
from game.content.packs import open_pack, own_pack
from game.files.errors import ContentError
from game.files.memo import BUILT_IN, OWN, SiteMemo, memo_path
from game.files.mounts import memory
from game.maps.tmx import loader
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.tools.bench.made_up import chain_of_maps
from game.tools import check
from game.tools.api import Player, open_game
from game.tools.bundle.archives import write_folder
from game.tools.bundle.game_archive import archive_of, game_files
from game.tools.bundle.late_parts import ASSETS
from game.tools.bundle.memo import memo_files
from game.tools.reachable import reachable
from game.ui.font import Font
from game.ui.map_view import MapView


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("game.tools.memo.cache_root", lambda: tmp_path / "cache")


@pytest.fixture
def chain(tmp_path):
    return chain_of_maps(tmp_path / "chain", 7, away=6)


def seen(library):
    view = MapView(library, library.map(library.manifest.title.map))
    pictures = view.overview(400), Font(library).render("The quick ferry, 12.", (255, 255, 255))
    return dict(library.strings), view.lights, [pygame.image.tobytes(each, "RGB") for each in pictures]


def as_in_a_site(pack, site, game):
    files = memo_files(Library(pack.vfs), site)
    pack.vfs.memo = SiteMemo(memory({name.removeprefix(ASSETS): data for name, data in files.items()}), game)
    return pack


@pytest.mark.slow
def test_a_sites_title_and_areas_are_the_same_and_no_map_is_parsed(monkeypatch):
    pack, fresh = as_in_a_site(own_pack(), {}, OWN), Library(own_pack().vfs)
    fresh.outline = fresh.map
    expected = seen(fresh), [StoryReader(fresh).area(name) for name in ("landing", "foundry")]
    monkeypatch.delattr(loader, "_Loader")
    library = Library(pack.vfs)
    assert seen(library) == expected[0]
    for area in expected[1]:
        read = StoryReader(library).area(area.name)
        assert (read.rows, read.start, read.spawns) == (area.rows, area.start, area.spawns)
        assert [(each.name, each.cells) for each in read.npcs] == [
            (each.name, each.cells) for each in area.npcs
        ]
        assert [each.water for each in read.puzzles] == [each.water for each in area.puzzles]


@pytest.mark.slow
@pytest.mark.parametrize("is_built", [True, False])
def test_the_way_to_a_far_objective_is_found_a_little_at_a_time(chain, monkeypatch, is_built):
    pack = open_pack(chain)
    if is_built:
        as_in_a_site(pack, archive_of(game_files(pack)).files, BUILT_IN)
    parsed, real = [], loader._Loader
    monkeypatch.setattr(loader, "_Loader", lambda root, *rest: parsed.append(root.file) or real(root, *rest))
    player = Player("scene=rpg", pack=pack)
    while not player.scene.explore.guide.goal:
        before = len(parsed)
        player.frame()
        assert (
            len(parsed) <= before + 1
            and player.state()["objective"] == "Find the sage"
            and player.seconds < 9
        )
    assert player.scene.explore.guide.goal.npc.name == "on" and len(parsed) == (1 if is_built else 6)


def test_a_pack_brings_none(tmp_path):
    files = {memo_path(game, "strings/data/strings"): b"not to be unpickled" for game in (OWN, BUILT_IN)}
    write_folder(tmp_path / "pack", {**files, "data/notes.txt": b""})
    assert (
        Library(open_pack(tmp_path / "pack").vfs).strings == Library(open_game(tmp_path / "pack").vfs).strings
    )


@pytest.mark.slow
def test_a_second_command_parses_only_what_has_changed_and_finds_the_same(chain, monkeypatch):
    first = check.faults(open_game(chain)), reachable(open_pack(chain))
    parsed, real = [], loader._Loader
    monkeypatch.setattr(loader, "_Loader", lambda root, *rest: parsed.append(root.file) or real(root, *rest))
    (chain / "maps/m3.tmx").write_bytes((chain / "maps/m3.tmx").read_bytes().replace(b"This is", b"That is"))
    assert list(map(str, check.faults(open_game(chain)))) == list(map(str, first[0]))
    assert reachable(open_game(chain)) == first[1] and parsed == ["maps/m3.tmx"]


@pytest.mark.parametrize("file", ["maps/m0.tmx", "tilesets/meadow.tsx", "tilesets/meadow.png"])
def test_a_change_to_any_file_of_a_map_is_seen_even_at_the_same_size_and_time(chain, file):
    Library(open_game(chain).vfs).outline("maps/m0.tmx")
    status = (chain / file).stat()
    (chain / file).write_bytes(b"?" * status.st_size)
    os.utime(chain / file, ns=(status.st_atime_ns, status.st_mtime_ns))
    with pytest.raises(ContentError, match=Path(file).name):
        Library(open_game(chain).vfs).outline("maps/m0.tmx")

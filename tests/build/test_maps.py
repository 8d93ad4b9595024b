"""The game's own maps: Tiled opens them, and everything placed on them can be reached."""

import os
import shutil
import subprocess
from pathlib import Path

import pygame
import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.core.navigation import Navigator

MAPS = Path(__file__).parents[2] / "assets" / "maps"
EVERY_MAP = sorted(path.stem for path in MAPS.glob("*.tmx"))
VILLAGES = ("landing", "market", "marsh", "gorge", "source")
INTERIORS = ("chandlery", "smithy", "mill", "belfry", "shrine")
SMALL_TILE = 8


@pytest.fixture(scope="module")
def library():
    return Library(own_pack().vfs)


def spawns(tilemap):
    people = tilemap.objects_in("people")
    return {thing.name: tilemap.cell_at(*thing.centre) for thing in people if thing.kind == "spawn"}


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled's tmxrasterizer is not installed")
@pytest.mark.parametrize("name", EVERY_MAP)
def test_tiled_draws_the_whole_map(library, tmp_path, name):
    picture = tmp_path / "map.png"
    command = ["tmxrasterizer", "--tilesize", str(SMALL_TILE), MAPS / f"{name}.tmx", picture]
    subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True, timeout=60)
    drawn, tilemap = pygame.image.load(picture), library.map(f"maps/{name}.tmx")
    assert drawn.size == (tilemap.width * SMALL_TILE, tilemap.height * SMALL_TILE)
    assert pygame.mask.from_surface(drawn).count() == drawn.width * drawn.height


@pytest.mark.parametrize("name", EVERY_MAP)
def test_no_prop_is_stretched(library, name):
    """A map records each prop's size, so this fails when a picture is rebaked at another."""
    props = library.map(f"maps/{name}.tmx").objects_in("props")
    assert [prop.id for prop in props if prop.size != prop.placement.tile.picture.size] == []


@pytest.mark.parametrize("name", VILLAGES + INTERIORS)
def test_every_spawn_is_reached_with_all_the_others_taken(library, name):
    tilemap = library.map(f"maps/{name}.tmx")
    cells = spawns(tilemap)
    entrance = cells["start" if name in VILLAGES else "inside"]
    taken = {cell for spawn, cell in cells.items() if spawn.startswith(("spot", "secret"))}

    def reaches(goal):
        rows = [[bool(is_open) for is_open in row] for row in tilemap.walkable]
        for x, y in taken - {goal}:
            rows[y][x] = False
        return Navigator(rows).find_path(entrance, goal) is not None

    assert taken
    assert [spawn for spawn, cell in cells.items() if not reaches(cell)] == []


def test_the_first_errand_is_a_short_walk(library):
    landing = library.map("maps/landing.tmx")
    cells, navigator = spawns(landing), Navigator(landing.walkable)
    assert len(navigator.find_path(cells["start"], cells["door"])) <= 8
    assert len(navigator.find_path(cells["outside"], cells["crossing"])) <= 12

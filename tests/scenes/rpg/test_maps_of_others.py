"""What a maker's own maps can count on, and the routes across them."""

from dataclasses import replace

import pygame
import pytest

from game.core.palette import RED
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim import loaded_map
from game.scenes.rpg.sim.commands import WalkTo
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.view.debug_overlay import TRIGGERS
from game.tools.player import Player
from tests.scenes.rpg.small_story import pack, run, tmx, visit, world_of

FOE = {"character": "smudge", "battle": "landing_first"}


def test_an_npc_works_on_any_layer():
    yard = tmx(a={"character": "pip", "say": "Hello"}).replace('name="people"', 'name="Object Layer 1"')
    assert visit(world_of(pack({"yard": yard})), "a") == ["Hello"]


@pytest.mark.slow
def test_a_route_passes_an_enemy_by_if_it_can():
    for x in (5.5, 6.5, 7.5):
        for y in (1.5, 2.5, 3.5):
            sim = world_of(
                pack({"yard": tmx(("........", "........", "@..a....", "........", "........"), a=FOE)})
            )
            run(sim, WalkTo(x, y))
            assert (sim.runner, sim.loaded_map.leader.position) == (None, (x, y))


def test_a_route_squeezes_past_an_enemy_when_there_is_no_room_to_keep_clear():
    sim = world_of(pack({"yard": tmx(("@..a...", "......."), a=FOE)}))
    run(sim, WalkTo(6.5, 0.5))
    assert sim.loaded_map.leader.position == (6.5, 0.5)


def test_wanderers_cost_linear_time(monkeypatch):
    """Counted as looks at where an NPC stands."""
    looks = []

    class Counted(LiveNpc):
        def __getattribute__(self, name):
            looks.append(name == "cells")
            return super().__getattribute__(name)

    monkeypatch.setattr(loaded_map, "LiveNpc", Counted)
    sim = world_of(
        pack({"yard": tmx(("@a" + "." * 40,) + ("." * 42,) * 41, a={"character": "pip", "wander": 2})})
    )
    area, counts = sim.loaded_map.area, []
    for side in (4, 12):
        cells = [loaded_map.Cell(3 * x + 3, 3 * y + 3) for x in range(side) for y in range(side)]
        npcs = tuple(
            replace(area.npcs[0], name=str(at), cells=(at,), position=loaded_map.centre_of(at))
            for at in cells
        )
        crowded = loaded_map.LoadedMap(replace(area, npcs=npcs), sim.progress, area.start)
        looks.clear()
        for _ in range(32):
            crowded.step(sim.rng, None, in_script=False)
        counts.append(sum(looks) / len(npcs))
    assert counts[1] < 1.2 * counts[0]


def test_a_sprite_drawn_for_small_tiles_grows_with_them(tmp_path):
    sheet = pygame.Surface((48, 64))
    sheet.fill((200, 40, 40))
    pygame.image.save(sheet, tmp_path / "hero.png")
    cast = {"hero": {"walk": {"filename": "images/$hero.png"}}}
    small = pack(
        {"yard": tmx(tile=16, a={"character": "pip"})},
        more={"data/characters/hero.plist": cast},
        party=["hero"],
    )
    files = memory({"images/$hero.png": (tmp_path / "hero.png").read_bytes()})
    view = Player(Walk(), pack=replace(small, vfs=Vfs(files, *small.vfs.mounts))).scene.explore.view
    widths = [view.sprites.of(view.loaded_map.actor(name)).rect.width for name in ("leader", "a")]
    assert widths == [view.tile.x, view.tile.x]


def test_the_debug_overlay_marks_walls_and_triggers():
    player = Player(Walk(), pack=pack({"yard": tmx(a={"character": "pip", "say": "Hello"})}), size=(800, 600))

    def marked():
        player.app.draw()
        screen = player.host.screen()
        return [
            pygame.mask.from_threshold(screen, colour, (1, 1, 1)).count()
            for colour in (RED[2], TRIGGERS["tap"])
        ]

    before = marked()
    player.key("`")
    assert all(now > was + 200 for now, was in zip(marked(), before, strict=True))

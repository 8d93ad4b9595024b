"""Opening the story's next scene a piece at a time, and letting go of the last one's files."""

import weakref

from game.content.library import Library
from game.content.packs import own_pack
from game.maps.tmx import loader
from game.scenes.jump.request import Jump
from game.scenes.rpg.request import Walk
from game.tools.player import Player

VILLAGE = "maps/landing.tmx"


def test_a_map_loaded_in_steps_is_the_same_map_and_is_not_loaded_again(monkeypatch):
    library, whole = Library(own_pack().vfs), Library(own_pack().vfs).map(VILLAGE)
    assert len(list(library.preload_map(VILLAGE))) > 3
    monkeypatch.delattr(loader, "_Loader")
    stepped = library.map(VILLAGE)
    assert (stepped.walkable, stepped.tiles.keys()) == (whole.walkable, whole.tiles.keys())
    assert list(library.preload_map(VILLAGE)) == []


def test_on_a_slow_machine_the_old_scene_is_drawn_while_the_village_loads(monkeypatch):
    player = Player(draw_every=10)

    def slow_clock():
        player.host.time += 20
        return player.host.time

    monkeypatch.setattr(player.host, "now", slow_clock)
    player.scene.exit = Walk(slot=1)
    player.frame()
    player.frame()
    assert player.scene.name == "title"
    player.until(lambda: player.scene.name == "rpg")


def test_a_scenes_sheets_are_let_go_once_the_next_has_opened():
    player = Player(Walk())
    library = player.services.library
    stranger = next(name for name, character in reversed(library.characters.items()) if character.walk)
    sheet = weakref.ref(library.cast.walk_sheet(stranger))
    player.scene.exit = Jump(seed=7)
    player.frame()
    assert sheet() is None

"""The dear parts of opening the RPG, as steps that each fit in a frame. All end up in some cache."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from game.content.library import Library
from game.files.errors import ContentError
from game.scenes.rpg.request import Walk

PICTURES_A_STEP = 48
"""Most are single props, and a warp has only the ticks of its fade."""
MODULES = ("sim.script_runner", "sim.simulation", "start", "view.view", "modes", "scene")
"""Each imports a share of the scene's code. So this module must import none of it at its top."""


def preload(request: Walk, library: Library) -> Iterator[None]:
    for module in MODULES:
        import_module(f"game.scenes.rpg.{module}")
        yield
    from game.scenes.rpg.party.load import load_catalogue
    from game.scenes.rpg.start import story_data, story_reader

    _ = library.characters
    yield
    library.pictures.has("mark_quest")  # The first icon reads every atlas's list.
    yield
    load_catalogue(library)  # Half of the reader's work.
    yield
    reader = story_reader(library)
    yield
    story_data(request, library)
    yield
    progress = request.progress or reader.beginning(request.seed)
    for member in progress.party:
        library.cast.walk_sheet(member.id)
    name = request.map if request.map and not request.progress else progress.place.map
    yield from preload_map(name, library)
    with suppress(ContentError):
        # In a room, the pointer to the objective will look through its one door.
        if len(beyond := {way for npc in reader.area(name).npcs for way in npc.leads_to}) == 1:
            yield from _preload_area(beyond.pop(), library)


def preload_warp(name: str, library: Library) -> Iterator[None]:
    library.cache.forget_unused()  # So that arriving lets go of what only the old map used.
    gc.collect()  # The collector counts objects and not bytes, and closed panels hold large pictures.
    yield
    yield from preload_map(name, library)


def preload_map(name: str, library: Library) -> Iterator[None]:
    from game.scenes.rpg.load.story import map_path

    with suppress(ContentError):  # Arriving reports it, and knows which script is to blame.
        yield from _preload_area(name, library)
        tiles = library.map(map_path(name)).tiles.values()
        pictures = {tile.picture.path for tile in tiles if not tile.picture.embedded}
        for count, picture in enumerate(pictures, 1):
            library.pictures.sheet(picture)
            if count % PICTURES_A_STEP == 0:
                yield
        yield


def _preload_area(name: str, library: Library) -> Iterator[None]:
    from game.scenes.rpg.load.story import map_path
    from game.scenes.rpg.start import story_reader

    yield from library.preload_map(path := map_path(name))
    tilemap = library.map(path)
    yield
    _ = tilemap.walkable, tilemap.lights
    yield
    story_reader(library).area(name)
    yield

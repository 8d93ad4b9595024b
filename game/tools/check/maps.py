"""Faults in a map itself. What its people say and where its doors lead is for the RPG to check."""

from collections import Counter
from collections.abc import Iterator

from game.content.checking import attempt, refusal
from game.content.library import Library
from game.core.geometry import Cell
from game.files.errors import ContentError, quoted
from game.files.memo import memoised
from game.maps.connectivity import ConnectedAreas
from game.maps.tilemap import TileMap
from game.maps.tmx.loader import all_faults
from game.maps.tmx.references import references
from game.maps.walkability import PEOPLE
from game.ui.map_view import MapView

SPAWN = "spawn"
AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]


def faults(library: Library, path: str) -> Iterator[ContentError]:
    """With a library of its own, which takes the map's pictures with it when it goes."""
    yield from memoised(
        library.vfs, "map faults", path, lambda vfs: list(attempt(_faults, Library(vfs), path))
    )


def _faults(library: Library, path: str) -> Iterator[ContentError]:
    missing = [
        fault
        for reference in references(library.vfs, path)
        for fault in refusal(library.vfs.resolve, *reference)
    ]
    yield from missing
    refused = refusal(library.map, path)
    listed = {(fault.file, fault.cause) for fault in missing}
    for fault in all_faults(library.vfs, path) if refused else library.map(path).faults:
        if (fault.file, fault.cause) not in listed:
            yield fault
    if refused:
        return
    tilemap = library.map(path)
    yield from refusal(MapView, library, tilemap)
    yield from refusal(tilemap.properties.colour, "ambient", (0, 0, 0))
    tilemap = library.outline(path)
    yield from refusal(lambda: tilemap.start)
    yield from _spawn_faults(tilemap)


def _spawn_faults(tilemap: TileMap) -> Iterator[ContentError]:
    spawns = [item for item in tilemap.objects if item.kind == SPAWN]
    lonely = _walled_in(tilemap) if spawns else set()
    names = set()
    for spawn in spawns:
        x, y = cell = tilemap.cell_at(*spawn.centre)
        if spawn.name in names:
            yield spawn.properties.error("", f"is a second spawn called {quoted(spawn.name)}", "Rename one")
        names.add(spawn.name)
        if not tilemap.is_open(x, y):
            cause = f"is an unreachable spawn: cell ({x}, {y}) is solid or off the map"
            yield spawn.properties.error("", cause, "Move it onto open ground")
        elif cell in lonely:
            cause = "is an unreachable spawn: it is walled off from every other spawn, door and NPC"
            yield spawn.properties.error("", cause, "Move it, or open a way")


def _walled_in(tilemap: TileMap) -> set[Cell]:
    """The cells of spawns that are alone in their part of the map, unless that is its main part."""
    people = [item for item in tilemap.objects if item.kind == SPAWN or item.layer.lower() == PEOPLE]
    parts = ConnectedAreas(tilemap.walkable)
    company: Counter[int | None] = Counter()
    for item in people:
        x, y = tilemap.cell_at(*item.centre)
        company.update(
            {parts.at(x + across, y + down) for across, down in (AROUND if item.kind != SPAWN else [(0, 0)])}
        )
    cells = (tilemap.cell_at(*item.centre) for item in people)
    return {cell for cell in cells if parts.at(*cell) != parts.largest and company[parts.at(*cell)] == 1}

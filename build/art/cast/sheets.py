"""Lays the cast out on RPG Maker MV sheets, and writes the character.plist that indexes them."""

import plistlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pygame

from art.atlas import atlas
from art.cast import views
from art.cast.creatures import SHADOWS, WICK
from art.cast.fixtures import FIXTURES
from art.cast.keepsakes import KEEPSAKES
from art.cast.objects import OBJECTS
from art.cast.people import PEOPLE, TOWNSFOLK
from art.cast.person import MOODS
from art.pixels import blank, doubled, sheet

Files = Iterator[tuple[str, pygame.Surface | bytes]]
Entries = dict[str, dict[str, Any]]

CAST: dict[str, views.Character] = {**PEOPLE, "wick": WICK, **SHADOWS}
FIGHTERS = [name for name, person in PEOPLE.items() if person.fights]
WALK_TIMING = {"delay": 0.15, "loops": -1, "restoreOriginalFrame": True}


def bake() -> Files:
    entries: Entries = {name: {} for name in (*CAST, *OBJECTS, *KEEPSAKES, *FIXTURES, *TOWNSFOLK)}
    yield from _walk_sheets(entries)
    yield from _face_sheets(entries)
    yield from _battle_sheets(entries)
    yield "data/character.plist", plistlib.dumps(entries, sort_keys=False)


def _walk_sheets(entries: Entries) -> Files:
    walkers = {name: views.walker(character) for name, character in CAST.items()}
    large = {f"${name}": walkers.pop(name) for name, shadow in SHADOWS.items() if shadow.size > 1}
    large |= {f"!${name}": _states(draw) for name, draw in FIXTURES.items()}
    for stem, block in large.items():
        path = f"images/characters/{stem}.png"
        entries[stem.lstrip("!$")]["walk"] = {"filename": path, "index": 0, **WALK_TIMING}
        yield path, doubled(block)
    for name, fixture in FIXTURES.items():
        entries[name]["walk"]["delay"] = fixture.delay
    things = {name: _states(draw) for name, draw in (OBJECTS | KEEPSAKES).items()}
    townsfolk = {name: views.walker(person) for name, person in TOWNSFOLK.items()}
    for stem, blocks in (("cast", walkers), ("townsfolk", townsfolk), ("!objects", things)):
        for path, names, picture in _pages(f"images/characters/{stem}", blocks, columns=4):
            for index, name in enumerate(names):
                entries[name]["walk"] = {"filename": path, "index": index, **WALK_TIMING}
            yield path, picture


def _states(draw: Callable[[int, int], pygame.Surface]) -> pygame.Surface:
    return sheet([draw(row, frame) for row in range(4) for frame in range(3)], 3)


def _face_sheets(entries: Entries) -> Files:
    for stem, group in (("cast", CAST), ("townsfolk", TOWNSFOLK)):
        faces = {name: views.faces(character) for name, character in group.items()}
        for path, names, picture in _pages(f"images/faces/{stem}", faces, columns=1):
            for row, name in enumerate(names):
                entries[name]["face"] = {"filename": path, "index": row * len(MOODS), "moods": MOODS}
            yield path, picture


def _battle_sheets(entries: Entries) -> Files:
    icons = {}
    for name in (*FIGHTERS, *SHADOWS):
        entries[name] |= {"sv": f"images/battlers/{name}.png", "turn_name": f"turn_{name}"}
        icons[entries[name]["turn_name"]] = doubled(views.turn_icon(CAST[name]))
        yield entries[name]["sv"], doubled(views.battler(CAST[name]))
    for name in FIGHTERS:
        entries[name]["level_up_filename"] = f"data/levels/{name}.csv"
    yield from atlas("images/turns", icons)


def _pages(
    stem: str, blocks: Mapping[str, pygame.Surface], columns: int
) -> Iterator[tuple[str, list[str], pygame.Surface]]:
    """Numbered sheets of two rows of blocks, with the names on each."""
    names, capacity = list(blocks), 2 * columns
    for start in range(0, len(names), capacity):
        page = names[start : start + capacity]
        spare = [blank(blocks[page[0]].get_size())] * (capacity - len(page))
        picture = sheet([blocks[name] for name in page] + spare, columns)
        yield f"{stem}_{start // capacity + 1}.png", page, doubled(picture)

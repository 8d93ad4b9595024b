"""Faults in enemies and troops, and in the pictures that fights need."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.content.errors import ContentError, quoted
from game.content.library import Library
from game.content.record import Record
from game.scenes.rpg.battle import load
from game.scenes.rpg.battle.view.backdrop import backdrop_path
from game.scenes.rpg.battle.view.effects import effect_frames
from game.scenes.rpg.party.check import attempt, entry_faults, missing_frame
from game.scenes.rpg.party.load import entries, load_catalogue
from game.scenes.rpg.party.sim.catalogue import Catalogue, Move
from game.scenes.rpg.wording import badge


def faults(library: Library) -> Iterator[ContentError]:
    try:
        catalogue = load_catalogue(library)
    except ContentError:
        return  # The party's check reports it.
    yield from _effect_faults(library, catalogue)
    for name in catalogue.growth:
        yield from _figure_faults(library, name)
    if found := list(entry_faults(library, "enemies", partial(load.read_enemy, moves=catalogue.moves))):
        yield from found
        return
    enemies = load.load_enemies(library)
    for name in enemies:
        yield from _figure_faults(library, name)

    def read_troop(name: str, entry: Record) -> None:
        path = backdrop_path(load.read_troop(name, entry, enemies, catalogue.items).backdrop)
        if not library.vfs.exists(path):
            raise entry.error("backdrop", f"needs the picture {quoted(path)}, which is missing")

    yield from entry_faults(library, "troops", read_troop)


def _figure_faults(library: Library, name: str) -> Iterator[ContentError]:
    yield from attempt(lambda: (library.battler(name), badge(library, name)))


def _effect_faults(library: Library, catalogue: Catalogue) -> Iterator[ContentError]:
    moves: list[tuple[Record, Move]] = [
        (entry, catalogue.moves[name]) for name, entry in entries(library, "skills").items()
    ]
    moves += [
        (entry.record("use"), use)
        for name, entry in entries(library, "items").items()
        if (use := catalogue.items[name].use)
    ]
    for entry, move in moves:
        missing = (
            fault
            for frame in effect_frames(move.effect)
            for fault in missing_frame(library, entry, "effect", frame)
        )
        yield from islice(missing, 1)

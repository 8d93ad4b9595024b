"""Faults in enemies and troops, and in the pictures that fights need."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from game.content.checking import attempt, each_entry, missing_icon, missing_music, missing_string, refusal
from game.content.entries import settings
from game.content.library import Library
from game.files.errors import ContentError, quoted
from game.formats.record import Record
from game.formats.schema import read
from game.scenes.rpg.battle import load
from game.scenes.rpg.battle.sim.troops import Enemy, Troop
from game.scenes.rpg.battle.view.backdrop import backdrop_path
from game.scenes.rpg.battle.view.overlays import effect_frames
from game.scenes.rpg.party.load import load_catalogue, read_item
from game.scenes.rpg.party.sim.catalogue import Move


def faults(library: Library) -> Iterator[ContentError]:
    if refusal(load_catalogue, library):
        return  # The party's check reports it.
    yield from attempt(_fate_faults, library)
    for name in load_catalogue(library).growth:
        yield from refusal(library.cast.battler, name)
    for topic, check in (("skills", _skill_faults), ("items", _item_faults), ("enemies", _enemy_faults)):
        yield from each_entry(library, topic, partial(check, library))
    if not refusal(load.troop_reader, library):
        yield from each_entry(library, "troops", partial(_troop_faults, library, load.troop_reader(library)))


def _fate_faults(library: Library) -> Iterator[ContentError]:
    for name, fate in load.load_fates(library).items():
        entry = settings(library, load.DEFAULTS).record("fates").record(name)
        yield from _effect_faults(library, entry, fate.effect)
        for key in ("prospect", "caption", "title"):
            yield from missing_string(library, entry, key, entry.text(key))


def _skill_faults(library: Library, name: str, entry: Record) -> Iterator[ContentError]:
    return _effect_faults(library, entry, read(Move, entry, name).effect)


def _item_faults(library: Library, name: str, entry: Record) -> Iterator[ContentError]:
    if use := read_item(name, entry).use:
        yield from _effect_faults(library, entry.record("use"), use.effect)


def _effect_faults(library: Library, entry: Record, effect: str) -> Iterator[ContentError]:
    frames = effect_frames(effect)
    return islice((fault for frame in frames for fault in missing_icon(library, entry, "effect", frame)), 1)


def _enemy_faults(library: Library, name: str, entry: Record) -> Iterator[ContentError]:
    enemy = load.enemy_reader(library)(name, entry)
    yield from refusal(library.cast.battler, name)
    for phase in enemy.phases:
        yield from missing_string(library, entry, "phases", phase.says)
    if enemy.bursts and not (enemy.bursts.harms and enemy.bursts.aim == "foes"):
        yield entry.error("bursts", "must harm everyone", "Name a strike or magic that is aimed at foes")


def _troop_faults(
    library: Library, read_troop: Callable[[str, Record], Troop], name: str, entry: Record
) -> Iterator[ContentError]:
    troop = read_troop(name, entry)
    if library.vfs.exists(path := backdrop_path(troop.backdrop)):
        yield from refusal(library.pictures.image, path)
    else:
        yield entry.error("backdrop", f"needs the picture {quoted(path)}, which is missing")
    yield from missing_music(library, entry, "music", troop.music)
    extra_turns = any(
        move.shift == "sooner" for enemy in troop.enemies for each in enemy.patterns for move in each
    )
    if sum(map(_share_of_dazes, troop.enemies)) * (1 + extra_turns) >= 1:
        cause = "can daze the party in every round, so that it never gets a turn"
        yield entry.error("enemies", cause, "Put more moves that do not daze in their patterns")


def _share_of_dazes(enemy: Enemy) -> float:
    return max(
        sum(move.hostile and move.status == "daze" for move in pattern) / len(pattern)
        for pattern in enemy.patterns
    )

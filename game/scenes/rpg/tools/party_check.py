"""Faults in items, skills, shops and level tables."""

from collections.abc import Iterator
from functools import partial

from game.content import checking
from game.content.checking import each_entry, missing_icon
from game.content.entries import entries, reader_for
from game.content.library import Library
from game.files.errors import ContentError, ContentWarning, quoted, suggestion
from game.formats.record import Record
from game.formats.schema import read
from game.scenes.rpg.party import load
from game.scenes.rpg.party.sim.catalogue import ATTACK, GUARD, MOST, Move


def faults(library: Library) -> Iterator[ContentError]:
    for topic, check in (("skills", _skill_faults), ("items", _item_faults), ("shops", _shop_faults)):
        yield from each_entry(library, topic, partial(check, library))
    yield from checking.attempt(_level_faults, library)


def _skill_faults(library: Library, name: str, entry: Record) -> Iterator[ContentError]:
    move = read(Move, entry, name)
    yield from missing_icon(library, entry, "icon", move.icon)
    yield from _move_faults(entry, move)
    if name in (ATTACK, GUARD) and move.cost:
        yield entry.error("cost", "would leave a fighter with no move to make", "Make this move free")
    if name == ATTACK and not (move.harms and move.hostile):
        yield entry.error("", "would win no fight", "Make it a strike or magic, aimed at foe or foes")


def _move_faults(entry: Record, move: Move) -> Iterator[ContentError]:
    """Keys that are each in range, but make no sense together."""
    if move.aim == "fallen" and move.kind != "heal":
        yield entry.error("kind", "does nothing to the fallen", "Make it heal")
    if move.shift and move.aim not in ("foe", "ally"):
        yield entry.error("shift", "needs a single target", "Aim the move at foe or ally")
    if move.hunts and move.aim != "foe":
        yield entry.error("hunts", "needs a single target", "Aim the move at foe")


def _item_faults(library: Library, name: str, entry: Record) -> Iterator[ContentError]:
    item = load.read_item(name, entry)
    yield from missing_icon(library, entry, "icon", item.icon)
    if item.use:
        yield from _move_faults(entry.record("use"), item.use)
    fighters = [name for name, character in library.characters.items() if character.level_up_filename]
    if item.wearer and item.wearer not in fighters:
        remedy = suggestion(item.wearer, fighters)
        yield entry.error("wearer", f"{quoted(item.wearer)} is not a fighter", remedy)


def _shop_faults(library: Library, name: str, entry: Record) -> Iterator[ContentError]:
    items = entries(library, "items")
    for ware in reader_for(library).read(load.ShopData, entry).stock:
        if not load.read_item(ware, items[ware]).price:
            yield entry.error("stock", f"{quoted(ware)} has no price", f"Give it one in {items[ware].file}")


def _level_faults(library: Library) -> Iterator[ContentError]:
    catalogue = load.load_catalogue(library)
    for name, table in catalogue.growth.items():
        file = library.character(name).level_up_filename
        for level, row in enumerate(table, 1):
            if row.skill and row.skill not in catalogue.moves:
                cause, remedy = (
                    f"the skill {quoted(row.skill)} is not known",
                    suggestion(row.skill, catalogue.moves),
                )
                yield ContentWarning(file, cause, f"level {level}", remedy)
            if max(row.stats) > MOST:
                yield ContentError(
                    file, "has a stat out of range", f"level {level}", f"Make it at most {MOST}"
                )

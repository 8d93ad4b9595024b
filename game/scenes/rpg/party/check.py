"""Faults in items, skills, shops and level tables."""

from collections.abc import Callable, Iterator
from functools import partial

from game.content.errors import ContentError, ContentWarning, quoted, suggestion
from game.content.library import Library
from game.content.record import Record
from game.scenes.rpg.party import load
from game.scenes.rpg.party.sim.catalogue import Catalogue


def faults(library: Library) -> Iterator[ContentError]:
    """Every entry is read on its own, so that one fault does not hide the next."""
    found = list(entry_faults(library, "skills", load.read_skill))
    found += entry_faults(library, "items", load.read_item)
    found += entry_faults(
        library, "shops", lambda _, entry: load.read_shop(entry, load.entries(library, "items"))
    )
    found = found or list(attempt(partial(load.load_catalogue, library)))
    yield from found or _loose_ends(library, load.load_catalogue(library))


def attempt(read: Callable[[], object]) -> Iterator[ContentError]:
    try:
        read()
    except ContentError as fault:
        yield fault


def entry_faults(
    library: Library, topic: str, read: Callable[[str, Record], object]
) -> Iterator[ContentError]:
    try:
        entries = load.entries(library, topic)
    except ContentError as fault:
        yield fault
        return
    for name, entry in entries.items():
        yield from attempt(partial(read, name, entry))


def missing_frame(library: Library, entry: Record, key: str, frame: str) -> Iterator[ContentError]:
    for fault in attempt(partial(library.icon, frame)):
        yield entry.error(
            key, f"needs the atlas frame {quoted(frame)}, which is not in images/", fault.remedy
        )


def _loose_ends(library: Library, catalogue: Catalogue) -> Iterator[ContentError]:
    for name, entry in load.entries(library, "skills").items():
        yield from missing_frame(library, entry, "icon", catalogue.moves[name].icon)
    for name, entry in load.entries(library, "items").items():
        item = catalogue.items[name]
        yield from missing_frame(library, entry, "icon", item.icon)
        if item.wearer and item.wearer not in catalogue.growth:
            yield entry.error(
                "wearer", f"{quoted(item.wearer)} is not a fighter", suggestion(item.wearer, catalogue.growth)
            )
    for name, entry in load.entries(library, "shops").items():
        for ware in catalogue.shops[name]:
            if not catalogue.items[ware].price:
                yield entry.error("stock", f"{quoted(ware)} has no price", "Give it one in data/items.plist")
    for name, table in catalogue.growth.items():
        for level, row in enumerate(table, 1):
            if row.skill and row.skill not in catalogue.moves:
                file, remedy = (
                    library.character(name).level_up_filename,
                    suggestion(row.skill, catalogue.moves),
                )
                yield ContentWarning(
                    file, f"the skill {quoted(row.skill)} is not known", f"level {level}", remedy
                )

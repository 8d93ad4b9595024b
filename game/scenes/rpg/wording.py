"""Names, descriptions and small pictures of people and things."""

from pygame import Surface

from game.campaign.progress import Member
from game.content.library import Library
from game.content.names import named
from game.scenes.rpg.party.sim.catalogue import Catalogue, Item, Stats


def about(library: Library, topic: str, name: str) -> str:
    return library.text_if_any(f"{topic}.{name}.about")


def badge(library: Library, character: str) -> Surface:
    return library.pictures.icon(library.character(character).turn_name or "skill")


def changes(library: Library, stats: Stats) -> str:
    text, pairs = library.text, zip(Stats._fields, stats, strict=True)
    each = (
        text("party.change", stat=text(f"stat.{stat}"), amount=f"{value:+}") for stat, value in pairs if value
    )
    return library.joined("ui.list_separator", each)


def describe(library: Library, item: Item) -> str:
    wearer = library.text("party.for", name=named(library, "name", item.wearer)) if item.wearer else ""
    return library.joined(" ", (wearer, changes(library, item.bonus), about(library, "item", item.id)))


def comparison(library: Library, catalogue: Catalogue, member: Member, item: Item) -> str:
    """What wearing the item would change."""
    if member.equipment.get(item.kind) == item.id:
        return library.text("party.worn")
    return changes(library, catalogue.gain(member.equipment, item)) or library.text("party.same")

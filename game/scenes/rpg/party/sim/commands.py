"""What the party screen and the shops can ask for. A command that cannot be done changes nothing."""

from dataclasses import dataclass, replace

from game.campaign.progress import Member, Progress
from game.scenes.rpg.party.sim.bag import give, pay
from game.scenes.rpg.party.sim.catalogue import Catalogue, Item
from game.scenes.rpg.party.sim.members import fighters, find, stats, updated


@dataclass(frozen=True)
class Buy:
    stored_as = "Buy"
    shop: str
    item: str


@dataclass(frozen=True)
class Sell:
    stored_as = "Sell"
    item: str


@dataclass(frozen=True)
class Equip:
    stored_as = "Equip"
    member: str
    item: str


@dataclass(frozen=True)
class Unequip:
    stored_as = "Unequip"
    member: str
    slot: str


@dataclass(frozen=True)
class Use:
    stored_as = "Use"
    member: str
    item: str


@dataclass(frozen=True)
class Lead:
    stored_as = "Lead"
    member: str


PartyCommand = Buy | Sell | Equip | Unequip | Use | Lead
COMMANDS = (Buy, Sell, Equip, Unequip, Use, Lead)


def apply(catalogue: Catalogue, progress: Progress, command: PartyCommand) -> Progress:
    if isinstance(command, Buy):
        return _buy(catalogue, progress, command)
    if isinstance(command, Sell):
        item = _in_bag(catalogue, progress, command.item)
        return pay(give(progress, item.id, -1), item.resale) if item and item.resale else progress
    member = find(progress, command.member)
    if member is None or member.id not in catalogue.growth:
        return progress
    if isinstance(command, Lead):
        return replace(progress, party=(member, *(other for other in progress.party if other is not member)))
    if isinstance(command, Unequip):
        return _wear(progress, member, command.slot, "")
    item = _in_bag(catalogue, progress, command.item)
    if item and isinstance(command, Use):
        return _use(catalogue, progress, member, item)
    return _wear(progress, member, item.kind, item.id) if item and item.fits(member.id) else progress


def _in_bag(catalogue: Catalogue, progress: Progress, item: str) -> Item | None:
    return catalogue.items.get(item) if progress.bag.get(item, 0) > 0 else None


def _buy(catalogue: Catalogue, progress: Progress, command: Buy) -> Progress:
    if command.item not in catalogue.shops.get(command.shop, ()):
        return progress
    price = catalogue.items[command.item].price
    return give(pay(progress, -price), command.item) if progress.money >= price else progress


def _wear(progress: Progress, member: Member, slot: str, item: str) -> Progress:
    equipment = dict(member.equipment)
    if old := equipment.pop(slot, ""):
        progress = give(progress, old)
    if item:
        equipment[slot] = item
        progress = give(progress, item, -1)
    return updated(progress, replace(member, equipment=equipment))


def _use(catalogue: Catalogue, progress: Progress, user: Member, item: Item) -> Progress:
    """Outside a fight a supply is spent only if it helps someone."""
    move = item.use
    if move is None or move.aim not in ("ally", "allies"):
        return progress
    after = progress
    for member in fighters(catalogue, progress) if move.aim == "allies" else [user]:
        health = move.amount + stats(catalogue, user).magic * move.power // 100 if move.kind == "heal" else 0
        hurt, spent = max(0, member.hurt - health), max(0, member.spent - move.flame)
        after = updated(after, replace(member, hurt=hurt, spent=spent))
    return progress if after == progress else give(after, item.id, -1)

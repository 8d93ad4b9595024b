"""Who is in the party, how strong they are and how they grow."""

from dataclasses import replace

from game.campaign.progress import Member, Progress
from game.scenes.rpg.party.sim.bag import give
from game.scenes.rpg.party.sim.catalogue import Catalogue, LevelStats, Move, Stats

MOST_FIGHTERS = 4


def join(catalogue: Catalogue, progress: Progress, character: str) -> Progress:
    """A fighter arrives as seasoned as the best of the party."""
    if find(progress, character):
        return progress
    member = Member(character)
    if character in catalogue.growth:
        level, exp = max(((other.level, other.exp) for other in progress.party), default=(1, 0))
        member = Member(character, min(level, len(catalogue.growth[character])), exp)
    return replace(progress, party=(*progress.party, member))


def leave(progress: Progress, character: str) -> Progress:
    """What they wore goes into the bag. The last of a party stays."""
    member = find(progress, character)
    if member is None or len(progress.party) == 1:
        return progress
    for item in member.equipment.values():
        progress = give(progress, item)
    return replace(progress, party=tuple(other for other in progress.party if other is not member))


def in_order(progress: Progress, characters: list[str]) -> Progress:
    """With these at the front of the party, and the rest behind as they were."""
    places = {character: place for place, character in enumerate(characters)}
    party = sorted(progress.party, key=lambda member: places.get(member.id, len(places)))
    return replace(progress, party=tuple(party))


def heal(progress: Progress) -> Progress:
    return replace(progress, party=tuple(replace(member, hurt=0, spent=0) for member in progress.party))


def find(progress: Progress, character: str) -> Member | None:
    return next((member for member in progress.party if member.id == character), None)


def updated(progress: Progress, member: Member) -> Progress:
    party = tuple(member if other.id == member.id else other for other in progress.party)
    return replace(progress, party=party)


def fighters(catalogue: Catalogue, progress: Progress) -> list[Member]:
    return [member for member in progress.party if member.id in catalogue.growth][:MOST_FIGHTERS]


def stats(catalogue: Catalogue, member: Member) -> Stats:
    """With equipment. A saved item that the pack no longer has adds nothing."""
    total = _reached(catalogue, member)[-1].stats
    for worn in member.equipment.values():
        if worn in catalogue.items:
            total = total.plus(catalogue.items[worn].bonus)
    return total._replace(hp=max(1, total.hp), mp=max(0, total.mp), defense=max(0, total.defense))


def skills(catalogue: Catalogue, member: Member) -> tuple[Move, ...]:
    learned = dict.fromkeys(level.skill for level in _reached(catalogue, member))
    return tuple(catalogue.moves[name] for name in learned if name in catalogue.moves)


def next_cost(catalogue: Catalogue, member: Member) -> int | None:
    """The whole cost of the next level, or None at the top of the table."""
    table = catalogue.growth[member.id]
    return table[member.level].cost if 0 < member.level < len(table) else None


def shortfall(catalogue: Catalogue, member: Member, level: int) -> int:
    """The experience that would bring a member up to `level`."""
    return max(0, sum(row.cost for row in catalogue.growth[member.id][member.level : level]) - member.exp)


def train(catalogue: Catalogue, member: Member, exp: int) -> Member:
    """One award can give several levels. A new level restores health and flame."""
    member = replace(member, exp=member.exp + exp)
    while (cost := next_cost(catalogue, member)) is not None and member.exp >= cost:
        member = replace(member, level=member.level + 1, exp=member.exp - cost, hurt=0, spent=0)
    return replace(member, exp=0) if cost is None else member


def _reached(catalogue: Catalogue, member: Member) -> tuple[LevelStats, ...]:
    return catalogue.growth[member.id][: max(1, member.level)]

"""Items and coins."""

from dataclasses import replace

from game.campaign.progress import Progress


def give(progress: Progress, item: str, count: int = 1) -> Progress:
    bag = {**progress.bag, item: progress.bag.get(item, 0) + count}
    return replace(progress, bag={name: held for name, held in bag.items() if held > 0})


def take(progress: Progress, item: str, count: int = 1) -> Progress:
    """From the bag first, then from whoever wears one."""
    short = count - progress.bag.get(item, 0)
    party = []
    for member in progress.party:
        if short > 0 and item in member.equipment.values():
            short -= 1
            kept = {slot: worn for slot, worn in member.equipment.items() if worn != item}
            party.append(replace(member, equipment=kept))
        else:
            party.append(member)
    return give(replace(progress, party=tuple(party)), item, -count)


def owned(progress: Progress, item: str) -> int:
    return progress.bag.get(item, 0) + sum(item in member.equipment.values() for member in progress.party)


def pay(progress: Progress, coins: int) -> Progress:
    """Pay the party; a negative sum charges it."""
    return replace(progress, money=max(0, progress.money + coins))

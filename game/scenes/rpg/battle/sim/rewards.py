"""What a win brings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.campaign.progress import Member, Progress
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.troops import Troop
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.bag import give, pay
from game.scenes.rpg.party.sim.catalogue import Catalogue


@dataclass(frozen=True)
class Rewards:
    exp: int
    growth: tuple[tuple[Member, Member], ...]
    """Each fighter before and after."""
    progress: Progress


def award(
    catalogue: Catalogue, troop: Troop, progress: Progress, party: Sequence[Fighter], bag: Mapping[str, int]
) -> Rewards:
    """The fallen share alike, and everyone gets back half of the health and flame that they lack."""
    before = members.fighters(catalogue, progress)
    exp = max(troop.exp, *(members.shortfall(catalogue, member, troop.level) for member in before))
    progress = pay(replace(progress, bag={item: count for item, count in bag.items() if count}), troop.coins)
    for item in troop.loot:
        progress = give(progress, item)
    growth = []
    for member, fighter in zip(before, party, strict=True):
        hurt, spent = (fighter.stats.hp - fighter.hp) // 2, (fighter.stats.mp - fighter.mp) // 2
        after = members.train(catalogue, replace(member, hurt=hurt, spent=spent), exp)
        progress = members.updated(progress, after)
        growth.append((member, after))
    return Rewards(exp, tuple(growth), progress)

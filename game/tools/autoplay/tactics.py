"""How the bots choose in a fight and in a shop, from no more than the screen shows a player."""

from collections.abc import Iterable
from typing import NamedTuple

from game.campaign.progress import Member, Progress
from game.scenes.rpg.battle.sim import moves
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import ATTACK, GUARD, Catalogue, Item, Move

LOW_HEALTH = 0.45
WORTH_OF_FLAME = 0.15
"""As a share of a plain attack."""


class Choice(NamedTuple):
    move: Move
    target: Fighter


def reckless(battle: Battle) -> Choice:
    """Only ever attacks, though it does pick on the weakest."""
    attack = battle.catalogue.moves[ATTACK]
    return Choice(attack, min(battle.candidates(battle.actor, attack), key=lambda enemy: enemy.hp))


def fierce(battle: Battle) -> Choice:
    """Does the most useful harm that it can, skills included, and ignores every signal."""
    return max(_options(battle, harms=True), key=lambda choice: _worth(battle, choice))


def careful(battle: Battle) -> Choice:
    """Answers heavy signals, tends the hurt, and otherwise does the most useful harm."""
    guard = Choice(battle.catalogue.moves[GUARD], battle.actor)
    best = fierce(battle)
    spared = _felled_by(battle, best)
    looming = [enemy for enemy in battle.enemies if enemy.intent and enemy not in spared]
    if not any(enemy.standing and enemy not in spared for enemy in battle.enemies):
        return best
    heavy = [enemy for enemy in looming if enemy.intent and enemy.intent.heavy]
    for choice in _options(battle, harms=True):
        if choice.move.status == "daze" and choice.target in heavy and choice.target.trait != "steady":
            return choice
    if any(battle.actor in battle.victims(enemy) for enemy in heavy):
        return guard
    if care := _first_aid(battle):
        return care
    doomed = sum(battle.forecast(enemy, battle.actor) for enemy in looming) >= battle.actor.hp
    return guard if doomed or _worth(battle, best) <= 0 else best


def best_upgrade(
    catalogue: Catalogue, progress: Progress, items: Iterable[Item]
) -> tuple[Member, Item] | None:
    pairs = [(member, item) for item in items for member in members.fighters(catalogue, progress)]
    gains = [(_gain(catalogue, member, item), member, item) for member, item in pairs if item.fits(member.id)]
    best = max(gains, key=lambda gain: gain[0], default=None)
    return best[1:] if best and best[0] > 0 else None


def _gain(catalogue: Catalogue, member: Member, item: Item) -> float:
    gain = catalogue.gain(member.equipment, item)
    return 2 * gain.attack + gain.magic + gain.mp + gain.defense + (gain.hp + gain.luck + gain.agility) / 4


def _options(battle: Battle, harms: bool) -> list[Choice]:
    actor = battle.actor
    known = [battle.catalogue.moves[ATTACK], *actor.skills, *([] if harms else battle.supplies())]
    usable = [move for move in known if move.harms == harms and actor.can_use(move)]
    return [Choice(move, target) for move in usable for target in battle.candidates(actor, move)]


def _reached(battle: Battle, choice: Choice) -> list[Fighter]:
    return [choice.target] if choice.move.picks_target else battle.candidates(battle.actor, choice.move)


def _harm(battle: Battle, move: Move, target: Fighter) -> int:
    return min(target.hp, moves.blow(battle.actor, move, target, battle.assist).amount)


def _felled_by(battle: Battle, choice: Choice) -> list[Fighter]:
    return [enemy for enemy in _reached(battle, choice) if _harm(battle, choice.move, enemy) == enemy.hp]


def _worth(battle: Battle, choice: Choice) -> float:
    actor, move = battle.actor, choice.move
    worth = -move.cost * WORTH_OF_FLAME * actor.stats.attack
    for target in _reached(battle, choice):
        harm = _harm(battle, move, target)
        mends = target.enemy is not None and any(each.kind == "heal" for each in target.enemy.pattern)
        worth += harm * (1 + harm / target.hp + mends / 2)
        if move.status == "burn" and "burn" not in target.statuses and harm < target.hp:
            worth += actor.stats.magic * (3 if target.trait == "oozing" else 0.5)
        if moves.provokes(move, target):
            worth -= 4 * moves.counter(target, actor, battle.assist)
    return worth


def _first_aid(battle: Battle) -> Choice | None:
    def need(choice: Choice) -> int:
        low = [each for each in _reached(battle, choice) if each.hp < each.stats.hp * LOW_HEALTH]
        return sum(min(each.stats.hp - each.hp, moves.strength(battle.actor, choice.move)) for each in low)

    cures = [
        choice for choice in _options(battle, harms=False) if choice.move.kind == "heal" and need(choice)
    ]
    return max(cures, key=need, default=None)

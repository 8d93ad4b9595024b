"""How the bots choose in a fight and in a shop, from no more than the screen shows a player."""

from collections.abc import Iterable
from typing import NamedTuple

from game.campaign.progress import Member, Progress
from game.scenes.rpg.battle.sim import moves
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import ATTACK, GUARD, Catalogue, Item, Move

LOW_HEALTH = 0.45
WORTH_OF_FLAME = 0.15
"""As a share of a plain attack."""


class Tactic(NamedTuple):
    move: Move
    target: Fighter


def reckless(battle: Battle) -> Tactic:
    """Only ever attacks, though it does pick on the weakest."""
    attack = battle.catalogue.moves[ATTACK]
    return Tactic(attack, min(battle.candidates(battle.actor, attack), key=lambda enemy: enemy.hp))


def careful(battle: Battle) -> Tactic:
    """Gives each signal its own answer, tends the hurt, and otherwise does the most useful harm."""
    actor, guard = battle.actor, Tactic(battle.catalogue.moves[GUARD], battle.actor)
    foresight = Foresight(battle)

    def worth(choice: Tactic) -> float:
        return _worth(battle, choice) + _worth_ahead(battle, foresight, choice)

    best = max(options(battle, harms=True), key=worth)
    left = [enemy for enemy in battle.enemies if enemy.standing and enemy not in _felled_by(battle, best)]
    if not left:
        return best
    coming = [
        (enemy, signal)
        for enemy in left
        if not _stops(battle, best, enemy)
        for signal in foresight.signals(enemy)
    ]
    hunted = any(signal.move.pierces and signal.move.aim == "foe" for _, signal in coming)
    if hunted and (shelter := next((move for move in actor.skills if move.status == "shelter"), None)):
        return Tactic(shelter, actor) if actor.can_use(shelter) else best
    heavy = [enemy for enemy, signal in coming if signal.move.heavy and actor in signal.harms]
    if len(heavy) > 1 or (heavy and not _averted(battle, foresight, best, heavy[0])):
        return guard
    if any(enemy.left_to_break for enemy in battle.enemies):
        return best
    if care := first_aid(battle):
        return care
    doomed = sum(signal.harms.get(actor, 0) for _, signal in coming if not signal.move.pierces) >= actor.hp
    return guard if doomed or worth(best) <= 0 else best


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


def options(battle: Battle, harms: bool) -> list[Tactic]:
    actor = battle.actor
    known = [battle.catalogue.moves[ATTACK], *actor.skills, *([] if harms else battle.supplies())]
    usable = [move for move in known if move.harms == harms and actor.can_use(move)]
    return [Tactic(move, target) for move in usable for target in battle.candidates(actor, move)]


def _reached(battle: Battle, choice: Tactic) -> list[Fighter]:
    return [choice.target] if choice.move.picks_target else battle.candidates(battle.actor, choice.move)


def _harm(battle: Battle, move: Move, target: Fighter) -> int:
    return min(target.hp, moves.blow(battle.actor, move, target, battle.assist).amount)


def _felled_by(battle: Battle, choice: Tactic) -> list[Fighter]:
    return [enemy for enemy in _reached(battle, choice) if _harm(battle, choice.move, enemy) == enemy.hp]


def _worth(battle: Battle, choice: Tactic) -> float:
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


def _stops(battle: Battle, choice: Tactic, enemy: Fighter) -> bool:
    """Whether it would cost the enemy its next move."""
    if enemy not in _reached(battle, choice) or not (harm := _harm(battle, choice.move, enemy)):
        return False
    dazes = choice.move.status == "daze" and not enemy.shrugs_off_daze
    return dazes or harm >= min(enemy.hp, enemy.left_to_break or enemy.hp)


def _averted(battle: Battle, foresight: Foresight, choice: Tactic, enemy: Fighter) -> bool:
    """Whether an enemy's heavy move will be stopped, by this choice or by a friend who acts before it."""
    hasteners = [other for other in battle.enemies if foresight.hastened_by(other) is enemy]
    culprit = enemy if (enemy.intent and enemy.intent.heavy) or not hasteners else hasteners[0]
    order = battle.upcoming()
    friends = (each for each in order[1 : order.index(culprit)] if each.friendly)
    dazers = any(move.status == "daze" and each.can_use(move) for each in friends for move in each.skills)
    return _stops(battle, choice, culprit) or (dazers and not culprit.shrugs_off_daze)


def _worth_ahead(battle: Battle, foresight: Foresight, choice: Tactic) -> float:
    """What a choice is worth beyond its harm, going by the signals."""
    worth = 0.0
    for target in _reached(battle, choice):
        harm = _harm(battle, choice.move, target)
        supports = target.enemy and any(
            each.shift or each.status == "shield" for each in target.enemy.pattern
        )
        worth += harm * (4 * bool(target.left_to_break) + 2 * bool(supports))
        hastened = foresight.hastened_by(target)
        for signal in foresight.signals(hastened)[1:2] if hastened else foresight.signals(target)[:1]:
            if signal.move.grave and _stops(battle, choice, target):
                worth += 3 * (sum if signal.aimed else max)(signal.harms.values())
        if target.enemy and (burst := target.enemy.bursts) and (reach := battle.burst_reach(target)):
            harms = ((moves.blow(target, burst, each, battle.assist).amount, each.friendly) for each in reach)
            cost = sum(amount * (2 if friendly else -1) for amount, friendly in harms)
            if sum(each.friendly and not moves.braced(each) for each in reach) == 1:
                cost = min(cost, 0)  # Everyone else is guarding, so there will be no better time.
            worth -= cost * (1 if harm == target.hp or choice.move.status == "burn" else harm / target.hp)
    return worth


def first_aid(battle: Battle) -> Tactic | None:
    def need(choice: Tactic) -> int:
        low = [each for each in _reached(battle, choice) if each.hp < each.stats.hp * LOW_HEALTH]
        return sum(min(each.stats.hp - each.hp, moves.strength(battle.actor, choice.move)) for each in low)

    cures = [choice for choice in options(battle, harms=False) if choice.move.kind == "heal" and need(choice)]
    return max(cures, key=need, default=None)

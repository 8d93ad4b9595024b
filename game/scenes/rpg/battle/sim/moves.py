"""What a move does to one fighter. Apart from lucky blows it is all known beforehand."""

from collections.abc import Iterator
from typing import NamedTuple

from game.scenes.rpg.battle.sim.events import (
    ChargeBroken,
    Event,
    FighterFell,
    Healed,
    Hurt,
    Kindled,
    Manner,
    Marked,
)
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.party.sim.catalogue import Move, Status

STANCES: tuple[Status, ...] = ("guard", "shelter", "bristle")
"""These end as their owner's next turn begins."""
AILMENTS: tuple[Status, ...] = ("burn", "chill", "hush", "daze")
TURNS: dict[Status, int] = {"burn": 3, "chill": 3, "hush": 2}

DEFENSE_THAT_HALVES = 20
# All in percent.
GUARDED, GLANCING, BOLD, LUCKY = 20, 25, 150, 150
ASSISTED_DEALT, ASSISTED_TAKEN, ASSISTED_PIERCING, ASSISTED_THROUGH_SHIELD = 140, 25, 12, 60
BURN_OF_MAGIC, CHILL_OF_HEALTH, OOZE_OF_HEALTH = 40, 10, 20

COUNTER = Move("counter", "", kind="strike", power=200)
RIPOSTE = Move("riposte", "", kind="strike", power=70)


class Damage(NamedTuple):
    amount: int
    manner: Manner


def braced(fighter: Fighter) -> bool:
    return "guard" in fighter.statuses or "shelter" in fighter.statuses


def blocks(fighter: Fighter, move: Move) -> bool:
    return "shelter" in fighter.statuses if move.pierces else braced(fighter)


def at_ease(fighter: Fighter) -> dict[Status, int]:
    """Its statuses, less its stances."""
    return {name: left for name, left in fighter.statuses.items() if name not in STANCES}


def strength(actor: Fighter, move: Move) -> int:
    stat = actor.stats.attack if move.kind == "strike" else actor.stats.magic
    return max(0, move.amount + stat * move.power // 100)


def blow(actor: Fighter, move: Move, target: Fighter, assist: bool) -> Damage:
    """Defense softens strikes; magic passes through it."""
    amount: float = strength(actor, move)
    manner: Manner = "plain"
    if move.kind == "strike":
        amount = amount * DEFENSE_THAT_HALVES / (DEFENSE_THAT_HALVES + target.stats.defense)
    if "bold" in actor.statuses:
        amount = amount * BOLD / 100
    if "shield" in target.statuses:
        if not (assist and actor.friendly):
            return Damage(0, "shielded")
        amount = amount * ASSISTED_THROUGH_SHIELD / 100
    if blocks(target, move):
        amount, manner = amount * GUARDED / 100, "guarded"
    elif target.trait == "flitting" and move.kind == "strike" and not (move.cost or assist):
        amount, manner = amount * GLANCING / 100, "glancing"
    if assist:
        taken = ASSISTED_PIERCING if move.pierces else ASSISTED_TAKEN
        amount = amount * (ASSISTED_DEALT if actor.friendly else taken) / 100
    return Damage(max(1, int(amount + 0.5)), manner)


def provokes(move: Move, target: Fighter) -> bool:
    return move.harms and move.aim == "foe" and "bristle" in target.statuses


def counter(bristler: Fighter, attacker: Fighter, assist: bool) -> int:
    return blow(bristler, COUNTER, attacker, assist).amount


def resolve(actor: Fighter, move: Move, target: Fighter, assist: bool, lucky: bool) -> Iterator[Event]:
    if move.harms:
        yield from _hit(actor, move, target, assist, lucky)
    elif move.kind == "heal":
        yield from _heal(target, strength(actor, move))
    if not target.standing:
        return
    if move.cures:
        target.statuses = {name: left for name, left in target.statuses.items() if name not in AILMENTS}
    yield from kindle(target, move.flame)
    if move.status and not (move.hostile and (blocks(target, move) or "shield" in target.statuses)):
        yield _give_status(actor, move.status, target)


def kindle(fighter: Fighter, flame: int) -> Iterator[Event]:
    if gained := min(flame, fighter.stats.mp - fighter.mp):
        fighter.mp += gained
        yield Kindled(fighter.index, gained)


def upkeep(fighter: Fighter) -> Iterator[Event]:
    """At the end of a fighter's turn."""
    statuses = fighter.statuses
    if "burn" in statuses:
        yield from _wound(fighter, Damage(fighter.burn_harm, "burn"))
    elif fighter.trait == "oozing" and fighter.hp < fighter.stats.hp:
        yield from _heal(fighter, fighter.stats.hp * OOZE_OF_HEALTH // 100)
    if "chill" in statuses and fighter.hp > 1:
        loss = max(1, fighter.stats.hp * CHILL_OF_HEALTH // 100)
        yield from _wound(fighter, Damage(min(loss, fighter.hp - 1), "chill"))
    aged = {name: left - (name in AILMENTS) for name, left in fighter.statuses.items()}
    fighter.statuses = {name: left for name, left in aged.items() if left}


def _hit(actor: Fighter, move: Move, target: Fighter, assist: bool, lucky: bool) -> Iterator[Event]:
    dealt = blow(actor, move, target, assist)
    if lucky and dealt.manner == "plain":
        dealt = Damage(dealt.amount * LUCKY // 100, "lucky")
    yield from _wound(target, dealt)
    if provokes(move, target):
        yield from _wound(actor, Damage(counter(target, actor, assist), "countered"))
    if move.grave and blocks(target, move):
        yield from _parry(actor, move, target, assist)


def _parry(actor: Fighter, move: Move, guard: Fighter, assist: bool) -> Iterator[Event]:
    """Guarding is never a wasted turn: a heavy lunge rebounds on whoever made it."""
    if guard.standing and move.aim == "foe":
        yield from _wound(actor, Damage(blow(guard, RIPOSTE, actor, assist).amount, "parried"))
    if guard.standing:
        yield _give_status(actor, "bold", guard)


def _wound(fighter: Fighter, dealt: Damage) -> Iterator[Event]:
    fighter.hp = max(0, fighter.hp - dealt.amount)
    yield Hurt(fighter.index, *dealt)
    if not fighter.standing:
        fighter.statuses = {}
        yield FighterFell(fighter.index)
    elif (left := fighter.left_to_break) is not None and dealt.manner not in ("burn", "chill", "parried"):
        fighter.harm_taken += dealt.amount
        if dealt.amount >= left:
            fighter.statuses["daze"] = 1
            yield ChargeBroken(fighter.index)


def _heal(fighter: Fighter, amount: int) -> Iterator[Event]:
    amount = min(amount, fighter.stats.hp - fighter.hp)
    fighter.hp += amount
    yield Healed(fighter.index, amount)


def _give_status(actor: Fighter, status: Status, target: Fighter) -> Marked:
    if status == "daze" and target.shrugs_off_daze:
        return Marked(target.index, status, resisted=True)
    target.statuses[status] = TURNS.get(status, 1)
    if status == "burn":
        target.burn_harm = max(1, actor.stats.magic * BURN_OF_MAGIC // 100)
    elif status == "shield":
        target.shielder = actor.index
    return Marked(target.index, status)

"""What each event of a fight sounds like. Each is heard once a tick, however many were hit."""

from collections.abc import Iterator
from functools import partial

from game.scenes.rpg.battle.sim import events
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.simulation import Battle
from game.ui.sounds import Sound

HARD_BLOW = 0.3
"""The share of someone's health that makes a blow a hard one."""
BLOWS: dict[events.Manner, str] = {
    "plain": "battle_hit",
    "lucky": "battle_heavy",
    "glancing": "battle_glance",
    "guarded": "battle_block",
    "countered": "battle_heavy",
    "parried": "battle_hit",
    "burn": "battle_burn",
    "chill": "battle_ail",
}
STATUSES = {"guard": "battle_guard", "shelter": "battle_guard", "bold": "battle_bold"}

_once = partial(Sound, rest=1)


def is_hard(blow: events.Hurt, victim: Fighter) -> bool:
    return blow.amount >= victim.stats.hp * HARD_BLOW or blow.manner == "lucky"


def sounds_of_event(event: events.Event, battle: Battle) -> Iterator[Sound]:
    match event:
        case events.Began(move=move, targets=targets) if move.aim != "self":
            swung = move.kind == "strike" and move.aim == "foe" and targets
            yield _once("battle_warn" if move.heavy else "battle_swing" if swung else "battle_cast")
        case events.Hurt(target=target, manner="plain") if battle.fighters[target].friendly:
            yield _once("battle_heavy" if is_hard(event, battle.fighters[target]) else "battle_hurt")
        case events.Hurt(manner=manner):
            yield _once(BLOWS[manner])
        case events.Healed():
            yield _once("battle_heal")
        case events.Marked(status=status):
            yield _once(STATUSES.get(status, "battle_ail"))
        case events.FighterFell(target=target) if battle.fighters[target].friendly:
            yield _once("battle_fall")
        case events.FighterFell(target=target):
            yield _once("battle_relight" if battle.fighters[target].relit else "battle_warn")
        case events.Cornered():
            yield _once("battle_warn")

"""What each event of a fight sounds like. Each is heard once a tick, however many were hit."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.scenes.rpg.battle.sim import events
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.view.sprites import FighterSprite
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
    "shielded": "battle_block",
}
STATUSES = {"guard": "battle_guard", "shelter": "battle_guard", "bold": "battle_bold"}

_once = partial(Sound, rest=1)


def is_hard(blow: events.Hurt, victim: Fighter) -> bool:
    return blow.amount >= victim.stats.hp * HARD_BLOW or blow.manner == "lucky"


def sounds_of_event(event: events.Event, sprites: Sequence[FighterSprite]) -> Iterator[Sound]:
    match event:
        case events.Began(move=move, targets=targets) if move.aim != "self":
            swung = move.kind == "strike" and move.aim == "foe" and targets
            yield _once("battle_warn" if move.grave else "battle_swing" if swung else "battle_cast")
        case events.Hurt(target=target, manner="plain") if sprites[target].fighter.friendly:
            yield _once("battle_heavy" if is_hard(event, sprites[target].fighter) else "battle_hurt")
        case events.Hurt(manner=manner):
            yield _once(BLOWS[manner])
        case events.Healed():
            yield _once("battle_heal")
        case events.Marked(status=status):
            yield _once(STATUSES.get(status, "battle_ail"))
        case events.FighterFell(target=target):
            fate = sprites[target].fate
            if sound := fate.sound if fate else "battle_fall":
                yield _once(sound)
        case events.ChargeBroken() | events.Exploded():
            yield _once("battle_heavy")
        case events.Shifted():
            yield _once("battle_bold")
        case events.Cornered():
            yield _once("battle_warn")

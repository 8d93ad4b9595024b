"""What the field sounds like. A crowd makes each sound only so often."""

from collections.abc import Iterator
from functools import partial

from game.scenes.rts.sim.commands import Command, PlaceUnits, UseAbility
from game.scenes.rts.sim.events import (
    BlowEnded,
    Bought,
    Clashed,
    Decided,
    Event,
    ForceUsed,
    GuardBroken,
    Gusted,
    Joined,
    LampLit,
    Shocked,
    Slammed,
    StageBegan,
    UnitFell,
    WaveAnnounced,
)
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, Role
from game.ui.sounds import Sound

SQUAD_PITCH: dict[Role | None, float] = {
    None: 1,
    "swarm": 5 / 4,
    "heavy": 5 / 6,
    "ranged": 3 / 2,
    "shock": 3 / 4,
}
FORCE_SOUNDS = {
    "pull": "field_pull",
    "charge": "field_charge",
    "gust": "field_blast",
    "shock": "field_thunder",
    "roll": "field_slam",
}
DEVICE_SOUNDS = {
    "sluice": Sound("field_splash", 0.5),
    "bell": Sound("field_toll"),
    "cask": Sound("field_thunder", 0.7),
}
CHEERED = 10
"""A blow that beats so many."""
_spaced = partial(Sound, rest=4)
_climbing = partial(_spaced, notes=6)


def sounds_of_command(command: Command) -> Iterator[Sound]:
    match command:
        case PlaceUnits(foe=foe):
            yield Sound("field_attack" if foe else "field_move")
        case UseAbility(role):
            yield _spaced("field_rouse", SQUAD_PITCH[role], 0.6)


def sounds_of_event(event: Event, tick: int) -> Iterator[Sound]:
    match event:
        case Clashed(_, blows, shots):
            if blows:
                yield _spaced("field_blow", 0.85 + tick % 7 * 0.05, min(0.7, 0.3 + blows * 0.05))
            if shots:
                yield _spaced("field_shot", 0.9 + tick % 5 * 0.06, 0.4)
        case ForceUsed(_, push, source):
            yield _spaced(FORCE_SOUNDS[push.force.shape], volume=1.0 if push.team == LIGHT else 0.5)
            if source in DEVICE_SOUNDS:
                yield DEVICE_SOUNDS[source]
        case Slammed():
            yield _spaced("field_slam", 0.9 + tick % 4 * 0.1)
        case GuardBroken():
            yield _spaced("field_crack")
        case BlowEnded(_, team, _, felled) if team == LIGHT and felled >= CHEERED:
            yield _spaced("field_stage", 1.5, 0.7)
            yield _spaced("field_toll", 1.5, min(1.0, felled / (3 * CHEERED)))
        case Bought(_, team) if team == LIGHT:
            yield _spaced("field_lamp", 1.5, 0.7)
        case Shocked(_, _, kind):
            yield _spaced("field_shock", *((0.5, 1.0) if kind.role == "boss" else (1.0, 0.6)))
        case UnitFell(_, _, True):
            yield _spaced("field_splash")
            yield Sound("field_relit", volume=0.6, rest=1, notes=8)
        case UnitFell(_, kind) if not kind.cost:
            yield _spaced("field_snuffed")
        case UnitFell(_, kind) if kind.team == SHADOW:
            yield _climbing("field_relit", volume=0.5)
        case UnitFell():
            yield _spaced("field_fall", volume=0.5)
        case Joined(_, team, stray) if team == LIGHT:
            yield _climbing("field_join", volume=0.8 if stray else 0.25)
        case LampLit(_, team) if team == LIGHT:
            yield _spaced("field_lamp")
        case WaveAnnounced():
            yield _spaced("field_wave")
        case StageBegan(number) if number:
            yield _spaced("field_stage")
        case Gusted():
            yield _spaced("field_gust")
        case Decided(won):
            yield _spaced("field_won" if won else "field_lost")

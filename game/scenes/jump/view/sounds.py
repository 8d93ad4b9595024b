"""What each event of a run sounds like."""

from collections.abc import Iterator

from game.scenes.jump.sim import messages
from game.scenes.jump.sim.blocks import Behaviour
from game.scenes.jump.sim.messages import Event, Landed
from game.ui.sounds import Sound, Stop, pentatonic

HIGHEST_NOTE = 10
RESTS = {
    "tea": "jump_rest_tea",
    "drum": "jump_rest_drum",
    "shrine": "jump_rest_shrine",
    "bell": "jump_rest_bell",
}


def combo_pitch(combo: int) -> float:
    return pentatonic(min(combo - 1, HIGHEST_NOTE))


def sounds_of_event(event: Event) -> Iterator[Sound | Stop]:
    if isinstance(event, messages.TookOff | messages.ChargeCancelled | messages.Fell):
        yield Stop("jump_charge")
    match event:
        case messages.ChargeBegan():
            yield Sound("jump_charge")
        case messages.TookOff(charge):
            yield Sound("jump_leap", pitch=1.2 - 0.4 * charge)
        case Landed():
            yield from _landing(event)
        case messages.Rested(block):
            yield Sound(RESTS[block.stone.look.name])
        case messages.Fell(landing) if landing.outcome.topples:
            yield Sound("jump_topple")
        case messages.Returned():
            yield Sound("jump_return")
        case messages.Arrived():
            yield Sound("jump_arrive")


def _landing(event: Landed) -> Iterator[Sound]:
    stone = event.landing.block.stone
    yield Sound("jump_land", pitch=0.85 + 0.07 * stone.size + 0.1 * stone.look.round)
    if event.combo:
        yield Sound("jump_centre", pitch=combo_pitch(event.combo))
    if stone.checkpoint and event.points:
        yield Sound("jump_checkpoint")
    if stone.look.behaviour is Behaviour.SINKS:
        yield Sound("jump_sink")

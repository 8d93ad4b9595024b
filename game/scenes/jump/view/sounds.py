"""What each event of a run sounds like."""

from collections.abc import Iterator, Mapping

from game.scenes.jump.sim import events
from game.scenes.jump.sim.blocks import Behaviour
from game.scenes.jump.sim.events import Event, Landed
from game.scenes.jump.view.scenery import BlockStyle
from game.ui.sounds import Sound, Stop, pentatonic

HIGHEST_NOTE = 10


def combo_pitch(combo: int) -> float:
    return pentatonic(min(combo - 1, HIGHEST_NOTE))


def sounds_of_event(event: Event, looks: Mapping[str, BlockStyle]) -> Iterator[Sound | Stop]:
    if isinstance(event, events.TookOff | events.ChargeCancelled | events.Fell):
        yield Stop("jump_charge")
    match event:
        case events.ChargeBegan():
            yield Sound("jump_charge")
        case events.TookOff(charge):
            yield Sound("jump_leap", pitch=1.2 - 0.4 * charge)
        case Landed():
            yield from _landing(event)
        case events.Rested(block) if sound := looks[block.stone.look.name].sound:
            yield Sound(sound)
        case events.Fell(landing) if landing.outcome.topples:
            yield Sound("jump_topple")
        case events.Woke():
            yield Sound("jump_best")
        case events.Returned():
            yield Sound("jump_return")
        case events.Arrived():
            yield Sound("jump_arrive")


def _landing(event: Landed) -> Iterator[Sound]:
    stone = event.landing.block.stone
    yield Sound("jump_land", pitch=0.85 + 0.07 * stone.size + 0.1 * stone.look.round)
    if stone.note:
        yield Sound("jump_rest_bell", pitch=pentatonic(stone.note - 1))
    elif event.combo:
        yield Sound("jump_centre", pitch=combo_pitch(event.combo))
    if stone.checkpoint and event.points:
        yield Sound("jump_checkpoint")
    if stone.look.behaviour is Behaviour.SINKS:
        yield Sound("jump_sink")

"""What each event of a run sounds like."""

from game.scenes.jump.sim import messages
from game.scenes.jump.sim.blocks import Behaviour
from game.scenes.jump.sim.messages import Event, Landed
from game.ui.audio import Audio

PENTATONIC = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3)
HIGHEST_NOTE = 10
RESTS = {
    "tea": "jump_rest_tea",
    "drum": "jump_rest_drum",
    "shrine": "jump_rest_shrine",
    "bell": "jump_rest_bell",
}


def combo_pitch(combo: int) -> float:
    octave, step = divmod(min(combo - 1, HIGHEST_NOTE), len(PENTATONIC))
    return PENTATONIC[step] * (1 << octave)


def sound(audio: Audio, event: Event) -> None:
    if isinstance(event, messages.TookOff | messages.ChargeCancelled | messages.Fell):
        audio.stop("jump_charge")
    match event:
        case messages.ChargeBegan():
            audio.play("jump_charge")
        case messages.TookOff(charge):
            audio.play("jump_leap", pitch=1.2 - 0.4 * charge)
        case Landed():
            _land(audio, event)
        case messages.Rested(block):
            audio.play(RESTS[block.stone.look.name])
        case messages.Fell(landing) if landing.outcome.topples:
            audio.play("jump_topple")
        case messages.Returned():
            audio.play("jump_return")
        case messages.Arrived():
            audio.play("jump_arrive")


def _land(audio: Audio, event: Landed) -> None:
    stone = event.landing.block.stone
    audio.play("jump_land", pitch=0.85 + 0.07 * stone.size + 0.1 * stone.look.round)
    if event.combo:
        audio.play("jump_centre", pitch=combo_pitch(event.combo))
    if stone.checkpoint and event.points:
        audio.play("jump_checkpoint")
    if stone.look.behaviour is Behaviour.SINKS:
        audio.play("jump_sink")

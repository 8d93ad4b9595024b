"""What the map sounds like."""

from collections.abc import Iterator, Mapping

from game.campaign.verbs import Verb
from game.scenes.rpg.sim.actor import Actor
from game.scenes.rpg.sim.events import Cue
from game.ui.sounds import Sound

SOUNDS = {
    "balked": "rpg_balk",
    "ambush": "rpg_encounter",
    "refused": "rpg_balk",
    "solved": "rpg_solved",
    "rewound": "rpg_rewind",
}
"""For cues that are not verbs, which name their own."""


def sounds_of_event(cue: Cue, verbs: Mapping[str, type[Verb]]) -> Iterator[Sound]:
    verb = verbs.get(cue.kind)
    if name := verb.sound if verb else SOUNDS.get(cue.kind):
        yield Sound(name)


def footstep(walker: Actor) -> Sound:
    return Sound("rpg_step", pitch=1 + walker.paces % 2 * 0.15, volume=0.6)

"""What a script's steps do to a story's progress, with no staging."""

from game.campaign.progress import Progress
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.script import Action, Branch, Line, Script
from game.scenes.rpg.sim.verbs import verb_of


def apply(catalogue: Catalogue, progress: Progress, action: Action) -> Progress:
    return verb_of(action).change(catalogue, progress)


def unfold(script: Script, progress: Progress) -> Script:
    """Settle any branches at the head of a script, so that it begins with a line or an action."""
    while script and isinstance(branch := script[0], Branch):
        script = (branch.then if holds(branch.condition, progress) else branch.otherwise) + script[1:]
    stops = script and isinstance(script[0], Action) and script[0].verb == "stop"
    return () if stops else script


def outcome(
    catalogue: Catalogue, progress: Progress, script: Script, decline: bool = False
) -> Progress | None:
    """Where the script ends up, or None if that is still in the player's hands.

    With `decline`, a question is given any answer that changes nothing, such as no to another bet.
    """
    while script := unfold(script, progress):
        step, script = script[0], script[1:]
        if isinstance(step, Line) and step.options:
            ends = (outcome(catalogue, progress, option.then + script) for option in step.options)
            return progress if decline and progress in ends else None
        if isinstance(step, Action):
            if verb_of(step).uncertain:
                return None
            progress = apply(catalogue, progress, step)
    return progress

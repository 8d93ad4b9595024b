"""What a script could still do for the story, so that the bot goes back only for something new."""

from game.campaign.progress import Progress
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.sim import effects
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.script import LEGS, Action, Line, Script

Gains = frozenset[object]


def gains(catalogue: Catalogue, progress: Progress, script: Script) -> Gains:
    """The flags and variables that some way through it would change, short of leaving the map."""
    start, found = progress, set[object]()
    while script := effects.unfold(script, progress):
        step, script = script[0], script[1:]
        if isinstance(step, Action) and step.verb in ("warp", *LEGS):
            break
        if isinstance(step, Action):
            progress = effects.apply(catalogue, progress, step)
        elif isinstance(step, Line) and step.options:
            offered = (option for option in step.options if holds(option.condition, progress))
            found.update(*(gains(catalogue, progress, option.then + script) for option in offered))
            break
    return frozenset(
        found | (progress.flags - start.flags) | (progress.variables.items() - start.variables.items())
    )


def best_option(catalogue: Catalogue, progress: Progress, line: Line) -> int:
    """The first that gets anywhere, as one who has understood a riddle would choose, or else the first."""
    useful = (index for index, option in enumerate(line.options) if gains(catalogue, progress, option.then))
    return next(useful, 0)

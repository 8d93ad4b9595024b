"""What a script's steps do to a story's progress, with no staging."""

from dataclasses import replace
from typing import cast

from game.campaign.progress import Facing, Leg, Place, Progress
from game.scenes.rpg.party.sim import bag, members
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.script import Action, Branch, Line, Script


def apply(catalogue: Catalogue, progress: Progress, action: Action) -> Progress:
    match action.verb, action.words:
        case "give", (item, count):
            return bag.give(progress, item, int(count))
        case "take", (item, count):
            return bag.take(progress, item, int(count))
        case "money", (coins,):
            return bag.pay(progress, int(coins))
        case "heal", _:
            return members.heal(progress)
        case "join", (character,):
            return members.join(catalogue, progress, character)
        case "leave", (character,):
            return members.leave(progress, character)
        case "set", flags:
            return replace(progress, flags=progress.flags.union(flags))
        case "clear", flags:
            return replace(progress, flags=progress.flags.difference(flags))
        case "warp", (name, spawn, facing):
            return replace(progress, place=Place(name, spawn, facing=cast(Facing, facing or "down")))
        case (("crossing" | "field" | "ending") as kind, names):
            return replace(progress, itinerary=(*progress.itinerary, Leg(kind, *names)))
    return progress


def unfold(script: Script, progress: Progress) -> Script:
    """Settle any branches at the head of a script, so that it begins with a line or an action."""
    while script and isinstance(branch := script[0], Branch):
        script = (branch.then if holds(branch.condition, progress) else branch.otherwise) + script[1:]
    stops = script and isinstance(script[0], Action) and script[0].verb == "stop"
    return () if stops else script


def outcome(catalogue: Catalogue, progress: Progress, script: Script) -> Progress | None:
    """Where the script ends up, or None if that is still in the player's hands."""
    while script := unfold(script, progress):
        step, script = script[0], script[1:]
        if (isinstance(step, Line) and step.options) or (isinstance(step, Action) and step.verb == "battle"):
            return None
        if isinstance(step, Action):
            progress = apply(catalogue, progress, step)
    return progress

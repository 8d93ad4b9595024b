"""The story's rules between scenes: what an outcome changes, and which scene comes next."""

from dataclasses import replace

from game.campaign.progress import Progress
from game.campaign.registry import legs
from game.campaign.requests import Departed, Outcome, Request, Walk


def next_request(progress: Progress, assist: bool) -> Request:
    if not progress.itinerary:
        return Walk(progress, seed=progress.seed, assist=assist)
    leg = progress.itinerary[0]
    return legs()[leg.kind].request_type.from_leg(leg, progress).assisted(assist)


def apply_outcome(progress: Progress, outcome: Outcome, seconds: float = 0.0) -> Progress:
    """`seconds` is how long the leg took; the RPG keeps its own time."""
    if isinstance(outcome, Departed):
        return outcome.progress
    tally = replace(progress.tally, seconds=progress.tally.seconds + seconds)
    return outcome.applied(
        replace(progress, itinerary=progress.itinerary[1:], tally=tally), progress.itinerary[0]
    )

"""The story's rules between scenes: what an outcome changes, and which scene comes next."""

from dataclasses import replace

from game.campaign.progress import Progress
from game.campaign.requests import Crossed, Departed, Ending, Field, FieldWon, Jump, Outcome, Request, Walk

GREATEST_BONUS = 0.4
COINS_PER_SURVIVOR = 2


def next_request(progress: Progress, assist: bool) -> Request:
    if not progress.itinerary:
        return Walk(progress, seed=progress.seed, assist=assist)
    leg = progress.itinerary[0]
    if leg.kind == "crossing":
        return Jump(crossing=leg.name, seed=progress.seed, assist=assist)
    if leg.kind == "field":
        party = tuple(member.id for member in progress.party)
        return Field(
            leg.name, story=True, party=party, bonus=progress.bonus, seed=progress.seed, assist=assist
        )
    return Ending(progress)


def apply_outcome(progress: Progress, outcome: Outcome, seconds: float = 0.0) -> Progress:
    """`seconds` is how long the leg took; the RPG keeps its own time."""
    if isinstance(outcome, Departed):
        return outcome.progress
    leg, tally = progress.itinerary[0], replace(progress.tally, seconds=progress.tally.seconds + seconds)
    progress = replace(progress, itinerary=progress.itinerary[1:], tally=tally)
    if isinstance(outcome, Crossed):
        tally = replace(
            tally,
            wisps=tally.wisps + outcome.wisps,
            centres=tally.centres + outcome.centres,
            falls=tally.falls + outcome.falls,
        )
        return replace(progress, bonus=min(outcome.bonus, GREATEST_BONUS), tally=tally)
    if isinstance(outcome, FieldWon):
        return replace(
            progress,
            bonus=0.0,
            money=progress.money + outcome.survivors * COINS_PER_SURVIVOR,
            survivors={**progress.survivors, leg.name: outcome.survivors},
            tally=replace(tally, beacons=tally.beacons + 1, lamps=tally.lamps + outcome.lamps),
        )
    return progress

"""The three medals of a crossing."""

from game.scenes.jump.sim.simulation import Attempt

MEDALS = ("dry", "true", "keen")


def medals_won(run: Attempt, centres_wanted: int) -> tuple[str, ...]:
    tally = run.tally
    earned = (tally.falls == 0, tally.centres >= centres_wanted, run.route.missed_nothing(run.rests))
    return tuple(medal for medal, won in zip(MEDALS, earned, strict=True) if won)

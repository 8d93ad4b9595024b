"""Plays a challenge's presses on a run of its own."""

from game.scenes.jump.sim.blocks import SINK_TICKS
from game.scenes.jump.sim.challenge import Challenge
from game.scenes.jump.sim.commands import BeginCharge, ReleaseCharge
from game.scenes.jump.sim.events import Event
from game.scenes.jump.sim.leaps import LeapLog
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.sim.timing import ticks_in


class Ghost:
    def __init__(self, challenge: Challenge, start_tick: int = 0) -> None:
        """It begins its first press at `start_tick`."""
        self.run = Attempt(challenge.course)
        self._leaps = iter(LeapLog(challenge.leaps))
        self._next = next(self._leaps, None)
        # Nothing near the start depends on time, so the race need not wait as long as its setter did.
        if self._next:
            self._next = self._next._replace(stay_ticks=start_tick + ticks_in(self._next.held_ms))

    def run_until(self, tick: int) -> list[Event]:
        events: list[Event] = []
        while (moment := self._next_moment()) is not None and moment <= tick:
            events += self.run.run_until(moment)
            if moment == self._next_moment():
                events += self._act()
        return events + self.run.run_until(tick)

    def _next_moment(self) -> int | None:
        """When the ghost next lands, presses or lets go."""
        run, leap = self.run, self._next
        if run.status is Status.JUMP and run.jump:
            return run.jump.end_tick
        if leap is None or run.over:
            return None
        lead = ticks_in(leap.held_ms) if run.status is Status.IDLE else 0
        return run.settled_tick + max(0, leap.stay_ticks - lead)

    def _act(self) -> list[Event]:
        assert self._next is not None
        if self.run.status is Status.IDLE:
            return self.run.obey([BeginCharge()])
        held_ms, self._next = self._next.held_ms, next(self._leaps, None)
        return self.run.obey([ReleaseCharge(held_ms)])


def final_score(challenge: Challenge) -> int:
    """Worked out from the presses: a link has no score in it to trust."""
    ghost = Ghost(challenge)
    longest_jump = 4 * SINK_TICKS
    ghost.run_until(longest_jump * (len(LeapLog(challenge.leaps)) + 1))
    return ghost.run.tally.score

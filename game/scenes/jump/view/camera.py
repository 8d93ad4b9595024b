"""Where the camera looks: between the piece and the next block, or at the miss that ended a run."""

from game.core.easing import smooth
from game.core.geometry import Point
from game.scenes.jump.sim.blocks import RIDE_TICKS
from game.scenes.jump.sim.events import Docked, Event, Fell, Landed, Returned
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.sim.timing import ticks_in
from game.scenes.jump.view.iso import charted

GLIDE_TICKS = ticks_in(800)
HASTE = 0.7
"""Below 1 a glide is quicker at its start, so that the next jump can be judged early."""
CARD_ROOM = 26
"""How far the camera moves aside for the card that ends a run."""


class JumpCamera:
    def __init__(self, run: Attempt) -> None:
        self._run = run
        self._start = self._end = self._midpoint()
        self._began = -GLIDE_TICKS
        self._riding = False

    @property
    def resting(self) -> bool:
        return self._run.tick - self._began > GLIDE_TICKS and not self._riding

    def at(self, tick: float) -> Point:
        if self._riding:
            return self._start.blend(self._end, smooth((tick - self._began) / RIDE_TICKS))
        return self._start.blend(self._end, smooth(((tick - self._began) / GLIDE_TICKS) ** HASTE))

    def react(self, event: Event) -> None:
        if isinstance(event, Returned | Docked) or (
            isinstance(event, Landed) and event.landing.outcome.advances
        ):
            self._head_for(self._midpoint())
        elif isinstance(event, Fell) and self._run.over:
            x, y = charted(event.landing.place).blend(charted(event.landing.block.centre), 0.5)
            self._head_for(Point(x, y + CARD_ROOM))

    def _head_for(self, point: Point) -> None:
        tick = self._run.tick
        self._start, self._end, self._began = self.at(tick), point, tick
        self._riding = self._run.status is Status.CARRIED

    def _midpoint(self) -> Point:
        run = self._run
        here, ahead = charted(run.current.centre), charted((run.target or run.current).centre)
        if run.other_target:
            between = ahead.blend(charted(run.other_target.centre), 0.5)
            return Point(between.x, (here.y + between.y) / 2)
        return here.blend(ahead, 0.5)

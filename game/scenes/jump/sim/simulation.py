"""One attempt at a course.

Two numbers a jump decide a run: how many ticks the piece stayed, and how many milliseconds it was pressed.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from enum import Enum
from itertools import islice
from math import ceil

from game.core.easing import smooth
from game.core.replay import digest_of
from game.scenes.jump.request import WISP
from game.scenes.jump.sim import events
from game.scenes.jump.sim.blocks import MOORING_TICKS, REST_TICKS, RIDE_TICKS, SINK_TICKS, Behaviour, Block
from game.scenes.jump.sim.commands import (
    BeginCharge,
    CancelCharge,
    Choose,
    Command,
    ReleaseCharge,
    Resume,
    UseAssist,
)
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.events import Event
from game.scenes.jump.sim.flight import JumpArc, Point3, hold_to_reach
from game.scenes.jump.sim.landing import Landing, LandingKind, judge
from game.scenes.jump.sim.leaps import Leap, LeapLog
from game.scenes.jump.sim.piece import FULL_CHARGE_MS, charge_of
from game.scenes.jump.sim.route import ChosenWays
from game.scenes.jump.sim.score import Score
from game.scenes.jump.sim.timing import TICK_RATE, ticks_in

RETURN_TICKS = ticks_in(1500)
BLOCKS_KEPT = 12


class Status(Enum):
    IDLE = "idle"
    PRESSED = "pressed"
    JUMP = "jump"
    DEAD = "dead"
    CARRIED = "carried"


@dataclass(frozen=True, slots=True)
class CurrentJump:
    flight: JumpArc
    landing: Landing
    held_ms: int
    start_tick: int
    end_tick: int


class Attempt:
    status: Status
    _ahead: Iterator[Block]
    passed: deque[Block]
    target: Block | None
    """None once the last stone of a crossing is reached."""
    other_target: Block | None
    """At a fork, the first block of the way that is not chosen."""
    jump: CurrentJump | None
    """The latest jump, kept after it lands."""
    fall: Landing | None
    arrived_tick: int
    """When the piece reached this block."""
    settled_tick: int
    """When it last came down, or began to fall."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.tick = self.pressed_tick = self.rests = 0
        self.tally, self.route = Score(), ChosenWays(course)
        self.leaps = LeapLog()
        self._checkpoint = 0
        self._stand_on_checkpoint()

    @property
    def current(self) -> Block:
        return self.passed[-1]

    @property
    def targets(self) -> list[Block]:
        """The blocks that can be jumped to: two at a fork."""
        return [block for block in (self.target, self.other_target) if block]

    @property
    def grounded(self) -> bool:
        return self.status in (Status.IDLE, Status.PRESSED, Status.CARRIED)

    @property
    def falling(self) -> bool:
        """In the air, on a jump that will miss."""
        if self.status is not Status.JUMP or self.jump is None:
            return False
        return (
            not self.jump.landing.outcome.advances and self.jump.landing.outcome is not LandingKind.SAME_BLOCK
        )

    @property
    def over(self) -> bool:
        return self.target is None or (self.status is Status.DEAD and self.course.endless)

    @property
    def bonus_waiting(self) -> bool:
        return self.current.stone.look.bonus > 0 and self.current.index > self.tally.last_rested

    def step(self, commands: Sequence[Command]) -> list[Event]:
        return self.obey(commands) + self.run_until(self.tick + 1)

    def obey(self, commands: Sequence[Command]) -> list[Event]:
        """The first half of a step. It takes no time, so a scene may do it as the input arrives."""
        happened: list[Event] = []
        for command in commands:
            match command, self.status:
                case BeginCharge(), Status.IDLE if not self.over:
                    self.status, self.pressed_tick = Status.PRESSED, self.tick
                    happened.append(events.ChargeBegan())
                case ReleaseCharge(held_ms), Status.PRESSED:
                    happened.append(self._take_off(min(max(held_ms, 0), FULL_CHARGE_MS)))
                case CancelCharge(), Status.PRESSED:
                    self.status = Status.IDLE
                    happened.append(events.ChargeCancelled())
                case UseAssist(), _ if not self.course.endless:
                    self.course = replace(self.course, assisted=True)
                case Choose(leftward), Status.IDLE:
                    self._choose(leftward)
                case Resume(), Status.IDLE if self.can_resume(command):
                    self._resume(command)
        return happened

    def run_until(self, tick: int) -> list[Event]:
        happened: list[Event] = []
        while (due := self._next_due()) and due[0] <= tick:
            self.tick, happen = due
            happened += happen()
        self.tick = tick
        return happened

    def digest(self) -> str:
        clocks = (self.tick, self.pressed_tick, self.settled_tick)
        place = (self.current.index, self._footing, self._caught_drift)
        route = filter(None, (self.route.detours, self.route.woken))
        return digest_of(self.status.value, clocks, place, self.tally, self.leaps.packed.hex(), *route)

    def saved(self) -> Resume:
        """A jump is decided at its release, so a miss counts from then."""
        tally, route = replace(self.tally), self.route
        if self.falling:
            tally.fall(self.course.fall_cost)
        elif self.status is Status.JUMP or self.current.index != self._checkpoint:
            tally.combo = 0
        detours, woken = tuple(route.detours), tuple(route.woken)
        return Resume(self._checkpoint, tally, self.rests, detours, woken, self.course.assisted)

    def can_resume(self, saved: Resume) -> bool:
        """A save may come from another edition of the course."""
        stones = self.course.stones_by(saved.detours)
        places = range(len(stones) - 1)
        fits = saved.checkpoint in places and all(index in places for index in saved.woken)
        sane = min(astuple(saved.tally)) >= 0 and saved.tally.centres <= len(stones)
        return fits and sane and stones[saved.checkpoint].firm

    def current_at(self, tick: float) -> Block:
        """The block underfoot. A drifting leaf glides back to its mooring once it is stood on."""
        if self.status is Status.CARRIED:
            left = 1 - smooth((tick - self.arrived_tick) / RIDE_TICKS)
            return self.current.shifted(-self.current.stone.carries * left)
        adrift = max(0.0, 1 - (tick - self.arrived_tick) / MOORING_TICKS)
        return self.current.shifted(self._caught_drift * adrift * adrift)

    def target_at(self, tick: float) -> Block:
        """The next block, wherever it has drifted to."""
        assert self.target is not None
        return self.target.shifted(self.target.drift_at(tick - self.arrived_tick))

    def standing_at(self, tick: float) -> Point3:
        x, y, z = self.current_at(tick).centre
        return Point3(x + self._footing[0], y, z + self._footing[1])

    def preview(self, tick: int, held_ms: int) -> CurrentJump:
        """The jump that a release at `tick` makes."""
        assert self.target is not None
        flight = JumpArc.aimed(self.standing_at(tick), self.target.centre, held_ms, self.target.stone.wind)

        def tick_down_at(height: float) -> int:
            return tick + ceil(TICK_RATE * flight.seconds_to(height))

        target = self.target_at(tick_down_at(self.target.centre.y))
        landing = judge(flight, self.current, target, self.course.centre_radius)
        return CurrentJump(flight, landing, held_ms, tick, tick_down_at(landing.place.y))

    def perfect_hold(self) -> int:
        """The press that, begun now, comes down nearest the target's centre."""
        assert self.target is not None
        held_ms = 0
        # Where a leaf will be depends on the press, so on a leaf or toward one the guess is refined.
        moving = Behaviour.DRIFTS in (self.current.stone.look.behaviour, self.target.stone.look.behaviour)
        for _ in range(6 if moving else 1):
            tick = self.tick + ticks_in(held_ms)
            aim = self.target_at(self.preview(tick, held_ms).end_tick)
            held_ms = round(hold_to_reach(self.standing_at(tick), aim.centre, aim.stone.wind))
        return held_ms

    def _next_due(self) -> tuple[int, Callable[[], list[Event]]] | None:
        if self.status is Status.JUMP and self.jump:
            return self.jump.end_tick, self._come_down
        if self.status is Status.DEAD:
            return None if self.course.endless else (self.settled_tick + RETURN_TICKS, self._return)
        if self.status is Status.CARRIED:
            return self.arrived_tick + RIDE_TICKS, self._dock
        if self.bonus_waiting:
            return self.settled_tick + REST_TICKS, self._rest
        if self.current.stone.look.behaviour is Behaviour.SINKS:
            return self.settled_tick + SINK_TICKS, self._sink
        return None

    def _choose(self, leftward: bool) -> None:
        if self.other_target and self.other_target.stone.leftward == leftward:
            self.route.switch(self.current.index)
            self._ahead = islice(self.route.blocks(), self.current.index + 1, None)
            self._look_ahead()

    def _resume(self, saved: Resume) -> None:
        self.course = replace(self.course, assisted=self.course.assisted or saved.assisted)
        self.tally, self.rests, self._checkpoint = replace(saved.tally), saved.rests, saved.checkpoint
        self.route = ChosenWays(self.course, saved.detours, saved.woken)
        self._stand_on_checkpoint()

    def _look_ahead(self) -> None:
        self.target, self.other_target = next(self._ahead, None), self.route.other_way(self.current)

    def _take_off(self, held_ms: int) -> Event:
        self.leaps.append(Leap(self.tick - self.settled_tick, held_ms))
        self.status, self.jump = Status.JUMP, self.preview(self.tick, held_ms)
        return events.TookOff(charge_of(held_ms))

    def _come_down(self) -> list[Event]:
        assert self.jump is not None
        landing = self.jump.landing
        if landing.outcome.advances:
            return self._advance(landing)
        if self.falling:
            return self._die(landing)
        self._settle(landing)
        self.tally.combo = 0
        return [events.Landed(landing, points=0, wisps=0, combo=0)]

    def _advance(self, landing: Landing) -> list[Event]:
        assert self.target is not None
        self._caught_drift = self.target.drift_at(self.tick - self.arrived_tick)
        self.passed.append(self.target.berth)
        self.arrived_tick = self.tick
        self._look_ahead()
        self._settle(landing)
        stone = self.current.stone
        if stone.carries:
            self.status = Status.CARRIED
        if stone.checkpoint or (self.course.assisted and stone.firm):
            self._checkpoint = self.current.index
        centred = landing.outcome is LandingKind.CENTRE
        points, wisps = self.tally.land(self.current.index, centred)
        happened: list[Event] = [events.Landed(landing, points, wisps, self.tally.combo)]
        for prize in (
            self.course.centre_prize if centred and points else None,
            self.route.wake(self.current),
        ):
            if prize:
                self.tally.wisps += prize.count * (prize.kind == WISP)
                happened.append(events.Woke(prize))
        if stone.springs and self.target:
            happened.append(self._take_off(self.perfect_hold()))
        return happened if self.target else [*happened, events.Arrived()]

    def _dock(self) -> list[Event]:
        self.status, self.arrived_tick, self.settled_tick = Status.IDLE, self.tick, self.tick
        return [events.Docked()]

    def _settle(self, landing: Landing) -> None:
        self.status, self.settled_tick = Status.IDLE, self.tick
        self._footing = (landing.place.x - landing.block.centre.x, landing.place.z - landing.block.centre.z)

    def _rest(self) -> list[Event]:
        self.rests += 1
        points, wisps = self.tally.rest(self.current.index, self.current.stone.look.bonus)
        return [events.Rested(self.current, points, wisps)]

    def _sink(self) -> list[Event]:
        return self._die(Landing(LandingKind.SUNK, self.standing_at(self.tick), self.current))

    def _die(self, landing: Landing) -> list[Event]:
        self.status, self.fall, self.settled_tick = Status.DEAD, landing, self.tick
        return [events.Fell(landing, self.tally.fall(self.course.fall_cost))]

    def _return(self) -> list[Event]:
        self._stand_on_checkpoint()
        return [events.Returned()]

    def _stand_on_checkpoint(self) -> None:
        self._ahead = self.route.blocks()
        self.passed = deque((each.berth for each in islice(self._ahead, self._checkpoint + 1)), BLOCKS_KEPT)
        self._look_ahead()
        self.status = Status.IDLE
        self.jump = self.fall = None
        self.arrived_tick = self.settled_tick = self.tick
        self._footing = (0.0, 0.0)
        self._caught_drift = 0.0

"""How the piece stands at any instant: squashed, somersaulting, toppling or treading water."""

from collections.abc import Callable
from math import cos, hypot, radians, sin, sqrt, tau
from typing import NamedTuple

from game.core.easing import ease_in, elastic_out, overshoot, smooth
from game.scenes.jump.sim.blocks import SINK_TICKS, Behaviour, Block
from game.scenes.jump.sim.events import ChargeCancelled, Event, Landed, TookOff
from game.scenes.jump.sim.flight import GRAVITY, Point3
from game.scenes.jump.sim.landing import Landing
from game.scenes.jump.sim.piece import CENTRE_HEIGHT, REBOUND_MS, TOPPLE_DEGREES, TOPPLE_MS, charge_of
from game.scenes.jump.sim.simulation import Attempt, CurrentJump, Status
from game.scenes.jump.sim.timing import MS_PER_TICK, TICK_RATE
from game.scenes.jump.view.iso import ACROSS, UP, charted, depth
from game.scenes.jump.view.sprites import SQUASH_PIXELS

FACES = ("calm", "blink", "strain", "glad", "alarm")
LANDING_SQUASH = 0.45
LANDING_MS = 420
TREADING_DEPTH = 1.0
DUCKING_DEPTH = 2.2
PADDLE_CLEARANCE = 0.3
ABYSS = 80
"""Far enough down to be off any screen."""
PADDLE_SECONDS = 0.8
LEAF_DIP = 0.4


class Pose(NamedTuple):
    foot: Point3
    face: str = "calm"
    charge: float = 0.0
    lean: float = 0.0
    """In radians, toward `heading`."""
    heading: tuple[float, float] = (1.0, 0.0)
    waterline: float | None = None
    """Set while water hides whatever is below it."""
    down: bool = False
    """A fall has reached the water or the bank."""

    def at_height(self, height: float) -> Point3:
        """A point on the piece's own axis."""
        out, (x, y, z) = height * sin(self.lean), self.foot
        return Point3(x + self.heading[0] * out, y + height * cos(self.lean), z + self.heading[1] * out)


class PieceAnimator:
    """Poses the piece of one run."""

    def __init__(self, run: Attempt, is_water: Callable[[Point3], bool] | None) -> None:
        """With no `is_water` there is no land either."""
        self.run, self.is_bottomless = run, is_water is None
        self.is_water = is_water or (lambda place: False)
        self._charge = 0.0
        self._spring = (0, 0.0, REBOUND_MS)

    def react(self, event: Event) -> None:
        if isinstance(event, TookOff):
            self._spring = (self.run.tick, event.charge, REBOUND_MS)
        elif isinstance(event, ChargeCancelled):
            self._spring = (self.run.tick, self._charge, REBOUND_MS)
        elif isinstance(event, Landed):
            self._spring = (self.run.tick, LANDING_SQUASH, LANDING_MS)

    def pose(self, tick: float, held_ms: float) -> Pose:
        run, (sprung, amount, spring_ms) = self.run, self._spring
        rebound = amount * (1 - elastic_out((tick - sprung) * MS_PER_TICK / spring_ms))
        self._charge = charge_of(held_ms) if run.status is Status.PRESSED else rebound
        if run.status is Status.JUMP and run.jump:
            return _flying(run.jump, tick, self._charge)
        if run.fall:
            return self._falling(run.fall, (tick - run.settled_tick) / TICK_RATE)
        x, y, z = run.standing_at(tick)
        y -= pressed_pixels(self._charge, run) / UP + leaf_dip(run, tick)
        return Pose(Point3(x, y, z), self._face(tick), self._charge)

    def _face(self, tick: float) -> str:
        run = self.run
        if run.status is Status.PRESSED:
            return "strain"
        if leaf_dip(run, tick) > LEAF_DIP / 4:
            return "alarm"
        if run.target is None or (run.tally.combo and tick - run.settled_tick < TICK_RATE * 0.7):
            return "glad"
        return "blink" if tick % 190 > 182 else "calm"

    def _falling(self, fall: Landing, seconds: float) -> Pose:
        run = self.run
        nearest = min((run.current, fall.block), key=lambda block: block.centre.ground_distance(fall.place))
        waterline, pose = nearest.stone.waterline, Pose(fall.place, "alarm")
        if fall.outcome.topples:
            pose = toppling(fall, seconds)
            seconds = max(0.0, seconds - TOPPLE_MS / 1000)
        x, y, z = pose.at_height(CENTRE_HEIGHT)
        if self.is_bottomless:
            foot = pose.foot._replace(y=pose.foot.y - min(ABYSS, GRAVITY * seconds * seconds / 4))
            return pose._replace(foot=foot, down=foot.y < waterline)
        afloat = self.is_water(Point3(x, waterline, z))
        drop = y - waterline - (0 if afloat else CENTRE_HEIGHT)
        # Half gravity, so that the eye can follow the miss.
        drop_seconds = sqrt(4 * max(drop, 0.05) / GRAVITY)
        if seconds < drop_seconds:
            foot = pose.foot._replace(y=pose.foot.y - GRAVITY * seconds * seconds / 4)
            return pose._replace(foot=foot, waterline=waterline if afloat else None)
        if not afloat:
            return Pose(Point3(x, waterline, z), "alarm", down=True)
        return self._treading(Point3(x, waterline, z), seconds - drop_seconds)

    def _treading(self, splash: Point3, seconds: float) -> Pose:
        """It ducks, bobs up, and paddles into view: across the line of the jump, so as to meet no block."""
        (x, y, z), run = splash, self.run
        risen = (DUCKING_DEPTH - TREADING_DEPTH) * overshoot((seconds - 0.15) / 0.4) + 0.07 * sin(seconds * 4)
        if run.target:
            hidden = max(_hidden_by(block, splash) for block in (run.current, run.target))
            paddled = hidden * smooth((seconds - 0.3) / PADDLE_SECONDS)
            x, z = (x - paddled, z) if run.target.stone.leftward else (x, z + paddled)
        return Pose(Point3(x, y - DUCKING_DEPTH + risen, z), "alarm", waterline=y, down=True)


def _hidden_by(block: Block, place: Point3) -> float:
    """How far along an axis something afloat must go to be seen past the block."""
    if depth(place) <= depth(block.centre):
        return 0.0
    aside = abs(charted(place).x - charted(block.centre).x) / ACROSS
    return max(0.0, block.stone.width + PADDLE_CLEARANCE - aside)


def pressed_pixels(charge: float, run: Attempt) -> int:
    """How far the block underfoot gives. A leaf has little room to."""
    return round(charge * (SQUASH_PIXELS if run.current.stone.look.behaviour is Behaviour.STILL else 2))


def leaf_dip(run: Attempt, tick: float) -> float:
    """How far a sinking leaf has gone down under the piece."""
    if run.current.stone.look.behaviour is not Behaviour.SINKS or not run.grounded:
        return 0.0
    return LEAF_DIP * ease_in((tick - run.settled_tick) / SINK_TICKS)


def _flying(jump: CurrentJump, tick: float, charge: float) -> Pose:
    flight = jump.flight
    duration = flight.seconds_to(jump.landing.place.y)
    seconds = min((tick - jump.start_tick) / TICK_RATE, duration)
    x, y, z = flight.place_at(seconds)
    lean, heading = tau * smooth(seconds / duration), (flight.heading_x, flight.heading_z)
    turned = Pose(Point3(x, y + CENTRE_HEIGHT, z), "glad", charge, lean, heading)
    return turned._replace(foot=turned.at_height(-CENTRE_HEIGHT))


def toppling(fall: Landing, seconds: float) -> Pose:
    """Turns about the nearest point of the block's edge."""
    (x, y, z), block = fall.place, fall.block
    across, along = x - block.centre.x, z - block.centre.z
    if not block.stone.look.round:
        across, along = (across, 0.0) if abs(across) > abs(along) else (0.0, along)
    out_x, out_z = across / hypot(across, along), along / hypot(across, along)
    lean, overhang = radians(TOPPLE_DEGREES) * ease_in(seconds * 1000 / TOPPLE_MS), block.overhang(fall.place)
    drawn_in = overhang * (1 - cos(lean))
    foot = Point3(x - out_x * drawn_in, y - overhang * sin(lean), z - out_z * drawn_in)
    return Pose(foot, "alarm", lean=lean, heading=(out_x, out_z))

"""What a stage asks for. Each goal keeps a score, and says where on the map to look."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import middle_of
from game.scenes.rts.sim.events import Joined
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, TICK_RATE, ticks
from game.scenes.rts.sim.mission import HOME, LAIR, GoalName, Stage
from game.scenes.rts.sim.state import FieldState
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.sim.unit import Order, Unit
from game.scenes.rts.sim.waves import WaveRunner

JUDGING_TICKS = 5
HERDING_REACH, GATHERING_REACH, ESCORT_REACH = 110.0, 75.0, 170.0
PERCENT = 100
LINGER_TICKS = ticks(1.5)


class StageGoal(ABC):
    def __init__(self, state: FieldState, waves: WaveRunner, stage: Stage) -> None:
        self.state, self.waves, self.stage = state, waves, stage
        self.battlefield, self.side = state.battlefield, state.sides[LIGHT]
        self.score, self.total = 0, 1
        self.focus: Point | None = None
        self.failed = False
        self.began = self.battlefield.tick
        self.giant: Unit | None = None
        """The barge or the boss that the goal is about."""
        self.begin()

    @property
    def met(self) -> bool:
        return self.score >= self.total

    def begin(self) -> None:  # noqa: B027
        """Set out whatever the goal needs."""

    @abstractmethod
    def judge(self) -> None:
        """Called every `JUDGING_TICKS`."""

    def saved(self) -> tuple[int, ...]:
        """What a checkpoint must keep."""
        return self.began, self.score, self.total

    def resume(self, saved: tuple[int, ...]) -> None:
        self.began, self.score, total = saved[:3]
        self.total = max(1, total)

    def nearest(self, points: list[Point]) -> Point | None:
        army = self.side.army
        origin = middle_of(army) if army else self.state.places[HOME]
        return min(points, key=origin.distance_to, default=None)


class Herd(StageGoal):
    """Bring so many units to a place, and clear it of foes."""

    def begin(self) -> None:
        self.total, self._lingered = max(1, self.stage.count), 0
        self.focus = self.place = self.state.places[self.stage.places[0]]

    @property
    def met(self) -> bool:
        return self._lingered >= LINGER_TICKS

    def judge(self) -> None:
        teams = [
            unit.team for unit in self.battlefield.near.within(*self.place, HERDING_REACH) if unit.kind.cost
        ]
        self.score = min(self.total, teams.count(LIGHT))
        gathered = self.score == self.total and SHADOW not in teams
        self._lingered = self._lingered + JUDGING_TICKS if gathered else 0


class Gather(StageGoal):
    """Find so many strays."""

    def begin(self) -> None:
        self._at_first = len(self.state.strays)
        self.total = min(self.stage.count or self._at_first, self._at_first)

    def resume(self, saved: tuple[int, ...]) -> None:
        super().resume(saved)
        self._at_first = self.score + len(self.state.strays)

    def judge(self) -> None:
        self.score = min(self.total, self._at_first - len(self.state.strays))
        self.focus = self.nearest([stray.order.goal for stray in self.state.strays])


class Capture(StageGoal):
    """Have lamps on all the named sites at once, or on so many of them."""

    def begin(self) -> None:
        self.sites = [self.state.sites[name] for name in self.stage.places]
        self.total = self.stage.count or len(self.sites)

    def judge(self) -> None:
        wanting = [site.at for site in self.sites if site.team != LIGHT]
        self.score, self.focus = len(self.sites) - len(wanting), self.nearest(wanting)


class HoldOut(StageGoal):
    """Outlast the stage's waves, or its seconds if it has any."""

    def begin(self) -> None:
        self.total = int(self.stage.seconds) or len(self.stage.waves)

    def judge(self) -> None:
        bands = [band for band in self.waves.bands if any(unit.health > 0 for unit in band)]
        if self.stage.seconds:
            self.score = min(self.total, (self.battlefield.tick - self.began) // TICK_RATE)
        else:
            self.score = max(0, self.total - len(self.waves.coming) - len(bands))
        raiders = [unit for band in bands for unit in band if unit.health > 0]
        seen = [unit.position for unit in raiders if self.battlefield.sight.sees(LIGHT, unit)]
        posts = [self.state.places[name] for name in self.stage.places]
        self.focus = self.nearest(seen) or self.nearest(posts)


class Escort(StageGoal):
    """See the barge from the first place through the rest. It waits whenever it is left alone."""

    def begin(self) -> None:
        self.course = [self.state.places[name] for name in self.stage.places]
        self._leg, self.total = 1, PERCENT
        self.barge = self.giant = self.state.barge = self.battlefield.add(
            self.side.roster["barge"], *self.course[0]
        )
        self.waiting = True

    def saved(self) -> tuple[int, ...]:
        return (*super().saved(), self._leg)

    def resume(self, saved: tuple[int, ...]) -> None:
        super().resume(saved)
        self._leg = max(1, min(saved[3], len(self.course) - 1))

    def judge(self) -> None:
        barge = self.barge
        self.focus, self.failed = barge.position, barge.health <= 0
        start, end = self.course[self._leg - 1 : self._leg + 1]
        left = barge.position.distance_to(end)
        self._leg += left < TILE
        gone = self._leg - 1 if left < TILE else self._leg - min(1.0, left / max(1.0, start.distance_to(end)))
        self.score = max(self.score, int(PERCENT * gone / (len(self.course) - 1)))
        if self.met:
            self.state.barge = None
            return
        company = self.battlefield.near.within(barge.x, barge.y, ESCORT_REACH)
        waiting = not any(unit.team == LIGHT and unit.kind.cost for unit in company)
        if not (waiting and self.waiting):
            barge.post_x, barge.post_y = barge.position if waiting else self.course[self._leg]
            barge.resting = barge.settled = False
        self.waiting = waiting


class Boss(StageGoal):
    """Wake the boss at a place, and bring it down. A boss's later phase rises where the last one fell."""

    def begin(self) -> None:
        state, named = self.state, self.stage.boss
        kind = state.setup.kinds[named] if named else state.sides[SHADOW].roster["boss"]
        at = state.places[self.stage.places[0]]
        if named and state.boss:
            at = self.battlefield.terrain.nearest_open(state.boss.x, state.boss.y)
        self.boss = self.giant = state.boss = self.battlefield.add(kind, *at)
        self.total = kind.health
        self.waves.hunt([self.boss])

    def judge(self) -> None:
        self.score, self.focus = self.total - self.boss.health, self.boss.position


class Conquer(StageGoal):
    """Put out the opponent's hearth."""

    def judge(self) -> None:
        lair = self.state.sites[LAIR]
        self.score, self.focus = int(lair.team is None), lair.at


class Endless(StageGoal):
    def judge(self) -> None:
        """The sandbox is never won."""


GOALS: Mapping[GoalName, type[StageGoal]] = {
    "herd": Herd,
    "gather": Gather,
    "capture": Capture,
    "hold": HoldOut,
    "escort": Escort,
    "boss": Boss,
    "conquer": Conquer,
    "brawl": Endless,
}


def gather_strays(state: FieldState) -> None:
    """Strays join when one of the army comes near, in any stage."""
    battlefield, side = state.battlefield, state.sides[LIGHT]
    state.strays = [stray for stray in state.strays if stray.health > 0]
    for stray in state.strays[:]:
        for other in battlefield.near.within(stray.x, stray.y, GATHERING_REACH):
            if other.team == LIGHT and other.kind.cost and other.order.stance != "stray":
                state.strays.remove(stray)
                stray.order = Order("attack", stray.position)
                side.reinforce([stray], otherwise=other.position)
                battlefield.events.append(Joined(stray.position, LIGHT, stray=True))
                break

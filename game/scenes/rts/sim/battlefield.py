"""The units, by id, and the two halves of a tick: preparing it, which changes nothing, and committing it."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from game.core.geometry import Point
from game.scenes.rts.sim import motion
from game.scenes.rts.sim.combat import Combat
from game.scenes.rts.sim.events import Event, UnitFell
from game.scenes.rts.sim.flight import FlightPhysics
from game.scenes.rts.sim.impacts import Impacts
from game.scenes.rts.sim.kinds import LIGHT, TEAMS, Kind
from game.scenes.rts.sim.routes import Routes
from game.scenes.rts.sim.rules import Momentum, RuleSet
from game.scenes.rts.sim.sight import Sight
from game.scenes.rts.sim.slots import Slots, covers, pair_up
from game.scenes.rts.sim.spatial_hash import SpatialHash
from game.scenes.rts.sim.terrain import TILE, FieldTerrain
from game.scenes.rts.sim.unit import Order, Stance, Unit
from game.scenes.rts.sim.unit_ai import THINK_TICKS, UnitAi

SLICE = 64
"""Units prepared between one chance to stop and the next."""
THINKING_SHARE = 0.55
"""Roughly, of the work of preparing a tick."""
CALM_TICKS = 30
RESTING_SPEED = 6.0
HARMLESS = Momentum(harm=0.0, wall_harm=0.0, fling_speed=100.0)
"""For forces under a rule set that has no momentum of its own."""
HEART_SAMPLE = 24

by_id = attrgetter("id")


class Battlefield:
    def __init__(
        self, terrain: FieldTerrain, rules: RuleSet | None = None, near: SpatialHash | None = None
    ) -> None:
        rules = rules or RuleSet()
        self.terrain = terrain
        self.tick = 0
        self.units: dict[int, Unit] = {}
        self.events: list[Event] = []
        self.routes = Routes(terrain)
        self.near = near or SpatialHash(terrain.width, terrain.height)
        self.sight = Sight(terrain)
        self.unit_ai = UnitAi(terrain, self.routes, self.near, self.sight, rules.leash)
        self.impacts = Impacts(FlightPhysics(terrain, self.near, rules.momentum or HARMLESS), self.events)
        self.combat = Combat(self.near, self.impacts if rules.momentum else None)
        self._slots = [Slots(terrain, rules.brink if team == LIGHT else 0.0) for team in TEAMS]
        self.fixtures: list[Unit] = []
        self.last_id = 0
        self._awake: list[Unit] = []
        self._preparing: Iterator[float] | None = None
        self.prepared = 0.0
        """How much of the next tick has been worked out, from 0 to 1."""

    def add(self, kind: Kind, x: float, y: float) -> Unit:
        self.last_id += 1
        unit = self.units[self.last_id] = Unit(self.last_id, kind, x, y, self.terrain.tile_at(x, y))
        return unit

    def add_fixture(self, kind: Kind, at: Point) -> Unit:
        """Something that never moves. Whoever was posted where it stands is given another slot."""
        fixture = self.add(kind, *at)
        self.fixtures.append(fixture)
        for unit in self.units.values():
            if unit.slot >= 0 and covers(fixture, unit.post_x, unit.post_y):
                slots = self._slots[unit.team]
                slots.release(unit)
                for slot in slots.free_near(unit.position, 1, self.fixtures):
                    slots.claim(unit, slot)
                unit.resting = unit.settled = False
        return fixture

    def add_group(self, kinds: Sequence[Kind], at: Point) -> list[Unit]:
        """Each in a slot of its own, the first in the middle."""
        if not kinds:
            return []
        slots, order = self._slots[kinds[0].team], Order("attack", self.terrain.nearest_open(*at))
        group = []
        for kind, slot in zip(kinds, slots.free_near(order.goal, len(kinds), self.fixtures), strict=False):
            unit = self.add(kind, slot.x, slot.y)
            slots.claim(unit, slot)
            unit.order = order
            group.append(unit)
        return group

    def remove(self, unit: Unit) -> None:
        unit.health = 0
        del self.units[unit.id]
        self._slots[unit.team].release(unit)
        if unit.flying:
            self.impacts.ground(unit)
        if unit in self.fixtures:
            self.fixtures.remove(unit)
        # Units point at each other; letting go frees the dead without waiting for the cycle collector.
        unit.target, unit.friends, unit.foes = None, [], []

    def send(
        self, group: Sequence[Unit], to: Point, stance: Stance, quarry: Unit | None = None, pace: float = 0.0
    ) -> None:
        """Order units of one team to a place: they share a flow field, and each gets a slot."""
        if not group:
            return
        goal, slots, middle = self.terrain.nearest_open(*to), self._slots[group[0].team], middle_of(group)
        for unit in group:
            slots.release(unit)
            unit.post_x, unit.post_y = goal
        free = slots.free_near(goal, len(group), self.fixtures)
        for unit, slot in pair_up(group, free, Point(goal.x - middle.x, goal.y - middle.y)):
            slots.claim(unit, slot)
        spread = TILE + (goal.distance_to(Point(free[-1].x, free[-1].y)) if free else 0.0)
        calm_until = self.tick + CALM_TICKS if stance == "move" else 0
        flow = self.routes.toward(self.terrain.tile_at(*goal))
        order = Order(stance, goal, flow, spread, calm_until, quarry, pace)
        for unit in group:
            unit.order, unit.flow, unit.target = order, flow, None
            unit.resting = unit.settled = unit.arrived = unit.direct = False

    def post_in_place(self, group: Sequence[Unit], stance: Stance) -> None:
        """Each unit of one team takes the free slot nearest to where it is."""
        if not group:
            return
        slots, terrain = self._slots[group[0].team], self.terrain
        order = Order(stance, terrain.nearest_open(*middle_of(group)))
        for unit in group:
            slots.release(unit)
        for unit in group:
            for slot in slots.free_near(terrain.nearest_open(unit.x, unit.y), 1, self.fixtures):
                slots.claim(unit, slot)
            unit.order, unit.flow, unit.arrived = order, None, True
            unit.resting = unit.settled = unit.direct = False

    def prepare(self, share: float = 1.0) -> None:
        """Work out at least this share of the next tick. How it is divided up changes no result."""
        self._preparing = self._preparing or self._prepare()
        while self.prepared < share:
            self.prepared = next(self._preparing, 1.0)

    def step(self) -> None:
        """Commit the prepared tick: units move, strike and fall."""
        self.prepare()
        self._preparing, self.prepared = None, 0.0
        self._move()
        unit_ai = self.unit_ai
        self.combat.resolve(sorted(unit_ai.strikers, key=by_id), self.tick, self.events)
        for unit in (*unit_ai.nudged, *self.combat.hurt):
            unit.resting, unit.settled = not unit.kind.speed, False
        for unit in self.combat.hurt:
            if unit.health <= 0 and unit.id in self.units:
                self.fell(unit)
        self.fly()
        unit_ai.strikers, unit_ai.nudged, self.combat.hurt = [], [], []
        if self.tick % THINK_TICKS == 0:
            self.sight.survey(self.units.values(), self.near.giants)
        self.tick += 1
        self.impacts.air.tick = self.tick

    def take_events(self) -> list[Event]:
        events = self.events[:]
        self.events.clear()
        return events

    def turn_order(self) -> list[Unit]:
        """The order in which units are prepared. A test shuffles it, to prove that it changes no result."""
        return list(self.units.values())

    def _prepare(self) -> Iterator[float]:
        tick, terrain, think = self.tick, self.terrain, self.unit_ai.think
        self.routes.advance()
        if tick % 2 == 0:
            self.near.rebuild(self.units.values())
        units, cohort = self.turn_order(), tick % THINK_TICKS
        thinkers = [unit for unit in units if unit.id % THINK_TICKS == cohort]
        for first in range(0, len(thinkers), SLICE):
            yield THINKING_SHARE * (first + 1) / len(thinkers)
            for unit in thinkers[first : first + SLICE]:
                think(unit, tick)
        awake = self._awake = [unit for unit in units if not (unit.resting or unit.flying)]
        steer, integrate = motion.steer, motion.integrate
        for first in range(0, len(awake), SLICE):
            yield THINKING_SHARE + (1 - THINKING_SHARE) * first / len(awake)
            for unit in awake[first : first + SLICE]:
                if flung := tick < unit.flung_until:
                    motion.skid(unit)
                else:
                    steer(unit, terrain)
                integrate(unit, terrain, flung)

    def _move(self) -> None:
        dry, sunk = self.terrain.open, []
        for unit in self._awake:
            unit.x = unit.next_x
            unit.y = unit.next_y
            unit.vx = unit.next_vx
            unit.vy = unit.next_vy
            unit.tile = unit.next_tile
            if not (dry[unit.tile] or unit.kind.flies):
                sunk.append(unit)
            elif unit.settled and abs(unit.vx) + abs(unit.vy) < RESTING_SPEED:
                unit.resting = True
                unit.vx = unit.vy = unit.force_x = unit.force_y = 0.0
        for unit in sorted(sunk, key=by_id):
            if unit.kind.role != "barge":
                self.fell(unit, drowned=True)

    def fly(self) -> None:
        self.clear_casualties()
        self.impacts.advance()
        self.clear_casualties()
        self.impacts.close_blows()

    def clear_casualties(self) -> None:
        """Take off whoever forces have felled."""
        casualties, self.impacts.casualties = self.impacts.casualties, []
        for casualty in casualties:
            unit, blow = casualty.unit, casualty.blow
            if unit.id in self.units:
                blow.felled += unit.team != blow.team
                self.fell(unit, casualty.drowned, blow.shape)

    def harm(self, unit: Unit, damage: int, by: str) -> None:
        """A unit in the air takes it as it lands."""
        if unit.flying:
            self.impacts.air.aloft[unit.id].harm += damage
        elif not unit.guarded(self.tick):
            unit.health -= damage
            unit.hurt_at = self.tick
            if unit.health <= 0:
                self.fell(unit, by=by)

    def fell(self, unit: Unit, drowned: bool = False, by: str = "") -> None:
        self.events.append(UnitFell(unit.position, unit.kind, drowned, by, unit))
        self.remove(unit)


def heart_of(group: Sequence[Unit]) -> Point:
    """The middle of a group's main body, which stragglers and recruits on their way do not drag about."""
    sample = list(group[:: 1 + len(group) // HEART_SAMPLE])
    for _ in range(2):
        middle = middle_of(sample)
        ranked = sorted((middle.distance_to(unit.position), index) for index, unit in enumerate(sample))
        sample = [sample[index] for _, index in ranked[: 1 + len(sample) * 2 // 3]]
    return middle_of(sample)


def middle_of(group: Sequence[Unit]) -> Point:
    x = y = 0.0
    for unit in group:
        x += unit.x
        y += unit.y
    return Point(x / len(group), y / len(group))

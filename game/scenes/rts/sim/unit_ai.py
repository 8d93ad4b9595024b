"""What a unit wants. Each looks round and thinks again on one tick in four, and steers by that between."""

from math import sqrt

from game.scenes.rts.sim import neighbours, steering
from game.scenes.rts.sim.kinds import LIGHT, Weapon
from game.scenes.rts.sim.routes import Routes
from game.scenes.rts.sim.sight import SEEN, Sight
from game.scenes.rts.sim.spatial_hash import SpatialHash
from game.scenes.rts.sim.terrain import STILL, FieldTerrain, Vector
from game.scenes.rts.sim.unit import BRACE, Unit

THINK_TICKS = 4
SECOND_LOOK = 3 * THINK_TICKS
"""Dearer questions, such as whether the way is clear, are asked this often."""
NOTICE, NOTICE_ON_THE_MARCH, LEASH = 165.0, 55.0, 210.0
SHY_DISTANCE, BACKING_PACE = 60.0, 0.45
AT_POST, NEAR_POST = 4.0, 60.0
STRAY_RANGE, STRAY_PACE = 40.0, 0.3
SWEPT_SPEED = 1.5


class UnitAi:
    """Thinks for any unit. What it decides about others is left in lists, for when the tick is committed."""

    def __init__(
        self, terrain: FieldTerrain, routes: Routes, near: SpatialHash, sight: Sight, leash: float
    ) -> None:
        self._terrain, self._routes, self._near, self._sight = terrain, routes, near, sight
        self._leash = leash
        self.wind = STILL
        self.strikers: list[Unit] = []
        self.nudged: list[Unit] = []

    def think(self, unit: Unit, tick: int) -> None:
        if unit.flying:
            return
        watched = self._sight.seen[1 - unit.team][unit.tile] == SEEN
        drift = STILL if unit.kind.flies else self._terrain.drift[unit.tile]
        swept = drift != STILL or self.wind != STILL
        if unit.resting and not (watched or swept or unit.target):
            return
        neighbours.look_round(unit, self._near)
        weapon, speed = unit.kind.weapon, self._feel(unit, drift, swept, tick)
        target = self._choose(unit, weapon, tick) if weapon and watched else None
        if target and weapon and self._out_of_bounds(unit, weapon, target):
            target = None
        unit.target = target
        unit.flock_x, unit.firmness = 0.0, 1.0
        if target and weapon:
            want = self._engage(unit, weapon, target, speed, tick)
        else:
            want = self._travel(unit, speed, tick)
        if want != STILL and unit.friends:
            if target:
                want = neighbours.queue(unit, want)
            elif (mates := neighbours.make_way(unit, self.nudged)) and not unit.arrived:
                unit.flock_x, unit.flock_y = steering.flock(unit, mates)
        unit.want_x, unit.want_y = want
        unit.settled = want == STILL and not swept and not unit.foes
        if unit.resting and not unit.settled:
            self.nudged.append(unit)

    def _feel(self, unit: Unit, drift: Vector, swept: bool, tick: int) -> float:
        """Take in the ground, the water and the wind. Return the pace that they allow."""
        kind = unit.kind
        speed = kind.speed * kind.ability.haste if tick < unit.boosted_until and kind.ability else kind.speed
        if swept:
            exposure = 1 / BRACE if unit.order.stance == "hold" else 1.0
            unit.drift_x = (drift[0] + self.wind[0]) * exposure
            unit.drift_y = (drift[1] + self.wind[1]) * exposure
            unit.top_speed = speed * SWEPT_SPEED
        else:
            unit.drift_x = unit.drift_y = 0.0
            unit.top_speed = speed
        cost = self._terrain.costs[unit.tile]
        return speed / sqrt(cost) if cost > 1 and not kind.flies else speed

    def _choose(self, unit: Unit, weapon: Weapon, tick: int) -> Unit | None:
        order, foes, target = unit.order, unit.foes, unit.target
        if tick < order.calm_until or order.stance == "stray":
            return None
        quarry, reach = order.quarry, weapon.reach + unit.radius
        if quarry and quarry.health > 0 and self._can_fight(unit, quarry, reach, reach if foes else NOTICE):
            return quarry
        if quarry and unit.kind.hunts_lamps:
            return quarry if quarry.health > 0 and self._can_fight(unit, quarry, reach, NOTICE) else None
        if foes:
            return target if target in foes else foes[0]
        if (tick + unit.id) % SECOND_LOOK >= THINK_TICKS and (target is None or target.health > 0):
            return target
        notice = self._notice(unit, reach)
        foe = self._sight.nearest_foe(unit, notice)
        return foe if foe and self._can_fight(unit, foe, reach, notice) else None

    def _out_of_bounds(self, unit: Unit, weapon: Weapon, foe: Unit) -> bool:
        """Whether either is outside the arena, or one of the player's units would have to leave its post."""
        if not (self._terrain.in_arena[unit.tile] and self._terrain.in_arena[foe.tile]):
            return True
        if not self._leash or unit.team != LIGHT or not unit.arrived or foe is unit.order.quarry:
            return False
        across, down = foe.x - unit.post_x, foe.y - unit.post_y
        reach = self._leash + weapon.reach + unit.radius + foe.radius
        return across * across + down * down > reach * reach

    def _notice(self, unit: Unit, reach: float) -> float:
        """How far off a foe may be and still draw this unit from its way."""
        if unit.order.stance == "hold" or not unit.kind.speed:
            return reach + unit.radius
        if not unit.arrived:
            return reach + NOTICE_ON_THE_MARCH if unit.order.stance == "move" else NOTICE
        across, down = unit.post_x - unit.x, unit.post_y - unit.y
        return NOTICE if across * across + down * down < LEASH * LEASH else reach + unit.radius

    def _can_fight(self, unit: Unit, foe: Unit, reach: float, notice: float) -> bool:
        across, down = foe.x - unit.x, foe.y - unit.y
        gap = sqrt(across * across + down * down) - foe.radius
        if gap <= reach:
            return True
        return gap <= notice and (unit.kind.flies or self._terrain.clear(unit.x, unit.y, foe.x, foe.y))

    def _engage(self, unit: Unit, weapon: Weapon, target: Unit, speed: float, tick: int) -> Vector:
        across, down = target.x - unit.x, target.y - unit.y
        distance = sqrt(across * across + down * down)
        gap = distance - unit.radius - target.radius
        unit.faces_left, unit.direct = across < 0, False
        if gap <= weapon.reach and tick >= unit.ready_at and tick >= unit.flung_until:
            self.strikers.append(unit)
        if not speed:
            return STILL
        if unit.order.stance == "hold":
            return steering.arrive(unit, unit.post_x, unit.post_y, speed)
        if gap > weapon.reach * 0.8:
            return steering.pursue(unit, target, distance, speed)
        if weapon.shot_speed and gap < SHY_DISTANCE and target.kind.speed:
            return steering.flee(unit, target.x, target.y, speed * BACKING_PACE)
        return STILL

    def _travel(self, unit: Unit, speed: float, tick: int) -> Vector:
        x, y = unit.post_x, unit.post_y
        across, down = x - unit.x, y - unit.y
        square = across * across + down * down
        if unit.order.stance == "stray" and square < STRAY_RANGE * STRAY_RANGE:
            return steering.wander(unit, tick, speed * STRAY_PACE)
        if square < NEAR_POST * NEAR_POST:
            unit.arrived = True
        if square < AT_POST * AT_POST:
            return STILL
        if not -8.0 < unit.vx < 8.0:
            unit.faces_left = unit.vx < 0
        if 0.0 < unit.order.pace < speed:
            speed = unit.order.pace
        direction = self._way(unit, tick)
        return steering.follow(direction, speed) if direction else steering.arrive(unit, x, y, speed)

    def _way(self, unit: Unit, tick: int) -> Vector | None:
        """Along a flow field, or None to go straight."""
        if unit.kind.flies or unit.kind.role == "barge":
            return None
        terrain, order = self._terrain, unit.order
        across, down = order.goal.x - unit.x, order.goal.y - unit.y
        close = across * across + down * down < order.spread * order.spread or unit.arrived
        if close or not (unit.direct or unit.flow) or (tick + unit.id) % SECOND_LOOK < THINK_TICKS:
            unit.direct = terrain.clear(unit.x, unit.y, unit.post_x, unit.post_y, smooth=not close)
        if unit.direct:
            return None
        if unit.flow is None or (close and unit.flow is order.flow):
            unit.flow = self._routes.toward(terrain.tile_at(unit.post_x, unit.post_y))
        return unit.flow.direction(unit.tile)

"""The player's selection, and the commands that a point on the ground stands for."""

from collections.abc import Callable, Iterable

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import middle_of
from game.scenes.rts.sim.commands import Attack, Build, Command, Move, Stand, UseAbility
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, Role, ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit

FINGER = 22
"""Screen pixels by which a tap may miss."""
TALL = 16
"""A lamp is tapped on its body, this far above its foot."""
MOST_FOLLOWED = 24
SLOW_TIME = 0.25
DELIBERATING_TICKS = ticks(3 * SLOW_TIME)


class Commander:
    """Something is always selected, the whole army at first, so that no tap on the ground is wasted."""

    def __init__(self, match: Match, send: Callable[[Command], None]) -> None:
        self._match, self._side, self._dispatch = match, match.side, send
        self.squad: Role | None = None
        self._boxed: list[Unit] = []
        self.choices = 0
        """How many times the selection has been changed."""
        self._deliberating_until = 0

    @property
    def whole_army(self) -> bool:
        return self.squad is None and not self._boxed

    @property
    def deliberating(self) -> bool:
        return self._match.tick < self._deliberating_until

    @property
    def selected(self) -> list[Unit]:
        if self.whole_army:
            return self._side.army
        return [
            unit for unit in (self._side.squads[self.squad] if self.squad else self._boxed) if unit.health > 0
        ]

    @property
    def roles(self) -> list[Role]:
        """The squads that have anyone in the selection."""
        if self._boxed:
            return [role for role in self._side.roles if any(unit.kind.role == role for unit in self._boxed)]
        return [role for role in self._side.roles if self._side.squads[role] and self.squad in (None, role)]

    @property
    def ready_roles(self) -> list[Role]:
        side = self._side
        return [
            role
            for role in self.roles
            if side.roster[role].ability and self._match.tick >= side.ability_at[role]
        ]

    def heart(self) -> Point | None:
        """The middle of the selection's main body, which recruits on their way do not drag about."""
        units = self.selected
        if not units:
            return None
        sample = units[:: 1 + len(units) // MOST_FOLLOWED]
        middle = middle_of(sample)
        sample.sort(key=lambda unit: middle.distance_to(unit.position))
        return middle_of(sample[: 1 + len(sample) * 2 // 3])

    def select(self, squad: Role | None) -> None:
        self.squad, self._boxed = squad, []
        self.choices += 1

    def deliberate(self) -> None:
        """Slow time for a moment, or until the next order."""
        self._deliberating_until = self._match.tick + DELIBERATING_TICKS

    def select_box(self, corner: Point, opposite: Point) -> bool:
        """An empty box leaves the selection as it was."""
        (left, right), (top, bottom) = sorted((corner.x, opposite.x)), sorted((corner.y, opposite.y))
        inside = [unit for unit in self._side.army if left <= unit.x <= right and top <= unit.y <= bottom]
        if inside:
            self.squad, self._boxed = None, inside
            self.choices += 1
            self.deliberate()
        return bool(inside)

    def forget_the_fallen(self) -> None:
        self._boxed = [unit for unit in self._boxed if unit.health > 0]
        if self.squad and not self._side.squads[self.squad]:
            self.squad = None

    def own_unit_at(self, point: Point, zoom: float) -> Unit | None:
        return _nearest(self._side.army, point, FINGER / zoom)

    def order(self, point: Point, zoom: float) -> None:
        """A foe is attacked, a site without our lamp is claimed, and anywhere else is gone to."""
        ids, battlefield = tuple(unit.id for unit in self.selected), self._match.battlefield
        foes = (
            unit
            for unit in battlefield.units.values()
            if unit.team == SHADOW and battlefield.sight.sees(LIGHT, unit)
        )
        if site := self._site_at(point, FINGER / zoom):
            self._send(Build(ids, site.name))
        elif foe := _nearest(foes, point, FINGER / zoom):
            self._send(Attack(ids, foe.position, foe.id))
        else:
            self._send(Move(ids, battlefield.terrain.nearest_open(*point)))

    def stand(self) -> None:
        self._send(Stand(tuple(unit.id for unit in self.selected)))

    def rouse(self) -> None:
        for role in self.ready_roles:
            self._send(UseAbility(role))

    def _send(self, command: Command) -> None:
        self._deliberating_until = 0
        self._dispatch(command)

    def _site_at(self, point: Point, reach: float) -> LampSite | None:
        foot = Point(point.x, point.y + TALL)
        claimable = (site for site in self._match.board.sites.values() if site.role and site.team != LIGHT)
        return next((site for site in claimable if site.at.distance_to(foot) < reach + 2 * TALL), None)


def _nearest(units: Iterable[Unit], point: Point, reach: float) -> Unit | None:
    def gap(unit: Unit) -> float:
        return point.distance_to(Point(unit.x, unit.y - unit.radius)) - unit.radius

    nearest = min(units, key=gap, default=None)
    return nearest if nearest and gap(nearest) < reach else None

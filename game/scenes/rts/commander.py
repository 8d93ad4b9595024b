"""The player's selection, and the commands that a point on the ground or a button stands for."""

from collections.abc import Callable, Sequence
from math import sqrt

from pygame import Rect

from game.core.geometry import Point, clamp
from game.scenes.rts.sim.battlefield import heart_of
from game.scenes.rts.sim.commands import BuyWare, Command, PlaceUnits, UseAbility
from game.scenes.rts.sim.goals import Capture
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, Role, ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.rules import Ware
from game.scenes.rts.sim.side import Side, cost_of
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit

SNAP, BODY_HEIGHT = 30, 40
"""Map pixels: how near an order must fall to a site or a giant, and how far up its body that counts."""
SLOW_TIME = 0.25
DELIBERATING_TICKS = ticks(3 * SLOW_TIME)


class Commander:
    def __init__(self, match: Match, arena: Rect | None, send: Callable[[Command], None]) -> None:
        self._match, self._side, self._arena, self._dispatch = match, match.side, arena, send
        self.squad: Role | None = None
        self._last_squad: Role | None = None
        self._boxed: list[Unit] = []
        self.choices = 0
        """How many times the selection has been changed."""
        self._deliberating_until = 0
        self.roles = [match.setup.kinds[name].role for name, count in match.mission.army.items() if count]
        """The squads that have taken the field. One that falls keeps its place, so that no button moves."""
        self.tick()

    @property
    def selected(self) -> list[Unit]:
        return [
            unit for unit in (self._side.squads[self.squad] if self.squad else self._boxed) if unit.health > 0
        ]

    @property
    def in_hand(self) -> Role | None:
        """The squad that keys and a pad command: the last chosen, for as long as it lives."""
        living = [role for role in self.roles if self._side.squads[role]]
        return self._last_squad if self._last_squad in living else next(iter(living), None)

    @property
    def deliberating(self) -> bool:
        return self._match.tick < self._deliberating_until

    @property
    def marches_as_one(self) -> bool:
        """Whether a tap with nothing selected sends the army. It never does where it could undo a defence."""
        return self._arena is None or len(self.roles) == 1

    def tick(self) -> None:
        squads = self._side.squads
        self.roles = [role for role in self._side.roles if role in self.roles or squads[role]]
        if not self.selected:
            self.squad, self._boxed = None, []

    def select(self, squad: Role | None = None, boxed: Sequence[Unit] = ()) -> None:
        """Time slows for a moment, or until the next order. With neither, nothing is selected."""
        self.squad, self._boxed = squad, list(boxed)
        self._last_squad = squad or self._last_squad
        self.choices += 1
        self._deliberating_until = self._match.tick + DELIBERATING_TICKS if squad or boxed else 0

    def order(self, units: Sequence[Unit], point: Point) -> PlaceUnits:
        """In an arena, to the nearest place at which all of them would be inside it."""
        order = order_for(self._match, units, point)
        if arena := self._arena:
            inset = min(squad_radius(len(units)), min(arena.size) / 3)
            room = arena.inflate(-2 * inset, -2 * inset)
            held = Point(clamp(point.x, room.left, room.right), clamp(point.y, room.top, room.bottom))
            return order if order.site or order.foe else order_for(self._match, units, held)
        return order

    def place(self, units: Sequence[Unit], point: Point) -> None:
        """In an arena that ends the selection, so that a second tap moves nobody."""
        if units:
            self.send(self.order(units, point))
        if self._arena:
            self.select()

    def use_force(self, role: Role, at: Point | None = None) -> None:
        if self._side.ready(role):
            self.send(UseAbility(role, at))

    def muster(self) -> None:
        if (offer := recruits_on_offer(self._match, self.squad)) and can_afford(self._match, *offer):
            self.send(BuyWare(offer[0].name, offer[1].name))

    def send(self, command: Command) -> None:
        self._deliberating_until = 0
        self._dispatch(command)


def order_for(match: Match, units: Sequence[Unit], point: Point) -> PlaceUnits:
    """A site without our lamp is claimed, a giant is attacked, and anywhere else is held."""
    ids, battlefield = tuple(unit.id for unit in units), match.battlefield
    for site in match.state.sites.values():
        if site.role and site.team != LIGHT and _gap(site.at, point) < SNAP:
            return PlaceUnits(ids, site.at, site=site.name)
    for foe in battlefield.near.giants:
        hostile = foe.team == SHADOW and not foe.kind.cost and battlefield.sight.sees(LIGHT, foe)
        if hostile and _gap(foe.position, point) < SNAP + foe.radius:
            return PlaceUnits(ids, foe.position, foe.id)
    return PlaceUnits(ids, battlefield.terrain.nearest_open(*point))


def squad_radius(count: int) -> float:
    """Of the ground on which so many stand."""
    return 18 + 13 * sqrt(count)


def recruits_on_offer(match: Match, squad: Role | None = None) -> tuple[LampSite, Ware] | None:
    """For that squad if any lamp sells them, or else for the weakest; from the lamp nearest to it."""
    side = match.side

    def rank(offer: tuple[LampSite, Ware]) -> tuple[bool, int, float]:
        site, ware = offer
        units = side.squads[ware.role or "swarm"]
        return ware.role != squad, cost_of(units), site.at.distance_to(heart_of(units)) if units else 0.0

    offers = [(site, ware) for site in side.lamps for ware in match.shop.offers(site) if ware.role]
    return min(offers, key=rank, default=None)


def spare_oil(match: Match) -> int:
    """What is left once a lamp that has been ordered, or that the goal needs, is paid for."""
    side = match.side
    return max(0, side.oil - side.price) if side.wanted or isinstance(match.goal, Capture) else side.oil


def can_afford(match: Match, site: LampSite, ware: Ware) -> bool:
    return not match.shop.refusal(site, ware) and spare_oil(match) >= ware.price


def is_wasted(side: Side, command: UseAbility) -> bool:
    """Whether it is a force with nothing to aim at."""
    ability = side.roster[command.role].ability
    return bool(ability and ability.force) and side.aimed(command.role, command.at) is None


def _gap(foot: Point, point: Point) -> float:
    return point.distance_to(Point(foot.x, clamp(point.y, foot.y - BODY_HEIGHT, foot.y)))

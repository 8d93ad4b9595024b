"""The player's selection, and the commands that a point on the ground stands for."""

from collections.abc import Callable, Iterable

from game.core.geometry import Point, clamp
from game.scenes.rts.sim.battlefield import middle_of
from game.scenes.rts.sim.commands import Attack, Build, BuyWare, Command, MoveUnits, SetOff, Stand, UseAbility
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, Role, ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.rules import Ware
from game.scenes.rts.sim.side import Side
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit

FINGER = 22
"""Screen pixels by which a tap may miss."""
TALL = 16
"""Half the width of a lamp, and a third of the height on which it is tapped."""
DEVICE_HEIGHT = 30
PRICE_SIZE = (76, 28)
"""In screen pixels: the label under a vacant site, which begins `TALL` below its foot."""
MOST_FOLLOWED = 24
SLOW_TIME = 0.25
DELIBERATING_TICKS = ticks(3 * SLOW_TIME)
SHOPPING_TICKS = ticks(8 * SLOW_TIME)


class Commander:
    """Something is always selected, the whole army at first, so that no tap on the ground is wasted."""

    def __init__(self, match: Match, send: Callable[[Command], None]) -> None:
        self._match, self._side, self._dispatch = match, match.side, send
        self.squad: Role | None = None
        self._boxed: list[Unit] = []
        self.choices = 0
        """How many times the selection has been changed."""
        self.shop: LampSite | None = None
        """The lamp whose wares are on show."""
        self._deliberating_until = self._shopping_until = 0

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

    def heart(self) -> Point | None:
        """The middle of the selection's main body, which recruits on their way do not drag about."""
        units = self.selected
        if not units:
            return None
        sample = units[:: 1 + len(units) // MOST_FOLLOWED]
        x, y = middle_of(sample)
        sample.sort(key=lambda unit: (unit.x - x) * (unit.x - x) + (unit.y - y) * (unit.y - y))
        return middle_of(sample[: 1 + len(sample) * 2 // 3])

    def select(self, squad: Role | None) -> None:
        self.squad, self._boxed, self.shop = squad, [], None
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
        if self.shop and (self.shop.team != LIGHT or self._match.tick >= self._shopping_until):
            self.shop = None

    def own_unit_at(self, point: Point, zoom: float) -> Unit | None:
        return _nearest(self._side.army, point, FINGER / zoom)

    def tap(self, point: Point, zoom: float) -> Role | None:
        """Opens a lamp's wares, sets off a device or gives an order; or else names the squad to select.

        Just after a squad is chosen a tap is an order, so that it can be sent to a lamp or to its friends.
        """
        match, reach = self._match, FINGER / zoom
        shops = [site for site in self._side.lamps if match.shop.offers(site) and not self.deliberating]
        site = min(shops, key=lambda site: _body_gap(site.at, point), default=None)
        foe = self._foe_at(point, reach)
        nearest_foe = _gap(foe, point) if foe else reach
        for number, device in enumerate(match.state.devices):
            if _body_gap(device.at, point) < reach:
                self._send(SetOff(number, self._ids()))
                return None
        if site and _body_gap(site.at, point) < min(nearest_foe, reach / 2):
            self.shop, self._shopping_until = site, match.tick + SHOPPING_TICKS
            return None
        own = _nearest(self._side.army, point, min(nearest_foe, reach / 4))
        focus = match.goal.focus
        marked = self._site_at(point, zoom, reach) or (focus and focus.distance_to(point) < reach)
        choosing = len(self._side.roles) > 1 and not marked and not self.deliberating
        if choosing and own and own.kind.role != self.squad:
            return own.kind.role
        self.order(point, zoom)
        return None

    def order(self, point: Point, zoom: float) -> None:
        """A foe is attacked, a site without our lamp is claimed, and anywhere else is gone to."""
        foe = self._foe_at(point, FINGER / zoom)
        if site := self._site_at(point, zoom, _gap(foe, point) if foe and foe.kind.speed else FINGER / zoom):
            self._send(Build(self._ids(), site.name))
        elif foe:
            self._send(Attack(self._ids(), foe.position, foe.id))
        else:
            self._send(MoveUnits(self._ids(), self._match.battlefield.terrain.nearest_open(*point)))

    def stand(self) -> None:
        self._send(Stand(self._ids()))

    def rouse(self, role: Role | None = None, at: Point | None = None) -> None:
        """Use a squad's ability, or with none every squad's."""
        side = self._side
        commands = [UseAbility(each, at) for each in ([role] if role else side.roles) if side.ready(each)]
        for command in [each for each in commands if not is_wasted(side, each)] or commands[:1]:
            self._send(command)

    def aimable(self, role: Role | None) -> Role | None:
        """That squad if its force is ready, or with none the first such, the selected before the rest."""
        side = self._side
        abilities = (
            (each, side.roster[each].ability) for each in ([role] if role else self.roles + side.roles)
        )
        return next((each for each, able in abilities if able and able.force and side.ready(each)), None)

    def buy(self, ware: Ware) -> None:
        """The wares stay on show after recruits, for buying more, and make way for a force."""
        if site := self.shop:
            self._send(BuyWare(site.name, ware.name))
            if ware.role:
                self.shop, self._shopping_until = site, self._match.tick + SHOPPING_TICKS

    def can_buy_at(self, site: LampSite) -> bool:
        """Whether recruits can be had there now."""
        shop = self._match.shop
        wares = [ware for ware in shop.offers(site) if ware.role and ware.price <= self._side.oil]
        return bool(wares) and not shop.refusal(site, wares[0])

    def threatens(self, push: Push) -> bool:
        """Whether any foe is in or near the ground that a push covers."""
        force, gap = push.force, push.origin.distance_to(push.target)
        middle = push.origin.blend(push.target, force.range / 2 / gap) if gap else push.origin
        near = self._match.battlefield.near.within(*middle, max(force.radius, force.range / 3))
        return any(unit.team == SHADOW and unit.kind.speed for unit in near)

    def _ids(self) -> tuple[int, ...]:
        return tuple(unit.id for unit in self.selected)

    def _send(self, command: Command) -> None:
        self._deliberating_until, self.shop = 0, None
        self._dispatch(command)

    def _foe_at(self, point: Point, reach: float) -> Unit | None:
        battlefield = self._match.battlefield
        foes = (unit for unit in battlefield.units.values() if unit.team == SHADOW)
        return _nearest((unit for unit in foes if battlefield.sight.sees(LIGHT, unit)), point, reach)

    def _site_at(self, point: Point, zoom: float, reach: float) -> LampSite | None:
        """By its price label, or within `reach` of its body."""
        for site in self._match.state.sites.values():
            across, below = abs(point.x - site.at.x) * zoom, (point.y - site.at.y) * zoom
            on_label = across <= PRICE_SIZE[0] / 2 and 0 <= below <= TALL * zoom + PRICE_SIZE[1]
            priced = on_label and self._side.known[site.name] is None
            if site.role and site.team != LIGHT and (priced or _body_gap(site.at, point) < reach):
                return site
        return None


def is_wasted(side: Side, command: UseAbility) -> bool:
    """Whether it is a force with nothing to aim at."""
    ability = side.roster[command.role].ability
    return bool(ability and ability.force) and side.aimed(command.role, command.at) is None


def _body_gap(foot: Point, point: Point) -> float:
    """From the outline of a lamp or a device."""
    return point.distance_to(Point(foot.x, clamp(point.y, foot.y - 3 * TALL, foot.y))) - TALL


def _gap(unit: Unit, point: Point) -> float:
    return point.distance_to(Point(unit.x, unit.y - unit.radius)) - unit.radius


def _nearest(units: Iterable[Unit], point: Point, reach: float) -> Unit | None:
    nearest = min(units, key=lambda unit: _gap(unit, point), default=None)
    return nearest if nearest and _gap(nearest, point) < reach else None

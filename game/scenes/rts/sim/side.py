"""One team's squads, lamps and oil. The player and the opponent each command one, under the same rules."""

from collections.abc import Mapping, Sequence

from game.core.geometry import Point
from game.scenes.rts.sim.aiming import aim
from game.scenes.rts.sim.battlefield import Battlefield, heart_of, middle_of
from game.scenes.rts.sim.commands import Attack, Build, Command, MoveUnits, PlaceUnits, Stand, UseAbility
from game.scenes.rts.sim.events import Joined, LampLit
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import SQUADS, Kind, Role, ticks
from game.scenes.rts.sim.lamp_sites import KINDLING_REACH, KINDLING_TICKS, LampSite
from game.scenes.rts.sim.mission import Mission
from game.scenes.rts.sim.sight import SEEN
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.sim.unit import Order, Stance, Unit

UPKEEP_TICKS = 5
CHASE_TICKS = 20
FALLING_BACK_TICKS = ticks(3.5)


class Side:
    def __init__(
        self,
        team: int,
        battlefield: Battlefield,
        roster: Mapping[Role, Kind],
        sites: Mapping[str, LampSite],
        mission: Mission,
    ) -> None:
        self.team, self.roster, self._battlefield, self._sites = team, roster, battlefield, sites
        self.roles = [role for role in SQUADS if role in roster]
        self.squads: dict[Role, list[Unit]] = {role: [] for role in self.roles}
        self._rules, self._economy, self._scale = mission.rules, mission.rules.economy, mission.scale
        self.oil = self.spent = 0
        self.base_limit = mission.limit
        self.ability_at = dict.fromkeys(self.roles, 0)
        self.wanted: list[str] = []
        """Sites at which it has ordered a lamp."""
        self.known: dict[str, int | None] = {name: site.team for name, site in sites.items()}
        """Who held each site when this side last saw it."""
        self.rallies: dict[Role, Point] = {}
        self._chases: list[Order] = []

    @property
    def army(self) -> list[Unit]:
        return [unit for squad in self.squads.values() for unit in squad if unit.health > 0]

    @property
    def lamps(self) -> list[LampSite]:
        """The hearth included."""
        return [site for site in self._sites.values() if site.team == self.team]

    @property
    def built(self) -> int:
        return sum(site.role is not None for site in self.lamps)

    @property
    def price(self) -> int:
        return self._economy.first_price + self._economy.price_rise * self.built

    @property
    def limit(self) -> int:
        return self.base_limit + self._economy.limit_a_lamp * self._scale * self.built

    @property
    def strength(self) -> int:
        """The army's cost, which is what the limit limits."""
        return cost_of(self.army)

    def earn(self, oil: int) -> None:
        self.oil += oil

    def spend(self, oil: int) -> None:
        self.oil -= oil
        self.spent += oil

    def ready(self, role: Role) -> bool:
        """Whether the squad has an ability, and it has recharged."""
        return (
            bool(self.roster[role].ability and self.squads[role])
            and self._battlefield.tick >= self.ability_at[role]
        )

    def aimed(self, role: Role, at: Point | None = None) -> Push | None:
        """What the squad's force would be, if it has one, as `UseAbility(role, at)` would aim it."""
        ability = self.roster[role].ability
        return (
            aim(self._battlefield, self.squads[role], ability.force, at)
            if ability and ability.force
            else None
        )

    def enlist(self, units: Sequence[Unit]) -> None:
        for unit in units:
            self.squads.setdefault(unit.kind.role, []).append(unit)

    def reinforce(self, units: Sequence[Unit], otherwise: Point | None = None) -> None:
        """Enlist units of one kind, and send them after their squad."""
        self.enlist(units)
        if units and (rally := self.rallies.get(units[0].kind.role, otherwise)):
            self._battlefield.send(units, rally, "attack")

    def recruit(self, kinds: Sequence[Kind], at: Point) -> None:
        """They appear at a place, and set out together after their squads."""
        units = self._battlefield.add_group(kinds, at)
        for role in SQUADS:
            self.reinforce([unit for unit in units if unit.kind.role == role])
        if units:
            self._battlefield.events.append(Joined(units[0].position, self.team, False, len(units)))

    def recruit_of(self, site: LampSite) -> Kind:
        """A hearth musters the swarm every other time, and the other squads between."""
        turn = site.recruits // 2 % len(self.roles) if site.recruits % 2 else 0
        return self.roster[site.role if site.role and site.role in self.roles else self.roles[turn]]

    def obey(self, command: Command) -> None:
        match command:
            case PlaceUnits():
                self._place(command)
            case MoveUnits(units, to):
                self._send(self._own(units), to, "move")
            case Attack(units, to, foe):
                self._attack(self._own(units), to, self._battlefield.units.get(foe))
            case Stand(units):
                for role in self.roles:
                    if squad := [unit for unit in self._own(units) if unit.kind.role == role]:
                        self._stand(squad)
            case UseAbility(role, at) if role in self.roles and self.ready(role):
                self._use_ability(role, at)
            case Build(units, name) if name in self._sites and self._sites[name].role:
                self._send(self._own(units), self._sites[name].at, "attack")
                self.wanted = [name, *(other for other in self.wanted if other != name)]

    def update(self) -> None:
        tick = self._battlefield.tick
        if tick % ticks(self._economy.oil_seconds) == 0:
            self.oil += len(self.lamps)
        if tick % UPKEEP_TICKS == self.team:
            self.squads = {role: [u for u in squad if u.health > 0] for role, squad in self.squads.items()}
            self._observe()
            self.wanted = [name for name in self.wanted if not self._kindle(self._sites[name])]
        if tick % ticks(self._economy.muster_seconds) == 2:
            for site in self.lamps:
                self._muster(site)
        if tick % CHASE_TICKS == 3:
            self._chase()

    def _own(self, ids: Sequence[int]) -> list[Unit]:
        chosen = set(ids)
        return [unit for unit in self.army if unit.id in chosen]

    def _place(self, order: PlaceUnits) -> None:
        group = self._own(order.units)
        others = [unit.order.goal for unit in self.army if unit not in group]
        self.wanted = [name for name in self.wanted if self._sites[name].at in others]
        if order.site:
            self.obey(Build(order.units, order.site))
        elif order.foe:
            self._attack(group, order.to, self._battlefield.units.get(order.foe))
        else:
            self._send(group, order.to, "move")

    def _send(self, group: list[Unit], to: Point, stance: Stance, quarry: Unit | None = None) -> None:
        self._battlefield.send(group, to, stance, quarry)
        self._rally(group, to)

    def _stand(self, squad: list[Unit]) -> None:
        if self._rules.stand_in_place:
            self._battlefield.post_in_place(squad, "hold")
            self._rally(squad, heart_of(squad))
        else:
            self._send(squad, middle_of(squad), "hold")

    def _rally(self, group: list[Unit], to: Point) -> None:
        """Recruits go to where most of their squad was last sent."""
        for role, squad in self.squads.items():
            if 2 * sum(unit.kind.role == role for unit in group) > len(squad) or not squad:
                self.rallies[role] = to

    def _attack(self, group: list[Unit], to: Point, foe: Unit | None) -> None:
        if foe and group and foe.team != self.team and self._battlefield.sight.sees(self.team, foe):
            self._send(group, foe.position, "attack", foe)
            self._chases.append(group[0].order)
        else:
            self._send(group, to, "attack")

    def _chase(self) -> None:
        """Send hunters on after a quarry that has moved, for as long as it can be seen."""
        chases, self._chases = self._chases, []
        for order in chases:
            quarry, hunters = order.quarry, [unit for unit in self.army if unit.order is order]
            if quarry and quarry.health > 0 and hunters:
                if order.goal.distance_to(quarry.position) > 2 * TILE:
                    self._attack(hunters, order.goal, quarry)
                else:
                    self._chases.append(order)

    def _use_ability(self, role: Role, at: Point | None) -> None:
        """A force with nothing to aim at is kept for later."""
        ability, tick, push = self.roster[role].ability, self._battlefield.tick, self.aimed(role, at)
        if ability and (push or not ability.force):
            self.ability_at[role] = tick + ticks(
                ability.cooldown * (self._rules.unaimed if push and at is None else 1)
            )
            for unit in self.squads[role]:
                unit.boosted_until, unit.ready_at = tick + ticks(ability.seconds), tick
            if push:
                self._battlefield.impacts.use(push, self.roster[role].name)
                self._fall_back(push.chargers)

    def _fall_back(self, chargers: Sequence[Unit]) -> None:
        """After a charge they make for their posts again, and are not drawn into the crowd that they hit."""
        calm: dict[Order, Order] = {}
        for unit in chargers:
            if (order := unit.order).quarry is None:
                until = self._battlefield.tick + FALLING_BACK_TICKS
                unit.order = calm.setdefault(
                    order, Order(order.stance, order.goal, order.flow, order.spread, until)
                )

    def _observe(self) -> None:
        seen, terrain = self._battlefield.sight.seen[self.team], self._battlefield.terrain
        for name, site in self._sites.items():
            if seen[terrain.tile_at(*site.at)] == SEEN or self.team in (site.team, self.known[name]):
                self.oil += self._economy.spoils * (self.known[name] == 1 - self.team and site.team is None)
                self.known[name] = site.team

    def _kindle(self, site: LampSite) -> bool:
        """True once the lamp is this side's."""
        if site.team is not None:
            return site.team == self.team
        present = [unit.team for unit in self._battlefield.near.within(*site.at, KINDLING_REACH)]
        if self.team not in present:
            site.kindled = site.kindled if present else 0
        elif 1 - self.team in present:
            site.kindled = 0
        elif self.oil >= self.price:
            site.kindled += UPKEEP_TICKS
            if site.kindled >= KINDLING_TICKS:
                self.spend(self.price)
                site.lamp = self._battlefield.add_fixture(self.roster["lamp"], site.at)
                site.kindled = site.mustered = 0
                self._battlefield.events.append(LampLit(site.at, self.team))
                return True
        return False

    def _muster(self, site: LampSite) -> None:
        kind = self.recruit_of(site)
        group = max(kind.cost, self._economy.group * self._scale)
        site.mustered = min(site.mustered + self._scale, group)
        if site.mustered == group and self.strength < self.limit:
            site.mustered = 0
            site.recruits += 1
            self.recruit([kind] * (group // kind.cost), site.at)


def cost_of(units: Sequence[Unit]) -> int:
    return sum(unit.kind.cost for unit in units)

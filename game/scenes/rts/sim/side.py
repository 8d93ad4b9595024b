"""One team's squads, lamps and oil. The player and the opponent each command one, under the same rules."""

from collections.abc import Mapping, Sequence

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import Battlefield, middle_of
from game.scenes.rts.sim.commands import Attack, Build, Command, Move, Stand, UseAbility
from game.scenes.rts.sim.events import Joined, LampLit
from game.scenes.rts.sim.kinds import SQUADS, Kind, Role, ticks
from game.scenes.rts.sim.lamp_sites import KINDLING_REACH, KINDLING_TICKS, LampSite
from game.scenes.rts.sim.sight import SEEN
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.sim.unit import Order, Stance, Unit

UPKEEP_TICKS = 5
OIL_TICKS = 40
"""Each lamp gives one oil in this time."""
SPOILS = 40
"""Oil for seeing one of the foe's lamps go out."""
MUSTER_TICKS = 50
"""Each lamp gathers one point of cost in this time."""
FIRST_PRICE, PRICE_RISE = 20, 15
LIMIT_A_LAMP = 12
CHASE_TICKS = 20


class Side:
    def __init__(
        self,
        team: int,
        battlefield: Battlefield,
        roster: Mapping[Role, Kind],
        sites: Mapping[str, LampSite],
        limit: int,
    ) -> None:
        self.team, self.roster, self._battlefield, self._sites = team, roster, battlefield, sites
        self.roles = [role for role in SQUADS if role in roster]
        self.squads: dict[Role, list[Unit]] = {role: [] for role in self.roles}
        self.oil = 0
        self.base_limit = limit
        self.ability_at = dict.fromkeys(self.roles, 0)
        self.wanted: list[str] = []
        """Sites at which it has ordered a lamp."""
        self.known: dict[str, int | None] = {name: site.team for name, site in sites.items()}
        """Who held each site when this side last saw it."""
        self._rallies: dict[Role, Point] = {}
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
        return FIRST_PRICE + PRICE_RISE * self.built

    @property
    def limit(self) -> int:
        return self.base_limit + LIMIT_A_LAMP * self.built

    def enlist(self, units: Sequence[Unit]) -> None:
        for unit in units:
            self.squads.setdefault(unit.kind.role, []).append(unit)

    def reinforce(self, units: Sequence[Unit], otherwise: Point | None = None) -> None:
        """Enlist units of one kind, and send them after their squad."""
        self.enlist(units)
        if units and (rally := self._rallies.get(units[0].kind.role, otherwise)):
            self._battlefield.send(units, rally, "attack")

    def recruit_of(self, site: LampSite) -> Kind:
        """A hearth musters the swarm every other time, and the other squads between."""
        turn = site.recruits // 2 % len(self.roles) if site.recruits % 2 else 0
        return self.roster[site.role if site.role and site.role in self.roles else self.roles[turn]]

    def obey(self, command: Command) -> None:
        match command:
            case Move(units, to):
                self._send(self._own(units), to, "move")
            case Attack(units, to, foe):
                self._attack(self._own(units), to, self._battlefield.units.get(foe))
            case Stand(units):
                for role in self.roles:
                    if squad := [unit for unit in self._own(units) if unit.kind.role == role]:
                        self._send(squad, middle_of(squad), "hold")
            case UseAbility(role) if role in self.roles:
                self._use_ability(role)
            case Build(units, name) if name in self._sites and self._sites[name].role:
                self._send(self._own(units), self._sites[name].at, "attack")
                self.wanted = [name, *(other for other in self.wanted if other != name)]

    def update(self) -> None:
        tick = self._battlefield.tick
        if tick % OIL_TICKS == 0:
            self.oil += len(self.lamps)
        if tick % UPKEEP_TICKS == self.team:
            self.squads = {role: [u for u in squad if u.health > 0] for role, squad in self.squads.items()}
            self._observe()
            self.wanted = [name for name in self.wanted if not self._kindle(self._sites[name])]
        if tick % MUSTER_TICKS == 2:
            for site in self.lamps:
                self._muster(site)
        if tick % CHASE_TICKS == 3:
            self._chase()

    def _own(self, ids: Sequence[int]) -> list[Unit]:
        chosen = set(ids)
        return [unit for unit in self.army if unit.id in chosen]

    def _send(self, group: list[Unit], to: Point, stance: Stance, quarry: Unit | None = None) -> None:
        self._battlefield.send(group, to, stance, quarry)
        for role, squad in self.squads.items():
            if 2 * sum(unit.kind.role == role for unit in group) > len(squad) or not squad:
                self._rallies[role] = to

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

    def _use_ability(self, role: Role) -> None:
        ability, tick = self.roster[role].ability, self._battlefield.tick
        if ability and tick >= self.ability_at[role] and self.squads[role]:
            self.ability_at[role] = tick + ticks(ability.cooldown)
            for unit in self.squads[role]:
                unit.boosted_until, unit.ready_at = tick + ticks(ability.seconds), tick

    def _observe(self) -> None:
        seen, terrain = self._battlefield.sight.seen[self.team], self._battlefield.terrain
        for name, site in self._sites.items():
            if seen[terrain.tile_at(*site.at)] == SEEN or self.team in (site.team, self.known[name]):
                self.oil += SPOILS * (self.known[name] == 1 - self.team and site.team is None)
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
                self.oil -= self.price
                site.lamp = self._battlefield.add_fixture(self.roster["lamp"], site.at)
                site.kindled = site.mustered = 0
                self._battlefield.events.append(LampLit(site.at, self.team))
        return site.team == self.team

    def _muster(self, site: LampSite) -> None:
        kind = self.recruit_of(site)
        site.mustered = min(site.mustered + 1, kind.cost)
        if site.mustered == kind.cost and cost_of(self.army) < self.limit:
            site.mustered = 0
            site.recruits += 1
            for unit in self._battlefield.add_group([kind], site.at):
                self.reinforce([unit])
                self._battlefield.events.append(Joined(unit.position, self.team, stray=False))


def cost_of(units: Sequence[Unit]) -> int:
    return sum(unit.kind.cost for unit in units)

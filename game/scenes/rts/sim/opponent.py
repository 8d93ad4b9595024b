"""The skirmish opponent. It knows only what its side can see, and acts only through a player's commands."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rts.sim.battlefield import middle_of
from game.scenes.rts.sim.commands import Attack, Build, BuyWare, Command, MoveUnits, UseAbility
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.side import cost_of
from game.scenes.rts.sim.sight import SEEN
from game.scenes.rts.sim.state import HEARTHS, FieldState
from game.scenes.rts.sim.unit import Unit

NEAR = 220.0
PIXELS_A_COST = 40.0
"""In choosing a lamp to attack, one more defender weighs as much as this much more walking."""
REPEAT_TICKS = ticks(8)
OUTNUMBERED = 1.3
SAVED_FOR = 3
"""It buys no recruits with oil that it needs for its first so many lamps."""
SPENT = 0.4
"""An attack is called off when the army is down to this share of its limit."""


@dataclass(frozen=True)
class OpponentStyle:
    reaction: float
    """Seconds between decisions."""
    most_lamps: int
    massing: float
    """It attacks once its army is this share of its limit."""
    patience: float
    """Seconds before its first attack."""
    scouts: bool = False
    uses_abilities: bool = False
    retreats: bool = False
    buys: bool = False


STYLES = (
    OpponentStyle(reaction=5.0, most_lamps=2, massing=0.95, patience=170),
    OpponentStyle(
        reaction=2.5, most_lamps=3, massing=0.85, patience=120, scouts=True, retreats=True, buys=True
    ),
    OpponentStyle(
        reaction=1.0,
        most_lamps=9,
        massing=0.8,
        patience=70,
        scouts=True,
        uses_abilities=True,
        retreats=True,
        buys=True,
    ),
)


class Opponent:
    def __init__(self, state: FieldState, team: int, strength: int) -> None:
        self._state, self._battlefield, self._side = state, state.battlefield, state.sides[team]
        self._style = STYLES[strength]
        self._rng = Rng(state.setup.seed * 2 + team)
        self._home, self._their_home = state.sites[HEARTHS[team]], state.sites[HEARTHS[1 - team]]
        self._seen_at = dict.fromkeys(state.sites, 0)
        self._defenders = dict.fromkeys(state.sites, 0)
        self._scout: Unit | None = None
        self._assault: LampSite | None = None
        self._plan: tuple[type, Point] | None = None
        self._decides_at = self._repeats_at = 0

    def commands(self) -> Iterator[Command]:
        tick = self._battlefield.tick
        if tick < self._decides_at:
            return
        self._decides_at = tick + ticks(self._style.reaction * self._rng.uniform(0.7, 1.3))
        foes = [unit for unit in self._state.sides[1 - self._side.team].army if self._sees(unit.position)]
        self._remember(foes)
        if self._style.scouts:
            yield from self._send_scout()
        if army := [unit for unit in self._side.army if unit is not self._scout]:
            command = self._decide(army, foes)
            to = self._state.sites[command.site].at if isinstance(command, Build) else command.to
            if (type(command), to) != self._plan or tick >= self._repeats_at:
                self._plan, self._repeats_at = (type(command), to), tick + REPEAT_TICKS
                yield command
        saving = self._side.price if self._side.built < min(self._style.most_lamps, SAVED_FOR) else 0
        if self._style.buys and (purchase := self._state.shops[self._side.team].wanted(saving)):
            yield BuyWare(purchase[0].name, purchase[1].name)
        if self._style.uses_abilities:
            for role, squad in self._side.squads.items():
                if 2 * sum(tick - unit.struck_at < ticks(2) for unit in squad) > len(squad):
                    yield UseAbility(role)

    def saved(self) -> tuple[int, ...]:
        assault = list(self._state.sites).index(self._assault.name) if self._assault else -1
        return self._rng.state, self._decides_at, assault, *self._seen_at.values(), *self._defenders.values()

    def resume(self, saved: tuple[int, ...]) -> None:
        sites = self._state.sites
        self._rng, self._decides_at = Rng(saved[0]), saved[1]
        self._assault = list(sites.values())[saved[2]] if saved[2] >= 0 else None
        self._seen_at = dict(zip(sites, saved[3 : 3 + len(sites)], strict=True))
        self._defenders = dict(zip(sites, saved[3 + len(sites) :], strict=True))

    def _decide(self, army: list[Unit], foes: list[Unit]) -> MoveUnits | Attack | Build:
        side, style = self._side, self._style
        ids, middle, strength = tuple(unit.id for unit in army), middle_of(army), cost_of(army)
        refuge = min(side.lamps, key=lambda site: site.at.distance_to(middle), default=self._home)
        outnumbered = _cost_near(foes, middle) > OUTNUMBERED * _cost_near(army, middle)
        if style.retreats and outnumbered and middle.distance_to(refuge.at) > NEAR:
            self._assault = None
            return MoveUnits(ids, refuge.at)
        threatened = [site for site in side.lamps if _cost_near(foes, site.at) > 2]
        if threatened and (not self._assault or self._home in threatened):
            return Attack(ids, (self._home if self._home in threatened else threatened[0]).at)
        if (
            self._assault
            and side.known[self._assault.name] == 1 - side.team
            and strength > SPENT * side.limit
        ):
            return Attack(ids, self._assault.at)
        self._assault = None
        free = [site for site in self._state.sites.values() if site.role and side.known[site.name] is None]
        if free and side.built < style.most_lamps:
            site = min(free, key=lambda site: site.at.distance_to(self._home.at.blend(middle, 0.4)))
            if side.oil + 4 * len(side.lamps) >= side.price or strength < style.massing * side.limit:
                return Build(ids, site.name)
        if strength >= style.massing * side.limit and self._battlefield.tick >= ticks(style.patience):
            self._assault = self._weakest_lamp(middle)
            return Attack(ids, self._assault.at)
        return Attack(ids, min(side.lamps or [refuge], key=self._distance_to_the_foe).at)

    def _weakest_lamp(self, origin: Point) -> LampSite:
        theirs = [
            site for name, site in self._state.sites.items() if self._side.known[name] == 1 - self._side.team
        ]

        def difficulty(site: LampSite) -> float:
            return self._defenders[site.name] + site.at.distance_to(origin) / PIXELS_A_COST

        return min((site for site in theirs if site.role), key=difficulty, default=self._their_home)

    def _distance_to_the_foe(self, site: LampSite) -> float:
        return site.at.distance_to(self._their_home.at)

    def _send_scout(self) -> Iterator[Command]:
        if self._scout is None or self._scout.health <= 0:
            self._scout = next((unit for unit in self._side.army if unit.kind.role == "swarm"), None)
        elif not self._sees(self._scout.order.goal):
            return
        if self._scout:
            stalest = min(self._seen_at, key=lambda name: self._seen_at[name] + self._rng.below(100))
            yield MoveUnits((self._scout.id,), self._state.sites[stalest].at)

    def _remember(self, foes: list[Unit]) -> None:
        for name, site in self._state.sites.items():
            if self._sees(site.at):
                self._seen_at[name], self._defenders[name] = self._battlefield.tick, _cost_near(foes, site.at)

    def _sees(self, point: Point) -> bool:
        return (
            self._battlefield.sight.seen[self._side.team][self._battlefield.terrain.tile_at(*point)] == SEEN
        )


def _cost_near(units: list[Unit], point: Point) -> int:
    return cost_of([unit for unit in units if point.distance_to(unit.position) < NEAR])

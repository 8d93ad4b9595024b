"""What a side can buy at its lit lamps."""

from typing import Literal

from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.events import Bought
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.mission import Mission
from game.scenes.rts.sim.rules import Ware
from game.scenes.rts.sim.side import Side

Refusal = Literal["", "oil", "limit", "waiting"]


class LampShop:
    def __init__(self, battlefield: Battlefield, side: Side, mission: Mission) -> None:
        self._battlefield, self._side, self._scale = battlefield, side, mission.scale
        wares = mission.rules.wares if mission.shop else ()
        self._wares = [ware for ware in wares if ware.role is None or ware.role in side.roles]
        self.ready_at: dict[str, int] = {}
        """By `SITE/WARE`, for wares that cannot be bought again at once."""

    def offers(self, site: LampSite) -> list[Ware]:
        """A hearth sells recruits for every squad, and a lamp for its own and the next."""
        if site.team != self._side.team:
            return []
        roles = self._side.roles
        if site.role:
            own = roles.index(site.role) if site.role in roles else 0
            roles = [roles[own], roles[(own + 1) % len(roles)]]
        recruits = [ware for role in dict.fromkeys(roles) for ware in self._wares if ware.role == role]
        return recruits + [ware for ware in self._wares if ware.force]

    def count(self, ware: Ware) -> int:
        """How many recruits it brings."""
        return ware.count * self._scale

    def refusal(self, site: LampSite, ware: Ware) -> Refusal:
        if ware.role and self._side.strength >= self._side.limit:
            return "limit"
        if self._battlefield.tick < self.ready_at.get(f"{site.name}/{ware.name}", 0):
            return "waiting"
        return "oil" if self._side.oil < ware.price else ""

    def push(self, site: LampSite, ware: Ware) -> Push | None:
        return Push(ware.force, self._side.team, site.at, site.at) if ware.force else None

    def buy(self, site: LampSite, name: str) -> None:
        side, battlefield = self._side, self._battlefield
        ware = next((ware for ware in self.offers(site) if ware.name == name), None)
        if ware is None or self.refusal(site, ware):
            return
        side.spend(ware.price)
        self.ready_at[f"{site.name}/{name}"] = battlefield.tick + ticks(ware.cooldown)
        battlefield.events.append(Bought(site.at, side.team, ware))
        if ware.role:
            side.recruit([side.roster[ware.role]] * self.count(ware), site.at)
        if push := self.push(site, ware):
            battlefield.impacts.use(push, name)

    def wanted(self, reserve: int) -> tuple[LampSite, Ware] | None:
        """Recruits for the weakest squad, if they can be had and leave `reserve` oil."""
        side = self._side
        choices = [(site, ware) for site in side.lamps for ware in self.offers(site) if ware.role]
        if not choices:
            return None
        site, ware = min(choices, key=self._strength_of)
        return None if self.refusal(site, ware) or side.oil < ware.price + reserve else (site, ware)

    def _strength_of(self, choice: tuple[LampSite, Ware]) -> int:
        role = choice[1].role or "swarm"
        return len(self._side.squads[role]) * self._side.roster[role].cost

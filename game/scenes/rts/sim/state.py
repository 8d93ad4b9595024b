"""Sets out a mission: the battlefield, both sides, their armies and the lamp sites."""

from collections.abc import Mapping

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.commands import BuyWare, Command, MoveUnits, SetOff
from game.scenes.rts.sim.devices import Device
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, SQUADS, TEAMS, Kind, roster
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.mission import HOME, LAIR, Setup
from game.scenes.rts.sim.shop import LampShop
from game.scenes.rts.sim.side import Side, cost_of
from game.scenes.rts.sim.unit import Unit

HEARTHS = (HOME, LAIR)
MUSTERING_GROUND = 0.1
"""An army starts this share of the way from its hearth to the middle of the map."""
STARTING_SIDES = ((0.0, -1.0), (-1.0, -0.1), (1.0, -0.1), (0.0, 0.9))
"""Of the hearth, for each squad that starts apart."""


class FieldState:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.places = setup, setup.places
        self.battlefield = Battlefield(setup.terrain, setup.mission.rules)
        self.sites = {name: LampSite(name, setup.places[name], role) for name, role in setup.sites.items()}
        self.strays: list[Unit] = []
        self.barge: Unit | None = None
        self.boss: Unit | None = None
        """The last to be woken, alive or not."""
        mission, rosters = setup.mission, [roster(setup.kinds, team) for team in TEAMS]
        for team in TEAMS if mission.skirmish else () if mission.sandbox else (LIGHT,):
            name, at = HEARTHS[team], self.places[HEARTHS[team]]
            self.sites[name] = LampSite(
                name, at, None, self.battlefield.add_fixture(rosters[team]["hearth"], at)
            )
        for team, names in ((SHADOW, mission.glooms), (LIGHT, mission.lamps)):
            for name in names:
                self.sites[name].lamp = self.battlefield.add_fixture(rosters[team]["lamp"], self.places[name])
        self.sides = [Side(team, self.battlefield, rosters[team], self.sites, mission) for team in TEAMS]
        self.shops = [LampShop(self.battlefield, side, mission) for side in self.sides]
        kinds = {kind.name: kind for kind in mission.rules.devices}
        self.devices = [
            Device(self.battlefield, kinds[one.kind], self.places[one.at], self.places[one.toward or one.at])
            for one in mission.devices
        ]
        for side in self.sides if mission.skirmish else self.sides[:1]:
            self._deploy(side)
        if not mission.skirmish:
            self._place_camps_and_strays()

    def obey(self, team: int, command: Command) -> None:
        """A command that names what is not there, or not the team's, does nothing."""
        if isinstance(command, BuyWare):
            if command.site in self.sites:
                self.shops[team].buy(self.sites[command.site], command.ware)
        elif isinstance(command, SetOff):
            if team == LIGHT and 0 <= command.device < len(self.devices):
                device = self.devices[command.device]
                if not device.manned:
                    self.sides[team].obey(MoveUnits(command.units, device.at))
                device.set_off()
        else:
            self.sides[team].obey(command)

    def kinds_in(self, counts: Mapping[str, int]) -> list[Kind]:
        return [self.setup.kinds[name] for name, count in counts.items() for _ in range(count)]

    def _deploy(self, side: Side) -> None:
        """A mission lists the player's army; in a skirmish the opponent gets the same, role for role."""
        mission, terrain = self.setup.mission, self.setup.terrain
        kinds = [_counterpart(kind, side) for kind in self.kinds_in(mission.army)]
        if mission.rules.apart:
            hearth, apart = self.places[HEARTHS[side.team]], mission.rules.apart
            for role, (across, down) in zip(SQUADS, STARTING_SIDES, strict=True):
                post = side.rallies[role] = Point(hearth.x + across * apart, hearth.y + down * apart)
                side.enlist(self.battlefield.add_group([kind for kind in kinds if kind.role == role], post))
        elif kinds:
            middle = Point(terrain.width / 2, terrain.height / 2)
            ground = self.places[HEARTHS[side.team]].blend(middle, MUSTERING_GROUND)
            side.enlist(self.battlefield.add_group(sorted(kinds, key=lambda kind: -kind.cost), ground))
        side.oil = mission.oil

    def _place_camps_and_strays(self) -> None:
        mission, shadows = self.setup.mission, self.sides[SHADOW]
        for band in mission.camps:
            shadows.enlist(self.battlefield.add_group(self.kinds_in(band.units), self.places[band.at]))
        shadows.base_limit = cost_of(shadows.army) // 4
        for band in mission.strays:
            for unit in self.battlefield.add_group(self.kinds_in(band.units), self.places[band.at]):
                unit.order.stance = "stray"
                self.strays.append(unit)


def _counterpart(kind: Kind, side: Side) -> Kind:
    if kind.team == side.team and not kind.mustered:
        return kind
    return side.roster.get(kind.role) or side.roster["swarm"]

import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.core.geometry import Point
from game.core.rng import Rng
from game.files.editions import at_edition
from game.scenes.rts import load
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.mission import Mission, Setup, Stage
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.terrain import TILE, WALL, WATER, FieldTerrain

COSTS = {"#": WALL, "~": WATER, "%": 4.0}


class Yard:
    """A world drawn as text: `#` wall, `~` water, `%` mud, and any letter a named spot of plain ground."""

    def __init__(self, kinds, picture, currents=(), battlefield=Battlefield):
        rows = picture.split()
        self.kinds = kinds
        self.terrain = FieldTerrain([[COSTS.get(mark, 1.0) for mark in row] for row in rows], currents)
        self.battlefield = battlefield(self.terrain)
        self.spots = {
            mark: Point((x + 0.5) * TILE, (y + 0.5) * TILE)
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            if mark.isalpha()
        }

    def group(self, spot, seed=0, **counts):
        """Shuffled and nudged by the seed."""
        rng, (x, y) = Rng(seed), self.spots[spot]
        kinds = [self.kinds[name] for name, count in counts.items() for _ in range(count)]
        kinds.sort(key=lambda _: rng.random())
        return self.battlefield.add_group(kinds, Point(x + rng.uniform(-20, 20), y + rng.uniform(-20, 20)))

    def run(self, seconds, until=lambda: False):
        """True if `until` came to hold. No unit may be off open ground after any tick."""
        for _ in range(round(seconds * 20)):
            self.battlefield.step()
            assert all(
                self.terrain.open[self.terrain.tile_at(u.x, u.y)] for u in self.battlefield.units.values()
            )
            if until():
                return True
        return False

    def settle(self, seconds):
        return self.run(seconds, until=lambda: all(unit.resting for unit in self.battlefield.units.values()))


@pytest.fixture(scope="session")
def library():
    return Library(own_pack().vfs)


@pytest.fixture(scope="session")
def plain_library():
    """The first edition, whose missions name no rule set and whose small battles are quick to play out."""
    return Library(at_edition(own_pack().vfs, 1))


@pytest.fixture(scope="session")
def kinds(plain_library):
    return load.kinds(plain_library)


@pytest.fixture
def yard(kinds):
    return lambda picture, **options: Yard(kinds, picture, **options)


class Arena(Yard):
    """A whole match under the story's rules, made in code. `H` is the hearth, and `L` and `M` are sites."""

    def __init__(self, kinds, rules, picture, **mission):
        super().__init__(kinds, picture)
        places = self.spots | {"home": self.spots["H"]}
        sites = {name: role for name, role in (("L", "heavy"), ("M", "swarm")) if name in places}
        forever = (Stage("hold", "", seconds=3600),)
        mission = Mission("", "", **{"stages": forever, "limit": 0, "rules": rules, **mission})
        self.match = Match(Setup(mission, kinds, self.terrain, places, sites))
        self.battlefield, self.side = self.match.battlefield, self.match.side
        self.match.state.sites["home"].lamp.ready_at = 10**9

    def ours(self, spot, **counts):
        units = self.group(spot, **counts)
        self.side.enlist(units)
        return units

    def foes(self, spot, **counts):
        """They stand still, and ignore the player."""
        units = self.group(spot, **counts)
        units[0].order.calm_until = 10**9
        return units

    def play(self, seconds, *commands):
        events = self.match.step(commands)
        for _ in range(round(seconds * 20)):
            events += self.match.step([])
        return events


@pytest.fixture(scope="session")
def second_library():
    """The second edition, whose story has every ware, and devices that must be manned."""
    return Library(at_edition(own_pack().vfs, 2))


@pytest.fixture(scope="session")
def story_rules(second_library):
    return load.rules(second_library, "story")


@pytest.fixture
def arena(second_library, story_rules):
    kinds = load.kinds(second_library)
    return lambda picture, rules=story_rules, **mission: Arena(kinds, rules, picture, **mission)

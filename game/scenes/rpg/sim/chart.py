"""The places that the ferry goes to, and the lanterns that can be remembered."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.campaign.progress import Leg, Progress
from game.core.geometry import Point
from game.scenes.rpg.sim.conditions import ALWAYS, Condition, holds
from game.scenes.rpg.sim.script import Script


@dataclass(frozen=True)
class Trial:
    """A crossing or field that can be played again."""

    leg: Leg
    title: str = ""
    """Only a harder one has a title of its own."""
    medals: int = 0
    """How many the story must hold to try it."""


@dataclass(frozen=True)
class ChartStop:
    name: str
    title: str
    position: Point
    """On the chart's picture."""
    about: str = ""
    condition: Condition = ALWAYS
    lit: Condition = ALWAYS
    """While this fails it can be visited, but lies in the dusk."""
    script: Script = ()
    """What sailing there does. It is empty at a stop with nowhere to land."""
    maps: tuple[str, ...] = ()
    """The one landed on, then any that are reached from it on foot."""
    trials: tuple[Trial, ...] = ()

    def leg_for(self, name: str, progress: Progress) -> Leg | None:
        """The trial of that name, if the story holds medals enough for it."""
        earned = (trial.leg for trial in self.trials if trial.medals <= progress.medal_count)
        return next((leg for leg in earned if leg.name == name), None)


@dataclass(frozen=True)
class Memory:
    name: str
    line: str
    hint: str
    condition: Condition


@dataclass(frozen=True)
class Chart:
    title: str = ""
    image: str = ""
    condition: Condition = ALWAYS
    stops: Mapping[str, ChartStop] = field(default_factory=dict)
    memories: tuple[Memory, ...] = ()

    def open_stops(self, progress: Progress) -> list[ChartStop]:
        stops = self.stops.values() if holds(self.condition, progress) else ()
        return [stop for stop in stops if holds(stop.condition, progress)]

    def stop_of(self, name: str) -> ChartStop | None:
        """The stop that a map belongs to."""
        return next((stop for stop in self.stops.values() if name in stop.maps), None)

    def passage(self, progress: Progress, name: str) -> ChartStop | None:
        """The stop to sail to for a map, if it is at another than the party's and the ferry goes there."""
        there = self.stop_of(name)
        elsewhere = there is not self.stop_of(progress.place.map)
        return there if elsewhere and there in self.open_stops(progress) else None

    def remembered(self, progress: Progress) -> list[Memory]:
        return [memory for memory in self.memories if holds(memory.condition, progress)]

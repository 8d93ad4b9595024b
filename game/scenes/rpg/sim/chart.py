"""The places that the ferry goes to, and the lanterns that can be remembered."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from game.campaign.progress import Leg, Progress
from game.core.geometry import Point
from game.formats.record import Record
from game.formats.schema import Data, Name
from game.scenes.rpg.sim.conditions import ALWAYS, CONDITION, TEXT, Condition, holds
from game.scenes.rpg.sim.script import Script, every_action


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
    """It needs `land`, `play` or both."""

    name: Name
    title: Annotated[str, Data("Its name", form=TEXT)]
    position: Annotated[Point, Data("On the picture. Keep stops 64 px apart", 0, 4096, key="at")]
    about: Annotated[str, Data("A line for its page", form=TEXT)] = ""
    condition: Annotated[Condition, Data("When the ferry goes there", key="if", form=CONDITION)] = ALWAYS
    lit: Annotated[Condition, Data("Until then it lies in the dusk", form=CONDITION)] = ALWAYS
    script: Annotated[Script, Data("`MAP SPAWN [FACING]`", key="land", form="landing")] = ()
    maps: Annotated[tuple[str, ...], Data("Others that are reached from it on foot", form="maps")] = ()
    trials: Annotated[
        tuple[Trial, ...], Data("`crossing NAME` or `field MISSION`, to play again", key="play", form="leg")
    ] = ()

    def checked(self, entry: Record) -> Self:
        """The map that is landed on comes first."""
        if not (self.script or self.trials):
            raise entry.error("", "leads nowhere", "Give it 'land' or 'play'")
        return replace(
            self, maps=(*(warp.words[0] for warp in every_action(self.script, "warp")), *self.maps)
        )

    def leg_for(self, name: str, progress: Progress) -> Leg | None:
        """The trial of that name, if the story holds medals enough for it."""
        earned = (trial.leg for trial in self.trials if trial.medals <= progress.medal_count)
        return next((leg for leg in earned if leg.name == name), None)


@dataclass(frozen=True)
class Memory:
    name: Annotated[str, Data("Shown once `if` holds", form=TEXT)]
    line: Annotated[str, Data("Likewise", form=TEXT)]
    condition: Annotated[Condition, Data("When it is remembered", key="if", form=CONDITION)]
    hint: Annotated[str, Data("Shown until then", form=TEXT)] = ""


@dataclass(frozen=True)
class Chart:
    title: Annotated[str, Data("Its heading", form=TEXT, otherwise="`chart.title`")] = ""
    image: Annotated[str, Data("At its own size. A phone shows the middle 340 px", otherwise="required")] = ""
    condition: Annotated[Condition, Data("When it can be opened", key="if", form=CONDITION)] = ALWAYS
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

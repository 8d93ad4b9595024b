"""A reaction whose effects a game's own Python chooses."""

from collections.abc import Mapping

from game.files.errors import ContentError
from game.formats.record import Record
from game.formats.schema import Reader
from game.plugins import Choose, Happening
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.kinds import LIGHT, TICK_RATE, Reaction
from game.scenes.rts.sim.reactions import Occasion

NEARBY = 90.0
MOST_REMEMBERED = 1000


class Chooser:
    """What it answers is read as data is, so it keeps to the same limits and gets the same messages."""

    def __init__(self, choose: Choose, entry: Record, reader: Reader) -> None:
        self._choose, self._entry, self._reader = choose, entry, reader
        self._read: dict[str, Reaction] = {}

    def __call__(
        self, name: str, occasion: Occasion, battlefield: Battlefield, count: int
    ) -> Reaction | None:
        effects = self._choose(_happening(occasion, battlefield, count))
        if effects is None:
            return None
        source = f"{self._choose.__module__}.{self._choose.__name__}"
        if not isinstance(effects, Mapping):
            raise ContentError(source, f"returned {effects!r}", remedy="Return a dict of effects, or None")
        if len(self._read) > MOST_REMEMBERED:
            self._read.clear()
        if (key := repr(effects)) not in self._read:
            entry = Record({**self._entry, **effects}, source)
            self._read[key] = self._reader.read(Reaction, entry, name, python=None)
        return self._read[key]


def _happening(occasion: Occasion, battlefield: Battlefield, count: int) -> Happening:
    at, unit = occasion.at, occasion.unit
    others = [
        each for each in battlefield.near.within(at.x, at.y, NEARBY) if each is not unit and each.health > 0
    ]
    return Happening(
        on=occasion.trigger,
        by=occasion.by,
        side="light" if occasion.team == LIGHT else "shadow",
        kind=unit.kind.name if unit else "",
        health=unit.health if unit else 0,
        x=at.x,
        y=at.y,
        seconds=battlefield.tick / TICK_RATE,
        times=count,
        friends=tuple(each.kind.name for each in others if each.team == occasion.team),
        foes=tuple(each.kind.name for each in others if each.team != occasion.team),
    )

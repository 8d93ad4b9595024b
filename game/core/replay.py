"""Recording a simulation's commands, and running them again."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from game.core.codec import DecodeError, decode, encode
from game.core.edition import CURRENT_EDITION, FIRST_EDITION

VERSION = 1
MOST_TICKS = 2_000_000
"""Over nine hours of the fastest scene."""


class Simulation(Protocol):
    @property
    def tick(self) -> int:
        """How many steps have been taken."""

    def step(self, commands: Sequence[Any], /) -> Sequence[Any]:
        """Take one step and return its events."""

    def digest(self) -> str:
        """A fingerprint of the whole state."""


@runtime_checkable
class Immediate(Protocol):
    """A simulation whose commands take effect as they come, so a recording can end on some."""

    def obey(self, commands: Sequence[Any], /) -> Sequence[Any]: ...


Sim = TypeVar("Sim", bound=Simulation)


def stored_name(kind: type) -> str:
    """What a replay calls a request or command. Ours all set `stored_as`, so that a class can be renamed."""
    return str(getattr(kind, "stored_as", kind.__name__))


def digest_of(*values: object) -> str:
    """Fingerprint numbers, text, sequences and dataclasses. Floats count to the last bit."""
    return sha256(json.dumps(encode(values), sort_keys=True).encode()).hexdigest()[:16]


class Recorder(Generic[Sim]):
    """The one way from a scene to its simulation: commands wait for the next step, and are kept."""

    def __init__(self, start: object, sim: Sim) -> None:
        self.start, self.sim = start, sim
        self.edition, self.pack = CURRENT_EDITION, ""
        self.log: list[tuple[int, object]] = []
        self._waiting: list[object] = []

    def send(self, command: object) -> None:
        self._waiting.append(command)

    def take(self) -> list[Any]:
        """The commands for the step about to begin, for a scene that steps its simulation in slices."""
        commands, self._waiting = self._waiting, []
        self.log.extend((self.sim.tick, command) for command in commands)
        return commands

    def step(self) -> Sequence[Any]:
        return self.sim.step(self.take())

    def commands(self) -> tuple[tuple[int, str, object], ...]:
        """Those so far, as a replay has them."""
        return tuple((tick, stored_name(type(command)), encode(command)) for tick, command in self.log)

    def to_json(self) -> str:
        return json.dumps(
            {
                "version": VERSION,
                "edition": self.edition,
                "pack": self.pack,
                "request": stored_name(type(self.start)),
                "start": encode(self.start),
                "ticks": self.sim.tick,
                "digest": self.sim.digest(),
                "commands": self.commands(),
            }
        )


@dataclass(frozen=True)
class Replay:
    """A recording as read from JSON. The start and the commands are decoded by whoever knows their types."""

    request: str
    start: object
    ticks: int
    digest: str
    commands: tuple[tuple[int, str, object], ...]
    error: str = ""
    """In a report from the error screen, what went wrong."""
    edition: int = FIRST_EDITION
    pack: str = ""
    """The id of the pack that it was played in."""

    @classmethod
    def from_json(cls, text: str | bytes) -> "Replay":
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            raise DecodeError("the replay", "a whole JSON file") from None
        if not isinstance(data, dict) or data.get("version") != VERSION:
            raise DecodeError("replay.version", f"{VERSION}; a later one needs a newer game")
        replay = decode(cls, data, "replay")
        if not FIRST_EDITION <= replay.edition <= CURRENT_EDITION:
            raise DecodeError("replay.edition", f"at most {CURRENT_EDITION}; a later one needs a newer game")
        if not 0 <= replay.ticks <= MOST_TICKS:
            raise DecodeError("replay.ticks", f"from 0 to {MOST_TICKS:,}")
        return replay

    def run(self, sim: Simulation, command_types: Iterable[type]) -> str:
        known = {stored_name(kind): kind for kind in command_types}
        by_tick: defaultdict[int, list[object]] = defaultdict(list)
        for i, (tick, name, values) in enumerate(self.commands):
            place = f"replay.commands[{i}]"
            if name not in known:
                raise DecodeError(place, "one of " + ", ".join(known))
            by_tick[tick].append(decode(known[name], values, place))
        for tick in range(sim.tick, self.ticks):
            sim.step(by_tick.get(tick, ()))
        if isinstance(sim, Immediate):
            sim.obey(by_tick.pop(self.ticks, []))
        digest = sim.digest()
        if self.error:  # The step that failed was never counted.
            sim.step(by_tick.get(self.ticks, ()))
        return digest

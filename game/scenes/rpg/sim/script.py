"""A script is a tuple of steps. docs/scripts.md describes each verb."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.scenes.rpg.sim.conditions import Condition

LEGS = ("play",)
"""The verbs that queue another scene."""


@dataclass(frozen=True)
class Action:
    verb: str
    words: tuple[str, ...] = ()
    """One for each of the verb's arguments, with defaults filled in."""
    source: tuple[str, str] | None = field(default=None, compare=False)
    """The file and line that it was typed on."""


@dataclass(frozen=True)
class Branch:
    condition: Condition
    then: "Script"
    otherwise: "Script" = ()


@dataclass(frozen=True)
class Option:
    text: str
    condition: Condition
    then: "Script"


@dataclass(frozen=True)
class Line:
    text: str
    speaker: str = ""
    mood: str = ""
    options: tuple[Option, ...] = ()
    heading: str = ""
    """Shown in place of a speaker's name."""


Step = Action | Branch | Line
Script = tuple[Step, ...]


def every_step(script: Script) -> Iterator[Step]:
    for step in script:
        yield step
        if isinstance(step, Branch):
            yield from every_step(step.then + step.otherwise)
        elif isinstance(step, Line):
            for option in step.options:
                yield from every_step(option.then)


def every_action(script: Script, *verbs: str) -> list[Action]:
    return [step for step in every_step(script) if isinstance(step, Action) and step.verb in verbs]

"""How another scene asks the jump stage for a crossing that is laid out from a seed."""

from dataclasses import dataclass

WISP = "wisp"


@dataclass(frozen=True, slots=True)
class Prize:
    """What a special stone wakes when it is first landed on."""

    kind: str = WISP
    count: int = 1
    label: str = ""
    """A string, which may show `{count}`. By default `jump.prize.KIND`."""
    icon: str = ""
    """An atlas frame. By default it looks like a wisp."""


@dataclass(frozen=True)
class CrossingPlan:
    jumps: int = 10
    """It gets more if its forks and prizes need them: four for a fork, and one for a prize."""
    hardness: float = 0.0
    """From 0 to 1."""
    forks: tuple[tuple[Prize | None, Prize | None], ...] = ()
    """What waits on the easy way of each, and on the risky way."""
    prizes: tuple[Prize, ...] = ()
    """On stones that every route lands on."""
    centre_prize: Prize | None = None
    """Woken by each centre landing, as well as its wisps."""
    fall_cost: int = 0
    """Wisps lost with each fall."""
    title: str = ""
    river: str = ""
    music: str = ""
    aimed_jumps: int = 0
    hints: tuple[str, ...] = ()
    """Strings, shown on the first stones in turn."""

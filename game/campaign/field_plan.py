"""How another scene asks for a field that is in no mission file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil


@dataclass(frozen=True)
class Boon:
    """Changes to the field's data, and how the player is shown that they are at work."""

    units: Mapping[str, object] = field(default_factory=dict)
    rules: Mapping[str, object] = field(default_factory=dict)
    """Both are laid over the data key by key. A value such as `x1.5` multiplies the one beneath."""
    times: int = 1
    """How many times each multiplier's gain counts."""
    label: str = ""
    icon: str = ""
    signs: tuple[str, ...] = ()
    """The reactions, kinds, wares and devices whose acting shows it. With none it shows at the start."""


@dataclass(frozen=True)
class FieldPlan:
    """It is played once: a defeat is an outcome too."""

    mission: Mapping[str, object]
    """As in a mission's file."""
    boons: tuple[Boon, ...] = ()
    source: str = ""
    """The file to blame for a fault."""
    won: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    """The strings of each closing card, heading first. They may show `values` and the field's tally."""
    values: Mapping[str, int] = field(default_factory=dict)
    assisted_values: Mapping[str, int] = field(default_factory=dict)
    """Shown in place of those `values` while assist is on."""


def thinned(units: Mapping[str, int], share: float) -> dict[str, int]:
    """What assist leaves of one band: this share of it, though at least one of each kind."""
    return {name: ceil(count * share) for name, count in units.items()}

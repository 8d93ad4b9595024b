"""What a puzzle is made of, and the state that it is in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from game.campaign.progress import Facing
from game.core.palette import Colour
from game.scenes.rpg.puzzle.sim.grid import Cells, PuzzleGrid
from game.scenes.rpg.sim.conditions import ALWAYS, Condition

Rule = Literal["block", "lamp", "bell", "brazier", "post", "vane", "drum", "gate", "light_path", "dark_path"]
RULES: tuple[Rule, ...] = get_args(Rule)
HEAVY: tuple[Rule, ...] = ("block", "lamp", "bell")
USABLE: tuple[Rule, ...] = (*HEAVY, "brazier", "post", "vane", "drum")


@dataclass(frozen=True)
class Power:
    """Something that one character can do on the map."""

    name: str
    character: str
    condition: Condition = ALWAYS
    lacking: str = ""
    """What is said when it is wanted too soon."""
    pose: str = ""
    """The character whose sheet shows it being used."""
    flies: str = ""
    """The character that it sends out to a distant piece."""
    sound: str = ""


@dataclass(frozen=True)
class PieceKind:
    name: str
    rule: Rule
    character: str
    power: Power | None = None
    far_power: Power | None = None
    """Lights a brazier from upwind."""
    reach: int = 2
    """Of its light or its sound, in tiles."""
    flight: int = 5
    """From how many tiles upwind it can be used."""
    colour: Colour | None = None
    sound: str = ""


class PuzzleState(NamedTuple):
    places: tuple[Cells, ...]
    """Where the pieces of each kind are."""
    on: Cells = 0
    """Lit braziers and open gates."""
    sunk: Cells = 0
    line: Cells = 0
    """From where the line was flown to its post, both included."""
    wind: Facing | None = None


@dataclass(frozen=True, eq=False)
class Puzzle:
    name: str
    key: str
    """`MAP.NAME`: where its state is saved, and the flag that solving it sets."""
    grid: PuzzleGrid
    ground: Cells
    water: Cells
    start: Cells
    goal: Cells
    kinds: tuple[PieceKind, ...]
    first: PuzzleState
    flames: int | None = None
    """How many braziers may burn at once."""
    title: str = ""
    hints: tuple[str, ...] = ()
    lesson: str = ""
    """Shown beside the first move, in a puzzle that introduces something."""
    flags: Mapping[str, Cells] = field(default_factory=dict)
    """Each is set for as long as its piece is on."""
    exits: Cells = 0
    """The cells at its edge from which one can step out of it."""

    @cached_property
    def by_rule(self) -> dict[Rule, tuple[int, ...]]:
        """Indices into `kinds`."""
        return {rule: tuple(i for i, kind in enumerate(self.kinds) if kind.rule == rule) for rule in RULES}

    @cached_property
    def powers(self) -> tuple[Power, ...]:
        """Every power that has a use here."""
        far = (kind.far_power for kind in self.kinds if self.first.wind)
        return tuple(dict.fromkeys(filter(None, (*(kind.power for kind in self.kinds), *far))))

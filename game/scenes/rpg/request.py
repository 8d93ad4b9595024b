"""What other scenes may know of the RPG: how to ask for the story, or for a short visit to one map.

All that a visit changes is in the `Progress`'s variables and flags, which the map's own scripts can use too.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from game.campaign.exits import Outcome, Request
from game.campaign.progress import Progress
from game.campaign.route import Route
from game.campaign.saves import Save
from game.core.codec import SPARSE

LATEST = -1
"""The slot that was last played, or else the first."""


@dataclass(frozen=True)
class Note:
    """A row of a panel. Its strings may show `values` and variables."""

    text: str
    icon: str = ""
    note: str = ""
    detail: str = ""
    values: Mapping[str, int] = field(default_factory=dict)
    given: str = ""
    unless: str = ""
    """Variables that must be above 0, or must not be, for it to show."""
    assisted_values: Mapping[str, int] = field(default_factory=dict)
    """Shown in place of those `values` while assist is on."""

    def shown(self, progress: Progress) -> bool:
        held = progress.variables.get
        return (not self.given or held(self.given, 0) > 0) and held(self.unless, 0) <= 0


@dataclass(frozen=True)
class Bond:
    """What an offer combines with."""

    held: tuple[str, ...] = ()
    """The icons of its kin that the player has."""
    needed: int = 0
    makes: Note | None = None
    """What so many of them make."""


@dataclass(frozen=True)
class Offer:
    name: str
    about: Note
    gives: Mapping[str, int]
    """Added to these variables."""
    price: int = 0
    stock: int = 1
    bond: Bond | None = field(default=None, metadata=SPARSE)
    """With one it is shown as a card, which also has the string `TEXT.cost` if there is one."""


@dataclass(frozen=True)
class OfferPanel:
    """A panel that opens when the script of the NPC with this name ends."""

    name: str
    title: str
    notes: tuple[Note, ...] = ()
    offers: tuple[Offer, ...] = ()
    picks: int = 0
    """How many offers may be taken in all. With 0, any."""
    objective: str = ""
    """The player is led to each stall that has one, in order."""
    leave: str = ""
    """The label of a button that ends the visit."""
    guests: tuple[str, ...] = field(default=(), metadata=SPARSE)
    """NPCs who each have a button here, to go and talk to them."""

    def taken(self, progress: Progress, offer: Offer | None = None) -> int:
        return progress.variables.get(f"{self.name}.{offer.name}" if offer else self.name, 0)

    def spent(self, progress: Progress) -> bool:
        return 0 < self.picks <= self.taken(progress)


@dataclass(frozen=True)
class Visit:
    stalls: tuple[OfferPanel, ...]
    belongings: OfferPanel
    """What the bag button opens."""
    purse: str
    """The variable that prices are paid from."""
    counters: tuple[tuple[str, str], ...] = ()
    """Variables that are always on show, each with its icon."""
    absent: tuple[str, ...] = ()
    """NPCs of the map who are not there."""
    course: tuple[str, ...] = field(default=(), metadata=SPARSE)
    """Stalls that need no walk: the first that is not spent opens on arrival, and after any talk."""

    def stall(self, name: str) -> OfferPanel | None:
        return next((stall for stall in self.stalls if stall.name == name), None)

    def can_take(self, progress: Progress, stall: OfferPanel, offer: Offer) -> bool:
        in_stock = stall.taken(progress, offer) < offer.stock and not stall.spent(progress)
        return in_stock and offer.price <= max(0, progress.variables.get(self.purse, 0))

    def take(self, progress: Progress, stall: OfferPanel, offer: Offer) -> Progress:
        if not self.can_take(progress, stall, offer):
            return progress
        variables = dict(progress.variables)
        counted = (stall.name, 1), (f"{stall.name}.{offer.name}", 1), (self.purse, -offer.price)
        for name, gain in (*offer.gives.items(), *counted):
            variables[name] = variables.get(name, 0) + gain
        return replace(progress, variables=variables)


@dataclass(frozen=True)
class Walk(Request):
    """The RPG: a story under way, a lone `map` file to stroll in, or with neither a new story."""

    stored_as = "Walk"
    progress: Progress | None = None
    map: str = ""
    seed: int = 1
    assist: bool = False
    visit: Visit | None = field(default=None, metadata=SPARSE)
    """With one, `progress` is no story, but a stay on its map for another scene."""
    slot: int = field(default=0, metadata=SPARSE)
    """Go on with the story in this slot, or begin one there if it is empty."""
    imported: Save | None = field(default=None, metadata=SPARSE)
    """Played in place of what the slot holds."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        return cls(slot=LATEST) if "continue" in route else cls(seed=route.seed)


@dataclass(frozen=True)
class Departed(Outcome):
    """The RPG hands the story back, because its itinerary has legs to play."""

    progress: Progress

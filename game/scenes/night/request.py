"""How to ask for the Long Night."""

from dataclasses import dataclass
from typing import Self

from game.campaign.exits import Request
from game.campaign.route import Route


@dataclass(frozen=True)
class Night(Request):
    """The Long Night: the run of a `seed` or of the day, the `result` of one, or else its front page."""

    seed: int | None = None
    daily: bool = False
    leader: str = ""
    depth: int = 0
    result: str = ""
    """A run that has just ended, in its scene's own words."""
    run: str = ""
    """The code of a friend's link."""
    watched: bool = False
    """Its blow has been shown."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        seed = route.seed if "seed" in route else None
        return cls(
            seed,
            "daily" in route,
            route.get("leader", ""),
            route.number("depth", 0, 99),
            run=route.get("run", ""),
        )

"""Page routes, such as `scene=jump&seed=7`, as requests."""

from dataclasses import dataclass

from game.campaign.registry import request_for
from game.campaign.requests import Request
from game.campaign.route import Route, RouteError

LONGEST_ROUTE = 20_000


@dataclass(frozen=True)
class BadRoute:
    """`part` is the key whose value made no sense."""

    part: str


def parse_route(route: str) -> Request | BadRoute:
    """Keys that other sites add to a link are ignored."""
    if len(route) > LONGEST_ROUTE:
        return BadRoute("length")
    try:
        return request_for(Route.parse(route))
    except RouteError as error:
        return BadRoute(str(error))

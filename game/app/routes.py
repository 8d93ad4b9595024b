"""Page routes, such as `scene=jump&seed=7`, as requests."""

from dataclasses import dataclass

from game.campaign.requests import Field, Jump, Request, Title, Walk

LONGEST_ROUTE = 20_000
MOST_UNITS = 10_000
LARGEST_SEED = 2**63 - 1


@dataclass(frozen=True)
class BadRoute:
    """`part` is the key whose value made no sense."""

    part: str


class _RouteError(ValueError):
    pass


def parse_route(route: str) -> Request | BadRoute:
    """Keys that other sites add to a link are ignored."""
    if len(route) > LONGEST_ROUTE:
        return BadRoute("length")
    values = {key: value for key, _, value in (pair.partition("=") for pair in route.split("&"))}
    try:
        return _request(values)
    except _RouteError as error:
        return BadRoute(str(error))


def _request(values: dict[str, str]) -> Request:
    scene = values.get("scene", "title")
    if scene == "title":
        return Title()
    seed = _number(values, "seed", 1, LARGEST_SEED)
    if scene == "rpg":
        return Walk(seed=seed)
    if scene == "jump":
        if values.get("run") == "":
            raise _RouteError("run")
        return Jump(values.get("crossing", ""), values.get("run", ""), "daily" in values, seed)
    if scene == "rts":
        units, strength = _number(values, "units", 0, MOST_UNITS), _number(values, "strength", 1, 2)
        return Field(values.get("mission", ""), strength=strength, units=units, seed=seed)
    raise _RouteError("scene")


def _number(values: dict[str, str], key: str, default: int, largest: int) -> int:
    digits = values.get(key, str(default))
    if not (digits.isascii() and digits.isdigit() and len(digits) < 20 and int(digits) <= largest):
        raise _RouteError(key)
    return int(digits)

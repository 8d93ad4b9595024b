"""The values in a page route, such as `scene=jump&seed=7`."""

LARGEST_SEED = 2**63 - 1
LONGEST_ROUTE = 20_000


class RouteError(ValueError):
    """The message is the key whose value makes no sense."""


class Route(dict[str, str]):
    @classmethod
    def parse(cls, text: str) -> "Route":
        if len(text) > LONGEST_ROUTE:
            raise RouteError("length")
        return cls((key, value) for key, _, value in (pair.partition("=") for pair in text.split("&")))

    @property
    def seed(self) -> int:
        """The title's buttons offer a `fresh` one, which unlike a link's asks for no game in particular."""
        return self.number("seed", self.number("fresh", 1, LARGEST_SEED), LARGEST_SEED)

    def number(self, key: str, default: int, largest: int) -> int:
        digits = self.get(key, str(default))
        if not (digits.isascii() and digits.isdigit() and len(digits) < 20 and int(digits) <= largest):
            raise RouteError(key)
        return int(digits)

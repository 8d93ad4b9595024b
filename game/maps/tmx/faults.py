"""What is wrong with a map, gathered while it loads."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.files.errors import ContentError

MOST_LISTED = 50


class FaultLog:
    """The game stops at the first fault that it cannot forgive. `check` is `thorough`, and reads on."""

    def __init__(self, thorough: bool = False) -> None:
        self._thorough = thorough
        self.found: list[ContentError] = []

    def forgive(self, fault: ContentError) -> None:
        if len(self.found) < MOST_LISTED:
            self.found.append(fault)

    @contextmanager
    def skipping(self) -> Iterator[None]:
        """Wraps the reading of one layer or object. If `thorough`, a fault there is logged and skipped."""
        try:
            yield
        except ContentError as fault:
            if not self._thorough or len(self.found) >= MOST_LISTED:
                raise
            self.found.append(fault)

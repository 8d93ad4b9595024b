"""Long work as a generator. Its budget is counted in cells, since milliseconds break replay."""

from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

Result = TypeVar("Result")

# Yields roughly how many cells it has visited since it last yielded.
Work: TypeAlias = Generator[int, None, Result]


def finish(work: Work[Result]) -> Result:
    """Do all of the work now."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result


class Job(Generic[Result]):
    """Work that is carried on from tick to tick."""

    def __init__(self, work: Work[Result]) -> None:
        self._work = work

    def advance(self, budget: int) -> Result | None:
        """Spend about `budget` cells. Returns the result, or None while there is more to do."""
        try:
            while budget > 0:
                budget -= next(self._work)
        except StopIteration as end:
            result: Result = end.value
            return result
        return None

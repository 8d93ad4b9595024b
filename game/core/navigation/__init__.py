"""Shortest routes on a grid, found at once or a little every tick."""

from game.core.navigation.navigator import Navigator
from game.core.navigation.work import Job, Work, finish

__all__ = ["Job", "Navigator", "Work", "finish"]

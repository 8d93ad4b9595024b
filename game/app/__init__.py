"""The one loop, and all that stands between a host and the scenes."""

from game.app.loop import run

__all__ = ["run"]

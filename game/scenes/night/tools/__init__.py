"""What the Long Night gives the commands."""

from game.scenes.night.tools import bot, check
from game.tools.api import Tools


def register_tools(tools: Tools) -> None:
    tools.checks["night"], tools.autoplays["night"] = check.faults, bot.run
    tools.benchmarks.append(f"{__name__}.bench")

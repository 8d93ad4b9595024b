"""What the jump stage gives the commands."""

from game.scenes.jump.tools import bot, check
from game.tools.api import Tools


def register_tools(tools: Tools) -> None:
    tools.checks["jump"], tools.bots["jump"] = check.faults, bot.play
    tools.benchmarks.append(f"{__name__}.bench")

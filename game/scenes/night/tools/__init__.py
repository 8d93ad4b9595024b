"""What the Long Night gives the commands."""

from game.scenes.night.sim.rules import Charm, RunRules
from game.scenes.night.tools import bot, check
from game.tools.api import Tools

DATA = {"night": RunRules, "charms": Charm}


def register_tools(tools: Tools) -> None:
    tools.data |= DATA
    tools.checks["night"], tools.autoplays["night"] = check.faults, bot.run
    tools.autoplays["daily"] = bot.run
    tools.benchmarks.append(f"{__name__}.bench")

"""What the field gives the commands."""

from game.scenes.rts.load import CurrentProperties, SiteProperties
from game.scenes.rts.sim.kinds import SQUADS as SQUADS
from game.scenes.rts.sim.kinds import Force, Kind, Reaction
from game.scenes.rts.sim.mission import Mission
from game.scenes.rts.sim.rules import RuleSet
from game.scenes.rts.tools import bot, check
from game.tools.api import TiledClass, Tools

DATA = {"units": Kind, "Forces": Force, "Reactions": Reaction, "field_rules": RuleSet, "missions": Mission}


def register_tools(tools: Tools) -> None:
    tools.data |= DATA
    tools.checks["rts"], tools.bots["rts"] = check.faults, bot.play
    tools.tiled_classes |= {
        "place": TiledClass("object", "#9cc46a", templates={"place": {}}),
        "site": TiledClass("object", "#ffe08a", SiteProperties, {"site": {"role": ...}}),
        "arena": TiledClass("object", "#ff906e"),
        "current": TiledClass("object", "#2f7f96", CurrentProperties),
    }
    tools.benchmarks.append(f"{__name__}.bench")

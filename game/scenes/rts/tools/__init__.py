"""What the field gives the commands."""

from game.scenes.rts.sim.kinds import SQUADS
from game.scenes.rts.tools import bot, check
from game.tools.api import TiledClass, Tools


def register_tools(tools: Tools) -> None:
    tools.checks["rts"], tools.bots["rts"] = check.faults, bot.play
    tools.tiled_classes |= {
        "place": TiledClass("object", "#9cc46a", {}, {"place": {}}),
        "site": TiledClass("object", "#ffe08a", {"role": "Role"}, {"site": {"role": ...}}),
        "arena": TiledClass("object", "#ff906e", {}),
        "current": TiledClass("object", "#2f7f96", {"force_x": "float", "force_y": "float"}),
    }
    tools.tiled_lists.append(lambda library: {"Role": SQUADS})
    tools.benchmarks.append(f"{__name__}.bench")

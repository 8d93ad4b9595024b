"""What the jump stage gives the commands."""

from game.scenes.jump.load import Crossing
from game.scenes.jump.stone_lines import StoneLine
from game.scenes.jump.tools import bot, check
from game.scenes.jump.view.scenery import BlockStyle, Jumper, Scenery
from game.scenes.jump.view.themes import Prop, RiverTheme
from game.tools.api import Tools

DATA = {
    "crossings": Crossing,
    "A line of stones": StoneLine,
    "jump": Scenery,
    "rivers": RiverTheme,
    "river_props": Prop,
    "blocks": BlockStyle,
    "jumpers": Jumper,
}


def register_tools(tools: Tools) -> None:
    tools.data |= DATA
    tools.checks["jump"], tools.bots["jump"] = check.faults, bot.play
    tools.benchmarks.append(f"{__name__}.bench")

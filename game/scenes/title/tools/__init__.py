"""What the title and the endings give the commands: a check, and a bot."""

from game.content.cover import Cover
from game.formats.characters import Character
from game.formats.manifest import Manifest
from game.formats.theme import Theme
from game.scenes.title.tools import check
from game.tools.api import Tools
from game.tools.player import Player, StuckError

SECONDS_A_CARD = 5

DATA = {"game": Manifest, "game page": Cover, "theme": Theme, "character": Character}


def register_tools(tools: Tools) -> None:
    tools.data |= DATA
    tools.checks["title"], tools.bots["title"] = check.faults, play


def play(player: Player) -> bool:
    if player.state().get("ending"):
        _watch_credits(player)
        return True
    if player.target(player.text("ui.ok")):
        raise StuckError(f"the game went back to its title, saying: {player.host.announced[-1]}")
    player.wait(1)
    player.tap_target(player.text("title.continue" if player.services.saves.latest() else "title.new_game"))
    return False


def _watch_credits(player: Player) -> None:
    finish = player.text("ending.finish")
    while not player.target(finish):
        player.wait(SECONDS_A_CARD)
        player.tap_target(player.text("ui.next"))
    player.wait(SECONDS_A_CARD)
    player.tap_target(finish)

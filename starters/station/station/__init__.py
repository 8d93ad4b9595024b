"""This game's own Python. data/game.plist names it, and the engine calls `register`."""

from game.api import Game

from .scene import RelayPlugin
from .words import ONLINE, SCANNED, Scan


def register(game: Game) -> None:
    game.add_scene(RelayPlugin())
    game.add_words(Scan, SCANNED, ONLINE)
    game.add_tools("station.tools")

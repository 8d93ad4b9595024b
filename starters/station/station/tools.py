"""What `check` and `autoplay` need to know of the minigame. A site leaves this file out."""

from collections.abc import Iterator

from game.api import ContentError, Library
from game.tools.api import Player, Tools, entry_faults

from .circuit import Board


def play(player: Player) -> None:
    """Taps each tile until it lies as it was grown."""
    scene = player.scene
    for tile, wire in enumerate(scene.circuit.solution):
        while scene.circuit.wires[tile] != wire and not scene.circuit.solved:
            player.tap_target(f"tile {tile}")
            player.wait(0.2)
    player.tap_target(player.text("relay.onward"))
    player.until(lambda: player.scene is not scene)


def faults(library: Library) -> Iterator[ContentError]:
    yield from entry_faults(library, "relays", Board)


def register_tools(tools: Tools) -> None:
    tools.bots["relay"] = play
    tools.checks["relay"] = faults

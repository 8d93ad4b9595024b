"""The example pack of docs/modding.md, checked and played."""

from pathlib import Path

import pytest

from game.app.files import first_request
from game.content.packs import open_pack
from game.tools.check import faults
from game.tools.player import Player

DOCS = Path(__file__).resolve().parents[2] / "docs"
PACK = DOCS / "example_pack"


def talk(player, name):
    """What was said, once the last box has been tapped away."""
    player.host.announced = []
    player.tap_target(name)
    player.until(lambda: player.host.announced, 10)
    for _ in range(6):
        player.wait(0.3)
        if player.target("Party and bag"):
            break
        player.tap(195, 760)
    return " ".join(player.host.announced)


@pytest.mark.slow
def test_the_example_pack_has_no_fault():
    assert faults(open_pack(PACK)) == []


def test_the_example_pack_plays_as_it_is_written():
    pack = open_pack(PACK)
    player = Player(first_request(pack), pack=pack, draw_every=10)
    player.wait(1)
    money = player.state()["money"]
    assert "You found my garden!" in talk(player, "Juniper")
    assert "under the oak" in talk(player, "Pip")
    assert "all I had" in talk(player, "Pip")
    assert player.state()["money"] == money + 12

"""Takes the README's pictures while the bot plays the campaign."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import pygame  # noqa: E402

from art import png  # noqa: E402
from game.core.palette import INK  # noqa: E402
from game.tools.autoplay.campaign import Journey  # noqa: E402
from game.tools.player import Player  # noqa: E402

FOLDER = ROOT / "docs" / "screenshots"
PHONE = (390, 720)
GAP = 8


def talking(player: Player, state: dict[str, Any]) -> bool:
    box = player.scene.modes.dialogue if state.get("map") == "market" else None
    return bool(box and not box.speaking and player.host.announced[-1].startswith("Sorrel"))


def jumping(player: Player, state: dict[str, Any]) -> bool:
    return bool(state.get("stones", 0) >= 10 and state["status"] == "jump" and state["tick"] % 16 < 4)


def fighting(player: Player, state: dict[str, Any]) -> bool:
    choosing = len(state.get("party", ())) == 5 and player.target(player.text("move.attack"))
    return bool(choosing and state["tick"] % 30 < 2)


def commanding(player: Player, state: dict[str, Any]) -> bool:
    if state["scene"] != "rts" or player.scene.request.mission != "capture":
        return False
    match = player.scene.match
    return bool(sum(match.tick - unit.struck_at < 20 for unit in match.side.army) >= 8)


MOMENTS: tuple[Callable[[Player, dict[str, Any]], bool], ...] = (talking, jumping, fighting, commanding)


def main() -> None:
    player = Player(size=PHONE, fps=15, draw_every=2)
    journey, shots = Journey(player), list[pygame.Surface]()
    follow = player.on_frame

    def watch() -> None:
        follow()
        if len(shots) < len(MOMENTS) and MOMENTS[len(shots)](player, player.state()):
            player.app.draw()
            shots.append(player.host.screen().copy())

    player.on_frame = watch
    journey.play()
    strip = pygame.Surface((len(MOMENTS) * (PHONE[0] + GAP) - GAP, PHONE[1]))
    strip.fill(INK[0])
    strip.fblits([(shots[index], (index * (PHONE[0] + GAP), 0)) for index in range(len(MOMENTS))])
    title = Player(size=(1280, 720))
    title.wait(2)
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "scenes.png").write_bytes(png.encode(strip))
    (FOLDER / "title.png").write_bytes(png.encode(title.host.screen()))


if __name__ == "__main__":
    main()

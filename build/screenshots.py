"""Takes the docs' pictures while the bot plays the campaign and the starter game."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import pygame  # noqa: E402

from art import png  # noqa: E402
from game.content.packs import Pack, open_pack  # noqa: E402
from game.core.palette import INK  # noqa: E402
from game.tools.autoplay.campaign import Journey  # noqa: E402
from game.tools.new import write_game  # noqa: E402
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


Moment = Callable[[Player, dict[str, Any]], object]
MOMENTS: tuple[Moment, ...] = (talking, jumping, fighting, commanding)
STARTER_MOMENTS: tuple[Moment, ...] = (
    lambda player, state: state["scene"] == "title",
    lambda player, state: "asked" in state.get("flags", ()) and state["mode"] == "standing",
    lambda player, state: player.target(player.text("move.attack")) and state["tick"] % 30 < 2,
    lambda player, state: (
        state.get("stones", 0) >= 3 and state["status"] == "jump" and state["tick"] % 16 < 4
    ),
    lambda player, state: state["scene"] == "rts" and state["stage"] == 2 and state["tick"] % 200 < 2,
)


def strip_of(moments: tuple[Moment, ...], pack: Pack | None = None) -> bytes:
    player = Player(size=PHONE, fps=15, pack=pack, draw_every=2)
    journey, shots = Journey(player), list[pygame.Surface]()
    follow = player.on_frame

    def watch() -> None:
        follow()
        if len(shots) < len(moments) and moments[len(shots)](player, player.state()):
            player.app.draw()
            shots.append(player.host.screen().copy())

    player.on_frame = watch
    journey.play()
    strip = pygame.Surface((len(moments) * (PHONE[0] + GAP) - GAP, PHONE[1]))
    strip.fill(INK[0])
    strip.fblits([(shots[index], (index * (PHONE[0] + GAP), 0)) for index in range(len(moments))])
    return png.encode(strip)


def starter_strip() -> bytes:
    with TemporaryDirectory() as folder:
        write_game(Path(folder, "honey-hunt"))
        return strip_of(STARTER_MOMENTS, replace(open_pack(Path(folder, "honey-hunt")), is_home=True))


def main() -> None:
    title = Player(size=(1280, 720))
    title.wait(2)
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "scenes.png").write_bytes(strip_of(MOMENTS))
    (FOLDER / "starter.png").write_bytes(starter_strip())
    (FOLDER / "title.png").write_bytes(png.encode(title.host.screen()))


if __name__ == "__main__":
    main()

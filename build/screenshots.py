"""Takes the docs' pictures while the bot plays the campaign and the starter game."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import pygame  # noqa: E402

from art import png  # noqa: E402
from game.content.packs import Pack  # noqa: E402
from game.core.geometry import Point  # noqa: E402
from game.core.palette import INK  # noqa: E402
from game.scenes.rts.request import Field  # noqa: E402
from game.scenes.rts.tools import bot as field  # noqa: E402
from game.tools.autoplay.campaign import Playthrough  # noqa: E402
from game.tools.new import write_game  # noqa: E402
from game.tools.player import Player  # noqa: E402
from game.tools.trust import open_game  # noqa: E402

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


def spectacle(scene: Any) -> int:
    """How much is in the air and in view, with the army there to see it."""
    clear = scene.camera.stage.inflate(-60, -160)
    flights, army = scene.match.battlefield.impacts.air.flights, scene.match.side.army
    aloft = [Point(flight.x, flight.y) for flight in flights if 2 < flight.age < 8 and not flight.driven]
    flung, watching = (
        sum(clear.collidepoint(scene.camera.to_screen(at)) for at in places)
        for places in (aloft, [unit.position for unit in army if aloft])
    )
    kinds = {
        unit.kind.name for unit in army if aloft and clear.collidepoint(scene.camera.to_screen(unit.position))
    }
    return flung * min(watching, 70) * len(kinds)


def best_of_the_field() -> pygame.Surface:
    player = Player(Field("boss"), PHONE, fps=20)
    best, picture = 0, player.host.screen().copy()

    def watch() -> None:
        nonlocal best, picture
        if player.scene.match.won is None and (score := spectacle(player.scene)) > best:
            best, picture = score, player.host.screen().copy()

    player.on_frame = watch
    field.play(player)
    return picture


Moment = Callable[[Player, dict[str, Any]], object]
MOMENTS: tuple[Moment, ...] = (talking, jumping, fighting)
STARTER_MOMENTS: tuple[Moment, ...] = (
    lambda player, state: state["scene"] == "title",
    lambda player, state: "asked" in state.get("flags", ()) and state["mode"] == "standing",
    lambda player, state: player.target(player.text("move.attack")) and state["tick"] % 30 < 2,
    lambda player, state: (
        state.get("stones", 0) >= 3 and state["status"] == "jump" and state["tick"] % 16 < 4
    ),
    lambda player, state: state["scene"] == "rts" and state["stage"] == 2 and state["tick"] % 200 < 2,
)
STATION_MOMENTS: tuple[Moment, ...] = (
    lambda player, state: state["scene"] == "title",
    lambda player, state: state.get("objective") == "Mend the dish relay" and has_spoken(player),
    lambda player, state: state.get("mode") == "question" and state["objective"] == "Restart the core",
    lambda player, state: state.get("moves", 0) > 24 and state["tick"] % 8 == 0,
)


def shots_of(moments: tuple[Moment, ...], pack: Pack | None = None) -> list[pygame.Surface]:
    player = Player(size=PHONE, fps=15, pack=pack, draw_every=2)
    journey, shots = Playthrough(player), list[pygame.Surface]()
    follow = player.on_frame

    def watch() -> None:
        follow()
        if len(shots) < len(moments) and moments[len(shots)](player, player.state()):
            player.app.draw()
            shots.append(player.host.screen().copy())

    player.on_frame = watch
    journey.play()
    return [shots[index] for index in range(len(moments))]


def strip_of(shots: list[pygame.Surface]) -> bytes:
    strip = pygame.Surface((len(shots) * (PHONE[0] + GAP) - GAP, PHONE[1]))
    strip.fill(INK[0])
    strip.fblits([(shot, (index * (PHONE[0] + GAP), 0)) for index, shot in enumerate(shots)])
    return png.encode(strip)


def starter_strip(starter: str, name: str, moments: tuple[Moment, ...]) -> bytes:
    with TemporaryDirectory() as folder:
        write_game(Path(folder, name), starter)
        return strip_of(shots_of(moments, replace(open_game(Path(folder, name)), is_home=True)))


def has_spoken(player: Player) -> bool:
    box = player.scene.modes.dialogue if player.scene.name == "rpg" else None
    return bool(box and not box.speaking)


def languages_strip() -> bytes:
    """The title, and the opening's fourth line, in each."""
    shots = []
    for language in ("zh-Hans", "ja"):
        player = Player(size=PHONE, fps=10, draw_every=1000, language=language)
        shots.append(player.host.screen().copy())
        player.tap_target(player.text("title.new_game"))
        for line in range(4):
            if line:
                player.tap_target(player.text("ui.next"))
                player.wait(0.2)
            player.until(partial(has_spoken, player))
        for _ in range(10):  # The picture opens as frames are drawn.
            player.frame()
            player.app.draw()
        shots.append(player.host.screen().copy())
    return strip_of(shots)


def main() -> None:
    title = Player(size=(1280, 720))
    title.wait(2)
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "scenes.png").write_bytes(strip_of([*shots_of(MOMENTS), best_of_the_field()]))
    (FOLDER / "starter.png").write_bytes(starter_strip("honey", "honey-hunt", STARTER_MOMENTS))
    (FOLDER / "station.png").write_bytes(starter_strip("station", "halcyon", STATION_MOMENTS))
    (FOLDER / "languages.png").write_bytes(languages_strip())
    (FOLDER / "title.png").write_bytes(png.encode(title.host.screen()))


if __name__ == "__main__":
    main()

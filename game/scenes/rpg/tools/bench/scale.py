"""How the RPG and the tools grow with a game: its maps, its people and its things."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.scenes.rpg.tools.bench.made_up import chain_of_maps, crowd, painted_maps
from game.tools.api import Player, open_game
from game.tools.bench.measurement import Measurement, best_ms
from game.tools.preview import LiveSite

MAPS = 300


def measure() -> Iterator[Measurement]:
    with TemporaryDirectory() as name:
        os.environ["LANTERN_FERRY_DATA"] = name
        yield from _maps(Path(name))
        yield from _people(Path(name))
        few, many = (_command("check", painted_maps(Path(name, f"p{n}"), n))[1] for n in (10, 100))
        yield Measurement("check's memory: 100 painted maps against 10", many / few, "times", at_most=1.2)
    _command("check")
    yield Measurement("check of our own game, again", _command("check")[0], "s", at_most=2)


def _maps(work: Path) -> Iterator[Measurement]:
    for count, goal in ((3, 1), (MAPS, 3)):
        folder = chain_of_maps(work / f"maps{count}", count)
        build = "build", "--pack", folder, "--out", work / f"site{count}"
        yield Measurement(f"build, {count} maps, the first time", _command(*build)[0], "s")
        _edit(folder)
        yield Measurement(f"build, {count} maps, after one edit", _command(*build)[0], "s", at_most=goal)
        yield Measurement(f"serve, {count} maps, after one edit", _served(folder), "s", at_most=goal)
    player = Player("scene=rpg", pack=open_game(folder))
    frames = [best_ms(player.frame, 1) for _ in range(60)]
    yield Measurement("longest frame, with the objective 30 maps away", max(frames), "ms", at_most=25)
    _edit(folder)
    seconds = (best_ms(player.app.reload, 1) + best_ms(player.frame, 1)) / 1000
    yield Measurement(f"hot reload of one edit, {MAPS} maps", seconds, "s", at_most=0.3)


def _people(work: Path) -> Iterator[Measurement]:
    few, many = (_costs(crowd(work / f"crowd{n}", n, n * 3 // 10)) for n in (1000, 10_000))
    names = (
        "check, ten times the NPCs",
        "a frame, ten times the NPCs",
        "opening the bag, ten times the kinds",
    )
    for name, small, large, goal in zip(names, few, many, (11, 1.5, 1.5), strict=True):
        yield Measurement(f"{name} ({large:,.1f} ms)", large / small, "times", at_most=goal)


def _costs(folder: Path) -> tuple[float, float, float]:
    checking = 1000 * _command("check", folder)[0]
    player = Player("scene=rpg", pack=open_game(folder))
    player.wait(5)
    frame = best_ms(lambda: player.wait(1), 3) / 30
    player.scene.modes.open_party()
    bag = player.text("party.bag")
    button = next(each for each in player.scene.mode.main_page().footer[0].leaves() if each.label == bag)
    return checking, frame, best_ms(button.action, 1) + best_ms(player.frame, 1)


def _served(folder: Path) -> float:
    site = LiveSite(open_game(folder), folder.with_name(f"served-{folder.name}"))
    _edit(folder)
    before = _seconds()
    site.refresh()
    return _seconds() - before


def _edit(folder: Path) -> None:
    file = folder / "maps/m0.tmx"
    file.write_bytes(file.read_bytes().replace(b"This is", b"This is,"))


def _command(*words: object) -> tuple[float, float]:
    """Its processor seconds, and its most memory."""
    child = subprocess.Popen([sys.executable, "-m", "game", *map(str, words)], stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(child.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, child.args)
    return used.ru_utime + used.ru_stime, used.ru_maxrss


def _seconds() -> float:
    """Of this process and those that it has waited for."""
    return sum(os.times()[:4])

"""A scene is one module and one registration. This file is that module: a die to roll for coins."""

import sys
from dataclasses import dataclass, replace
from unittest.mock import patch

import pytest
from pygame import Rect

from game.app.catalogue import run_replay
from game.app.routes import parse_route
from game.campaign.registry import SCENES, SceneEntry
from game.campaign.exits import Outcome, Request
from game.content.errors import ContentError
from game.core.replay import Recorder, Replay, digest_of
from game.core.rng import Rng
from game.stage import Scene
from game.tools import check
from game.tools.player import Player
from game.ui.gestures import Tap
from game.ui.kit import Target
from tests.scenes.rpg.small_story import pack, tmx


@dataclass(frozen=True)
class Dice(Request):
    stored_as = "Dice"
    seed: int

    @classmethod
    def from_route(cls, route):
        return cls(route.seed)

    @classmethod
    def from_leg(cls, leg, progress):
        return cls(progress.seed)


@dataclass(frozen=True)
class Rolled(Outcome):
    coins: int

    def applied(self, progress, leg):
        return replace(progress, money=progress.money + self.coins)


@dataclass(frozen=True)
class Roll:
    stored_as = "Roll"


class Die:
    def __init__(self, seed):
        self.tick, self.face, self._rng = 0, 0, Rng(seed)

    def step(self, commands):
        self.tick += 1
        if commands:
            self.face = 1 + int(self._rng.uniform(0, 6))
        return ()

    def digest(self):
        return digest_of(self.tick, self.face)


class DiceScene(Scene):
    name, tick_rate = "dice", 10

    def __init__(self, request):
        self.recorder = Recorder(request, Die(request.seed))

    def resize(self, viewport):
        self._area = Rect(viewport.safe.center, (80, 80))

    def handle(self, gesture):
        if isinstance(gesture, Tap):
            self.recorder.send(Roll())

    def tick(self):
        self.recorder.step()
        if face := self.recorder.sim.face:
            self.exit = Rolled(face)

    def draw(self, screen, frame):
        screen.fill("white", self._area)

    def targets(self):
        return [Target("Roll", self._area)]


COMMANDS = (Roll,)


def open_scene(request, services):
    return DiceScene(request)


def simulation(request, library):
    return Die(request.seed)


def faults(library):
    yield ContentError("data/dice.plist", "is loaded")


@pytest.fixture(autouse=True)
def registered():
    assert __name__ in sys.modules
    with patch.dict(SCENES, dice=SceneEntry(__name__, f"{__name__}:Dice", leg="dice")):
        yield


def gambling_den():
    return pack({"yard": tmx(a={"character": "pip", "script": "talk"})}, {"talk": ["dice table"]}, money=5)


def test_a_script_reaches_it_and_it_survives_a_reload_and_changes_the_story():
    player = Player(pack=gambling_den(), draw_every=10)
    player.tap_target("New Game")
    player.wait(1)
    player.tap_target("a")
    player.until(lambda: player.scene.name == "dice")
    player.restart()
    player.tap_target("Continue")
    player.wait(1)
    scene = player.scene
    player.tap_target("Roll")
    player.until(lambda: player.scene.name == "rpg")
    assert player.state()["money"] == 5 + scene.recorder.sim.face > 5
    replay = Replay.from_json(scene.recorder.to_json())
    assert run_replay(replay, player.app.director.services.library) == replay.digest


@pytest.mark.slow
def test_a_route_and_check_reach_it():
    assert parse_route("scene=dice&seed=4") == Dice(4)
    assert "data/dice.plist" in [fault.file for fault in check.faults(gambling_den())]

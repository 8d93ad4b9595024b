"""A scene with data, checks, a Tiled type, text and a bot, added through the public API alone."""

import json
import plistlib
from dataclasses import dataclass, replace
from typing import Annotated, Literal

import pytest
from pygame import Rect

from game.api import (
    ContentError,
    Data,
    Outcome,
    Recorder,
    Request,
    Rng,
    Scene,
    ScenePlugin,
    Tap,
    Target,
    digest_of,
    game_of,
    read,
    settings,
)
from game.content.library import Library
from game.core.replay import Replay
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.plugins import run_replay
from game.tools import check, reference, tiled
from game.tools.api import Player, TiledClass, tools_of
from game.tools.autoplay.campaign import Playthrough
from game.tools.translate.messages import Messages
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


@dataclass(frozen=True)
class House:
    """The rules of the table."""

    sides: Annotated[int, Data("Of the die", 2, 20)]
    prompt: Annotated[str, Data("On the button")]


@dataclass(frozen=True)
class Table:
    stake: Annotated[int, Data("In coins", 1, 99)] = 5
    cloth: Annotated[Literal["green", "red"], Data("Its colour")] = "green"


def house(library):
    return read(House, settings(library, "dice"))


class Die:
    def __init__(self, seed, sides):
        self.tick, self.face, self._rng, self._sides = 0, 0, Rng(seed), sides

    def step(self, commands):
        self.tick += 1
        if commands:
            self.face = 1 + self._rng.below(self._sides)
        return ()

    def digest(self):
        return digest_of(self.tick, self.face)


class DiceScene(Scene):
    name, tick_rate = "dice", 10

    def __init__(self, request, die, label):
        self.recorder, self._label = Recorder(request, die), label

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
        return [Target(self._label, self._area)]


class DicePlugin(ScenePlugin):
    name, request, leg = "dice", Dice, "dice"

    def open(self, request, services):
        die = self.simulation(request, services.library)
        return DiceScene(request, die, services.ui.text(house(services.library).prompt))

    def simulation(self, request, library):
        return Die(request.seed, house(library).sides)

    def commands(self):
        return (Roll,)


DATA = "data/dice.plist"


def register(game):
    game.add_scene(DicePlugin())
    game.add_tools(__name__)


def register_tools(tools):
    tools.checks["dice"], tools.bots["dice"] = faults, roll
    tools.tiled_classes["dice table"] = TiledClass("object", "#ffffff", Table)
    tools.data["dice"] = House
    tools.texts.append(lambda library, messages: messages.add(house(library).prompt))


def faults(library):
    if house(library).sides == 7:
        yield ContentError(DATA, "is for a die that nobody makes")


def roll(player):
    player.wait(1)
    player.tap_target(player.targets()[0].label)
    player.until(lambda: player.scene.name != "dice")


def den(**written):
    maps, scripts = {"yard": tmx(a={"character": "pip", "script": "talk"})}, {"talk": ["dice table"]}
    game = pack(maps, scripts, money=5)
    data = memory({DATA: plistlib.dumps(written or {"sides": 6, "prompt": "Roll it"})})
    return replace(game, vfs=Vfs(*game.vfs.mounts[:1], data, *game.vfs.mounts[1:]))


def at_the_table(game):
    player = Player(pack=game, draw_every=10)
    player.tap_target("New Game")
    player.wait(1)
    player.tap_target("a")
    player.until(lambda: player.scene.name == "dice")
    return player


def test_a_script_reaches_it_and_it_survives_a_reload_and_changes_the_story():
    player = at_the_table(den().with_code(__name__))
    player.restart()
    player.tap_target("Continue")
    player.until(lambda: player.target("Roll it"))
    scene = player.scene
    Playthrough(player).play_scene()
    assert player.state()["money"] == 5 + scene.recorder.sim.face > 5
    replay = Replay.from_json(scene.recorder.to_json())
    assert run_replay(replay, player.services.library) == replay.digest


def test_it_belongs_to_its_own_game_alone():
    assert game_of(Library(den().with_code(__name__).vfs)).route_request("scene=dice&seed=4") == Dice(4)
    assert "dice" not in game_of(Library(den().vfs)).scenes


def test_autoplay_names_a_scene_that_has_no_bot():
    player = at_the_table(den().with_code(__name__))
    del tools_of(player.services.library).bots["dice"]
    assert "'dice' has no bot" in Playthrough(player).play().stuck


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ({"sides": 7, "prompt": ""}, ["nobody makes"]),
        ({"sides": 99}, ["Make it at most 20", "Add the key 'prompt'"]),
        ({"colour": "red"}, ["unknown key", "Add the key 'sides'", "Add the key 'prompt'"]),
    ],
)
def test_check_lists_all_its_faults(written, expected):
    found = [str(each) for each in check.faults(den(**written).with_code(__name__)) if each.file == DATA]
    assert all(words in fault for words, fault in zip(expected, found, strict=True))


def test_translate_and_tiled_reach_it(tmp_path):
    library = Library((game := den().with_code(__name__)).vfs)
    assert "Roll it" in [each.english for each in Messages(library).collect(tools_of(library).texts)]
    project = json.loads(tiled.write_project(tmp_path, game).read_bytes())
    types = {each["name"]: each for each in project["propertyTypes"]}
    assert types["Cloth"]["values"] == ["green", "red"]
    assert types["dice table"]["members"] == [
        {"name": "cloth", "type": "string", "propertyType": "Cloth", "value": ""},
        {"name": "stake", "type": "int", "value": 5},
    ]


def test_the_reference_has_its_keys():
    page = reference.reference(Library(den().with_code(__name__).vfs))
    assert "## dice\n\nThe rules of the table." in page
    assert "| `sides` | whole number, 2 to 20 | required | Of the die |" in page
    assert "| `cloth` | `green`, `red` | `green` | Its colour |" in page

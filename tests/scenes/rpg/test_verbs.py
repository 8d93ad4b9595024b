"""A verb is one module and one registration. This file is that module."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from game.campaign import verbs
from game.content.library import Library
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim.script_runner import StagedVerb
from game.scenes.rpg.tools.check import faults
from game.tools.player import Player
from tests.scenes.rpg.small_story import pack, tmx, visit, world_of


class Double(StagedVerb):
    name, takes = "double", "actor count=2"

    def change(self, progress):
        return replace(progress, money=progress.money * int(self.words[1]))

    def stage(self, runner):
        runner.state.loaded_map.actor(self.words[0]).facing = "up"

    def show(self, presenter):
        presenter.notify("Times {count}!", "coin", count=self.words[1])

    def faults(self):
        if self.words[1] == "1":
            yield "doubling by 1 does nothing"


def register(game):
    game.add_words(Double, verbs.Test("odd", "", lambda progress, _: progress.money % 2))


def gambler(*steps):
    return pack(
        {"yard": tmx(a={"character": "pip", "script": "talk"})}, {"talk": list(steps)}, money=5
    ).with_code(__name__)


def test_a_new_verb_is_read_and_changes_the_story_and_the_map():
    sim = world_of(gambler("double self 3", {"if": "odd:1", "then": ["say: Odd"]}))
    assert visit(sim, "a") == ["Odd"]
    assert (sim.progress.money, sim.loaded_map.live_npcs["a"].facing) == (15, "up")


def test_a_new_verb_is_shown():
    player = Player(Walk(), pack=gambler("double self"))
    with patch.object(player.scene.explore._ui, "announce") as announce:
        player.tap_target("a")
        player.until(lambda: player.state()["money"] == 10)
    announce.assert_any_call("Times 2!")


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("double", "takes ACTOR [COUNT]"),
        ("double zed", "'zed', which is not on yard"),
        ("double a 1", "by 1"),
    ],
)
def test_a_new_verb_is_checked(step, cause):
    assert [fault for fault in faults(Library(gambler(step).vfs)) if cause in str(fault)]

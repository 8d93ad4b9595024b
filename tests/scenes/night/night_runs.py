"""Runs to begin a test from."""

from dataclasses import replace
from functools import cache

from game.campaign.store import MemoryStorage, Store
from game.content.library import Library
from game.content.packs import own_pack
from game.core.edition import CURRENT_EDITION
from game.host.headless import open_display
from game.scenes.night.load import load_rules
from game.scenes.night.request import Night
from game.scenes.night.sim.logbook import Logbook
from game.scenes.night.sim.run import new_run
from game.tools.player import Player

KEY = "story.night"
ARMY = {"wisp": 24, "bell": 7, "spark": 12, "drum": 6}


@cache
def library():
    open_display()
    return Library(own_pack().vfs)


def rules():
    return load_rules(library())


def run_at(part="cross", nights=0, seed=7, leader="sky", edition=CURRENT_EDITION, **changes):
    return replace(new_run(rules(), seed, leader), part=part, nights=nights, edition=edition, **changes)


def storage_with(*runs):
    storage, logbook = MemoryStorage(), Logbook()
    for run in runs:
        logbook = logbook.written(run, 20261225)
    Store(storage, "story").save("night", logbook)
    return storage


def logbook_in(storage):
    return Store(storage, "story").load("night", Logbook)


def playing(run=None, storage=None, seed=7):
    """In the scene that the saved run has reached."""
    player = Player(Night(seed), fps=20, storage=storage or storage_with(run), draw_every=10_000)
    player.until(lambda: player.scene.name != "night")
    return player


def in_camp(nights=3, **changes):
    """With the cards on show."""
    flags = frozenset({"night_welcomed", "night_met_pedlar"})
    run = run_at("camp", nights, **{"army": ARMY, "oil": 120, "flags": flags, **changes})
    player = playing(run, seed=run.seed)
    player.until(lambda: player.scene.modes.stall)
    return player


def take_a_charm(player):
    player.tap_target(player.text(player.scene.modes.stall.offers[0].about.text))
    player.wait(0.3)
    return player

"""The Long Night's pages, and its camp."""

from dataclasses import replace

from game.scenes.night.request import Night
from game.scenes.night.sharing import link
from game.scenes.night.sim.run import Moment, daily_run
from game.scenes.rts.request import Blow
from tests.scenes.night.night_runs import ARMY, in_camp, playing, rules, run_at, storage_with, take_a_charm
from tests.screens.catalogue import screen, start, tap

CHARMS = ("calling", "kindling", "hot_wind", "tallow", "undertow", "second_wind", "clapper", "casks")


def veteran():
    bests = {"nights": 7, "best_blow": 31}
    won = run_at(
        "won",
        7,
        20261225,
        blows=(20, 31),
        rival=53,
        depth=2,
        charms=CHARMS,
        bests=bests,
        kills=1702,
        seconds=1500,
    )
    return start(Night(), storage=storage_with(run_at("lost", 3, 9), won, run_at("camp", 4, 123456789)))


@screen
def night_front():
    return start(Night())


@screen
def night_first_leader():
    return start(Night(7))


@screen
def night_help():
    return tap(night_first_leader(), "night.choose.done")


@screen
def night_front_with_a_run():
    return veteran()


@screen
def night_give_up():
    return tap(veteran(), "night.give_up")


@screen
def night_leader_and_darkness():
    return tap(veteran(), "night.new", "night.depth", "night.depth")


@screen
def night_feats():
    return tap(veteran(), "night.feats")


@screen
def night_history():
    return tap(veteran(), "night.history")


@screen
def night_result():
    return tap(night_history(), "night.result.won")


@screen
def night_daily():
    played = [replace(daily_run(rules(), day), part="lost", blows=(53, 61)) for day in (20261231, 20270101)]
    return start(Night(daily=True), storage=storage_with(*played))


@screen
def night_challenge():
    return start(link(run_at("lost", blows=(53,), rival=40)))


@screen
def night_blow():
    moment = Moment(Blow(31, 20, ()), 0, ARMY, 0, ("calling",), 0, 0)
    return start(link(run_at("lost", blows=(53,), rival=40, moment=moment)))


@screen
def night_unlocked():
    player = start(Night())
    player.scene.menus._present("skittles", player.scene.menus.front)
    return player


@screen
def night_shrine():
    return in_camp()


@screen
def night_pedlar():
    return take_a_charm(in_camp(charms=CHARMS))


@screen
def night_camp():
    return tap(night_pedlar(), "ui.close")


@screen
def night_forecast():
    player = tap(take_a_charm(in_camp(6)), "visit.guest.scout")
    player.until(lambda: player.scene.modes.stall)
    return player


@screen
def title_more():
    return tap(start(), "title.more")


@screen
def night_charms():
    return tap(night_camp(), "rpg.bag")


@screen
def night_dawn():
    player = playing(run_at("hold", army=ARMY))
    player.scene.match.goal.total = 1
    player.until(lambda: player.scene.sheet)
    return player

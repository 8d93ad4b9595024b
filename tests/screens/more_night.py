"""The Long Night's pages, and its camp."""

from game.scenes.night.request import Night
from tests.scenes.night.night_runs import ARMY, in_camp, playing, run_at, storage_with, talk_to
from tests.screens.catalogue import screen, start, tap

CHARMS = ("calling", "kindling", "wildfire", "haggler", "herons_eye", "second_wind", "flare", "casks")


def veteran():
    bests = {"nights": 7, "best_blow": 31}
    won = run_at(
        "won", 7, 20261225, daily=True, depth=2, charms=CHARMS, bests=bests, kills=1702, seconds=1500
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
def night_camp():
    player = in_camp(charms=CHARMS)
    player.wait(0.2)
    return player


@screen
def night_forecast():
    return talk_to(in_camp(6), "scout")


@screen
def night_shrine():
    return talk_to(in_camp(), "shrine")


@screen
def night_pedlar():
    return talk_to(in_camp(charms=CHARMS), "pedlar")


@screen
def night_watch():
    return talk_to(in_camp(), "watch")


@screen
def night_charms():
    return tap(night_camp(), "rpg.bag")


@screen
def night_dawn():
    player = playing(run_at("hold", army=ARMY))
    player.scene.match.goal.total = 1
    player.until(lambda: player.scene.sheet)
    return player

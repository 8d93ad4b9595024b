"""The river chart's pages."""

from dataclasses import replace

from game.scenes.rpg.request import Walk
from tests.screens.catalogue import screen, start, tap
from tests.story.journey import old_save


def at_the_source():
    progress = old_save("5-shrine")
    flags = progress.flags | {"lantern_edda", "lantern_stranger"}
    player = start(Walk(replace(progress, flags=flags, medals={"crossing:gorge": frozenset({"dry"})})))
    player.wait(0.2)
    return player


@screen
def map_with_chart():
    return at_the_source()


@screen
def chart():
    return tap(at_the_source(), "chart.open")


@screen
def chart_crossing():
    return tap(chart(), "jump.title.gorge")


@screen
def chart_field():
    return tap(chart(), "place.field_gorge")


@screen
def chart_village():
    return tap(chart(), "place.gorge")


@screen
def remembrance():
    return tap(chart(), "chart.remembrance")

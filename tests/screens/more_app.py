"""Panels that the app shows over any scene."""

from game.campaign.store import StorageError
from game.scenes.jump.request import Jump
from tests.screens.catalogue import crossing, screen, start, tap, village


@screen
def pause_restart():
    return tap(crossing(), "pause.open", "pause.restart")


@screen
def pause_settings():
    return tap(start(Jump()), "pause.open", "settings.title")


@screen
def pause_unsaved():
    def refuse(key, text):
        raise StorageError("it is full")

    player = village()
    player.host.storage.write = refuse
    player.wait(1)
    return tap(player, "pause.open", "pause.leave")

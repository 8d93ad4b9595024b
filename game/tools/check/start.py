"""The proof that a game starts: the real app opens its title, and New Game leads into the story."""

from collections.abc import Iterator

from game.app.app import App
from game.campaign.exits import Link, Title
from game.content.packs import Pack
from game.files.errors import ContentError
from game.host.headless import HeadlessHost

SCREEN, FRAMES = (390, 844), 4


def faults(pack: Pack) -> Iterator[ContentError]:
    host, found = HeadlessHost(SCREEN), []

    class Watched(App):
        def _told(self, error: ContentError) -> str:
            found.append(error)
            return super()._told(error)

    app = Watched(host, pack, Title())
    new_game = Link("scene=rpg&continue")
    for frame in range(2 * FRAMES):
        if frame == FRAMES:
            app.scene.exit = new_game
        while True:
            host.time += host.frame_ms
            app.update()
            if app.scene.exit is not new_game:
                break
        app.draw()
    yield from found

"""The proof that a game starts: the real app opens its title, and New Game leads into the story."""

from collections.abc import Iterator

from game.app.app import App
from game.campaign.exits import Link, Title
from game.content.library import Library
from game.content.packs import Pack, own_pack
from game.files.errors import ContentError, quoted
from game.host.headless import HeadlessHost
from game.ui.skin import ATLAS

SCREEN, FRAMES = (390, 844), 4


def interface_faults(library: Library) -> Iterator[ContentError]:
    """A pack's atlas takes the place of ours whole, and sooner or later the game draws every frame."""
    if library.vfs.mounts[0].matches(ATLAS):
        theirs = library.pictures.atlas(ATLAS)
        if missing := [name for name in Library(own_pack().vfs).pictures.atlas(ATLAS) if name not in theirs]:
            cause = f"lacks frames that the game draws: {', '.join(map(quoted, missing))}"
            yield ContentError(ATLAS, cause, remedy="Add them, or remove the file to use the game's own")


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

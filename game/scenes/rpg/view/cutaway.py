"""What a script lays over the map: a fade to the dark, and a picture."""

from pygame import Rect, Surface, transform

from game.content.library import Library
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.script_runner import ScriptRunner
from game.ui.skin import veil

RETURN_SECONDS = 0.4
"""For the light to come back when a script ends in the dark."""
MARGIN = 12
LARGEST_ZOOM = 4


def picture_path(name: str) -> str:
    return f"images/{name.removesuffix('.png')}.png"


def load_picture(library: Library, name: str) -> Surface:
    return (
        library.pictures.image(picture_path(name))
        if library.vfs.exists(picture_path(name))
        else library.pictures.icon(name)
    )


class Cutaway:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._darkness = 0.0
        self._name = ""
        self._fitted: dict[tuple[str, tuple[int, int]], Surface] = {}

    def tick(self, runner: ScriptRunner | None) -> None:
        dark, seconds = runner.fade if runner else (False, RETURN_SECONDS)
        change = 1 / max(1.0, seconds * TICK_RATE)
        self._darkness = min(1.0, max(0.0, self._darkness + (change if dark else -change)))
        self._name = runner.picture if runner else ""

    def draw(self, screen: Surface, room: Rect) -> None:
        """The picture is centred in `room`."""
        if self._darkness:
            veil(screen, self._library.theme.colour("shade"), self._darkness)
        if self._name:
            picture = self._fit(room.inflate(-2 * MARGIN, -2 * MARGIN).size)
            screen.blit(picture, picture.get_rect(center=room.center))

    def _fit(self, size: tuple[int, int]) -> Surface:
        """Enlarged by a whole number, so that pixels stay square, or shrunk as far as it must be."""
        key = self._name, size
        if key not in self._fitted:
            picture = load_picture(self._library, self._name)
            zoom = max(0.01, min(size[0] / picture.width, size[1] / picture.height, LARGEST_ZOOM))
            self._fitted = {key: transform.scale_by(picture, int(zoom) or zoom)}
        return self._fitted[key]

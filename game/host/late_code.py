"""The code of the scenes and of the map reader reaches a browser with the other assets, after the title."""

from game.files.late import REST, require_part
from game.paths import bundled


class LateScenes:
    """The last import hook. It turns such a module that is not there yet into a wait."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name.startswith(("game.scenes.", "game.maps.tmx.")):
            require_part(bundled("assets"), REST)

"""The scenes' code reaches a browser with the rest of the assets, after the title."""

from game.content.late import REST, require_part
from game.paths import bundled


class LateScenes:
    """The last import hook. It turns a scene's module that is not there yet into a wait."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name.startswith("game.scenes."):
            require_part(bundled("assets"), REST)

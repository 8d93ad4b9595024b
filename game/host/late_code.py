"""Some code reaches a browser after the title: the scenes, the map reader and part of the library."""

from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder

from game.files.late import FETCH_NOW, MODULES, REST, require_code
from game.paths import bundled


class LateCode:
    """The last import hook, which gets the part of a module that is not there yet."""

    def __init__(self) -> None:
        from game.host.pyodide import bridge

        FETCH_NOW.set(bridge().fetchLateNow)
        self._library = bundled("library")
        lines = map(str.split, (self._library / MODULES).read_text("utf-8").splitlines())
        self._parts = {module: part for part, module in lines}

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name in self._parts:
            require_code(self._parts[name])
            path = [str(self._library.joinpath(*name.split(".")[:-1]))]
        elif name.startswith(("game.scenes.", "game.maps.tmx.", "pytmx")):
            require_code(REST)
        else:
            return None
        return PathFinder.find_spec(name, path)

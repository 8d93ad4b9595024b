"""Runs the hot modules compiled for this machine, which shortens long sweeps of the field."""

import struct
import sys
import sysconfig
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

import game
from game.tools.bundle.archives import fingerprint, read_folder, under, write_folder
from game.tools.bundle.cache import cached_folder
from game.tools.bundle.external import run
from game.tools.bundle.game_compile import CompileTarget, compiled_modules

SUFFIX = EXTENSION_SUFFIXES[0]


class CompiledFirst:
    """An import hook, so that nothing compiled is left among the sources to go stale."""

    def __init__(self, paths: dict[str, Path]) -> None:
        self._paths = paths

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return spec_from_file_location(name, self._paths[name]) if name in self._paths else None


def use_native_code() -> None:
    """Call it before importing a scene. It needs a C compiler, on Linux or macOS."""
    code = under("game", read_folder(Path(game.__file__).parent, "*.py"))
    target = CompileTarget(
        SUFFIX.split(".")[1], lambda: Path(sys.executable), struct.calcsize("P"), SUFFIX, _compile
    )
    modules = compiled_modules(code, target)
    folder = cached_folder(f"native-{fingerprint(modules)}", lambda folder: write_folder(folder, modules))
    paths = {path.removesuffix(SUFFIX).replace("/", "."): folder / path for path in modules}
    # The bundler has imported some of them for itself, interpreted.
    for name in [name for name in sys.modules if name.startswith("game.scenes.")]:
        del sys.modules[name]
    sys.meta_path.insert(0, CompiledFirst(paths))


def _compile(arguments: Sequence[str], export: str, work: Path) -> None:
    shared = ["-bundle", "-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-shared"]
    flags = [*shared, "-fvisibility=hidden", f"-I{sysconfig.get_path('include')}"]
    run("cc", *arguments, *flags, "-o", "out.so", "-lm", cwd=work)

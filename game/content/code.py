"""A game's own Python package. Only a game that its maker runs or builds gets this far."""

import sys
from importlib import import_module, invalidate_caches
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path

from game.files.errors import ContentError, quoted
from game.formats.manifest import PATH

MARK = "__game_code__"


def load_package(name: str, folder: Path | None = None) -> None:
    """Afresh from the game's folder, which is not put on the path. In a site it lies beside our own code."""
    try:
        if folder:
            _load_from(name, folder / name / "__init__.py")
        package = import_module(name)
    except ContentError:
        raise
    except Exception as error:
        raise blamed(error, name) or ContentError(name, f"{type(error).__name__}: {error}") from error
    setattr(package, MARK, True)
    if not callable(getattr(package, "register", None)):
        raise ContentError(f"{name}/__init__.py", "has no register", remedy="Add def register(game): ...")


def blamed(error: BaseException, package: str = "") -> ContentError | None:
    """The error at the last line of a game's own code that led to it, if any did."""
    places, trace = [], error.__traceback__
    while trace:
        top = str(trace.tb_frame.f_globals.get("__name__")).partition(".")[0]
        if top == package or hasattr(sys.modules.get(top), MARK):
            places.append((package := top, trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    cause = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and package and package in Path(error.filename or "").parts:
        places.append((package, error.filename or "", error.lineno or 1))
        cause = f"{type(error).__name__}: {error.msg}"
    if not places:
        return None
    top, file, line = places[-1]
    inside = f"/{Path(file).as_posix()}".rpartition(f"/{top}/")[2]
    return ContentError(f"{top}/{inside}", cause, f"line {line}")


def _load_from(name: str, first_file: Path) -> None:
    if not first_file.is_file():
        raise ContentError(PATH, f"names {quoted(name)}, but there is no {name}/__init__.py", "code")
    spec = spec_from_file_location(name, first_file)
    assert spec and spec.loader
    other = None if hasattr(sys.modules.get(name), MARK) else find_spec(name)
    if other and other.origin and Path(other.origin).resolve() != first_file.resolve():
        raise ContentError(PATH, f"{quoted(name)} is already a module of Python's", "code", "Rename yours")
    for old in [each for each in sys.modules if each.partition(".")[0] == name]:
        del sys.modules[old]
    # Bytecode would litter the game's folder, and hide a second edit in the same second.
    sys.dont_write_bytecode = True
    invalidate_caches()
    sys.modules[name] = package = module_from_spec(spec)
    setattr(package, MARK, True)
    spec.loader.exec_module(package)

"""What a site needs of a game's own Python and its libraries, and what cannot run in a page."""

import ast
import io
import sys
import tokenize
from collections.abc import Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution

from packaging.requirements import Requirement

from game.content.library import Library
from game.files.errors import ContentError, quoted
from game.files.vfs import Vfs
from game.formats.manifest import PATH, declared_code
from game.plugins import game_of

ALREADY_THERE = ("pygame", "pygame-ce", "pytmx", "lantern-ferry")
NOT_IN_A_PAGE = frozenset(
    {
        # No processes, threads, sockets or other windows.
        *(
            "concurrent",
            "ctypes",
            "ftplib",
            "http",
            "imaplib",
            "multiprocessing",
            "poplib",
            "smtplib",
            "socket",
        ),
        *("socketserver", "ssl", "subprocess", "tkinter", "turtle", "urllib.request", "webbrowser", "xmlrpc"),
        # Left out of the runtime.
        *("curses", "dbm", "ensurepip", "fcntl", "grp", "idlelib", "lzma", "msvcrt", "pwd", "readline"),
        *("resource", "sqlite3", "syslog", "termios", "venv", "winreg", "winsound"),
        # Gone from its version of Python.
        *("aifc", "asynchat", "asyncore", "audioop", "cgi", "chunk", "crypt", "distutils", "imghdr", "imp"),
        *("lib2to3", "pipes", "sndhdr", "sunau", "telnetlib", "uu", "xdrlib"),
        *(
            "pygame.camera",
            "pygame.freetype",
            "pygame.ftfont",
            "pygame.midi",
            "game.tools",
            "game.host.desktop",
        ),
    }
)


def site_files(library: Library) -> dict[str, bytes]:
    files = {path: _without_comments(source) for path, source in _shipped(library).items()}
    for each in _libraries(library):
        files |= _files_of(each)
    return files


def notices(library: Library) -> list[str]:
    return [
        f"{each.name} {each.version}, {file.name}\n\n{file.read_text('utf-8')}"
        for each in _libraries(library)
        for file in each.files or ()
        if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
    ]


def faults(library: Library) -> Iterator[ContentError]:
    shipped = _shipped(library)
    theirs = [path for each in _libraries(library) for path in _files_of(each)]
    known = {"game", "pygame", "pytmx", *sys.stdlib_module_names}
    known |= {path.split("/")[0].removesuffix(".py") for path in (*shipped, *theirs)}
    absent = NOT_IN_A_PAGE.union(game_of(library).tool_modules) - {declared_code(library.vfs)[0]}
    for path, source in shipped.items():
        try:
            imported = list(_imports(ast.parse(source), path))
        except (SyntaxError, ValueError) as error:
            yield ContentError(
                path, f"{type(error).__name__}: {error}", f"line {getattr(error, 'lineno', 1)}"
            )
            continue
        for name, line in imported:
            top, place = name.partition(".")[0], f"line {line}"
            if lacking := next((each for each in absent if f"{name}.".startswith(f"{each}.")), ""):
                yield ContentError(path, f"imports {quoted(lacking)}, which cannot run in a page", place)
            elif top not in known:
                remedy = f"If it is pure Python, add its library to 'requires' in {PATH}"
                yield ContentError(
                    path, f"imports {quoted(top)}, which the site would not have", place, remedy
                )


def _shipped(library: Library) -> dict[str, bytes]:
    """The package, less the modules that only commands use."""
    package, own = declared_code(library.vfs)[0], Vfs(library.vfs.mounts[0])
    tools = [name.replace(".", "/") for name in game_of(library).tool_modules if name != package]
    left_out = tuple(name + end for name in tools for end in (".py", "/"))
    paths = own.list(package, ".py") if package else ()
    return {path: own.read(path) for path in paths if not path.startswith(left_out)}


def _imports(node: ast.AST, path: str) -> Iterator[tuple[str, int]]:
    """Not those for a type checker, nor those whose failure is caught."""
    match node:
        case ast.Import(names):
            yield from ((each.name, node.lineno) for each in names)
        case ast.ImportFrom(module, names, level):
            package = path.split("/")[:-level] if level else []
            yield from (
                (".".join(filter(None, [*package, module, each.name])), node.lineno) for each in names
            )
        case ast.If(test) if "TYPE_CHECKING" in ast.unparse(test):
            pass
        case ast.Try(handlers=handlers) if any("ImportError" in ast.unparse(each) for each in handlers):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports(child, path)


def _libraries(library: Library) -> list[Distribution]:
    """As they are installed here, with all that they need."""
    found: dict[str, Distribution] = {}
    waiting = list(declared_code(library.vfs)[1])
    while waiting:
        try:
            wanted = Requirement(written := waiting.pop())
            is_needed = not wanted.marker or wanted.marker.evaluate(
                {"sys_platform": "emscripten", "extra": ""}
            )
            if not is_needed or wanted.name.lower() in ALREADY_THERE:
                continue
            installed = distribution(wanted.name)
        except (PackageNotFoundError, ValueError):
            raise ContentError(
                PATH, f"{quoted(written)} is not installed", "requires", "Install it with pip"
            ) from None
        if not wanted.specifier.contains(installed.version, prereleases=True):
            raise ContentError(PATH, f"{quoted(written)} is installed as {installed.version}", "requires")
        if found.setdefault(installed.name, installed) is installed:
            waiting += installed.requires or ()
    return list(found.values())


def _files_of(installed: Distribution) -> dict[str, bytes]:
    files = [file for file in installed.files or () if file.parts[0] != ".." and file.suffix != ".pyc"]
    if any(file.suffix in (".so", ".pyd", ".dylib", ".dll") for file in files):
        raise ContentError(
            PATH, f"{quoted(installed.name)} is not pure Python, so cannot run in a page", "requires"
        )
    # Its metadata lets it ask for its own version. The rest of that folder can name paths on this computer.
    kept = (file for file in files if not file.parts[0].endswith("-info") or file.name == "METADATA")
    return {file.as_posix(): file.read_binary() for file in kept}


def _without_comments(source: bytes) -> bytes:
    """Every line keeps its number, for tracebacks."""
    encoding = tokenize.detect_encoding(io.BytesIO(source).readline)[0]
    lines = io.StringIO(source.decode(encoding), newline=None).readlines()
    for token in list(tokenize.generate_tokens(iter(lines).__next__)):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip() + "\n"
    return "".join(lines).encode()

"""The command line. Each command is a module of `game.tools` with a `run` function."""

import argparse
import io
import os
import sys
import warnings
from importlib import import_module
from pathlib import Path

from game.content.code import blamed
from game.files.errors import ContentError, ContentWarning
from game.tools.errors import ToolError

MODULES = {"build": "bundle", "translate": "translate.command"}


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="lantern-ferry", description="Play, build and check Lantern Ferry.")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does)

    def takes_pack(command: argparse.ArgumentParser) -> None:
        command.add_argument(
            "--pack", type=Path, metavar="PATH", help="a folder or zip to lay over the assets"
        )
        takes_trust(command)

    def takes_trust(command: argparse.ArgumentParser) -> None:
        command.add_argument("--trust", action="store_true", help="run the game's own Python without asking")

    def takes_pygame(command: argparse.ArgumentParser) -> None:
        command.add_argument(
            "--pygame", choices=("compile", "download"), help="default compile; download gives a slow site"
        )

    new = command("new", "write a small game of your own to start from")
    new.add_argument("name", type=Path, metavar="NAME", help="the folder to make; the game is named after it")
    new.add_argument(
        "--from",
        dest="starter",
        choices=("honey", "station", "blank"),
        default="honey",
        help="honey (the default) has one of everything, station has its own Python, blank is one room",
    )

    tiled = command("tiled", "write or refresh a pack's Tiled project")
    tiled.add_argument("path", type=Path, metavar="PATH")
    takes_trust(tiled)

    play = command("play", "play on the desktop")
    play.add_argument("--scene", metavar="NAME", help="such as rpg, jump or rts; saves are left alone")
    play.add_argument("--seed", type=int, default=1, metavar="N", help="the scene's seed (default 1)")
    takes_pack(play)
    play.add_argument("--map", type=Path, metavar="FILE", help="start in a TMX map, or in a map by name")
    play.add_argument("--spawn", default="", metavar="NAME", help="start on this spawn")
    for option, value, does in (
        ("--flag", "NAME[=N]", "start with a flag set, or a variable at N"),
        ("--item", "NAME[=N]", "start with an item, or with money=N"),
        ("--party", "NAME", "start with a character in the party"),
    ):
        play.add_argument(option, action="append", default=[], metavar=value, help=f"{does}; may be repeated")
    play.add_argument("--route", metavar="LINK", help="open a page route or a challenge link")
    play.add_argument(
        "--record", type=Path, metavar="FILE", help="on quitting, write the last scene's replay"
    )

    build = command("build", "write the static site, and a zip of it for itch.io")
    build.add_argument("--out", type=Path, default=Path("build/web"), metavar="DIR", help="default build/web")
    build.add_argument("--runtime", choices=("standalone", "pygbag"), default="standalone")
    takes_pygame(build)
    build.add_argument("--game-code", choices=("compile", "interpret"), help="how the hot modules run")
    takes_pack(build)
    build.add_argument("--list", action="store_true", help="only list the files that the site would carry")

    serve = command("serve", "build if stale, and serve the site")
    serve.add_argument("--port", type=int, metavar="N", help="default 8000")
    serve.add_argument("--host", default="127.0.0.1", metavar="ADDRESS", help="default 127.0.0.1")
    takes_pygame(serve)
    takes_pack(serve)

    cache = command("cache", "list what builds have downloaded and compiled, by size")
    cache.add_argument("--clear", action="store_true", help="delete it; the next build makes it again")

    check = command("check", "report every fault in a pack")
    check.add_argument("path", type=Path, nargs="?", metavar="PATH", help="default: the game's own files")
    takes_trust(check)

    translate = command("translate", "write or update the PO file that holds a language")
    translate.add_argument("language", nargs="?", metavar="LANGUAGE", help="such as ja; default: a template")
    takes_pack(translate)
    translate.add_argument("--out", type=Path, metavar="FILE", help="default: in the pack's languages/")
    translate.add_argument(
        "--engine", action="store_true", help="add the text that a standalone game inherits"
    )

    show = command("show", "print what was read from a plist, CSV or TMX file, as JSON")
    show.add_argument("file", type=Path, metavar="FILE")

    render = command("render", "draw a map to a PNG, or an atlas to a folder of frames")
    render.add_argument("file", type=Path, metavar="FILE")
    render.add_argument("--out", type=Path, required=True, metavar="PATH")

    replay = command("replay", "run a replay or an error report without a window, and print its digest")
    replay.add_argument("file", type=Path, metavar="FILE")
    takes_pack(replay)
    replay.add_argument("--traceback", action="store_true", help="show where the game fails, if it does")

    autoplay = command("autoplay", "have a bot play the campaign as a person would")
    autoplay.add_argument(
        "--device", choices=("pointer", "keys", "pad"), default="pointer", help="all that it may touch"
    )
    takes_pack(autoplay)
    autoplay.add_argument("--json", action="store_true", help="print the result as JSON")
    autoplay.add_argument("--night", action="store_true", help="play the Long Night's run of --seed instead")
    autoplay.add_argument("--daily", action="store_true", help="play its daily run of the --seed-th day")
    autoplay.add_argument(
        "--style", choices=("idle", "unaimed", "random-draft", "best"), default="best", help="of either run"
    )
    autoplay.add_argument("--clumsy", action="store_true", help="mistime and misplace its taps")
    autoplay.add_argument("--direct", action="store_true", help="follow the objective, and do nothing else")
    autoplay.add_argument("--reload", action="store_true", help="restart from the save at every transition")
    autoplay.add_argument("--seed", type=int, default=1, metavar="N", help="the bot's seed (default 1)")
    autoplay.add_argument(
        "--from", dest="save", type=Path, metavar="SAVE", help="go on from an exported save"
    )
    autoplay.add_argument(
        "--language", default="", metavar="TAG", help="such as ja; qps is long, made-up text"
    )
    autoplay.add_argument("--shots", type=Path, metavar="DIR", help="save screenshots along the way")

    bench = command("bench", "run the benchmarks")
    bench.add_argument("areas", nargs="*", metavar="AREA", help="run only these; default: all")
    bench.add_argument("--browser", action="store_true", help="measure the bundle in Chromium")
    bench.add_argument("--runs", type=int, default=5, metavar="N", help="in Chromium, the median of so many")
    bench.add_argument("--seeds", type=int, metavar="N", help="have bots play so many seeds; default: 50")
    bench.add_argument(
        "--game-code",
        choices=("compile", "interpret"),
        help="how the hot modules run; default: interpreted on the desktop, both ways in Chromium",
    )
    bench.add_argument("--json", action="store_true", help="print the figures as JSON")
    return root


def main(command_line: list[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows takes a code page, which may lack the letters of a name.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = parser().parse_args(command_line)
    try:
        with warnings.catch_warnings():
            _print_warnings()
            module = import_module(f"game.tools.{MODULES.get(arguments.command, arguments.command)}")
            return int(module.run(arguments))
    except (ContentError, ToolError) as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if getattr(arguments, "traceback", False) or not (fault := blamed(error)):
            raise
        message = str(fault)
    print(f"lantern-ferry: {message}", file=sys.stderr)
    return 1


def _print_warnings() -> None:
    """What a reader had to guess, each once and without Python's file and line."""
    told: set[str] = set()

    def show(message: Warning | str, *details: object, **named: object) -> None:
        if str(message) not in told:
            told.add(str(message))
            print(f"warning: {message}", file=sys.stderr)

    warnings.simplefilter("always", ContentWarning)
    warnings.showwarning = show


if __name__ == "__main__":
    sys.exit(main())

"""Chooses the files that make up the game, and has pygbag pack them."""

import sys
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import game
from game.content.packs import Pack
from game.paths import bundled
from game.tools.bundle.archives import Files, read_folder, read_zip, under, write_folder
from game.tools.bundle.external import run

LEFT_ON_THE_DESKTOP = ("__main__.py", "tools/", "host/desktop/", "host/headless.py", "web/")
MUSIC = "assets/music/"


@dataclass(frozen=True)
class GameArchive:
    files: Files
    """As pygbag names them, all under `assets/`."""
    music: Files
    """Kept out of the archive, so that the title need not wait for it."""
    cdn: str
    """Where this version of pygbag keeps its runtime."""


def game_files(pack: Pack) -> Files:
    code = read_folder(Path(game.__file__).parent, "*.py")
    # A wheel carries main.py among the page's files; a checkout has it beside the package.
    main = next(path for path in (bundled("web") / "main.py", bundled("main.py")) if path.exists())
    pytmx = distribution("pytmx")
    return {
        "main.py": main.read_bytes(),
        **under(
            "game", {name: data for name, data in code.items() if not name.startswith(LEFT_ON_THE_DESKTOP)}
        ),
        **under("assets", {name: pack.vfs.read(name) for name in pack.vfs.list()}),
        **under("pytmx", read_folder(Path(str(pytmx.locate_file("pytmx"))), "*.py")),
        "pytmx/LICENSE": (pytmx.read_text("LICENSE") or "").encode(),
    }


def pack_game(files: Files) -> GameArchive:
    """On a staged copy, because pygbag packs all that it finds and may reformat it in place."""
    music = {name: data for name, data in files.items() if name.startswith(MUSIC) and name.endswith(".ogg")}
    with TemporaryDirectory() as name:
        work = Path(name)
        write_folder(work / "game", {name: data for name, data in files.items() if name not in music})
        # Without a template and an icon on disk pygbag would go to its CDN for them.
        write_folder(work, {"cdn.txt": b"{{cookiecutter.cdn}}", "icon.png": b""})
        flags = "--build --no_opt --disable-sound-format-error --template cdn.txt --icon icon.png"
        run(sys.executable, "-m", "pygbag", *flags.split(), work / "game", cwd=work)
        output = work / "game/build/web"
        packed = read_zip((output / "game.apk").read_bytes())
        by_piece = {name.removeprefix(MUSIC).removesuffix(".ogg"): data for name, data in music.items()}
        return GameArchive(packed, by_piece, (output / "index.html").read_text().strip())

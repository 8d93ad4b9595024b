"""Chooses the files that make up the game, and has pygbag pack them."""

import re
import sys
from dataclasses import dataclass, replace
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import polib

import game
from game.content.languages import INDEX
from game.content.library import Library
from game.content.packs import Pack, own_pack
from game.content.translation import PO_READER
from game.files.mounts import Folder, is_litter
from game.maps.tmx.portable import portable
from game.paths import bundled
from game.plugins import game_of
from game.tools import own_code
from game.tools.bundle.archives import Files, read_folder, read_zip, under, write_folder, zipped
from game.tools.bundle.external import run
from game.tools.bundle.languages import language_files, without_languages
from game.tools.bundle.own_game import is_own_game, laid_over_files, own_game_files

LEFT_ON_THE_DESKTOP = ("__main__.py", "tools/", "host/desktop/", "host/headless.py", "starters/", "web/")
FOR_OTHER_LIBRARIES = ("util_pyglet.py", "util_pysdl2.py", "util_pygame_sdl2.py")
AUDIO = re.compile(r"assets/(?P<folder>sounds|music)/(?P<name>.+)\.ogg")


@dataclass(frozen=True)
class GameArchive:
    files: Files
    """As pygbag names them, all under `assets/`."""
    sounds: Files
    music: Files
    """Both are by name, and kept out of the archive so that the title need not wait for them."""
    cdn: str = ""
    """Where this version of pygbag keeps its runtime."""


def game_files(pack: Pack | None = None, library: Library | None = None) -> Files:
    library = library or Library((pack or own_pack()).vfs)
    code = read_folder(Path(game.__file__).parent, "*.py")
    # A wheel carries main.py among the page's files; a checkout has it beside the package.
    main = next(path for path in (bundled("web") / "main.py", bundled("main.py")) if path.exists())
    assets, laid_over = _layers(pack, library)
    translations = language_files(library)
    assets, laid_over = without_languages(assets) | translations, without_languages(laid_over)
    if pack and INDEX in translations:
        laid_over[INDEX] = translations[INDEX]
    plugins = game_of(library)
    unused = tuple(f"scenes/{name}/" for name in plugins.scenes if not plugins.offers(name))
    pytmx = distribution("pytmx")
    loaders = read_folder(Path(str(pytmx.locate_file("pytmx"))), "*.py")
    return {
        "main.py": main.read_bytes(),
        **under("game", {name: data for name, data in code.items() if _is_shipped(name, unused)}),
        **under("assets", _portable(assets)),
        # Apart from the game's own assets, so that it loads just as a dropped pack does.
        **({f"pack/{_file_name(pack)}.zip": zipped(_portable(laid_over))} if pack else {}),
        **under("pytmx", {name: data for name, data in loaders.items() if name not in FOR_OTHER_LIBRARIES}),
        **own_code.site_files(library),
        "pytmx/LICENSE": (pytmx.read_text("LICENSE") or "").encode(),
        f"{PO_READER}.py": Path(polib.__file__).read_bytes(),
    }


def _is_shipped(module: str, unused: tuple[str, ...]) -> bool:
    """Of a scene that the game lacks, only what registers it."""
    if module.startswith(unused):
        return module.split("/", 2)[2] in ("__init__.py", "plugin.py", "request.py")
    return not (module.startswith(LEFT_ON_THE_DESKTOP) or "/tools/" in module or is_litter(module))


def _layers(pack: Pack | None, library: Library) -> tuple[Files, Files]:
    """Our assets and the pack's. Unless it is a game of its own, that is all of ours in every edition."""
    if pack and is_own_game(pack):
        return own_game_files(pack, library)
    assets = Folder(bundled("assets"))
    return {name: assets.read(name) for name in assets.names()}, laid_over_files(pack) if pack else {}


def _portable(files: Files) -> Files:
    return {name: portable(name, data) for name, data in files.items()}


def _file_name(pack: Pack) -> str:
    """A pack without an id is known by this. A game's name may hold anything, even a slash."""
    return pack.id if is_own_game(pack) else pack.name


def archive_of(files: Files) -> GameArchive:
    """Laid out as pygbag would, for the runtime that does not need it to."""
    kept = {name: data for name, data in files.items() if not AUDIO.fullmatch(name)}
    return GameArchive(under("assets", kept), _audio(files, "sounds"), _audio(files, "music"))


def pack_game(files: Files) -> GameArchive:
    """On a staged copy, because pygbag packs all that it finds and may reformat it in place."""
    archive = archive_of(files)
    staged = {name.removeprefix("assets/"): data for name, data in archive.files.items()}
    with TemporaryDirectory() as name:
        work = Path(name)
        write_folder(work / "game", staged)
        # Without a template and an icon on disk pygbag would go to its CDN for them.
        write_folder(work, {"cdn.txt": b"{{cookiecutter.cdn}}", "icon.png": b""})
        flags = "--build --no_opt --disable-sound-format-error --template cdn.txt --icon icon.png"
        run(sys.executable, "-m", "pygbag", *flags.split(), work / "game", cwd=work)
        output = work / "game/build/web"
        packed = read_zip((output / "game.apk").read_bytes())
        return replace(archive, files=packed, cdn=(output / "index.html").read_text("utf-8").strip())


def _audio(files: Files, folder: str) -> Files:
    matches = filter(None, map(AUDIO.fullmatch, sorted(files)))
    return {match["name"]: files[match[0]] for match in matches if match["folder"] == folder}

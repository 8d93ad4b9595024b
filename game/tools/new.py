"""`new`: a small, complete game to start from, with a Tiled project."""

import argparse
import re
import secrets
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from game.formats import manifest
from game.paths import bundled
from game.tools.bundle.archives import Files, read_folder, under, write_folder
from game.tools.errors import ToolError
from game.tools.tiled import project_file, write_project
from game.tools.trust import open_game, remember
from game.tools.writing import write_all

NEXT_STEPS = """Wrote {name} to {folder}. Next:

  lantern-ferry play --pack {argument}     play it; it reloads as you save
  lantern-ferry check {argument}           list any mistakes
  lantern-ferry build --pack {argument}    make its web site

Open {project} in Tiled to edit the maps. README.md says what each file holds."""


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.name
    name = write_game(folder, arguments.starter)
    argument = f'"{folder}"' if re.search(r"[^\w./\\:-]", str(folder)) else folder
    print(NEXT_STEPS.format(name=name, folder=folder, argument=argument, project=project_file(folder)))
    return 0


def write_game(folder: Path, starter: str = "honey") -> str:
    """Returns the game's name, which is made from the folder's."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ToolError(f"{folder} is already there. Choose another name, or empty it")
    name = title_from(folder.resolve().name)
    files = _starter_files(starter)
    _fill(files, manifest.PATH, {">starter<": f">{new_id(name)}<", ">Starter<": f">{escape(name)}<"})
    _fill(files, "README.md", {"# Starter": f"# {name}"})
    with TemporaryDirectory() as scratch:
        # The project lists the game's names, so the game must first be somewhere to be read.
        write_folder(trial := Path(scratch, folder.resolve().name), files)
        write_project(trial, open_game(trial, trust=True))
        write_all({folder / path: data for path, data in read_folder(trial).items()})
    remember(folder)
    return name


def _starter_files(starter: str) -> Files:
    files = read_folder(bundled("starters") / "every") | read_folder(bundled("starters") / starter)
    if not any(path.startswith("tilesets/") for path in files):
        # Tiled needs ours beside the maps. A site gets only those that are used.
        files |= under("tilesets", read_folder(bundled("assets") / "tilesets"))
    # pip compiles whatever Python it installs.
    return {path: data for path, data in files.items() if "__pycache__/" not in path}


def title_from(folder_name: str) -> str:
    """`honey-hunt` is Honey Hunt. A name with capitals or spaces is taken as it is."""
    if folder_name != folder_name.lower() or " " in folder_name:
        return folder_name
    return " ".join(word.capitalize() for word in re.split(r"[-_]+", folder_name)).strip() or folder_name


def new_id(name: str) -> str:
    """With a random ending, since games on one host such as itch.io share their players' storage."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return f"{re.sub(r'[^a-z0-9]+', '-', plain)[:32].strip('-') or 'game'}-{secrets.token_hex(4)}"


def _fill(files: Files, path: str, replacements: dict[str, str]) -> None:
    for old, new in replacements.items():
        files[path] = files[path].replace(old.encode(), new.encode(errors="replace"), 1)

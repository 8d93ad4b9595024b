"""`new`: a small, complete game to start from, with a Tiled project."""

import argparse
import re
import secrets
import shutil
import unicodedata
from pathlib import Path
from xml.sax.saxutils import escape

from game.content import manifest
from game.paths import bundled
from game.tools.errors import ToolError
from game.tools.tiled import write_project

NEXT_STEPS = """Wrote {name} to {folder}. Next:

  lantern-ferry play --pack {argument}     play it; it reloads as you save
  lantern-ferry check {argument}           list any mistakes
  lantern-ferry build --pack {argument}    make its web site

Open {project} in Tiled to edit the maps. README.md says what each file holds."""


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.name
    name = write_game(folder)
    argument = f'"{folder}"' if re.search(r"[^\w./\\:-]", str(folder)) else folder
    print(NEXT_STEPS.format(name=name, folder=folder, argument=argument, project=write_project(folder)))
    return 0


def write_game(folder: Path) -> str:
    """Returns the game's name, which is made from the folder's."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ToolError(f"{folder} is already there. Choose another name, or empty it")
    name = title_from(folder.resolve().name)
    _copy(bundled("starter"), folder)
    # Tiled needs them beside the maps. A site gets only those that are used.
    _copy(bundled("assets") / "tilesets", folder / "tilesets")
    _fill(folder / manifest.PATH, {">starter<": f">{new_id(name)}<", ">Starter<": f">{escape(name)}<"})
    _fill(folder / "README.md", {"# Starter\n": f"# {name}\n"})
    return name


def title_from(folder_name: str) -> str:
    """`honey-hunt` is Honey Hunt. A name with capitals or spaces is taken as it is."""
    if folder_name != folder_name.lower() or " " in folder_name:
        return folder_name
    return " ".join(word.capitalize() for word in re.split(r"[-_]+", folder_name)).strip() or folder_name


def new_id(name: str) -> str:
    """With a random ending, since games on one host such as itch.io share their players' storage."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return f"{re.sub(r'[^a-z0-9]+', '-', plain)[:32].strip('-') or 'game'}-{secrets.token_hex(4)}"


def _copy(source: Path, target: Path) -> None:
    """Contents only: an installed package may be read-only."""
    for file in source.rglob("*"):
        if file.is_file():
            copy = target / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)


def _fill(file: Path, replacements: dict[str, str]) -> None:
    text = file.read_text(encoding="utf-8")
    for old, new in replacements.items():
        text = text.replace(old, new, 1)
    file.write_text(text, encoding="utf-8")

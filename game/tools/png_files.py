"""The PNG files that commands write, which never replace a game's art."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

import pygame

from game.files.mounts import TOP_FOLDERS
from game.formats import manifest
from game.tools.writing import FileKind, left_alone, require_replaceable
from game.ui.png import SIGNATURE, png_parts

MARK = b"Software\0lantern-ferry"
QUICK = 3
PNG = FileKind("a PNG picture", lambda path: _head(path).startswith(SIGNATURE))


def marked_png(size: tuple[int, int], bands: Iterable[pygame.Surface], alpha: bool = True) -> Iterator[bytes]:
    """The bands are as wide as the picture, and come from the top down."""
    pixels = (pygame.image.tobytes(band, "RGBA" if alpha else "RGB") for band in bands)
    return png_parts(size, "RGBA" if alpha else "RGB", pixels, [(b"tEXt", MARK)], QUICK)


def require_spare(path: Path, being_read: Collection[Path] = ()) -> None:
    """Among a game's files, only a picture that a command wrote may be replaced."""
    require_replaceable(path, PNG, being_read)
    if path.is_file() and MARK not in _head(path):
        games = {root for file in being_read for root in _roots(file)}
        if any(root in games or (root / manifest.PATH).is_file() for root in _roots(path)):
            raise left_alone(path, "it is one of a game's pictures")


def _roots(file: Path) -> list[Path]:
    """The folders of which it could be a game's file."""
    return [folder.parent for folder in file.resolve().parents if folder.name.lower() in TOP_FOLDERS]


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)

"""Sounds and music by name, in whichever format a game has them."""

from game.files.mounts import folded
from game.files.vfs import Vfs

FOLDERS = ("sounds", "music")
SUFFIXES = (".ogg", ".flac", ".wav", ".mp3")


def sound_files(vfs: Vfs, folder: str) -> dict[str, str]:
    """Paths by name. A pack's file wins in any format, and within a pack the earliest of the `SUFFIXES`."""
    found: dict[str, tuple[str, str]] = {}
    for files in map(Vfs, reversed(vfs.mounts)):
        for suffix in reversed(SUFFIXES):
            names = files.stems(folder, suffix)
            found |= {folded(name): (name, f"{folder}/{name}{suffix}") for name in names}
    return dict(found.values())


def sound_path(vfs: Vfs, folder: str, name: str) -> str:
    """Of the file that `sound_files` would choose, or of the Ogg that is missing."""
    paths = [f"{folder}/{name}{suffix}" for suffix in SUFFIXES]
    return next((path for mount in vfs.mounts for path in paths if mount.matches(path)), paths[0])


def is_sound(path: str) -> bool:
    return path.lower().endswith(SUFFIXES) and path.lower().partition("/")[0] in FOLDERS

"""Where the game's own files are: beside the package in a checkout, inside it once installed."""

from pathlib import Path


def bundled(name: str) -> Path:
    """The folder `assets`, `starters` or `web`."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name

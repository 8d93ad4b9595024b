"""Finds a pack's root inside the folders that zipping and unzipping wrap round it."""

from collections.abc import Iterable

TOP_FOLDERS = ("data", "fonts", "images", "languages", "maps", "music", "sounds", "tilesets")
PAPERS = (".txt", ".md", ".rtf", ".pdf", ".html", ".url", "readme", "license", "licence", "copying")


def wrapping(names: Iterable[str]) -> str:
    """The folders round everything but a read-me, with a closing slash; empty if there are none."""
    paths = [name.split("/") for name in names if not name.lower().endswith(PAPERS)]
    prefix = ""
    for level in zip(*(path[:-1] for path in paths), strict=False):
        if len(set(level)) > 1 or level[0].lower() in TOP_FOLDERS:
            break
        prefix += f"{level[0]}/"
    return prefix

"""The small target: the game and a page that fetches Python and pygame from pygbag's CDN at play time."""

from zipfile import ZIP_DEFLATED

from game.content.library import Library
from game.tools.bundle.archives import Files, zipped
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.licences import licences
from game.tools.bundle.page import add_audio, fill, page
from game.tools.bundle.site import add_hashed


def pygbag_site(library: Library, archive: GameArchive, sources: str) -> Files:
    site = {"licences.txt": licences(archive)}
    # Zipped again, because pygbag's own zip holds the files' times.
    name = add_hashed(site, "game.apk", zipped(archive.files, ZIP_DEFLATED))
    runtime = fill("pygbag/runtime.html", cdn=archive.cdn, archive=name)
    settings = add_audio(site, archive) | {"version": sources}
    site["index.html"] = page(site, library, "pygbag", settings, head="", runtime=runtime)
    return site

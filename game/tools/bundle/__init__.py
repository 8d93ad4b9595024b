"""`lantern-ferry build`: the game archive, the page, and for the default target a Python runtime."""

import argparse
import json
from pathlib import Path

from game.content.languages import INDEX, catalogues_of, files_of
from game.content.library import Library
from game.content.packs import Pack
from game.files.errors import ContentWarning
from game.files.mounts import Folder
from game.files.sounds import is_sound
from game.files.vfs import Vfs
from game.host.headless import open_display
from game.maps.map_files import SUFFIXES as MAP_SUFFIXES
from game.paths import bundled
from game.tools import own_code
from game.tools.bundle.archives import Files, fingerprint, read_folder, read_zip, under
from game.tools.bundle.external import say
from game.tools.bundle.first_build import announced
from game.tools.bundle.game_archive import archive_of, game_files, pack_game
from game.tools.bundle.interpreter import LIBRARY, pyodide_files
from game.tools.bundle.own_game import notices, own_notices
from game.tools.bundle.pygbag_site import pygbag_site
from game.tools.bundle.runtime import Choice, chosen, obtain_runtime
from game.tools.bundle.site import built_from, publish, refuse_to_overwrite, zip_beside
from game.tools.bundle.standalone import standalone_site
from game.tools.bundle.stdlib import beyond_pygbag
from game.tools.check import faults
from game.tools.errors import ToolError
from game.tools.reachable import reachable
from game.tools.trust import open_game
from game.ui.glyphs import OUTLINE_FONTS

DEFAULT_OUT = Path("build/web")


def run(arguments: argparse.Namespace) -> int:
    pack = named_pack(arguments.pack, arguments.trust)
    if arguments.list:
        print(*listing(pack), sep="\n")
    else:
        build(arguments.out, pack, arguments.runtime, arguments.pygame, arguments.game_code)
    return 0


def named_pack(path: Path | None, trust: bool = False) -> Pack | None:
    if path and path.suffix.lower() in MAP_SUFFIXES:
        raise ToolError(f"{path}: is a lone map. Put it in a folder with its tilesets, and name that")
    return open_game(path, trust) if path else None


def build(
    out: Path,
    pack: Pack | None = None,
    runtime: str = "standalone",
    pygame: str | None = None,
    game_code: str | None = None,
) -> None:
    library = Library((pack or open_game(None)).vfs)
    refuse_to_overwrite(out, [mount.root for mount in library.vfs.mounts if isinstance(mount, Folder)])
    if pack:
        _refuse_faults(pack)
    choice = chosen(pygame, game_code) if runtime == "standalone" else None
    with announced(library.vfs, choice):
        files = game_files(pack, library)
        if not choice and (code := own_code.site_files(library)):
            files |= beyond_pygbag(read_zip(pyodide_files()[LIBRARY]), code)
        sources = _sources(files, choice)
        if choice:
            site = standalone_site(library, archive_of(files), obtain_runtime(choice), sources)
        else:
            say("Packing the game with pygbag")
            site = pygbag_site(library, pack_game(files), sources)
    if pack:
        site["licences.txt"] = own_notices(pack, library) + site["licences.txt"]
    publish(site, sources, out)
    say(f"Wrote {out} and {zip_beside(out)}: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB")


def listing(pack: Pack | None) -> list[str]:
    """The pack's own files that its site carries in some form; with no pack, our assets."""
    if pack is None:
        return sorted(name for name in game_files() if name.startswith("assets/"))
    _refuse_faults(pack)
    own, files = Vfs(pack.vfs.mounts[0]), game_files(pack)
    carried = {path for name, data in files.items() if name.startswith("pack/") for path in read_zip(data)}
    carried |= set(filter(is_sound, reachable(pack)))
    carried |= own_code.site_files(Library(pack.vfs)).keys()
    for tag in json.loads(files.get(f"assets/{INDEX}", b"{}")):
        carried.update(catalogues_of(own, tag), files_of(own, tag, OUTLINE_FONTS))
    return sorted(filter(own.exists, carried.union(notices(pack))))


def build_if_stale(
    out: Path = DEFAULT_OUT, game_code: str | None = None, pack: Pack | None = None, pygame: str | None = None
) -> Path:
    built = built_from(out)
    if not built or built != _sources(game_files(pack), chosen(pygame, game_code)):
        build(out, pack, pygame=pygame, game_code=game_code)
    return out


def _refuse_faults(pack: Pack) -> None:
    say(f"Checking {pack.name}")
    open_display()
    if errors := [str(fault) for fault in faults(pack) if not isinstance(fault, ContentWarning)]:
        raise ToolError("\n".join([f"{pack.name}: was not built, because it fails `check`:", *errors]))


def _sources(game: Files, choice: Choice | None) -> str:
    """A fingerprint of all that a bundle is made from, the bundler included."""
    web = {name: data for name, data in read_folder(bundled("web")).items() if "main." not in name}
    bundler = read_folder(Path(__file__).parent, "*.py")
    return fingerprint(
        game | under("web", web) | under("bundler", bundler) | {"options": repr(choice).encode()}
    )

"""`lantern-ferry build`: the game archive, the page, and for the default target a Python runtime."""

import argparse
from pathlib import Path

from game.content.packs import Pack, open_pack, own_pack
from game.paths import bundled
from game.tools.bundle.archives import Files, fingerprint, read_folder, under
from game.tools.bundle.external import say
from game.tools.bundle.game_archive import game_files, pack_game
from game.tools.bundle.pygame_compile import can_compile
from game.tools.bundle.pygbag_site import pygbag_site
from game.tools.bundle.site import built_from, publish, refuse_to_overwrite
from game.tools.bundle.standalone import standalone_site
from game.tools.errors import ToolError

DEFAULT_OUT = Path("build/web")


def run(arguments: argparse.Namespace) -> int:
    pack = open_pack(arguments.pack) if arguments.pack else own_pack()
    build(arguments.out, pack, arguments.runtime, arguments.pygame)
    return 0


def build(out: Path, pack: Pack, runtime: str = "standalone", pygame: str | None = None) -> None:
    refuse_to_overwrite(out)
    if runtime == "standalone" and pygame == "compile" and not can_compile():
        raise ToolError("compiling pygame-ce needs micromamba and Debian's apt-get. Try --pygame download")
    files = game_files(pack)
    sources = _sources(files, runtime)
    say("Packing the game with pygbag")
    archive = pack_game(files)
    if runtime == "pygbag":
        site = pygbag_site(pack, archive, sources)
    else:
        site = standalone_site(pack, archive, pygame == "compile" if pygame else can_compile(), sources)
    publish(site, sources, out)
    say(f"Wrote {out} and {out}.zip: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB")


def build_if_stale(out: Path = DEFAULT_OUT) -> Path:
    pack = own_pack()
    if built_from(out) != _sources(game_files(pack), "standalone"):
        build(out, pack)
    return out


def _sources(game: Files, runtime: str) -> str:
    """A fingerprint of all that a bundle is made from, the bundler included."""
    web = {name: data for name, data in read_folder(bundled("web")).items() if "main." not in name}
    bundler = read_folder(Path(__file__).parent, "*.py")
    return fingerprint(game | under("web", web) | under("bundler", bundler) | {"runtime": runtime.encode()})

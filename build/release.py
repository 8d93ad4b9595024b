"""`make dist`: the release's wheel, which is the package with the part of the cache that a build reads.

Installed, it builds the fast site with no network and no toolchain.
"""

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools import typefaces
from game.tools.bundle import build, cache
from game.tools.cache import cache_root
from game.tools.errors import ToolError

ROOT = Path(__file__).resolve().parents[1]
NOTICES = "LICENSE-CARRIED.txt"
PREFACE = b"""This wheel carries other people's software in game/tools/bundle/carried,
to put in the sites that it builds. These are the notices of such a site.

"""


def write_wheel(out: Path) -> None:
    with TemporaryDirectory() as name:
        site, project = Path(name, "site"), Path(name, "project")
        read = _read_by_a_build(site)
        _copy_project(project)
        carry(read, project / cache.CARRIED.resolve().relative_to(ROOT))
        (project / NOTICES).write_bytes(PREFACE + (site / "licences.txt").read_bytes())
        subprocess.run([sys.executable, "-P", "-m", "build", "--wheel", "--outdir", out, project], check=True)


def _read_by_a_build(site: Path) -> set[Path]:
    """Our own game uses every scene and language, so any other game reads a part of this."""
    # The first fills the cache, so that the second reads results and none of the tools that made them.
    build(site, pygame="compile", game_code="compile")
    with cache.watching() as read:
        build(site, pygame="compile", game_code="compile")
        if missing := [tag for tag in typefaces.PINNED if not typefaces.typeface_folder(tag)]:
            raise ToolError(f"a release needs the font for {missing[0]}")
    return read


def carry(read: Iterable[Path], folder: Path) -> None:
    for path in read:
        copy = folder / path.relative_to(cache_root())
        copy.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if path.is_dir() else shutil.copyfile)(path, copy)


def _copy_project(folder: Path) -> None:
    """A checkout that held the carried files would take itself for a release."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
    folder.mkdir()
    for name in ("pyproject.toml", "README.md", "LICENSE", *wheel["packages"], *wheel["force-include"]):
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "*-pygbag.*")
            )
        else:
            shutil.copyfile(ROOT / name, folder / name)


if __name__ == "__main__":
    try:
        write_wheel(Path(sys.argv[1]))
    except ToolError as error:
        sys.exit(str(error))

"""A pack is a folder or zip laid over the game's own assets. Opening one runs nothing in it."""

import itertools
import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from warnings import warn

from game.content import languages
from game.content.code import load_package
from game.core.edition import CURRENT_EDITION, FIRST_EDITION
from game.files import editions, limits
from game.files.editions import Edition, EngineFiles
from game.files.errors import ContentError, ContentWarning
from game.files.late import asset_folder
from game.files.memo import BUILT_IN, OWN, SiteMemo
from game.files.mounts import PAPERS, TOP_FOLDERS, Code, Folder, Listed, LooseFiles, Mount, folded, wrapping
from game.files.vfs import Vfs
from game.formats import characters, manifest
from game.formats.manifest import FIRST_WITH_MANIFEST, declared, is_standalone, read_manifest
from game.maps import tiled_project
from game.maps.map_files import SUFFIXES as MAP_SUFFIXES
from game.maps.map_files import map_files
from game.paths import bundled
from game.text.strings import read_strings

STORY = "data/story.plist"
LOOSE_MAP_FOLDER = "up/" * 8 + "maps/"
"""Where a dropped map is taken to lie: deep enough for its `../` paths to have somewhere to go."""


@dataclass(frozen=True)
class Pack:
    vfs: Vfs
    id: str
    """Empty for the game's own. Otherwise from `game.plist` or the name, and fit for a storage key."""
    name: str
    lone_map: str = ""
    """The map to stroll in, when the pack brings maps but neither a story nor a change to ours."""
    sources: Callable[[], Iterable[Path]] = field(default=tuple, compare=False)
    """The files on disk that it is read from."""
    reread: "Callable[[], Pack] | None" = field(default=None, compare=False)
    keeps_progress: bool = True
    """False for a map opened on its own, which is being tried out and starts afresh each time."""
    is_home: bool = False
    """The game was started with it, as a game in its own right, so there is nothing to go back to."""

    @property
    def code(self) -> str:
        """The Python package that it names."""
        return manifest.declared_code(self.vfs)[0]

    def with_code(self, module: str) -> "Pack":
        """The same, with a module whose `register` adds to the game."""
        *above, ours = self.vfs.mounts
        return replace(self, vfs=Vfs(*above, Code(module), ours))

    def reopen(self) -> "Pack":
        """The pack as it now is on disk."""
        return replace(self.reread(), is_home=self.is_home) if self.reread else self


def own_pack() -> Pack:
    assets = _own_assets()
    vfs = Vfs(Edition(assets))
    vfs.memo = SiteMemo(assets, OWN)
    return Pack(vfs, "", _name_in(vfs), sources=lambda: _files(assets), reread=own_pack)


def built_in_pack() -> Pack | None:
    """The pack that `build --pack` put in the site, with its code."""
    pack = next(map(_open_built_in, bundled("pack").glob("*")), None)
    if pack and pack.code:
        load_package(pack.code)
        pack = pack.with_code(pack.code)
    if pack:
        pack.vfs.memo = SiteMemo(_own_assets(), BUILT_IN)
    return pack


def _open_built_in(path: Path) -> Pack:
    """It is a folder where it arrives in parts."""
    if not path.is_dir():
        return open_pack(path)
    return replace(_pack(path.name, asset_folder(path)), reread=lambda: _open_built_in(path))


def open_pack(path: str | Path) -> Pack:
    """A folder, a zip, a map or a PO file on disk."""
    path = Path(path)
    if path.is_dir():
        return _open_folder(path)
    if path.suffix.lower() in MAP_SUFFIXES:
        return open_map(path)
    try:
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, limits.PACK_BYTES + 1))
    except OSError as error:
        raise ContentError(str(path), f"cannot be read ({error.strerror})") from error
    return replace(open_files({path.name: data}), sources=lambda: [path], reread=lambda: open_pack(path))


def open_zip(name: str, data: bytes) -> Pack:
    mount = _zipped(name, data)
    refuse_other_than_a_pack(name, mount)
    return _pack(PurePosixPath(name).stem, mount)


def refuse_other_than_a_pack(name: str, mount: Mount) -> None:
    files = Vfs(mount)
    is_read = (not path.lower().endswith(PAPERS) for top in TOP_FOLDERS for path in files.list(top))
    if not (any(is_read) or map_files(files) or any(map(files.exists, characters.PATHS))):
        remedy = f"A pack holds maps, or files in any of {', '.join(top + '/' for top in TOP_FOLDERS)}"
        raise ContentError(name, "holds no files that the game reads", remedy=remedy)


def open_files(files: Mapping[str, bytes]) -> Pack:
    """Files dropped or chosen together: a zip, a map with its tilesets and images, or a PO with its font."""
    if translations := sorted(name for name in files if name.lower().endswith(languages.CATALOGUES)):
        return _pack(PurePosixPath(translations[-1]).stem, _translation(translations[-1], files))
    maps = sorted(name for name in files if name.lower().endswith(MAP_SUFFIXES))
    if not maps:
        name = min(files, key=lambda name: not name.lower().endswith(".zip"))
        return open_zip(name, files[name])
    projects = [name for name in sorted(files) if name.lower().endswith(tiled_project.SUFFIX)]
    return _lone(LooseFiles(files), LOOSE_MAP_FOLDER + PurePosixPath(maps[0]).name, projects)[0]


def open_map(path: str | Path) -> Pack:
    """A map on disk, with the files it names and no others, as a place to walk in."""
    path = Path(path)
    if not path.is_file():
        raise ContentError(str(path), "is missing", remedy="Correct the name")
    path = path.resolve()
    disk = Folder(Path(path.anchor))
    projects = (file for folder in path.parents for file in sorted(folder.glob(f"*{tiled_project.SUFFIX}")))
    inside = [file.relative_to(disk.root).as_posix() for file in (path, *itertools.islice(projects, 1))]
    pack, names = _lone(disk, inside[0], inside[1:])
    return replace(pack, sources=lambda: [disk.root / name for name in names], reread=lambda: open_map(path))


class Watcher:
    """Notices saved files. Ask about once a second, and open the pack again when it says so."""

    def __init__(self, pack: Pack) -> None:
        self._sources = pack.sources
        self._seen = self._look()

    def changed(self) -> bool:
        before, self._seen = self._seen, self._look()
        return before != self._seen

    def _look(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in self._sources():
            try:
                status = path.stat()
            except OSError:
                continue
            stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps


def _open_folder(path: Path) -> Pack:
    folder = Folder(path)
    names = list(itertools.islice(folder.names(), limits.PACK_FILES + 1))
    if len(names) > limits.PACK_FILES:
        raise ContentError(str(path), f"holds too many files; the limit is {limits.PACK_FILES:,}")
    inner = Folder(folder.root / wrapping(names))
    # A lone folder of maps is no wrapping: they may reach out of it for the game's tilesets.
    is_wrapped = any(any(inner.names(top)) for top in TOP_FOLDERS)
    pack = _pack(folder.root.name, inner if is_wrapped else folder)
    return replace(pack, sources=lambda: _files(folder), reread=lambda: open_pack(path))


def _name_in(vfs: Vfs) -> str:
    name = read_manifest(vfs).name
    return name if " " in name else read_strings(vfs).get(name, name)


def _own_assets() -> Folder:
    return asset_folder(bundled("assets"))


def _files(folder: Folder) -> list[Path]:
    """As they are now, which the folder has no reason to notice."""
    return [folder.root / name for name in Folder(folder.root).names()]


def _zipped(name: str, data: bytes) -> Mount:
    from game.files.zips import zip_mount

    if len(data) > limits.PACK_BYTES:
        raise ContentError(name, f"is too large; the limit is {limits.PACK_BYTES // limits.MEGABYTE} MB")
    return zip_mount(name, data)


def _translation(name: str, files: Mapping[str, bytes]) -> Mount:
    tag = languages.declared_language(files[name]) or languages.tag_of(PurePosixPath(name).name)
    if not tag:
        raise ContentError(name, "does not say what language it is in", remedy="Name it as in ja.po")
    inside = {f"{languages.FOLDER}/{tag}/{PurePosixPath(each).name}": data for each, data in files.items()}
    return Listed(inside, inside.__getitem__)


def _pack(name: str, mount: Mount) -> Pack:
    game_id, edition = declared(Vfs(mount))
    assets = _own_assets()
    kind = EngineFiles if is_standalone(Vfs(mount)) else Edition
    own = kind(assets, edition or _unnamed_edition(name, mount, assets))
    maps = sorted(map_files(Vfs(mount)), key=lambda path: path.count("/"))
    tells_story = mount.matches(STORY) or any(own.matches(path.rpartition(".")[0] + ".tmx") for path in maps)
    lone_map = maps[0] if maps and not tells_story else ""
    vfs = Vfs(mount, own)
    return Pack(vfs, game_id or _identity(name), _name_in(vfs) if game_id else name, lone_map)


def _unnamed_edition(name: str, mount: Mount, assets: Mount) -> int:
    """A pack that only adds fits any edition. One that replaces files keeps the edition that it first had."""
    oldest = FIRST_WITH_MANIFEST if mount.matches(manifest.PATH) else FIRST_EDITION
    is_translation = any(mount.names(languages.FOLDER)) and not any(mount.names("data"))
    if oldest == CURRENT_EDITION or is_translation:
        return CURRENT_EDITION
    # Names alone are compared, so that a page fetches no old edition for a pack that has no use for it.
    ours = ("", f"{editions.FOLDER}/{oldest}/")
    replaced = [
        path
        for path in Vfs(mount).list()
        if not path.lower().endswith(PAPERS) and any(assets.matches(folder + path) for folder in ours)
    ]
    if not replaced:
        return CURRENT_EDITION
    cause = f"replaces {replaced[0]} and names no edition, so it is laid over edition {oldest} of the game"
    remedy = (
        f"Put <key>edition</key><integer>{CURRENT_EDITION}</integer> in {manifest.PATH} for today's game,"
        f" or {oldest} to keep this one"
    )
    warn(ContentWarning(name, cause, remedy=remedy), stacklevel=1)
    return oldest


def _lone(everything: Mount, path: str, projects: list[str]) -> tuple[Pack, list[str]]:
    from game.maps.tmx.references import gathered

    mount, inside, names = gathered(everything, path, *projects[:1])
    name = PurePosixPath(path).stem
    return Pack(
        Vfs(mount, Edition(_own_assets())), _identity(name), name, inside, keeps_progress=False
    ), names


def _identity(name: str) -> str:
    """The same for a folder, its zip, and the `name (1).zip` of a second download."""
    name = re.sub(r" ?\(\d+\)$", "", folded(name))
    slug = re.sub(r"[^a-z0-9]+", "-", name).strip("-")[:32]
    return f"{slug or 'pack'}-{zlib.crc32(name.encode(errors='replace')):08x}"

"""`play --map`, `--flag` and `--item`: a story that begins in the middle, to try one part of it."""

from argparse import Namespace
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from game.campaign.progress import Place, Progress
from game.content.library import Library
from game.content.packs import Pack, open_map
from game.files.errors import quoted, suggestion
from game.files.mounts import folded
from game.files.vfs import Vfs
from game.maps.map_files import map_file, map_files, map_names
from game.scenes.rpg.load.settings import LARGEST
from game.scenes.rpg.load.story import StoryReader, map_path
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.request import Walk
from game.tools.errors import ToolError


def opening(arguments: Namespace, pack: Pack) -> tuple[Pack, Walk] | None:
    given, name = (arguments.spawn, arguments.flag, arguments.item, arguments.party), ""
    if not (arguments.map or any(given)):
        return None
    if arguments.map:
        pack, name = with_map(pack, arguments.pack, arguments.map)
    progress = trial_progress(pack, name or pack.lone_map, *given, seed=arguments.seed)
    return pack, Walk(progress, seed=arguments.seed)


def with_map(pack: Pack, folder: Path | None, wanted: Path) -> tuple[Pack, str]:
    """The pack, with the map laid over it if that lies outside; and the map's name there."""
    names = map_names(pack.vfs)
    file = wanted.resolve()
    if not file.is_file():
        name = wanted.as_posix().removeprefix("maps/").removesuffix(".tmx")
        return pack, _known("--map", name, names)
    if folder and file.is_relative_to(folder.resolve()):
        inside = [path for path in map_files(pack.vfs) if file.as_posix().endswith(f"/{path}")]
        if inside:
            path = max(inside, key=len)
            return pack, next(
                (name for name in names if folded(map_file(pack.vfs, map_path(name))) == folded(path)), path
            )
    lone = open_map(file)
    return _laid_over(pack, lone), lone.lone_map


def _laid_over(pack: Pack, lone: Pack) -> Pack:
    return replace(
        pack,
        vfs=Vfs(lone.vfs.mounts[0], *pack.vfs.mounts),
        sources=lambda: [*pack.sources(), *lone.sources()],
        reread=lambda: _laid_over(pack.reopen(), lone.reopen()),
    )


def trial_progress(
    pack: Pack,
    name: str = "",
    spawn: str = "",
    flags: Sequence[str] = (),
    items: Sequence[str] = (),
    party: Sequence[str] = (),
    seed: int = 1,
) -> Progress:
    """A new story, moved to a map. A flag may be `VARIABLE=N`, and an item `ITEM=N` or `money=N`."""
    library = Library(pack.vfs)
    reader = StoryReader(library)
    progress, catalogue = reader.beginning(seed), reader.story(with_quests=False).catalogue
    if spawn or name:
        spawns = reader.area(name := name or progress.place.map).spawns
        first = "start" if "start" in spawns else next(iter(spawns), "")
        progress = replace(progress, place=Place(name, _known("--spawn", spawn, spawns) if spawn else first))
    variables = dict(_counted("--flag", flag, -LARGEST) for flag in _split(flags) if "=" in flag)
    bag = {**progress.bag, **dict(_counted("--item", item, 0) for item in _split(items))}
    money = bag.pop("money", progress.money)
    walkers = [name for name, character in library.characters.items() if character.walk]
    for character in _split(party):
        progress = members.join(catalogue, progress, _known("--party", character, walkers))
    return replace(
        progress,
        flags=frozenset(flag for flag in _split(flags) if "=" not in flag),
        variables=variables,
        bag={_known("--item", item, catalogue.items): count for item, count in bag.items() if count},
        money=money,
    )


def _split(values: Sequence[str]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


def _counted(option: str, text: str, low: int) -> tuple[str, int]:
    name, _, count = text.partition("=")
    try:
        if low <= (number := int(count or 1)) <= LARGEST:
            return name, number
    except ValueError:
        pass
    raise ToolError(f"{option} {quoted(text)}: write a whole number from {low} to {LARGEST} after the =")


def _known(option: str, name: str, known: Collection[str]) -> str:
    if name not in known:
        raise ToolError(f"{option} {quoted(name)} is not in this game. {suggestion(name, known)}".strip())
    return name

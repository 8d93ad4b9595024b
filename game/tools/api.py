"""What a plug-in gives the commands: checks, Tiled types, text to translate, bots and benchmarks."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple

from game.campaign.exits import Request
from game.content.checking import entry_faults
from game.content.library import Library
from game.content.packs import Pack
from game.files.errors import ContentError
from game.plugins import game_of
from game.tools.player import Player
from game.tools.translate.messages import Messages
from game.tools.trust import open_game

__all__ = ["Messages", "Player", "TextFormat", "TiledClass", "Tools", "entry_faults", "open_game", "tools_of"]

Check = Callable[[Library], Iterator[ContentError]]


class TiledClass(NamedTuple):
    used_as: str
    """`object`, `map` or `tile`."""
    colour: str
    members: type = object
    """The class that declares its properties."""
    templates: Mapping[str, Mapping[str, object]] = {}
    """Objects to drop on a map, each with its properties. `...` stands for the first name of its list."""


class TextFormat(NamedTuple):
    """A kind of text file, other than plist."""

    shown: Callable[[str], str]
    """The part of a line that a player may read."""
    published: Callable[[str], str]
    """The file without what only its maker should see."""


@dataclass
class Tools:
    """A module's `register_tools(tools)` adds to these. Scenes go by their names."""

    checks: dict[str, Check] = field(default_factory=dict)
    """A site carries the files that its check reads."""
    readers: dict[str, Callable[[Library, Sequence[str]], None]] = field(default_factory=dict)
    """For a scene whose check reads more than it uses: reads that alone, given the maps that others enter."""
    data: dict[str, type] = field(default_factory=dict)
    """The class that declares each kind of data, by its heading in the reference."""
    tiled_classes: dict[str, TiledClass] = field(default_factory=dict)
    tiled_lists: list[Callable[[Library], Mapping[str, Sequence[str]]]] = field(default_factory=list)
    """Names to pick from, for a `Data` that is `listed` and has neither options nor an `of`."""
    texts: list[Callable[[Library, Messages], None]] = field(default_factory=list)
    """Each adds words that are in no file of strings, or says where those that are get used."""
    formats: dict[str, TextFormat] = field(default_factory=dict)
    """By suffix."""
    bots: dict[str, Callable[[Player], bool | None]] = field(default_factory=dict)
    """Each plays until its scene is left, and returns True if that has finished the game."""
    activities: dict[str, Callable[[Any], str]] = field(default_factory=dict)
    """What the player of a scene is doing, for `autoplay` to add up."""
    autoplays: dict[str, Callable[[Namespace, Pack], int]] = field(default_factory=dict)
    """By the flag of `autoplay` that plays something other than the story."""
    openings: list[Callable[[Namespace, Pack], tuple[Pack, Request] | None]] = field(default_factory=list)
    """Where the options of `play` ask to begin, if they do."""
    benchmarks: list[str] = field(default_factory=list)
    """Packages, each of whose modules with a `measure` is an area."""


def tools_of(library: Library) -> Tools:
    return library.derived("tools", lambda: _registered(game_of(library).tool_modules))


def _registered(modules: Iterable[str]) -> Tools:
    tools = Tools()
    for module in modules:
        import_module(module).register_tools(tools)
    return tools

"""A map's objects as NPCs. Their short-cut properties become script steps."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from game.content.library import Library
from game.core.geometry import Cell, Point
from game.files.errors import quoted, suggestion
from game.formats.record import Record
from game.formats.schema import (
    INLINE,
    Data,
    Reader,
)
from game.maps.layers import MapObject
from game.maps.tilemap import TileMap
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.load.settings import read_npc_defaults
from game.scenes.rpg.sim.conditions import FLAG, Condition, Term
from game.scenes.rpg.sim.script import Action, Line, Script, Step
from game.scenes.rpg.sim.story import Npc
from game.scenes.rpg.sim.terrain import cell_of, centre_of

LAYER = "people"
SPAWN, NPC, PUZZLE, PIECE = "spawn", "npc", "puzzle", "piece"
"""Classes of object in Tiled."""
SHORTCUTS = ("say", "battle", "chest", "script", "shop", "door")
"""In the order that they run."""


@dataclass(frozen=True)
class NpcProperties:
    """It does what `say`, `battle`, `chest`, `script`, `shop` and `door` say, in that order."""

    npc: Annotated[Npc, INLINE]
    at: Annotated[str, Data("It stands on this spawn instead")] = ""
    offset: Annotated[str, Data("It is moved by `DX DY` tiles")] = "0 0"
    once: Annotated[
        bool,
        Data(
            "At its script's end, or its battle's win, it sets the flag `MAP.NAME` and goes",
            otherwise="chests and enemies",
        ),
    ] = False
    say: Annotated[str, Data("A box is shown for each line")] = ""
    battle: Annotated[str, Data("A troop to fight. Beaten, it becomes a lamp", listed="Troop")] = ""
    chest: Annotated[str, Data("What it gives: `tea 2, money 30`. It stays, open")] = ""
    script: Annotated[str, Data("A script to run", listed="Script")] = ""
    shop: Annotated[str, Data("A shop to open", listed="Shop")] = ""
    door: Annotated[str, Data("`MAP SPAWN [FACING]`", listed="Door")] = ""


def npc_objects(tilemap: TileMap) -> list[MapObject]:
    """Those of class `npc`, those that show a character and do something, and all else in `people`."""

    def is_npc(thing: MapObject) -> bool:
        if thing.layer.lower() == LAYER:
            return thing.kind not in (SPAWN, PUZZLE, PIECE)
        acts = "character" in thing.properties and any(key in thing.properties for key in SHORTCUTS)
        return acts or (
            thing.kind.lower() == NPC and any(key in thing.properties for key in ("character", *SHORTCUTS))
        )

    return list(filter(is_npc, tilemap.objects))


def name_of(thing: MapObject) -> str:
    return thing.name or f"object_{thing.id}"


class People:
    def __init__(
        self, library: Library, scripts: Scripts, name: str, tilemap: TileMap, spawns: Mapping[str, Point]
    ) -> None:
        self._library, self._scripts = library, scripts
        self._name, self._tilemap, self._spawns = name, tilemap, spawns
        self._defaults, self._reader = read_npc_defaults(library), Reader(scripts.known, strict=False)

    def read(self, thing: MapObject) -> list[Npc]:
        """The NPC, and then whatever it leaves behind."""
        written, properties, defaults = self._written(thing), thing.properties, self._defaults
        npc = self._npc(thing, written)
        if not written.once:
            return [npc]
        flag = f"{self._name}.{npc.name}"
        # A shadow is relit as the fight ends, and not after whatever is said about it.
        fights = (
            index + 1 for index, step in enumerate(npc.script) if _is_fight(step) and "battle" in properties
        )
        end = next(fights, len(npc.script))
        script = (*npc.script[:end], Action("set", (flag,)), *npc.script[end:])
        first = replace(npc, script=script, condition=_also(npc.condition, Term(FLAG, flag, wanted=False)))
        spent = replace(npc, script=(), trigger="tap", wander=0, light_colour=None, ambient=None)
        spent = replace(spent, condition=((Term(FLAG, flag),),))
        if npc.character == defaults.chest.character:
            return [first, replace(spent, facing=defaults.chest.open, light=0)]
        if "battle" in properties and npc.character and defaults.lamp.character:
            lit = replace(
                spent, character=defaults.lamp.character, facing=defaults.lamp.lit, light=defaults.lamp.light
            )
            return [first, replace(lit, solid=False, animate=True)]
        return [first]

    def _written(self, thing: MapObject) -> NpcProperties:
        """A map that was made for another game may have more properties, which only `check` objects to."""
        is_door, is_foe, is_chest = (key in thing.properties for key in ("door", "battle", "chest"))
        character = thing.properties.text("character", self._defaults.chest.character if is_chest else "")
        defaults = {
            "character": character,
            "trigger": "touch" if is_door or is_foe else "tap",
            "solid": bool(character) and not is_door,
            "animate": is_foe or character in self._defaults.animated,
            "once": is_foe or is_chest,
        }
        return self._reader.read(
            NpcProperties,
            thing.properties,
            name_of(thing),
            defaults,
            position=None,
            cells=(),
            is_door=is_door,
        )

    def _npc(self, thing: MapObject, written: NpcProperties) -> Npc:
        cells, character = self._cells(thing, written), written.npc.character
        if character:
            self._scripts.grammar.word("walker", character)
        return replace(
            written.npc,
            position=centre_of(cells[0]).blend(centre_of(cells[-1]), 0.5),
            cells=cells,
            script=self._script(thing.properties, character),
            wander=written.npc.wander if len(cells) == 1 else 0,
            turns=bool(character) and self._library.cast.walk_sheet(character).lift > 0,
        )

    def _cells(self, thing: MapObject, written: NpcProperties) -> tuple[Cell, ...]:
        properties = thing.properties
        cells = list(self._tilemap.cells_under(thing)) or [self._tilemap.cell_at(*thing.centre)]
        if at := written.at:
            if at not in self._spawns:
                raise properties.error("at", f"there is no spawn {quoted(at)}", suggestion(at, self._spawns))
            cells = [cell_of(self._spawns[at])]
        try:
            across, down = map(int, written.offset.split())
        except ValueError:
            raise properties.error("offset", "is not two whole numbers", "Write it as '1 -2'") from None
        return tuple(Cell(x + across, y + down) for x, y in cells)

    def _script(self, properties: Record, character: str) -> Script:
        script: Script = ()
        for key in SHORTCUTS:
            if key in properties:
                with self._scripts.blaming(properties, key):
                    script += self._shortcut(key, properties.text(key), character)
        return script

    def _shortcut(self, key: str, value: str, character: str) -> Script:
        grammar, defaults = self._scripts.grammar, self._defaults
        if key == "script":
            return self._scripts.named(value)
        if key == "say":
            return tuple(Line(grammar.text(line), character) for line in value.splitlines() if line.strip())
        if key == "chest":
            things = [thing.strip() for thing in value.split(",")]
            gifts = [
                grammar.step(thing if thing.startswith("money ") else f"give {thing}") for thing in things
            ]
            lid = (Action("face", ("self", defaults.chest.open)), Action("sound", (defaults.chest.sound,)))
            return (*lid, *gifts) if character == defaults.chest.character else tuple(gifts)
        return (grammar.step(f"{'warp' if key == 'door' else key} {value}"),)


def _is_fight(step: Step) -> bool:
    return isinstance(step, Action) and step.verb == "battle"


def _also(condition: Condition, term: Term) -> Condition:
    return tuple((*terms, term) for terms in condition)

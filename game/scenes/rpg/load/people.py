"""A map's objects as NPCs. Their short-cut properties become script steps."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from game.campaign.progress import Facing
from game.content.library import Library
from game.core.geometry import Cell, Point
from game.core.palette import Colour
from game.files.errors import quoted, suggestion
from game.formats.record import Record
from game.maps.layers import MapObject
from game.maps.tilemap import TileMap
from game.scenes.rpg.load.npc_defaults import read_npc_defaults
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.conditions import FLAG, Condition, Term
from game.scenes.rpg.sim.script import Action, Line, Script, Step
from game.scenes.rpg.sim.story import Npc, Trigger
from game.scenes.rpg.sim.terrain import cell_of, centre_of

LAYER = "people"
SPAWN, NPC, PUZZLE, PIECE = "spawn", "npc", "puzzle", "piece"
"""Classes of object in Tiled."""
SHORTCUTS = ("say", "battle", "chest", "script", "shop", "door")
"""In the order that they run."""
KEYS = (
    *("character", "at", "offset", "facing", "wander", "solid", "animate", "trigger", "if", "once"),
    *("light", "light_colour", "ambient"),
    *SHORTCUTS,
)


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


def is_once(properties: Record) -> bool:
    return properties.flag("once", "battle" in properties or "chest" in properties)


class People:
    def __init__(
        self, library: Library, scripts: Scripts, name: str, tilemap: TileMap, spawns: Mapping[str, Point]
    ) -> None:
        self._library, self._scripts = library, scripts
        self._name, self._tilemap, self._spawns = name, tilemap, spawns
        self._defaults = read_npc_defaults(library)

    def read(self, thing: MapObject) -> list[Npc]:
        """The NPC, and then whatever it leaves behind."""
        npc, properties, defaults = self._npc(thing), thing.properties, self._defaults
        if not is_once(properties):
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
        if npc.character == defaults.chest:
            return [first, replace(spent, facing=defaults.chest_open, light=0)]
        if "battle" in properties and npc.character and defaults.lamp:
            lit = replace(spent, character=defaults.lamp, facing=defaults.lamp_lit, light=defaults.lamp_light)
            return [first, replace(lit, solid=False, animate=True)]
        return [first]

    def _npc(self, thing: MapObject) -> Npc:
        properties, cells = thing.properties, self._cells(thing)
        character = properties.text("character", self._defaults.chest if "chest" in properties else "")
        if character:
            self._scripts.grammar.word("walker", character)
        is_door, is_foe = "door" in properties, "battle" in properties
        trigger = properties.choice(
            "trigger", ("tap", "touch", "enter"), "touch" if is_door or is_foe else "tap"
        )
        return Npc(
            name_of(thing),
            centre_of(cells[0]).blend(centre_of(cells[-1]), 0.5),
            cells,
            character,
            cast(Facing, properties.choice("facing", HEADINGS, "down")),
            cast(Trigger, trigger),
            self._script(properties, character),
            self._scripts.condition(properties, "if"),
            solid=properties.flag("solid", bool(character) and not is_door),
            wander=properties.integer("wander", 0, low=0, high=64) if len(cells) == 1 else 0,
            light=properties.integer("light", 0, low=0, high=600),
            light_colour=_colour(properties, "light_colour"),
            ambient=_colour(properties, "ambient"),
            animate=properties.flag("animate", is_foe or character in self._defaults.animated),
            turns=bool(character) and self._library.cast.walk_sheet(character).lift > 0,
            is_door=is_door,
        )

    def _cells(self, thing: MapObject) -> tuple[Cell, ...]:
        properties = thing.properties
        cells = list(self._tilemap.cells_under(thing)) or [self._tilemap.cell_at(*thing.centre)]
        if at := properties.text("at", ""):
            if at not in self._spawns:
                raise properties.error("at", f"there is no spawn {quoted(at)}", suggestion(at, self._spawns))
            cells = [cell_of(self._spawns[at])]
        try:
            across, down = map(int, properties.text("offset", "0 0").split())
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
            lid = (Action("face", ("self", defaults.chest_open)), Action("sound", (defaults.chest_sound,)))
            return (*lid, *gifts) if character == defaults.chest else tuple(gifts)
        return (grammar.step(f"{'warp' if key == 'door' else key} {value}"),)


def _is_fight(step: Step) -> bool:
    return isinstance(step, Action) and step.verb == "battle"


def _colour(properties: Record, key: str) -> Colour | None:
    return properties.colour(key) if properties.get(key) else None


def _also(condition: Condition, term: Term) -> Condition:
    return tuple((*terms, term) for terms in condition)

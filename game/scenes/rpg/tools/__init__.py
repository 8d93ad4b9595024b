"""What the RPG gives the commands."""

from collections.abc import Iterable, Sequence
from typing import get_args

from game.campaign.progress import Facing
from game.content.entries import entries
from game.content.library import Library
from game.maps.map_files import map_names
from game.scenes.rpg.load.script_text import SUFFIX, without_comments
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.sim.story import Trigger
from game.scenes.rpg.tools import check, texts, trial, uses
from game.scenes.rpg.tools.bot import village
from game.tools.api import TextFormat, TiledClass, Tools

NPC = {
    **{"character": "Character", "facing": "Facing", "trigger": "Trigger"},
    **{"script": "Script", "shop": "Shop", "battle": "Troop", "door": "Door"},
    **dict.fromkeys(("say", "chest", "if", "at", "offset"), "string"),
    **dict.fromkeys(("wander", "light"), "int"),
    **dict.fromkeys(("once", "solid", "animate"), "bool"),
    **dict.fromkeys(("light_colour", "ambient"), "color"),
}
NPC_TEMPLATES: dict[str, dict[str, object]] = {
    "villager": {"character": ..., "say": "Hello!", "wander": 2},
    "scripted": {"character": ..., "script": ...},
    "merchant": {"character": ..., "shop": ...},
    "enemy": {"character": ..., "battle": ...},
    "chest": {"chest": "money 10"},
    "door": {"door": ...},
    "cutscene": {"trigger": "enter", "once": True, "say": "Something happens."},
}
PUZZLE = {
    **dict.fromkeys(("start", "goal", "title", "hints", "lesson"), "string"),
    "wind": "Facing",
    "flames": "int",
}
PIECE = {"kind": "Piece", "on": "bool", "flag": "string"}


def register_tools(tools: Tools) -> None:
    tools.checks["rpg"], tools.readers["rpg"] = check.faults, uses.read_used
    tools.bots["rpg"], tools.activities["rpg"] = village.play, village.activity
    tools.tiled_classes |= {
        "npc": TiledClass("object", "#f7b640", NPC, NPC_TEMPLATES),
        "spawn": TiledClass("object", "#7cc6c0", {}, {"spawn": {}}),
        "puzzle": TiledClass("object", "#8a55a8", PUZZLE),
        "piece": TiledClass("object", "#c795d6", PIECE, {"piece": {"kind": ...}}),
    }
    tools.tiled_lists.append(_lists)
    tools.texts.append(texts.collect)
    tools.formats[SUFFIX] = TextFormat(texts.spoken_part, without_comments)
    tools.openings.append(trial.opening)
    tools.benchmarks.append(f"{__name__}.bench")


def _lists(library: Library) -> dict[str, Sequence[str]]:
    reader = StoryReader(library, report=lambda fault: None)
    names: dict[str, Iterable[str]] = {
        "Character": (name for name, character in library.characters.items() if character.walk),
        "Script": reader.scripts.files,
        "Shop": entries(library, "shops"),
        "Piece": entries(library, "pieces"),
        "Troop": entries(library, "troops"),
        "Door": (f"{name} {spawn}" for name in map_names(library.vfs) for spawn in reader.area(name).spawns),
    }
    fixed = {"Facing": get_args(Facing), "Trigger": get_args(Trigger)}
    return {**{name: sorted(values) for name, values in names.items()}, **fixed}

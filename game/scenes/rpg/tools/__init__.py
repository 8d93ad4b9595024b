"""What the RPG gives the commands."""

from collections.abc import Iterable, Sequence

from game.campaign.progress import Facing as Facing
from game.content.entries import entries
from game.content.library import Library
from game.maps.map_files import map_names
from game.scenes.rpg.battle.load import BattleDefaults
from game.scenes.rpg.battle.sim.troops import Enemy, Troop
from game.scenes.rpg.load.people import NpcProperties
from game.scenes.rpg.load.script_text import SUFFIX, without_comments
from game.scenes.rpg.load.settings import NpcDefaults, StorySettings
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.party.load import ShopData
from game.scenes.rpg.party.sim.catalogue import Item, Move
from game.scenes.rpg.puzzle.load import PieceProperties, PuzzleProperties
from game.scenes.rpg.puzzle.sim.puzzle import PieceKind, Power
from game.scenes.rpg.sim.chart import Chart, ChartStop, Memory
from game.scenes.rpg.sim.story import Quest
from game.scenes.rpg.sim.story import Trigger as Trigger
from game.scenes.rpg.tools import check, texts, trial, uses
from game.scenes.rpg.tools.bot import village
from game.tools.api import TextFormat, TiledClass, Tools

NPC_TEMPLATES: dict[str, dict[str, object]] = {
    "villager": {"character": ..., "say": "Hello!", "wander": 2},
    "scripted": {"character": ..., "script": ...},
    "merchant": {"character": ..., "shop": ...},
    "enemy": {"character": ..., "battle": ...},
    "chest": {"chest": "money 10"},
    "door": {"door": ...},
    "cutscene": {"trigger": "enter", "once": True, "say": "Something happens."},
}

DATA = {
    "story": StorySettings,
    "quests": Quest,
    "npcs": NpcDefaults,
    "skills": Move,
    "items": Item,
    "shops": ShopData,
    "enemies": Enemy,
    "troops": Troop,
    "battle": BattleDefaults,
    "chart": Chart,
    "stops": ChartStop,
    "remembrance": Memory,
    "powers": Power,
    "pieces": PieceKind,
}


def register_tools(tools: Tools) -> None:
    tools.data |= DATA
    tools.checks["rpg"], tools.readers["rpg"] = check.faults, uses.read_used
    tools.bots["rpg"], tools.activities["rpg"] = village.play, village.activity
    tools.tiled_classes |= {
        "npc": TiledClass("object", "#f7b640", NpcProperties, NPC_TEMPLATES),
        "spawn": TiledClass("object", "#7cc6c0", templates={"spawn": {}}),
        "puzzle": TiledClass("object", "#8a55a8", PuzzleProperties),
        "piece": TiledClass("object", "#c795d6", PieceProperties, {"piece": {"kind": ...}}),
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
        "Troop": entries(library, "troops"),
        "Door": (f"{name} {spawn}" for name in map_names(library.vfs) for spawn in reader.area(name).spawns),
    }
    return {name: sorted(values) for name, values in names.items()}

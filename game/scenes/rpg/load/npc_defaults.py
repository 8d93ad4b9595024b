"""data/npcs.plist: the characters that an NPC's short-cut properties bring with them."""

from dataclasses import dataclass
from typing import cast

from game.campaign.progress import Facing
from game.content.entries import settings
from game.content.library import Library
from game.scenes.rpg.sim.actor import HEADINGS

TOPIC = "npcs"


@dataclass(frozen=True)
class NpcDefaults:
    chest: str
    chest_open: Facing
    chest_sound: str
    lamp: str
    """What a beaten enemy becomes, and what stands along a won field. Without one, nothing."""
    lamp_lit: Facing
    lamp_light: int
    animated: tuple[str, ...]
    """Characters that step while standing."""
    treasures: tuple[str, ...]
    """Characters that `autoplay` goes out of its way for."""
    avoid_enemies: bool


def read_npc_defaults(library: Library) -> NpcDefaults:
    record = settings(library, TOPIC).only("chest", "lamp", "animated", "treasures", "avoid_enemies")
    chest = record.record("chest").only("character", "open", "sound")
    lamp = record.record("lamp", {"character": "", "lit": "down", "light": 0}).only(
        "character", "lit", "light"
    )
    return NpcDefaults(
        chest.text("character"),
        cast(Facing, chest.choice("open", HEADINGS)),
        chest.text("sound"),
        lamp.text("character"),
        cast(Facing, lamp.choice("lit", HEADINGS)),
        lamp.integer("light", low=0, high=600),
        record.texts("animated", ()),
        record.texts("treasures", ()),
        record.flag("avoid_enemies", False),
    )

"""What differs between the places where the game runs, as far as a player has to be told."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Device:
    fullscreen: Literal["toggle", "home_screen", "none"] = "toggle"
    """An iPhone has no full screen, except for a page that was added to its Home Screen."""
    silent_switch: bool = False
    """Whether silent mode mutes the game, whatever the volume."""
    storage_risk: Literal["", "space", "week", "frame"] = ""
    """When saves may be erased: if space runs short, after a week away, or on leaving an embedding site."""

"""All that data says about how the stage looks."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.palette import Colour
from game.scenes.jump.sim.blocks import BlockLook
from game.scenes.jump.view.themes import RiverTheme


@dataclass(frozen=True)
class BlockStyle:
    look: BlockLook
    frames: str
    """Its pictures are `jump_FRAMES_0` to `jump_FRAMES_5`, one for each size."""
    sound: str
    """Heard when a rest on it pays."""
    tower: str
    """A prop at its far edge, which is lit on arrival."""


@dataclass(frozen=True)
class Jumper:
    """Either a baked `body` sheet and `head` frames, or any `character`."""

    body: str
    head: str
    character: str
    light: Colour
    medals: int
    """How many unlock it."""


@dataclass(frozen=True)
class Scenery:
    looks: Mapping[str, BlockStyle]
    rivers: Mapping[str, RiverTheme]
    jumpers: Mapping[str, Jumper]
    river: str
    """This and the rest are defaults, and what free play uses."""
    music: str
    jumper: str

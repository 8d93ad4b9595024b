"""All that data says about how the stage looks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.core.palette import Colour
from game.formats.schema import (
    INLINE,
    ITS_NAME,
    Data,
)
from game.scenes.jump.sim.blocks import BlockLook
from game.scenes.jump.view.themes import RiverTheme

FLAME = (170, 140, 70)
MOST_MEDALS = 1000


@dataclass(frozen=True)
class BlockStyle:
    look: Annotated[BlockLook, INLINE]
    frames: Annotated[str, Data("Its pictures are `FRAMES_0` to `_5`, by size", otherwise=ITS_NAME)]
    sound: Annotated[str, Data("Heard when a rest on it pays")] = ""
    tower: Annotated[str, Data("A prop at its far edge, which is lit on arrival")] = ""


@dataclass(frozen=True)
class Jumper:
    """A baked `body` sheet and `head` frames, or any `character`. Its name is the string `jumper.ID`."""

    body: Annotated[str, Data("The path of the sheet")] = ""
    head: Annotated[str, Data("The stem of the frames")] = ""
    character: Annotated[str, Data("Whose walk sheet to use instead")] = ""
    light: Annotated[Colour, Data("Of the light that it carries")] = FLAME
    medals: Annotated[int, Data("How many unlock it", 0, MOST_MEDALS)] = 0


@dataclass(frozen=True)
class Scenery:
    looks: Mapping[str, BlockStyle]
    rivers: Mapping[str, RiverTheme]
    jumpers: Mapping[str, Jumper]
    river: Annotated[str, Data("For free play, and a crossing that names none", of="rivers")]
    music: Annotated[str, Data("Likewise")]
    jumper: Annotated[str, Data("Who jumps, until another is chosen", of="jumpers")]

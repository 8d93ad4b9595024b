"""What describes a person. Each piece of a look is modelled for the sprites and drawn for the portrait."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from art.cast.colours import HAZEL
from art.sketch import Form
from art.solids import Model
from game.core.palette import Ramp

Mood = Literal["calm", "glad", "sad", "cross"]
MOODS: tuple[Mood, ...] = ("calm", "glad", "sad", "cross")


@dataclass(frozen=True)
class Piece:
    """Hair, a hat, a garment or a load."""

    head: Model = field(default_factory=Model)  # About the centre of the head.
    body: Model = field(default_factory=Model)  # Standing on the origin, at ordinary build.
    # The portrait's layers, from back to front.
    behind: tuple[Form, ...] = ()
    clothes: tuple[Form, ...] = ()
    on_face: tuple[Form, ...] = ()
    hair: tuple[Form, ...] = ()
    on_top: tuple[Form, ...] = ()


class Build(NamedTuple):
    girth: float
    height: float
    jaw: Literal["small", "soft", "round", "square", "long"]


CHILD = Build(0.8, 0.72, "small")
SLIGHT = Build(0.92, 0.95, "soft")
TALL = Build(0.9, 1.04, "long")
BROAD = Build(1.2, 1, "square")
STURDY = Build(1.15, 1, "soft")
STOUT = Build(1.3, 0.95, "round")


@dataclass(frozen=True)
class Person:
    build: Build
    skin: Ramp
    coat: Ramp
    brows: Ramp
    wears: tuple[Piece, ...]
    held: Model = field(default_factory=Model)  # Gripped at the origin, pointing up.
    eyes: Literal["wide", "keen", "worn", "kind", "bead"] = "wide"
    iris: Ramp = HAZEL
    manner: Literal["sunny", "wry", "gruff", "gentle"] = "sunny"
    nose: Literal["small", "round", "long"] = "small"
    brow_width: float = 1.3
    fights: bool = False

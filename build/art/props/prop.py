"""Draws a prop's model with its cast shadow, and works out where its colliders and light fall."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import pygame

from art import pixels
from art.props.collection import Tile
from art.render import camera, project, render
from art.solids import Model
from art.space import Point, Transform
from art.tiled import TILE
from game.core.palette import INK

PITCH = 32
# Model units from a picture's bottom edge up to the model's origin.
FOOT = 9
# Squashes a model onto the ground, away from the light.
CAST = Transform(((1, 0, 0), (0.16, 0.01, -0.1), (0, 0, 0.75)), (0.5, 0, 0.5))
SHADOW = (*INK[0], 72)
# A collider stops this far short of its cells' edges, so that a nudged prop blocks the same cells.
COLLIDER_INSET = 10


class Light(NamedTuple):
    at: Point
    radius: int
    colour: str = ""


@dataclass(frozen=True)
class Prop:
    """`blocks` draws the cells it makes solid, in rows split by spaces: `#.#` for a gate."""

    name: str
    model: Model | Sequence[Model]
    blocks: str = "#"
    light: Light | None = None
    shadow: bool = True
    outline: bool = True


def draw(prop: Prop) -> Tile:
    models = [prop.model] if isinstance(prop.model, Model) else prop.model
    size = _canvas([*models, models[0].transformed(CAST)])
    foot = (size[0] / 2, size[1] - FOOT)
    ground = _shadow(models[0], size, foot) if prop.shadow else pixels.blank(size)
    frames = [ground.copy() for _ in models]
    for frame, model in zip(frames, models, strict=True):
        frame.blit(render(model, size, foot, pitch=PITCH, outline=prop.outline, crease=3))
    area = _trim(frames)
    frames = [pixels.doubled(frame.subsurface(area)) for frame in frames]
    picture = frames[0].get_rect()
    return Tile(prop.name, frames, _properties(prop, picture), list(_colliders(prop.blocks, picture)))


def _canvas(models: Sequence[Model]) -> tuple[int, int]:
    """A size that holds every solid, with the origin in the middle of its width."""
    placings = [solid.placed for model in models for solid in model.transformed(camera(0, PITCH)).solids]
    right = max(abs(offset[0]) + sum(abs(axis[0]) for axis in axes) for axes, offset in placings)
    top = max(offset[1] + sum(abs(axis[1]) for axis in axes) for axes, offset in placings)
    return 2 * math.ceil(right) + 4, math.ceil(top) + FOOT + 2


def _shadow(model: Model, size: tuple[int, int], foot: tuple[float, float]) -> pygame.Surface:
    flat = render(Model(model.solids).transformed(CAST), size, foot, pitch=PITCH)
    return pygame.mask.from_surface(flat).to_surface(pixels.blank(size), setcolor=SHADOW, unsetcolor=None)


def _trim(frames: Sequence[pygame.Surface]) -> pygame.Rect:
    """The used area, still centred on the origin and still reaching the bottom edge."""
    width, height = frames[0].size
    used = frames[0].get_bounding_rect().unionall([frame.get_bounding_rect() for frame in frames])
    margin = min(used.left, width - used.right)
    return pygame.Rect(margin, used.top, width - 2 * margin, height - used.top)


def _properties(prop: Prop, picture: pygame.Rect) -> dict[str, bool | int | str]:
    properties: dict[str, bool | int | str] = {"shadow": True} if prop.shadow else {}
    if prop.light:
        right, down = project(prop.light.at, pitch=PITCH)
        properties["light"] = prop.light.radius
        properties["light_x"] = picture.centerx + 2 * round(right)
        properties["light_y"] = picture.bottom + 2 * round(down - FOOT)
        if prop.light.colour:
            properties["light_colour"] = prop.light.colour
    return properties


def _colliders(blocks: str, picture: pygame.Rect) -> Iterator[pygame.Rect]:
    top = picture.bottom - len(blocks.split()) * TILE
    for row, repeats in groupby(blocks.split()):
        height = len(list(repeats)) * TILE
        left = picture.centerx - len(row) * TILE // 2
        for letter, run in groupby(row):
            width = len(list(run)) * TILE
            if letter == "#":
                yield pygame.Rect(left, top, width, height).inflate(-2 * COLLIDER_INSET, -2 * COLLIDER_INSET)
            left += width
        top += height

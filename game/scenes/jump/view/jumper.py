"""Draws the piece in a pose: a baked body with a head floating over it, or a character."""

from math import atan2, pi, tau

import pygame
from pygame import Surface

from game.core.geometry import clamp
from game.formats.images import as_rgba, blank, ready
from game.scenes.jump.sim.blocks import Block
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.sim.piece import CENTRE_HEIGHT, FOOT_RADIUS, squash_at
from game.scenes.jump.view.gradients import SHADOW, WHITE, centred, pool
from game.scenes.jump.view.iso import FLATTENING, UNIT, UP, depth
from game.scenes.jump.view.pose import Pose
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.scenery import Jumper
from game.scenes.jump.view.sprite_layout import BODY_CELL, BODY_PIVOT, HEADINGS, LEANS, LEAST_CHARGE, SWAYS
from game.scenes.jump.view.sprites import JumpSprites

WATERLINE_SLACK = 2
PORTRAIT = (32, 44)


def draw_jumper(
    canvas: Surface,
    sprites: JumpSprites,
    projection: Projection,
    pose: Pose,
    seconds: float,
    ghostly: bool = False,
) -> None:
    parts = _parts(sprites, sprites.jumper, pose, seconds, ghostly)
    # The view looks down as well as along, so height brings a thing nearer.
    for picture, place in sorted(parts, key=lambda part: part[1].y - depth(part[1])):
        if pose.waterline is not None:
            surface_y = projection.spot(place._replace(y=pose.waterline))[1] + WATERLINE_SLACK
            canvas.set_clip((0, 0, canvas.width, max(0, surface_y)))
        canvas.blit(*centred(picture, *projection.spot(place)))
    canvas.set_clip(None)


def portrait(sprites: JumpSprites, jumper: Jumper) -> Surface:
    picture = blank(PORTRAIT)
    for part, place in _parts(sprites, jumper, Pose(Point3(0, 0, 0), "glad"), 0, ghostly=False):
        picture.blit(*centred(as_rgba(part), picture.width // 2, picture.height - 6 - place.y * UP))
    return ready(picture)


def draw_shadow(canvas: Surface, projection: Projection, pose: Pose, level: float) -> None:
    """Straight under the piece, on a surface at height `level`; it shrinks as the piece climbs."""
    x, y, z = pose.at_height(CENTRE_HEIGHT)
    spread = squash_at(pose.charge).body_width * clamp(1.1 - (y - CENTRE_HEIGHT - level) / 10, 0.6, 1.1)
    shadow = pool(round(FOOT_RADIUS * UNIT * spread) + 2, SHADOW, FLATTENING, WHITE, 1)
    canvas.blit(*centred(shadow, *projection.spot(Point3(x, level, z))), special_flags=pygame.BLEND_RGB_MULT)


def is_behind(pose: Pose, block: Block) -> bool:
    """Whether the block must be drawn over the piece."""
    place, centre = pose.at_height(CENTRE_HEIGHT), block.centre
    if block.overhang(place) <= 0 or min(place.y, pose.foot.y) >= centre.y:
        return False
    if block.stone.look.round:
        return depth(place) > depth(centre)
    half = block.stone.width / 2
    beyond = place.x > centre.x + half or place.z < centre.z - half
    return beyond and place.x > centre.x - half and place.z < centre.z + half


def _parts(
    sprites: JumpSprites, jumper: Jumper, pose: Pose, seconds: float, ghostly: bool
) -> list[tuple[Surface, Point3]]:
    if jumper.character:
        turned = round(pose.lean / tau * LEANS) * 360 // LEANS
        figure = sprites.figure(
            jumper.character, sum(pose.heading) < 0, turned, round(pose.charge, 1), ghostly
        )
        return [(figure, pose.at_height(CENTRE_HEIGHT * squash_at(pose.charge / 2).body_height))]
    head = sprites.sprite(f"{jumper.head}_{pose.face}_{int(seconds * 8) % SWAYS}", ghostly)
    return [
        (_body(sprites, jumper.body, pose, ghostly), pose.at_height(BODY_PIVOT)),
        (head, pose.at_height(squash_at(pose.charge).head_height)),
    ]


def _body(sprites: JumpSprites, sheet: str, pose: Pose, ghostly: bool) -> Surface:
    half_turns, row = divmod(round(atan2(-pose.heading[1], pose.heading[0]) / pi * HEADINGS), HEADINGS)
    column = round(pose.lean / tau * LEANS) * (-1 if half_turns % 2 else 1) % LEANS
    if column == 0:
        share = clamp((pose.charge - LEAST_CHARGE) / (1 - LEAST_CHARGE), 0, 1)
        return sprites.body(sheet, HEADINGS, round(share * (LEANS - 1)), (BODY_CELL, BODY_CELL), ghostly)
    squash = squash_at(round(pose.charge, 1))
    return sprites.body(
        sheet,
        row,
        column,
        (round(BODY_CELL * squash.body_width), round(BODY_CELL * squash.body_height)),
        ghostly,
    )

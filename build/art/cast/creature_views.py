"""Poses a creature and gives it a face, at any magnification."""

import pygame

from art.cast import portrait
from art.cast.creatures import Creature
from art.cast.person import Mood
from art.cast.poses import Look, Pose
from art.cast.tools import paper_lantern
from art.pixels import mirrored, stamp
from art.render import project, render
from art.sketch import Form, Sketch, drawn
from art.solids import Model, decal
from game.core.palette import INK

SMALL_EYES: dict[Look, str] = {
    "open": "WW WW gg", "shut": ".. .. gg", "glad": ".W. W.W", "fierce": "W. WW gg", "hurt": "W. .W W."
}  # fmt: skip
DARK_EYE = "W W"
# The left eye, on a square of 14 pixels, and the mouth, on 22 by 12.
LARGE_EYES: dict[Look, str] = {
    "open": "o 7,7 4.5,5.6",
    "shut": "1,7 ~7,12 13,7 ~7,16 1,7",
    "glad": "1,10 ~2,3 7,3 ~12,3 13,10 11,10 ~7,3 3,10",
    "fierce": "1,2 13,8 ~12,13 7,13 ~0,12 1,2",
    "hurt": "1,8 ~8,6 11,2 ~14,13 7,13 ~2,13 1,8",
}
MOUTHS: dict[Look, str] = {
    "open": "7,4 ~11,7 15,4 ~11,11 7,4",
    "shut": "o 11,5 2,2",
    "glad": "4,2 18,2 ~17,10 11,10 ~5,10 4,2",
    "fierce": "1,3 5,5 8,2 11,5 14,2 17,5 21,3 18,10 14,7 11,11 8,7 4,10",
    "hurt": "6,8 ~11,-1 16,8 ~11,5 6,8",
}
LOOKS: dict[Mood, Look] = {"calm": "open", "glad": "glad", "sad": "hurt", "cross": "fierce"}
LARGE_FROM = 2.5


def posed(creature: Creature, pose: Pose, scale: float) -> Model:
    if pose.fallen:
        return paper_lantern(4, creature.paper).moved(y=8 + pose.stride * 4).scaled(scale)
    squash = pose.crouch / 16
    body = creature.body(max(-1, min(1, pose.stride))) + _face(creature, pose.look, scale)
    body = body.scaled((1 + squash / 2, 1 - squash, 1 + squash / 2)).turned(pitch=pose.lean, about=(0, 8, 0))
    return body.scaled(scale).moved(0, pose.rise, pose.ahead)


def close_up(creature: Creature, mood: Mood) -> pygame.Surface:
    scale, yaw, pitch = creature.close_up, 10, 8
    _, eye_level = project((0, creature.eye[1] * scale, creature.eye[2] * scale), yaw, pitch)
    model = posed(creature, Pose(look=LOOKS[mood], stride=0.4 * (mood == "glad")), scale)
    sketch = Sketch(portrait.SIZE)
    sketch.stick(render(model, portrait.SIZE, (36, 44 - eye_level), yaw=yaw, pitch=pitch, crease=5), (0, 0))
    portrait.add_emblem(sketch, mood)
    return sketch.picture()


def _face(creature: Creature, look: Look, scale: float) -> Model:
    x, y, z = creature.eye
    eye = _large_eye(creature, look) if scale >= LARGE_FROM else _small_eye(creature, look)
    face = decal((-x, y, z), eye, 1.6 * scale)
    if x:
        face += decal((x, y, z), mirrored(eye), 1.6 * scale)
    if x and scale >= LARGE_FROM:
        face += decal((0, y - 9.5 / scale, z + 0.3), _glowing(creature, MOUTHS[look], (22, 12)), 2 * scale)
    return face


def _small_eye(creature: Creature, look: Look) -> pygame.Surface:
    if creature.glow == INK:
        return stamp(DARK_EYE, {"W": INK[0]})
    return stamp(SMALL_EYES[look], {"W": creature.glow[3], "g": creature.glow[1]})


def _large_eye(creature: Creature, look: Look) -> pygame.Surface:
    eye = _glowing(creature, LARGE_EYES[look], (14, 14))
    if look in ("open", "fierce", "hurt"):
        spot = creature.glow[0] if creature.glow != INK else (255, 255, 255)
        eye.fill(spot, (6, 4 if look == "open" else 7, 3, 3))
    return eye


def _glowing(creature: Creature, outline: str, size: tuple[int, int]) -> pygame.Surface:
    lit = creature.glow != INK
    return drawn(size, Form(outline, creature.glow, band=2 if lit else 1, shade=(0, 1), edged=lit, casts=0))

"""Poses a creature and gives it a face, at any magnification."""

from dataclasses import replace

import pygame

from art.cast import portrait
from art.cast.creatures import Creature
from art.cast.person import Mood
from art.cast.poses import Look, Pose
from art.cast.tools import paper_lantern
from art.pixels import mirrored, stamp
from art.render import render
from art.sketch import Form, Sketch, drawn, flat
from art.solids import Model, decal
from game.core.palette import INK

SMALL_EYES: dict[Look, str] = {
    "open": "WW WW gg", "shut": ".. .. gg", "glad": ".W. W.W", "fierce": "W. WW gg", "hurt": "W. .W W."
}  # fmt: skip
GLARE = "WW..... WWWWW.. gWWWWWW .gWWWWg ..gggg."
# The left eye, on a square of 14 pixels, and the mouth, on 22 by 12.
LARGE_EYES: dict[Look, str] = {
    "open": "2,4 12,5 ~12,12 7,12 ~1,12 2,4",
    "shut": "1,7 ~7,12 13,7 ~7,16 1,7",
    "glad": "1,10 ~2,3 7,3 ~12,3 13,10 11,10 ~7,3 3,10",
    "fierce": "1,2 13,9 ~11,12 7,12 ~1,11 1,2",
    "hurt": "1,9 ~8,7 11,3 ~14,12 7,12 ~2,12 1,9",
}
MOUTHS: dict[Look, str] = {
    "open": "5,6 8,4 11,6 14,4 17,6 14,7 11,9 8,7",
    "shut": "o 11,6 2,2",
    "glad": "5,3 ~11,6 17,3 ~16,10 11,10 ~6,10 5,3",
    "fierce": "1,3 5,6 8,4 11,6 14,4 17,6 21,3 18,10 14,8 11,11 8,8 4,10",
    "hurt": "6,9 ~11,0 16,9 ~11,6 6,9",
}
LOOKS: dict[Mood, Look] = {"calm": "open", "glad": "glad", "sad": "hurt", "cross": "fierce"}
LARGE_FROM = 2.5
CLOSE_UP = 3.2


def posed(creature: Creature, pose: Pose, scale: float) -> Model:
    if pose.fallen:
        return paper_lantern(4.6, creature.paper).moved(y=9 + pose.stride * 4).scaled(scale)
    squash = pose.crouch / 20
    body = creature.body(max(-1, min(1, pose.stride)), max(0, pose.arm - 40) / 115)
    body = (body + _face(creature, pose.look, scale)).scaled((1 + squash / 3, 1 - squash, 1 + squash / 3))
    # Creatures nearly face the camera, so a lean shows best as a tilt.
    body = body.turned(roll=pose.lean * 0.6, about=(0, 9, 0))
    return body.scaled(scale).moved(-pose.ahead / 2, pose.rise, 0)


def close_up(creature: Creature, mood: Mood) -> pygame.Surface:
    pose = Pose(look=LOOKS[mood], arm=140 if mood in ("glad", "cross") else 0, crouch=1.5 * (mood == "sad"))
    sketch = Sketch(portrait.SIZE)
    sketch.stick(
        render(posed(creature, pose, CLOSE_UP), portrait.SIZE, (36, 70), yaw=4, pitch=4, crease=5), (0, 0)
    )
    sketch.rim_light(creature.glow[1])
    portrait.add_emblem(sketch, mood)
    return sketch.picture()


def _face(creature: Creature, look: Look, scale: float) -> Model:
    x, y, z = creature.eye
    large = scale >= LARGE_FROM
    eye = _glowing(creature, LARGE_EYES[look], (14, 14)) if large else _small_eye(creature, look, scale)
    face = decal((-x, y, z), eye, 1.6 * scale)
    if x:
        face += decal((x, y, z), mirrored(eye), 1.6 * scale)
    if x and large:
        face += decal((0, y - 9.5 / scale, z + 0.3), _glowing(creature, MOUTHS[look], (22, 12)), 2 * scale)
    return face


def _small_eye(creature: Creature, look: Look, scale: float) -> pygame.Surface:
    if creature.glow == INK:
        return stamp("K K", {"K": INK[0]})
    grid = SMALL_EYES[look] if creature.size == 1 or scale < 1 else GLARE
    return stamp(grid, {"W": creature.glow[3], "g": creature.glow[1]})


def _glowing(creature: Creature, outline: str, size: tuple[int, int]) -> pygame.Surface:
    heart = replace(flat(outline, creature.glow, 3), inset=2)
    return drawn(size, Form(outline, creature.glow, shade=(0, 1), casts=0), heart)

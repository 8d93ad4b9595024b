"""The field's atlas. Every kind has frames `NAME_0` to `NAME_3`, and a fighter also `NAME_strike`."""

from collections.abc import Iterator

import pygame

from art.atlas import atlas
from art.cast.creature_views import posed
from art.cast.creatures import SHADOWS
from art.cast.poses import Pose
from art.field.armies import ARMIES, BANNERS, banner
from art.field.devices import DEVICES, rolling_cask
from art.field.fixtures import FIXTURES, site
from art.field.flashes import FLASHES
from art.field.shadows import BOSS_PHASES, SHADOW_KINDS
from art.field.signs import SIGNS, sign
from art.pixels import doubled
from art.props.lamps import UNLIT, beacon
from art.props.prop import PITCH, Prop, draw
from art.render import render
from art.solids import Model

SWAYS = (0, 1, 0, -1)
YAW = 16
BOSS_SCALE = 3.0


def _centred(model: Model, reach: int, yaw: float = 0, pitch: float = 20) -> pygame.Surface:
    """The model's foot is the picture's centre, so the game needs no offsets. The atlas trims the rest."""
    return render(model, (2 * reach, 2 * reach), (reach, reach), yaw=yaw, pitch=pitch)


def _frames() -> Iterator[tuple[str, pygame.Surface]]:
    for name, body in ARMIES.items():
        for frame, sway in enumerate(SWAYS):
            yield f"{name}_{frame}", _centred(body(sway).moved(y=-3), 20, YAW)
        lunge = body(1).scaled((1.15, 0.88, 1)).turned(roll=-16).moved(1.5, -3)
        yield f"{name}_strike", _centred(lunge, 20, YAW)
    for name, (body, reach) in SHADOW_KINDS.items():
        for frame, sway in enumerate(SWAYS):
            yield f"{name}_{frame}", _centred(body(sway).moved(y=-3), reach, YAW)
        yield f"{name}_strike", _centred(body(1).turned(roll=-14).moved(1.5, -3), reach, YAW)
    for name, fixture in FIXTURES.items():
        for frame in range(len(SWAYS)):
            yield f"{name}_{frame}", _centred(fixture(frame), 48, pitch=PITCH)
    for frame in range(len(SWAYS)):
        for name, device in DEVICES.items():
            yield f"device_{name}_{frame}", _centred(device(frame), 52, pitch=PITCH)
        for role, cloth in BANNERS.items():
            yield f"banner_{role}_{frame}", render(banner(cloth, frame), (42, 96), (21, 48), pitch=8)
        for name, flash in FLASHES.items():
            yield f"{name}_{frame}", flash(frame)
        yield f"rolling_{frame}", _centred(rolling_cask(frame).moved(y=8), 24, pitch=PITCH)
    poses = {str(frame): Pose(stride=sway, look="fierce") for frame, sway in enumerate(SWAYS)}
    for name, pose in (poses | {"strike": Pose(arm=155, look="fierce", rise=5)}).items():
        figure = posed(SHADOWS["unlit"], pose, BOSS_SCALE).moved(y=-6)
        yield f"unlit_{name}", _centred(figure, 72, YAW / 2)
        for phase, dress in BOSS_PHASES.items():
            yield f"{phase}_{name}", _centred(figure + dress(pose.stride), 72, YAW / 2)
    yield "site", _centred(site(), 12, pitch=PITCH)
    for name in SIGNS:
        yield f"field_{name}", sign(name)


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    frames = {name: doubled(picture) for name, picture in _frames()}
    (frames["cold_beacon"],) = draw(Prop("cold_beacon", beacon(UNLIT), shadow=False)).frames
    yield from atlas("images/field", frames)

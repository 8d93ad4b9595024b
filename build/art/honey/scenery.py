"""The starter game's battle backdrop, icons, field units and title picture."""

from collections.abc import Iterator

import pygame

from art.atlas import atlas
from art.backdrop_parts import HORIZON, MIDDLE, WIDTH, Canvas
from art.cast.creature_views import posed
from art.cast.poses import Pose
from art.honey import models
from art.honey.cast import BEE, WASP, close_up
from art.pixels import doubled
from art.render import render
from art.solids import Model
from game.core.palette import LAMP, mix, rgb

SWAYS = (0, 1, 0, -1)
ICON = (14, 14)


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    yield "images/backdrops/orchard.png", _orchard()
    dipper = models.dipper().turned(roll=-40).moved(-3, 2.6)
    for name, model in (("apple", models.apple()), ("honey", models.honey_pot()), ("dipper", dipper)):
        yield f"images/icons/{name}.png", doubled(render(model, ICON, (7, 12.6), pitch=10))
    yield from atlas("images/meadow", {name: doubled(frame) for name, frame in _units()})
    yield from atlas("images/title", {name: doubled(frame) for name, frame in _title()})
    # The jump stage draws its pictures at half size, and calls the jumper's followers wisps.
    followers = (render(posed(BEE, Pose(stride=sway), 0.55), (16, 16), (8, 14), pitch=8) for sway in SWAYS)
    yield from atlas("images/jump_bees", {f"jump_wisp_{frame}": bee for frame, bee in enumerate(followers)})
    badge = pygame.Surface((64, 64))
    badge.fill(rgb("58b0dc"))
    badge.blit(render(close_up(BEE, "calm", 2.5), (64, 64), (32, 60), pitch=4))
    yield "images/app_icon.png", pygame.transform.scale_by(badge, 8)


def _centred(model: Model, reach: int) -> pygame.Surface:
    return render(model, (2 * reach, 2 * reach), (reach, reach), yaw=12, pitch=18)


def _units() -> Iterator[tuple[str, pygame.Surface]]:
    for name, animal in (("bee", BEE), ("wasp", WASP)):
        for frame, sway in enumerate(SWAYS):
            yield f"{name}_{frame}", _centred(posed(animal, Pose(stride=sway), 0.72).moved(y=-2), 20)
        yield f"{name}_strike", _centred(posed(animal, Pose(lean=-30, arm=150), 0.76).moved(2, -2), 20)
    buildings = {
        "hive": (models.hive(), 1.2),
        "home_hive": (models.hive(), 1.7),
        "nest": (models.nest(), 1.2),
    }
    buildings["big_nest"] = (models.nest(), 1.7)
    for name, (model, scale) in buildings.items():
        for frame in range(len(SWAYS)):
            yield f"{name}_{frame}", _centred(model.scaled(scale), 48)
    yield "site", _centred(models.stand(), 12)


def _title() -> Iterator[tuple[str, pygame.Surface]]:
    for frame, sway in enumerate(SWAYS):
        carrier = close_up(BEE, "calm", 2.5, sway).moved(y=13)
        yield (
            f"carrier_{frame}",
            render(carrier + models.honey_pot().scaled(1.9).moved(z=4), (64, 72), pitch=6),
        )
        yield f"float_{frame}", render(posed(BEE, Pose(stride=sway), 0.7), (20, 20), yaw=-30, pitch=8)


def _orchard() -> pygame.Surface:
    canvas = Canvas(7, rgb("bfe6e0"), (255, 255, 255))
    for y in range(0, HORIZON, 8):
        canvas.picture.fill(mix(rgb("3f92d8"), rgb("cdeee6"), (y / HORIZON) ** 2), (0, y, WIDTH, HORIZON))
    canvas.glow(MIDDLE + 34, HORIZON - 58, 24, (12, 9, 0))
    pygame.draw.circle(canvas.picture, LAMP[3], (MIDDLE + 34, HORIZON - 58), 8)
    canvas.clouds(14, 60, 122, rgb("f4fbff"))
    canvas.ridge(HORIZON - 14, 20, rgb("86c4a8"))
    canvas.ridge(HORIZON - 6, 10, rgb("62ac74"), 2)
    canvas.ground(rgb("559a52"), rgb("9cc46a"))
    canvas.tufts(300, rgb("86bc5e"), LAMP[3])
    for index, x in enumerate((-196, -150, -104, -58, 62, 112, 158, 200)):
        canvas.stand(("oak_1", "blossom_1", "oak_2", "blossom_2")[index % 4], x, 4, 0.8, 0.1)
    hive = render(models.hive().scaled(0.7), (20, 22), pitch=10)
    canvas.picture.fblits([(hive, (MIDDLE + x, HORIZON - 16)) for x in (-28, -4, 124, -138)])
    return canvas.picture

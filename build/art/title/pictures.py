"""Bakes the logo, the app icons and the ferry atlas."""

from collections.abc import Iterator

import pygame

from art.atlas import atlas
from art.pixels import doubled
from art.title import ferry
from art.title.icon import icon
from art.title.logo import logo


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    yield "images/logo.png", doubled(logo())
    for side in (192, 512):
        yield f"images/icon_{side}.png", icon(side)
    frames = {f"ferry_{frame}": ferry.ferry(frame) for frame in range(len(ferry.STROKE))}
    frames |= {f"homeward_{frame}": ferry.ferry(frame, homeward=True) for frame in range(len(ferry.STROKE))}
    frames |= {f"float_{index}": lantern for index, lantern in enumerate(ferry.floating_lanterns())}
    yield from atlas("images/ferry", {name: doubled(frame) for name, frame in frames.items()})

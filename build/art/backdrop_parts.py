"""The pieces that battle backdrops are painted from: sky, hills, water, ground and the villages' props."""

from collections.abc import Iterable
from functools import cache
from itertools import cycle

import numpy as np
import pygame
from pygame import Rect, Surface, draw

from art import pixels
from art.props import MODELLED
from art.props.prop import Prop
from art.render import render
from art.solids import Model
from art.space import sin
from game.core.palette import INK, LAMP, RED, STONE, Colour, mix
from game.core.rng import Rng

WIDTH, HEIGHT = 432, 320
MIDDLE, HORIZON = WIDTH // 2, HEIGHT // 2
"""The view puts this point on the middle of its ground's far edge. A phone shows 65 pixels to each side."""
TOY, TOY_FOOT, PITCH = (160, 160), (80, 140), 14


class Canvas:
    def __init__(self, seed: int, haze: Colour, night: Colour) -> None:
        self.picture = Surface((WIDTH, HEIGHT))
        self.rng, self.haze, self.night = Rng(seed), haze, night

    def scatter(self, count: int, top: int, bottom: int) -> list[tuple[int, int]]:
        return [(self.rng.below(WIDTH), top + self.rng.below(bottom - top)) for _ in range(count)]

    def sky(self, high: Colour, low: Colour) -> None:
        self.picture.fill(high)
        for band in range(1, 9):
            top, colour = HORIZON - 128 + band * 13 - band * band // 3, mix(high, low, band / 8)
            self.picture.fill(colour, (0, top, WIDTH, HEIGHT))
            for x in range(0, WIDTH, 2):
                self.picture.set_at((x, top - 1), colour)
                self.picture.set_at((x + 1, top - 2 - x % 4), colour)
        for index, (x, y) in enumerate(self.scatter(190, 0, HORIZON - 45)):
            colour = mix(low, STONE[3], self.rng.uniform(0.2, 0.9))
            self.picture.set_at((x, y), colour)
            if index % 16 == 0:
                draw.lines(
                    self.picture, colour, False, [(x - 1, y), (x + 1, y), (x, y), (x, y - 1), (x, y + 1)]
                )

    def glow(self, x: int, y: int, radius: int, colour: Colour = (26, 15, 3)) -> None:
        for share in (1, 0.68, 0.4):
            disc = Surface((2 * radius, 2 * radius))
            draw.circle(disc, colour, (radius, radius), radius * share)
            self.picture.blit(disc, (x - radius, y - radius), special_flags=pygame.BLEND_RGB_ADD)

    def moon(self, x: int, y: int, radius: int) -> None:
        self.glow(x, y, radius * 3, (9, 9, 11))
        draw.circle(self.picture, mix(LAMP[3], STONE[2], 0.35), (x, y), radius)
        draw.circle(self.picture, LAMP[3], (x - 1, y - 1), radius - 1)
        for across, down, size in ((-0.3, -0.3, 0.25), (0.35, 0.1, 0.2), (-0.15, 0.45, 0.15)):
            draw.circle(self.picture, STONE[3], (x + across * radius, y + down * radius), size * radius)

    def clouds(self, count: int, top: int, bottom: int, colour: Colour) -> None:
        for x, y in self.scatter(count, top, bottom):
            length = 24 + self.rng.below(36)
            for across, down, share in ((0, 0, 1.0), (length // 4, -2, 0.5), (length // 2, 2, 0.7)):
                draw.rect(self.picture, colour, (x + across, y + down, length * share, 3), border_radius=1)

    def ridge(self, foot: int, height: int, colour: Colour, rough: float = 1.0, valley: float = 0.0) -> None:
        """Hills, moonlit on their left slopes. `valley` raises them away from the middle."""
        phase, last = self.rng.below(360), 0
        for x in range(WIDTH):
            swell = (
                abs(sin(x * 1.1 * rough + phase))
                + 0.3 * sin(x * 4.3 * rough + phase)
                + 0.08 * sin(x * 17 * rough)
            )
            top = round(foot - height * (1.2 - 0.7 * swell) - valley * min(130, abs(x - MIDDLE)))
            draw.line(self.picture, colour, (x, top), (x, HORIZON + 4))
            if top <= last:
                draw.line(self.picture, mix(colour, STONE[2], 0.16), (x, top), (x, last + 1))
            last = top

    def water(self, top: int, colour: Colour) -> None:
        """It mirrors whatever has been painted above it."""
        for depth in range(HORIZON + 6 - top):
            ripple = round(sin(depth * 97) * (1 + depth / 9))
            for x in range(WIDTH):
                red, green, blue, _ = self.picture.get_at(((x + ripple) % WIDTH, top - 1 - depth * 2))
                self.picture.set_at((x, top + depth), mix((red, green, blue), colour, 0.5 + depth % 2 * 0.1))
        for x, y in self.scatter(70, top + 1, HORIZON):
            self.picture.fill(mix(colour, STONE[3], 0.25), (x, y, 2 + self.rng.below(6), 1))

    def ground(self, dark: Colour, light: Colour, patches: int = 60) -> None:
        for x in range(WIDTH):
            top = HORIZON + round(1.4 * sin(x * 5) + sin(x * 13))
            draw.line(self.picture, dark, (x, top), (x, HEIGHT))
            self.picture.set_at((x, top), light)
        for x, y in self.scatter(patches, HORIZON + 8, HEIGHT):
            size = 8 + (y - HORIZON) // 6 + self.rng.below(14)
            for lobe in (-1, 0, 1):
                area = Rect(x + lobe * size // 2, y + self.rng.below(4), size, size // 4 + 1)
                draw.ellipse(self.picture, mix(dark, light, 0.3), area)

    def mist(self, count: int, top: int, bottom: int) -> None:
        for x, y in self.scatter(count, top, bottom):
            bank = Surface((40 + self.rng.below(50), 5))
            draw.ellipse(bank, (13, 17, 15), bank.get_rect())
            self.picture.blit(bank, (x - 30, y), special_flags=pygame.BLEND_RGB_ADD)

    def tufts(self, count: int, colour: Colour, bloom: Colour) -> None:
        for index, (x, y) in enumerate(self.scatter(count, HORIZON + 4, HEIGHT)):
            tall = 1 + (y - HORIZON) // 50
            for lean in (-2, 0, 2):
                draw.line(self.picture, colour, (x + lean // 2, y), (x + lean, y - tall - (lean == 0)))
            if index % 6 == 0:
                self.picture.fill(bloom, (x, y - tall - 2, 2, 1))

    def lantern(self, x: int, y: int, colour: Colour = LAMP[1]) -> None:
        self.glow(x + 1, y + 2, 9)
        lit = pixels.stamp(".aa. bccb bccb bbbb .aa.", {"a": RED[0], "b": colour, "c": LAMP[3]})
        self.picture.blit(lit, (x - 1, y))

    def garland(self, start: tuple[int, int], end: tuple[int, int], sag: int) -> None:
        span = end[0] - start[0]
        for step in range(span):
            y = round(start[1] + (end[1] - start[1]) * step / span + sag * sin(180 * step / span))
            self.picture.set_at((start[0] + step, y), INK[0])
            if step % 14 == 7:
                self.lantern(start[0] + step, y + 1, (LAMP[1], RED[2])[step // 14 % 2])

    def clearing(self, colour: Colour, rim: Colour, reach: int = 96) -> None:
        """Trodden earth where the fight stands, narrowing to a path at the horizon."""
        phase = self.rng.below(360)
        for y in range(HORIZON + 3, HEIGHT):
            half = 12 + reach * min(1, (y - HORIZON) / 44) ** 0.6
            left, right = (
                round(half + 5 * sin(y * 13 + phase * side) + 2 * sin(y * 41 + side)) for side in (1, 2)
            )
            self.picture.fill(rim, (MIDDLE - left - 3, y, left + right + 6, 1))
            self.picture.fill(colour, (MIDDLE - left, y, left + right, 1))
        for x, y in self.scatter(900, HORIZON + 5, HEIGHT):
            if self.picture.get_at((x, y))[:3] == colour:
                pebble = self.rng.chance(0.2)
                self.picture.fill(mix(colour, INK[0], 0.16), (x, y, 2 + self.rng.below(4), 1))
                self.picture.fill(mix(colour, STONE[3], 0.22), (x, y - 1, 2 * pebble, 1))

    def cobbles(self, stone: Colour, joint: Colour, width: int, moss: Colour | None = None) -> None:
        """Rounded setts that grow as they come nearer. With `moss` it overgrows them toward the sides."""
        self.picture.fill(joint, (0, HORIZON + 2, WIDTH, HEIGHT))
        y, depth = HORIZON + 2, 3.0
        while y < HEIGHT:
            x = -self.rng.below(width)
            while x < WIDTH:
                length = max(4, round(width * depth / 6 * self.rng.uniform(0.7, 1.3)))
                sett = Rect(x, y, length - 1, int(depth) - 1)
                overgrown = moss and self.rng.chance((abs(x - MIDDLE) / MIDDLE) ** 1.5 + 0.03)
                face = mix(moss if moss and overgrown else stone, INK[1], self.rng.uniform(0, 0.2))
                draw.rect(self.picture, mix(face, STONE[3], 0.14), sett, border_radius=2)
                draw.rect(
                    self.picture, face, (x + 1, y + 1, sett.width - 1, sett.height - 1), border_radius=2
                )
                x += length
            y, depth = y + int(depth), min(9, depth * 1.09)

    def stand(self, name: str, x: int, foot: int, size: float = 0.7, distance: float = 0.2) -> None:
        """One of the villages' own props, `x` from the middle and `foot` below the horizon.

        Night dims it and `distance` fades it, but its lamps shine through both.
        """
        prop, x, foot = _props()[name], MIDDLE + x, HORIZON + foot
        model = prop.model if isinstance(prop.model, Model) else prop.model[0]
        toy = render(
            model.scaled(size), TOY, TOY_FOOT, yaw=(MIDDLE - x) / 14, pitch=PITCH, outline=prop.outline
        )
        colours = pygame.surfarray.pixels3d(toy)
        dim = ~np.any([(colours == lamp).all(axis=2) for lamp in LAMP[1:]], axis=0)
        lit = colours[dim] * [channel / 255 for channel in self.night]
        colours[dim] = lit * (1 - distance) + [channel * distance for channel in self.haze]
        del colours
        if prop.shadow and foot > HORIZON:
            self._shade(x + 2, foot, toy.get_bounding_rect().width)
        self.picture.blit(toy, (x - TOY_FOOT[0], foot - TOY_FOOT[1]))
        if prop.light:
            across, up, _ = prop.light.at
            self.glow(round(x + across * size), round(foot - up * size), round(26 * size), (20, 11, 2))

    def row(
        self, names: str, places: Iterable[int], foot: int, size: float = 0.7, distance: float = 0.2
    ) -> None:
        """The named props in turn, each a little nearer or farther."""
        for name, x in zip(cycle(names.split()), places):
            self.stand(name, x, foot + self.rng.below(3), size, distance)

    def strew(self, names: str, count: int, size: float = 0.6) -> None:
        """Over the ground, clear of where anyone fights."""
        spots = sorted(self.scatter(4 * count, 12, HEIGHT - HORIZON), key=lambda spot: spot[1])
        for x, y in spots:
            if abs(x - MIDDLE) > 146 or (y > 116 and self.rng.chance(0.5)):
                self.stand(self.rng.choice(names.split()), x - MIDDLE, y, size + y / 400)

    def _shade(self, x: int, y: int, width: int) -> None:
        shadow = Surface((width, max(3, width // 5)))
        shadow.fill((255, 255, 255))
        draw.ellipse(shadow, (178, 172, 200), shadow.get_rect())
        self.picture.blit(shadow, shadow.get_rect(center=(x, y)), special_flags=pygame.BLEND_RGB_MULT)


@cache
def _props() -> dict[str, Prop]:
    return {prop.name: prop for collection in MODELLED.values() for prop in collection()}

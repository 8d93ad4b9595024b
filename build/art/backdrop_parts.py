"""The pieces that battle backdrops are painted from: sky, hills, water, ground and distant things."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, draw

from art import pixels
from art.render import render
from art.solids import Model
from art.space import sin
from game.core.palette import INK, LAMP, RED, STONE, WOOD, Colour, mix
from game.core.rng import Rng

WIDTH, HEIGHT = 432, 320
MIDDLE, HORIZON = WIDTH // 2, HEIGHT // 2
"""The view puts this point on the middle of its ground's far edge. A phone shows 65 pixels to each side."""


class Canvas:
    def __init__(self, seed: int, haze: Colour) -> None:
        self.picture = Surface((WIDTH, HEIGHT))
        self.rng, self.haze = Rng(seed), haze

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

    def paving(self, colour: Colour, length: int, gaps: float = 0.0) -> None:
        """Courses of slabs that grow as they come nearer."""
        y, depth = HORIZON + 2, 3.0
        while y < HEIGHT:
            x = -self.rng.below(length)
            while x < WIDTH:
                width = round(length * depth / 8 * self.rng.uniform(0.7, 1.3))
                face = mix(colour, INK[1], self.rng.uniform(0.05, 0.2))
                if not self.rng.chance(gaps):
                    draw.rect(self.picture, face, (x, y, width - 1, int(depth) - 1), border_radius=1)
                    self.picture.fill(mix(face, STONE[3], 0.08), (max(0, x + 1), y, width - 3, 1))
                x += width
            y, depth = y + int(depth), depth * 1.07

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

    def reeds(self, places: Sequence[int], foot: int, height: int, colour: Colour) -> None:
        for place in places:
            for _ in range(9):
                x = place + self.rng.below(14) - 7
                tip = (x + (x - place) // 2, foot - round(height * self.rng.uniform(0.45, 1)))
                draw.line(self.picture, colour, (x, foot + self.rng.below(3)), tip)
                if self.rng.chance(0.4):
                    self.picture.fill(mix(WOOD[2], self.haze, 0.4), (tip[0], tip[1] - 2, 2, 4))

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

    def stand(self, model: Model, x: int, foot: int, distance: float = 0.3, yaw: float = 20) -> None:
        """A toy, faded into the night by `distance`. Lamp colours shine through."""
        toy = render(model, (96, 96), (48, 84), yaw=yaw, pitch=10)
        colours = pygame.surfarray.pixels3d(toy)
        dim = colours[..., 0] < LAMP[1][0]
        colours[dim] = colours[dim] * (1 - distance) + [channel * distance for channel in self.haze]
        del colours
        self.picture.blit(toy, (x - 48, foot - 84))

"""Everything above the horizon: stars, the moon or the sun, clouds, mountains and rising lanterns."""

from math import dist, sin

import pygame
from pygame import Surface

from game.core.geometry import lerp
from game.core.palette import LAMP, Colour, mix
from game.scenes.jump.view.gradients import BLACK, WHITE, centred, gradient, pool
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.sprites import JumpSprites
from game.scenes.jump.view.themes import FIRST_LIGHT, RiverTheme
from game.ui.skin import blank, finished

PIXELS_A_STAR = 420
RIDGE_STEP = 4
# From far to near: the share of the peaks' height, and of the hills' colour.
RIDGES = ((1.0, 0.62), (0.7, 0.84), (0.36, 1.0))
MOST_LANTERNS = 36
REPAINTS_A_SECOND = 4
MOON_RADIUS = 16
SUN_RADIUS = 15
SUNLIT_CLOUD = (255, 214, 214)
SUNGLOW = (110, 60, 10)


class Sky:
    def __init__(self, sprites: JumpSprites, projection: Projection) -> None:
        self._sprites, self._look = sprites, sprites.theme
        self._is_painted = False
        """By the game's maker, so that it needs no clouds or mountains."""
        self._picture, self._heavens = (
            Surface((projection.width, projection.horizon)),
            Surface((projection.width, projection.horizon)),
        )
        self._hills = blank((0, 0))
        self._cloud_colours = (BLACK, BLACK)
        self._starlight: tuple[Colour, Colour] | None = None
        self._painted: int | None = None
        self._crests = [_crest(layer, projection) for layer in range(len(RIDGES))]
        self.moon = (projection.middle + min(projection.width // 4, 100), projection.horizon // 3 + 8)
        stars = (
            _star(index, projection)
            for index in range(projection.width * projection.horizon // PIXELS_A_STAR)
        )
        self._stars = [star for star in stars if dist(star, self.moon) > MOON_RADIUS]

    def colour(self, theme: RiverTheme) -> None:
        zenith, horizon = theme.tones.zenith, theme.tones.horizon
        self._heavens.blit(gradient(self._heavens.size, (zenith, mix(zenith, horizon, 0.3), horizon)))
        self._is_painted = bool(theme.backdrop)
        if theme.backdrop:
            self._heavens.blit(self._sprites.backdrop(theme.backdrop, self._heavens.size))
        elif self._look.moon or theme.daylight >= FIRST_LIGHT:
            self._paint_moon_or_sun(theme)
        self._starlight = (
            (mix(horizon, WHITE, 0.1), mix(horizon, WHITE, 0.85))
            if theme.daylight < 0.6 and self._look.stars
            else None
        )
        body = mix(mix(zenith, horizon, 0.55), SUNLIT_CLOUD, theme.daylight * 0.8)
        self._cloud_colours = (mix(horizon, WHITE, 0.2), body)
        self._painted = None

    def raise_hills(self, theme: RiverTheme) -> None:
        hills, tones = blank(self._picture.size), theme.tones
        width, floor = hills.size
        for altitudes, (height, darkness) in zip(self._crests, RIDGES, strict=True):
            crest = [(x, floor * (1 - theme.peaks * height * altitude)) for x, altitude in altitudes]
            colour = mix(tones.horizon, tones.hills, darkness)
            pygame.draw.polygon(hills, colour, [(0, floor), *crest, (width, floor)])
            pygame.draw.lines(hills, mix(colour, tones.horizon, 0.45), False, crest)
        self._hills = finished(hills)

    def draw(self, canvas: Surface, seconds: float, lanterns: int) -> None:
        if (beat := int(seconds * REPAINTS_A_SECOND)) != self._painted:
            self._painted = beat
            self._picture.blit(self._heavens)
            if not self._is_painted:
                if self._starlight:
                    self._paint_stars(*self._starlight, seconds)
                self._paint_clouds(*self._cloud_colours, seconds)
                self._picture.blit(self._hills)
            self._paint_lanterns(min(lanterns, MOST_LANTERNS) * self._look.sky_lanterns, seconds)
        canvas.blit(self._picture)

    def _paint_lanterns(self, count: int, seconds: float) -> None:
        width, height = self._picture.size
        for index in range(count):
            risen = (seconds * (0.012 + index % 4 * 0.004) + index * 0.381) % 1
            x, y = (index * 0.618 + 0.1) % 1 * width + 5 * sin(seconds * 0.3 + index), height * (1 - risen)
            size = 1 + (index % 3 == 0 and risen < 0.7)
            self._picture.fill(LAMP[size], (max(0, x), y, size, size + 1))

    def _paint_stars(self, faint: Colour, bright: Colour, seconds: float) -> None:
        for index, (x, y) in enumerate(self._stars):
            twinkle = sin(seconds * (0.6 + index % 7 * 0.2) + index * 2.4)
            if twinkle > 0.8 and index % 4 == 0:
                pygame.draw.lines(
                    self._picture, faint, False, ((x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1))
                )
            self._picture.set_at((x, y), bright if twinkle > 0.2 else faint)

    def _paint_moon_or_sun(self, theme: RiverTheme) -> None:
        picture, (x, y) = self._heavens, self.moon
        day = theme.daylight >= FIRST_LIGHT
        height = (
            (theme.daylight - FIRST_LIGHT) / (1 - FIRST_LIGHT) if day else 1 - theme.daylight / FIRST_LIGHT
        )
        y = round(lerp(picture.height + SUN_RADIUS, y, height))
        halo = pool(70, SUNGLOW) if day else pool(36, mix(BLACK, theme.tones.horizon, 0.5))
        picture.blit(*centred(halo, x, y), special_flags=pygame.BLEND_RGB_ADD)
        if day:
            pygame.draw.circle(picture, LAMP[1], (x, y), SUN_RADIUS)
            pygame.draw.circle(picture, LAMP[3], (x, y), SUN_RADIUS - 2)
        else:
            picture.blit(*centred(self._sprites.sprite("moon"), x, y))

    def _paint_clouds(self, lining: Colour, body: Colour, seconds: float) -> None:
        width, height = self._picture.size
        for index in range(2 + width // 110):
            length = 34 + index * 23 % 30
            x = int(index * 0.618 * (width + 90) + seconds * (0.8 + index % 3 * 0.4)) % (width + 90) - 80
            y = int(height * (0.12 + index * 0.37 % 0.45))
            for colour, drop in ((lining, 1), (body, 0)):
                for inset, lift, share in ((0, 0, 1), (8, -3, 0.5), (length // 2, 3, 0.7)):
                    streak = (x + inset, y + lift + drop, length * share, 4)
                    pygame.draw.rect(self._picture, colour, streak, border_radius=2)


def _star(index: int, projection: Projection) -> tuple[int, int]:
    """Evenly scattered, and thinning toward the horizon."""
    x, y = (
        index * 0.7549 % 1 * projection.width + 9 * sin(index),
        (index * 0.5698 % 1) ** 1.4 * projection.horizon * 0.8,
    )
    return int(x), int(y)


def _crest(layer: int, projection: Projection) -> list[tuple[int, float]]:
    offset = 310 * layer - projection.middle - 90
    return [(x, _altitude(x + offset)) for x in range(0, projection.width + RIDGE_STEP, RIDGE_STEP)]


def _altitude(x: float) -> float:
    return 1 - 0.5 * abs(sin(x * 0.021)) - 0.26 * abs(sin(x * 0.057 + 1)) - 0.08 * abs(sin(x * 0.19))

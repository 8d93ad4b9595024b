"""Everything above the horizon: stars, the moon or the sun, clouds, mountains and rising lanterns."""

from math import sin

import pygame
from pygame import Surface

from game.core.geometry import lerp
from game.core.palette import LAMP, mix
from game.scenes.jump.view.art import BLACK, WHITE, Art, centred, gradient, pool
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import FIRST_LIGHT, Mood

PIXELS_A_STAR = 420
RIDGE_STEP = 4
# From far to near: the share of the peaks' height, and of the hills' colour.
RIDGES = ((1.0, 0.62), (0.7, 0.84), (0.36, 1.0))
MOST_LANTERNS = 36
REPAINTS_A_SECOND = 4
SUN_RADIUS = 15
SUNLIT_CLOUD = (255, 214, 214)
SUNGLOW = (110, 60, 10)


class Sky:
    def __init__(self, art: Art, lens: Lens) -> None:
        self._art = art
        self._picture = Surface((lens.width, lens.horizon))
        self._painted: object = None
        self._stars = [
            (
                int(index * 0.7549 % 1 * lens.width + 9 * sin(index)),
                int((index * 0.5698 % 1) ** 1.4 * lens.horizon * 0.8),
            )
            for index in range(lens.width * lens.horizon // PIXELS_A_STAR)
        ]
        self._crests = [
            [
                (x, _altitude(x + 310 * layer - lens.middle - 90))
                for x in range(0, lens.width + RIDGE_STEP, RIDGE_STEP)
            ]
            for layer in range(len(RIDGES))
        ]
        self.moon = (lens.middle + min(lens.width // 4, 100), lens.horizon // 3 + 8)

    def draw(self, canvas: Surface, mood: Mood, seconds: float, lanterns: int) -> None:
        if (view := (mood, int(seconds * REPAINTS_A_SECOND))) != self._painted:
            self._painted = view
            self._paint(mood, seconds)
            self._paint_lanterns(min(lanterns, MOST_LANTERNS), seconds)
        canvas.blit(self._picture)

    def _paint_lanterns(self, count: int, seconds: float) -> None:
        width, height = self._picture.size
        for index in range(count):
            risen = (seconds * (0.012 + index % 4 * 0.004) + index * 0.381) % 1
            x, y = (index * 0.618 + 0.1) % 1 * width + 5 * sin(seconds * 0.3 + index), height * (1 - risen)
            size = 1 + (index % 3 == 0 and risen < 0.7)
            self._picture.fill(LAMP[size], (max(0, x), y, size, size + 1))

    def _paint(self, mood: Mood, seconds: float) -> None:
        tones, picture = mood.tones, self._picture
        picture.blit(
            gradient(picture.size, (tones.zenith, mix(tones.zenith, tones.horizon, 0.3), tones.horizon))
        )
        if mood.daylight < 0.6:
            self._paint_stars(mood, seconds)
        self._paint_moon_or_sun(mood)
        self._paint_clouds(mood, seconds)
        for crest, (height, darkness) in zip(self._crests, RIDGES, strict=True):
            self._paint_ridge(mood, crest, height, darkness)

    def _paint_stars(self, mood: Mood, seconds: float) -> None:
        faint, bright = (mix(mood.tones.horizon, WHITE, amount) for amount in (0.1, 0.85))
        for index, (x, y) in enumerate(self._stars):
            twinkle = sin(seconds * (0.6 + index % 7 * 0.2) + index * 2.4)
            if twinkle > 0.8 and index % 4 == 0:
                pygame.draw.lines(
                    self._picture, faint, False, ((x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1))
                )
            self._picture.set_at((x, y), bright if twinkle > 0.2 else faint)

    def _paint_moon_or_sun(self, mood: Mood) -> None:
        picture, (x, y) = self._picture, self.moon
        day = mood.daylight >= FIRST_LIGHT
        height = (mood.daylight - FIRST_LIGHT) / (1 - FIRST_LIGHT) if day else 1 - mood.daylight / FIRST_LIGHT
        y = round(lerp(picture.height + SUN_RADIUS, y, height))
        halo = pool(70, SUNGLOW) if day else pool(36, mix(BLACK, mood.tones.horizon, 0.5))
        picture.blit(*centred(halo, x, y), special_flags=pygame.BLEND_RGB_ADD)
        if day:
            pygame.draw.circle(picture, LAMP[1], (x, y), SUN_RADIUS)
            pygame.draw.circle(picture, LAMP[3], (x, y), SUN_RADIUS - 2)
        else:
            picture.blit(*centred(self._art.sprite("moon"), x, y))

    def _paint_clouds(self, mood: Mood, seconds: float) -> None:
        width, height = self._picture.size
        body, lining = mix(mood.tones.zenith, mood.tones.horizon, 0.55), mix(mood.tones.horizon, WHITE, 0.2)
        body = mix(body, SUNLIT_CLOUD, mood.daylight * 0.8)
        for index in range(2 + width // 110):
            length = 34 + index * 23 % 30
            x = int(index * 0.618 * (width + 90) + seconds * (0.8 + index % 3 * 0.4)) % (width + 90) - 80
            y = int(height * (0.12 + index * 0.37 % 0.45))
            for colour, drop in ((lining, 1), (body, 0)):
                for inset, lift, share in ((0, 0, 1), (8, -3, 0.5), (length // 2, 3, 0.7)):
                    streak = (x + inset, y + lift + drop, length * share, 4)
                    pygame.draw.rect(self._picture, colour, streak, border_radius=2)

    def _paint_ridge(
        self, mood: Mood, altitudes: list[tuple[int, float]], height: float, darkness: float
    ) -> None:
        width, floor = self._picture.size
        tallest = floor * mood.peaks * height
        crest = [(x, floor - tallest * altitude) for x, altitude in altitudes]
        colour = mix(mood.tones.horizon, mood.tones.hills, darkness)
        pygame.draw.polygon(self._picture, colour, [(0, floor), *crest, (width, floor)])
        pygame.draw.lines(self._picture, mix(colour, mood.tones.horizon, 0.45), False, crest)


def _altitude(x: float) -> float:
    return 1 - 0.5 * abs(sin(x * 0.021)) - 0.26 * abs(sin(x * 0.057 + 1)) - 0.08 * abs(sin(x * 0.19))

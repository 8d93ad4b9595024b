"""The flat pictures: the flame's faces, wisps, grass, falling water and the moon."""

import pygame

from art import pixels
from art.crossing.shapes import BLOSSOM, CHINA, DRESSES, Dress
from art.space import sin
from game.core.palette import INK, LAMP, LEAF, RED, WATER, mix
from game.core.rng import Rng
from game.scenes.jump.sim.piece import HEAD_RADIUS
from game.scenes.jump.view.iso import UNIT
from game.scenes.jump.view.sprite_layout import PROP_FOOT, SWAYS

LEGEND = {
    **{"a": LAMP[0], "b": LAMP[1], "c": LAMP[2], "d": LAMP[3], "e": INK[1], "r": RED[3]},
    **{"g": LEAF[3], "h": LEAF[1], "p": BLOSSOM[3]},
}
HEAD_CELL = (18, 26)
FACES = {
    "calm": "........ ..e..e.. ..e..e.. r......r",
    "blink": "........ ........ .ee..ee. r......r",
    "strain": ".e....e. ..e..e.. .e....e. r..ee..r",
    "glad": ".e....e. e.e..e.e ........ r.eeee.r ...ee...",
    "alarm": ".ee..ee. .ee..ee. ........ ...ee... ...ee...",
}
TIPS = (
    "...b.. ..bb.. ..bcb. .bccb. bccccb",
    "....b. ...bb. ..bcb. .bccbb bccccb",
    "...... ..b... ..bbb. .bccb. bccccb",
    ".b.... .bb... .bcb.. bbccb. bccccb",
)
WISP_TIPS = ("...b... ..bcb..", "....b.. ..bcb..", "....... ..bbb..", "..b.... ..bcb..")
WISP = " .bcdcb. bcdddcb bdededb bdededb .bcccb. ..aba.."
GROUND_COVER = {
    "tuft": "..g..g. g.g.g.. .ghgh.g .hhhhh.",
    "flowers": ".p...... pcp...p. .p...pcp .h.p..p. .h.h..h.",
}
FALL_SIZE = (64, 32)


def head(face: str, frame: int, dress: Dress) -> pygame.Surface:
    picture, radius = pixels.blank(HEAD_CELL), HEAD_RADIUS * UNIT
    x, y = picture.get_rect().center
    flame = dress.flame
    pygame.draw.circle(picture, flame[1], (x, y), radius)
    picture.blit(pixels.stamp(TIPS[frame], dict(zip("abcd", flame, strict=True))), (x - 3, y - radius - 4))
    pygame.draw.circle(picture, flame[2], (x, y - 1), radius - 1)
    pygame.draw.circle(picture, flame[3], (x - 1, y - 1), radius - 2)
    picture.blit(pixels.stamp(FACES[face], LEGEND), (x - 4, y - 2))
    return pixels.outlined(picture, dress.outline[1])


def ground_cover(grid: str) -> pygame.Surface:
    blades = pixels.stamp(grid, LEGEND)
    picture = pixels.blank((blades.width, blades.height + PROP_FOOT))
    picture.blit(blades)
    return picture


def fall(frame: int) -> pygame.Surface:
    """A stretch of weir that repeats sideways: a glassy lip, streaks that run down, and foam."""
    picture, rng = pixels.blank(FALL_SIZE), Rng(7)
    width, height = FALL_SIZE
    shades = (WATER[2], mix(WATER[2], WATER[3], 0.5), WATER[3], CHINA[3])
    for x in range(0, width, 2):
        lip = round(3 + 1.5 * sin(x * 360 / width) + sin(x * 1080 / width))
        phase, body = rng.below(16), rng.below(2)
        for y in range(lip, height - 6):
            streak = (y - frame * 16 // SWAYS + phase) % 16 < 3 + y // 5
            picture.fill(shades[3 if y == lip else body + 2 * streak], (x, y, 2, 1))
    for x in range(0, width, 4):
        radius = 3 + 1.4 * sin(rng.below(360) + frame * 360 / SWAYS)
        y = height - 7 + rng.below(3)
        for wrapped in (x, x - width, x + width):
            pygame.draw.circle(picture, WATER[3], (wrapped, y + 1), radius)
            pygame.draw.circle(picture, CHINA[3], (wrapped, y - 1), radius)
    return picture


def moon() -> pygame.Surface:
    picture, sea = pixels.blank((26, 26)), mix(LAMP[3], CHINA[1], 0.45)
    pygame.draw.circle(picture, sea, (13, 13), 13)
    pygame.draw.circle(picture, LAMP[3], (12, 12), 12)
    for centre, radius in (((8, 9), 3), ((11, 7), 2), ((16, 15), 4), ((9, 18), 2), ((18, 7), 1)):
        pygame.draw.circle(picture, sea, centre, radius)
    return picture


def frames() -> dict[str, pygame.Surface]:
    pictures = {"moon": moon()} | {name: ground_cover(grid) for name, grid in GROUND_COVER.items()}
    for frame in range(SWAYS):
        for suffix, dress in DRESSES.items():
            pictures |= {f"head{suffix}_{face}_{frame}": head(face, frame, dress) for face in FACES}
        pictures[f"wisp_{frame}"] = pixels.stamp(WISP_TIPS[frame] + WISP, LEGEND)
        pictures[f"fall_{frame}"] = fall(frame)
    return {f"jump_{name}": picture for name, picture in pictures.items()}

"""Where everything in a fight goes, in portrait and in landscape."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP

COMMANDS_HEIGHT, CARD_HEIGHT, CAPTION_HEIGHT = 116, 60, 48
LIST_ROOM, WIDE_LIST_ROOM = 96, CARD_HEIGHT + GAP
"""Kept free over the controls of a tall window, so that a list and the cards fit together."""
LEAST_STAGE = 400
WIDEST_BAR, WIDEST_FIELD, WIDEST_CARD = 1040, 960, 190

Spot = tuple[int, int]
Formation = tuple[tuple[float, float], ...]

# By head count: how far each stands from the middle, and how near, as shares of the field.
_UPRIGHT_PARTY: tuple[Formation, ...] = (
    ((0.26, 0.55),),
    ((0.2, 0.3), (0.32, 0.78)),
    ((0.17, 0.14), (0.35, 0.54), (0.19, 0.94)),
    ((0.18, 0.04), (0.37, 0.36), (0.18, 0.68), (0.37, 1.0)),
)
_UPRIGHT_ENEMIES: tuple[Formation, ...] = (
    ((0.24, 0.55),),
    ((0.16, 0.0), (0.32, 1.0)),
    ((0.12, 0.5), (0.36, 0.0), (0.36, 1.0)),
)
_UPRIGHT_BOSS: Formation = ((0.21, 0.42), (0.36, 1.0), (0.07, 1.0))
"""A boss takes up the back of the field, so its escort stands before it."""
_WIDE_PARTY: tuple[Formation, ...] = (
    ((0.2, 0.55),),
    ((0.15, 0.3), (0.28, 0.8)),
    ((0.13, 0.5), (0.26, 0.05), (0.36, 0.9)),
    ((0.11, 0.25), (0.21, 0.9), (0.31, 0.1), (0.41, 0.75)),
)
_WIDE_ENEMIES: tuple[Formation, ...] = (
    ((0.2, 0.55),),
    ((0.15, 0.3), (0.31, 0.8)),
    ((0.26, 0.25), (0.11, 0.8), (0.42, 0.85)),
)
_WIDE_BOSS: Formation = ((0.26, 0.8), (0.06, 0.9), (0.45, 0.95))


@dataclass(frozen=True)
class BattleLayout:
    pixel: int
    """Screen pixels along one pixel of the art."""
    horizon: int
    headroom: int
    """A sprite taller than this is drawn smaller."""
    stage: Rect
    """Between the turn-order strip and the controls."""
    strip: Rect
    caption: Rect
    cards: tuple[Rect, ...]
    commands: Rect
    lists: Rect
    """All below the stage. A list of skills or targets stays in it, and so hides no fighter."""
    feet: tuple[Spot, ...]
    """By fighter."""


def arrange(viewport: Viewport, party: int, enemies: int, boss: bool) -> BattleLayout:
    safe = viewport.safe
    strip = Rect(safe.left, safe.top, safe.width - TARGET - GAP, TARGET)
    caption, cards, commands = _controls(viewport)
    stage = Rect(safe.left, strip.bottom, safe.width, min(caption.top, cards.top) - strip.bottom)
    stage.height -= max(
        0, min(stage.height - LEAST_STAGE, LIST_ROOM if viewport.portrait else WIDE_LIST_ROOM)
    )
    lists = Rect(caption.left, stage.bottom, commands.right - caption.left, commands.bottom - stage.bottom)
    crowded = max(party, enemies) > 2 or boss
    roomy = stage.height >= 440 and stage.width >= (700 if crowded else 370)
    pixel = 4 if roomy else 3 if stage.height >= (300 if viewport.portrait and crowded else 190) else 2
    horizon = stage.top + int(stage.height * (0.3 if viewport.portrait and crowded else 0.44))
    far, near = horizon + min(28 * pixel, (stage.bottom - horizon) // 4), stage.bottom - 9 * pixel
    headroom = stage.height // 2 if viewport.portrait else stage.height + TARGET
    width = min(WIDEST_FIELD, safe.width)
    if viewport.portrait:
        formations = (_UPRIGHT_PARTY[party - 1], _UPRIGHT_BOSS if boss else _UPRIGHT_ENEMIES[enemies - 1])
    else:
        formations = (_WIDE_PARTY[party - 1], _WIDE_BOSS if boss else _WIDE_ENEMIES[enemies - 1])
    feet = tuple(
        (round(safe.centerx + side * aside * width), round(far + depth * (near - far)))
        for side, count, formation in zip((1, -1), (party, enemies), formations, strict=True)
        for aside, depth in formation[:count]
    )
    return BattleLayout(
        pixel, horizon, headroom, stage, strip, caption, _shared(cards, party), commands, lists, feet
    )


def _controls(viewport: Viewport) -> tuple[Rect, Rect, Rect]:
    """The caption, the row of cards and the commands."""
    safe = viewport.safe
    bar = Rect(0, safe.bottom - COMMANDS_HEIGHT, min(WIDEST_BAR, safe.width), COMMANDS_HEIGHT)
    bar.centerx = safe.centerx
    if viewport.portrait:
        cards = Rect(bar.left, bar.top - GAP - CARD_HEIGHT, bar.width, CARD_HEIGHT)
        return Rect(bar.left, cards.top - GAP - CAPTION_HEIGHT, bar.width, CAPTION_HEIGHT), cards, bar
    width = min(380, bar.width * 9 // 20)
    rest = bar.width - width - 2 * GAP
    return (
        Rect(bar.left, bar.top, rest, CAPTION_HEIGHT),
        Rect(bar.left, bar.bottom - CARD_HEIGHT, rest, CARD_HEIGHT),
        Rect(bar.right - width, bar.top, width, bar.height),
    )


def _shared(row: Rect, count: int) -> tuple[Rect, ...]:
    step = min(WIDEST_CARD, (row.width + 4) // max(1, count))
    left = row.centerx - (step * count - 4) // 2
    return tuple(Rect(left + index * step, row.top, step - 4, row.height) for index in range(count))

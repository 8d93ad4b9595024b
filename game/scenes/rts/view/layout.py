"""Where the field's controls go, and what they leave for the fight; and where a label may go on that."""

from dataclasses import dataclass
from itertools import product

from pygame import Rect

from game.core.geometry import Point, clamp
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.camera import LEAST_ACROSS, LEAST_DOWN, FieldCamera
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP

SIDEWAYS = 1.3
"""A screen this much wider than it is high has its controls beside the fight."""
BUTTON_WIDTH, BUTTON_HEIGHT, SPACE = 104, 66, 3
TRAY_HEIGHT, NOTICE_HEIGHT, WIDEST = 34, 48, 520
LEAST_SIDE, MOST_SIDE, HAND_HELD = 130, 260, 500
TALL = 3.0
"""A hearth or a boss is drawn so many times its radius above its foot."""
NUDGES = sorted(product(range(-120, 121, 12), repeat=2), key=lambda step: (step[0] ** 2 + step[1] ** 2, step))


@dataclass(frozen=True)
class Layout:
    upright: bool
    stage: Rect
    status: Rect
    tray: Rect
    notice: Rect
    """A notice stands on its foot when upright, and otherwise hangs from its top."""
    buttons: list[Rect]


def lay_out(viewport: Viewport, buttons: int, tray: bool) -> Layout:
    wide = viewport.width >= SIDEWAYS * viewport.height and viewport.safe.height >= (buttons + 1) * TARGET
    return _sideways(viewport, buttons) if wide else _upright(viewport, buttons, tray)


def landmarks(match: Match, camera: FieldCamera) -> list[Rect]:
    """The hearth and the boss, on the screen. No label may cover them."""
    rects = []
    for unit in match.battlefield.near.giants:
        if unit.kind.role in ("hearth", "boss") and unit.health > 0:
            (x, y), radius = camera.to_screen(unit.position), unit.radius * camera.zoom
            rects.append(Rect(x - 1.2 * radius, y - TALL * radius, 2.4 * radius, (TALL + 0.4) * radius))
    return rects


def clear_of(taken: list[Rect], size: tuple[int, int], centre: Point, room: Rect) -> Rect:
    """The nearest place for a label, within `room`, that covers nothing `taken`."""
    wanted = Rect((centre.x - size[0] / 2, centre.y - size[1] / 2), size).clamp(room)
    places = (wanted.move(step).clamp(room) for step in NUDGES)
    return next((place for place in places if place.collidelist(taken) < 0), wanted)


def _upright(viewport: Viewport, buttons: int, tray: bool) -> Layout:
    safe, corner = viewport.safe, viewport.pause_corner
    column = safe.inflate(min(0, WIDEST - safe.width), 0)
    status = Rect(column.left, safe.top, min(column.right, corner.left - GAP) - column.left, TARGET)
    shelf = Rect(column.left, status.bottom + 2, column.width, TRAY_HEIGHT * tray)
    step = min(BUTTON_WIDTH + 20, (column.width + SPACE) // max(1, buttons))
    left, top = safe.centerx - (step * buttons - SPACE) // 2, safe.bottom - BUTTON_HEIGHT
    places = [Rect(left + step * n, top, step - SPACE, BUTTON_HEIGHT) for n in range(buttons)]
    notice = Rect(column.left, top - SPACE - NOTICE_HEIGHT, column.width, NOTICE_HEIGHT)
    stage = Rect(0, shelf.bottom, viewport.width, max(1, notice.top - shelf.bottom))
    return Layout(True, stage, status, shelf, notice, places)


def _sideways(viewport: Viewport, buttons: int) -> Layout:
    """A phone's buttons lie under the thumb, and a larger screen's beside the fight."""
    safe, corner, height = viewport.safe, viewport.pause_corner, viewport.height
    side = int(clamp((safe.width - height * LEAST_ACROSS / LEAST_DOWN) // 2 - GAP, LEAST_SIDE, MOST_SIDE))
    width = max(1, min(safe.width - 2 * (side + GAP), height))
    stage = Rect(safe.centerx - width // 2, 0, width, height)
    status = Rect(stage.left - GAP - side, safe.top, side, TARGET)
    shelf = Rect(status.left, safe.bottom - 2 * TRAY_HEIGHT, side, 2 * TRAY_HEIGHT)
    notice = Rect(status.left, status.bottom + GAP, side, NOTICE_HEIGHT)
    room = safe.bottom - corner.bottom - SPACE
    step = min(BUTTON_HEIGHT + 8, (room + SPACE) // max(1, buttons))
    left = safe.right - BUTTON_WIDTH if height < HAND_HELD else stage.right + GAP
    top = safe.bottom - step * buttons + SPACE - (room + SPACE - step * buttons) // 2
    places = [Rect(left, top + step * n, BUTTON_WIDTH, max(TARGET, step - SPACE)) for n in range(buttons)]
    return Layout(False, stage, status, shelf, notice, places)

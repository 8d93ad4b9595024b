"""The figures over the river: the score, the way still to go, and how a miss is put into words."""

from pygame import Rect, Surface

from game.core.palette import STONE
from game.formats.theme import Ink
from game.scenes.jump.sim.flight import hold_to_reach
from game.scenes.jump.sim.landing import LandingKind
from game.scenes.jump.sim.simulation import Attempt
from game.scenes.jump.sim.timing import ticks_in
from game.ui.hint import Hint
from game.ui.interface import Interface
from game.ui.skin import ACCENT, OUTLINE, STRONG
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, PADDING

FLASH_TICKS = ticks_in(200)
LONGEST_TRACK = 260
WIDEST_HINT = 334


def draw_score(
    screen: Surface, ui: Interface, safe: Rect, run: Attempt, lines: list[tuple[str, Ink]]
) -> None:
    fresh = run.tally.score and run.grounded and run.tick - run.arrived_tick < FLASH_TICKS
    left, hop = safe.left + GAP, 4 if fresh and not ui.reduced_motion else 0
    figure = str(run.tally.score)
    top = (
        ui.write(
            screen, figure, ACCENT if fresh else STRONG, 3, OUTLINE, topleft=(left, safe.top - hop)
        ).bottom
        + hop
    )
    for text, colour in lines:
        ui.write(screen, text, colour, 1, OUTLINE, topleft=(left, top))
        top += ui.font.line_height


def draw_progress(screen: Surface, ui: Interface, safe: Rect, run: Attempt, wisp: Surface) -> None:
    """The wisps woken, and a track from bank to bank with a lamp at each checkpoint."""
    middle, stones = safe.top + TARGET // 2, run.course.stones
    screen.blit(wisp, wisp.get_rect(midleft=(safe.left + GAP // 2, middle)))
    ui.write(screen, str(run.tally.wisps), STRONG, 2, OUTLINE, midleft=(safe.left + wisp.width + GAP, middle))
    track = Rect(0, 0, min(LONGEST_TRACK, safe.width - 4 * TARGET), 10)
    track.center = (safe.centerx, middle)
    if track.width < LONGEST_TRACK:
        track.x += TARGET // 2
    last = len(stones) - 1
    ui.skin.bar(screen, track, run.current.index / last)
    for index, stone in enumerate(stones):
        if stone.checkpoint or index == last:
            pip = Rect(0, 0, 14, 18) if index == last else Rect(0, 0, 10, 14)
            pip.center = (track.left + track.width * index // last, middle)
            screen.fill(ui.theme.colour(OUTLINE), pip)
            screen.fill(ui.theme.glow[2] if index <= run.current.index else STONE[0], pip.inflate(-4, -4))


def draw_hint(screen: Surface, ui: Interface, viewport: Viewport, text: str, leftward: bool) -> None:
    """In landscape it goes to the side of the next stone, under which there is only water."""
    hint, safe = Hint(text), viewport.safe
    plate, aside = hint.plate(ui, min(WIDEST_HINT, safe.width)), TARGET - PADDING
    if viewport.portrait:
        plate.midbottom = (safe.centerx, safe.bottom - TARGET)
    elif leftward:
        plate.bottomright = (safe.centerx - aside, safe.bottom)
    else:
        plate.bottomleft = (safe.centerx + aside, safe.bottom)
    hint.draw(screen, ui, plate.clamp(safe))


def describe_fall(ui: Interface, run: Attempt) -> str:
    """By how much the press missed the centre."""
    if not (run.fall and run.jump and run.target) or run.fall.outcome is LandingKind.SUNK:
        return ui.text("jump.fell.sunk")
    goal = run.target_at(run.jump.end_tick)
    error = run.jump.held_ms - hold_to_reach(run.jump.flight.start, goal.centre, goal.stone.wind)
    return ui.text("jump.fell.long" if error > 0 else "jump.fell.short", seconds=f"{abs(error) / 1000:.2f}")

"""The rows of the card that ends a crossing."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Surface

from game.content.library import Library
from game.formats.images import as_rgba, ready
from game.scenes.jump.load import Crossing, load_crossing
from game.scenes.jump.request import Crossed, Jump, Prize
from game.scenes.jump.sim.medals import MEDALS
from game.scenes.jump.sim.simulation import Attempt
from game.scenes.jump.view.sprites import JumpSprites
from game.scenes.jump.view.tags import prize_label
from game.ui.interface import Interface
from game.ui.skin import FAINT, HEADING
from game.ui.widgets import Button, Entry, Text, Widget

UNWON = (80, 80, 120)


def summary_rows(
    ui: Interface, sprites: JumpSprites, request: Jump, run: Attempt, outcome: Crossed
) -> list[Widget]:
    text, percent = ui.text, round(100 * outcome.bonus)
    rows: list[Widget] = [Text(text("jump.across", wisps=outcome.wisps), HEADING, 2)]
    if request.plan:
        kinds = {prize.kind: prize for prize in run.route.prizes(outcome.centres)}
        for kind, count in outcome.woken[1:]:
            prize = Prize(kind, count, kinds[kind].label, kinds[kind].icon)
            rows.append(Entry(sprites.prize_icon(prize.icon), prize_label(ui, prize)))
    elif run.course.musters and not request.again:
        rows.append(Text(text("jump.army", percent=percent) if percent else text("jump.army.plain")))
    tally = "jump.centres.assisted" if run.course.assisted else "jump.centres"
    return [*rows, Text(text(tally, centres=outcome.centres, stones=run.tally.stones), FAINT)]


def medal_rows(library: Library, crossing: Crossing, held: Sequence[str], won: Sequence[str]) -> list[Widget]:
    """One not yet won says how to win it."""
    rows: list[Widget] = []
    for medal, condition in conditions(library, crossing).items():
        name, icon = library.text(f"medal.{medal}"), library.pictures.icon(f"medal_{medal}")
        if medal in (*held, *won):
            rows.append(
                Entry(
                    icon, name, detail=library.text("jump.medal.held" if medal in held else "jump.medal.new")
                )
            )
        else:
            rows.append(Entry(_dulled(icon), name, condition))
    return rows


def onward_button(ui: Interface, leave: Callable[[], object]) -> Button:
    return Button(ui.text("jump.onward"), leave, "primary")


def _dulled(icon: Surface) -> Surface:
    dull = pygame.transform.grayscale(as_rgba(icon))
    dull.fill(UNWON, special_flags=pygame.BLEND_RGB_MULT)
    return ready(dull)


def describe(library: Library, name: str) -> dict[str, str]:
    return conditions(library, load_crossing(library, name))


def conditions(library: Library, crossing: Crossing) -> dict[str, str]:
    """How to win each medal."""
    medals = MEDALS if crossing.centres else ()
    return {medal: library.text(f"medal.{medal}.about", centres=crossing.centres) for medal in medals}

"""A run's result, as rows for a panel and as a picture to share."""

from pygame import Rect, Surface

from game.content.library import Library
from game.scenes.night import wording
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run
from game.scenes.night.view.backdrop import backdrop_for
from game.scenes.night.view.widgets import charms_row, nights_row
from game.ui.interface import Interface
from game.ui.png import SHARED_SIZE, png_of
from game.ui.skin import ACCENT, FAINT, HEADING
from game.ui.widgets import PADDING, Entry, Text, Widget, stack

COLUMN = 400


def result_rows(
    library: Library, ui: Interface, rules: RunRules, run: Run, face_scale: float = 0.5
) -> list[Widget]:
    face = library.cast.face(run.leader, "glad" if run.part == "won" else "sad", face_scale)
    score = [Text(ui.text("night.score", score=run.score), HEADING, 2)] if run.blows else []
    score += [Text(wording.contest(library, run.score, run.rival))] if run.rival is not None else []
    return [
        nights_row(library, rules, run.nights),
        Text(wording.verdict(library, rules, run), ACCENT),
        *score,
        Entry(face, wording.leader_name(library, run.leader), ui.joined("\n", wording.figures(library, run))),
        charms_row(library, rules, run),
        Text(wording.origin(library, run), FAINT),
    ]


def result_png(library: Library, ui: Interface, rules: RunRules, run: Run) -> bytes:
    picture = Surface(SHARED_SIZE).convert()
    backdrop_for(library, rules, run).draw(picture, 1.0, aside=COLUMN // 2)
    heading = [Text(library.game_name, FAINT), Text(ui.text("night.name"), HEADING, 2)]
    rows = [*heading, *result_rows(library, ui, rules, run, face_scale=1)]
    column = Rect(4 * PADDING, 0, COLUMN, stack(ui, rows, 0, 0, COLUMN))
    column.centery = picture.height // 2
    stack(ui, rows, *column.topleft, COLUMN)
    ui.skin.box(picture, "panel", column.inflate(3 * PADDING, 3 * PADDING))
    for row in rows:
        row.draw(picture, ui)
    return png_of(picture)

"""A picture of the ending with the player's results on it."""

from pygame import Rect, Surface

from game.campaign.progress import Progress
from game.content.library import Library
from game.formats.manifest import EndingData
from game.scenes.title.backdrop import TitleBackdrop
from game.scenes.title.logo import logo
from game.ui.interface import Interface
from game.ui.png import SHARED_SIZE, png_of
from game.ui.widgets import PADDING, Text

SIZE = SHARED_SIZE
COLUMN = 380


def result_fields(library: Library, progress: Progress) -> dict[str, object]:
    """What an ending's text may name in braces."""
    tally = progress.tally
    return {
        **vars(tally),
        "minutes": round(tally.seconds / 60),
        "money": progress.money,
        "game": library.game_name,
    }


def results(library: Library, ending: EndingData, progress: Progress) -> list[str]:
    lines = (library.text(line, **result_fields(library, progress)) for line in ending.results)
    return [line for line in lines if line]


def result_png(library: Library, ui: Interface, ending: EndingData, progress: Progress) -> bytes:
    picture = Surface(SIZE).convert()
    backdrop = TitleBackdrop(library, ending.backdrop)
    backdrop.frame(SIZE, ((SIZE[0] + COLUMN) // 2, SIZE[1] // 2 + 40))
    backdrop.draw(picture, progress.tally.seconds, still=False, dawn=0.5 * ending.backdrop.dawn)
    name = logo(library, ui, (COLUMN, SIZE[1] // 2))
    picture.blit(name, name.get_rect(midtop=(COLUMN // 2 + PADDING, 3 * PADDING)))
    words = Text("\n".join(results(library, ending, progress)))
    words.place(Rect(4 * PADDING, 0, COLUMN - 6 * PADDING, words.height(ui, COLUMN - 6 * PADDING)))
    words.rect.bottom = SIZE[1] - 5 * PADDING
    ui.skin.box(picture, "panel", words.rect.inflate(4 * PADDING, 4 * PADDING))
    words.draw(picture, ui)
    return png_of(picture)

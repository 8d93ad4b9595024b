"""A sheet of pages about the party's belongings, rebuilt whenever they change."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.campaign.progress import Member, Progress
from game.content.library import Library
from game.content.names import named
from game.scenes.rpg.party.sim.catalogue import Catalogue, Item
from game.scenes.rpg.party.sim.commands import Equip
from game.scenes.rpg.party.view.widgets import Amounts
from game.scenes.rpg.wording import describe
from game.stage import Frame
from game.ui.gestures import Gesture
from game.ui.interface import Interface
from game.ui.sheet import Sheet
from game.ui.skin import GOOD
from game.ui.targets import Target
from game.ui.viewport import Viewport
from game.ui.widgets import Button, Entry, Row, Text, Widget

WIDTH = 440
MOST_ROWS = 40


class Page(NamedTuple):
    title: str
    rows: list[Widget]
    footer: list[Widget]


class Pages(ABC):
    """One main page, and at most one detail page over it."""

    def __init__(
        self,
        library: Library,
        ui: Interface,
        catalogue: Catalogue,
        progress: Callable[[], Progress],
        send: Callable[[object], None],
    ) -> None:
        self.library, self.ui, self.catalogue, self.send = library, ui, catalogue, send
        self.closed = False
        self.progress, self._current = progress(), progress
        self._detail: Callable[[], Page] | None = None
        self._viewport: Viewport | None = None
        self._first_row = 0
        self.sheet = Sheet(ui, "", [])
        self.show()

    @abstractmethod
    def main_page(self) -> Page: ...

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._place()

    def handle(self, gesture: Gesture) -> None:
        self.sheet.handle(gesture)

    def tick(self, events: Sequence[object] = ()) -> None:
        if (progress := self._current()) is not self.progress:
            self.progress = progress
            if self._news:  # Afresh, so that a screen reader hears it with the new figures.
                self.show(self._detail, self._news)
            else:
                self._refresh()

    def draw(self, screen: Surface, frame: Frame) -> None:
        self.sheet.draw(screen, frame.elapsed)

    def targets(self) -> list[Target]:
        return self.sheet.targets()

    def back(self) -> bool:
        if self._detail is None:
            return self.sheet.back()
        self.ui.audio.play("ui_back")
        self.show()
        return True

    def show(self, detail: Callable[[], Page] | None = None, news: str = "") -> None:
        """`news` heads the page until the next is shown."""
        self._detail, self._news = detail, news
        page = self._page()
        self.sheet = Sheet(self.ui, page.title, page.rows, self._close, page.footer, WIDTH, dock="foot")
        self._place()

    def order(self, *commands: object, news: str = "") -> None:
        """Send commands and return to the main page."""
        for command in commands:
            self.send(command)
        self.show(news=news)

    def put_on(self, member: Member, item: Item, *first: object) -> None:
        """Equip it after any other commands, and say so."""
        name, gear = named(self.library, "name", member.id), named(self.library, "item", item.id)
        self.order(*first, Equip(member.id, item.id), news=self.ui.text("party.put_on", name=name, item=gear))

    def held(self) -> list[Item]:
        return [item for item in self.catalogue.items.values() if self.progress.bag.get(item.id)]

    def listed(self, items: Sequence[Item], row: Callable[[Item], Widget]) -> list[Widget]:
        """A row for each. A long list is shown a part at a time, with buttons to the parts on either side."""
        first = min(self._first_row, max(0, len(items) - 1) // MOST_ROWS * MOST_ROWS)
        turns = [
            Button(
                f"{start + 1}-{min(start + MOST_ROWS, len(items))}", partial(self._list_from, start), "quiet"
            )
            for start in (first - MOST_ROWS, first + MOST_ROWS)
            if 0 <= start < len(items)
        ]
        return [*([Row(*turns)] if turns else []), *map(row, items[first : first + MOST_ROWS])]

    def purse(self) -> Widget:
        return Amounts([(self.library.pictures.icon("coin"), str(self.progress.money))])

    def back_button(self) -> Button:
        return Button(self.ui.text("party.back"), self.show, "quiet", sound="ui_back")

    def entry(self, item: Item) -> Entry:
        library, count = self.library, self.ui.text("party.have", count=self.progress.bag.get(item.id, 0))
        return Entry(
            library.pictures.icon(item.icon), named(library, "item", item.id), describe(library, item), count
        )

    def item_button(self, item: Item, detail: str, action: Callable[[], object], note: str = "") -> Button:
        library = self.library
        name, note = named(library, "item", item.id), note or describe(library, item)
        return Button(name, action, "quiet", library.pictures.icon(item.icon), detail, note)

    def _list_from(self, first: int) -> None:
        self._first_row = first
        self._refresh()

    def _page(self) -> Page:
        page = (self._detail or self.main_page)()
        return page._replace(rows=[Text(self._news, GOOD), *page.rows]) if self._news else page

    def _refresh(self) -> None:
        page = self._page()
        self.sheet.update(page.rows, page.footer, page.title)
        self._place()

    def _place(self) -> None:
        if self._viewport:
            self.sheet.resize(self._viewport)

    def _close(self) -> None:
        self.closed = True

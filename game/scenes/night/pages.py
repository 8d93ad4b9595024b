"""What the Long Night's panels share: the one on show, the logbook, and rows that several have."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.campaign.exits import Exit
from game.campaign.store import SaveError
from game.files.editions import edition_of
from game.scenes.night.sim.logbook import LOGBOOK, Logbook
from game.scenes.night.sim.rules import Charm, RunRules
from game.scenes.night.sim.run import Run
from game.services import Services
from game.ui.sheet import Sheet
from game.ui.widgets import Entry, Widget

WIDTH = 440


class Pages:
    def __init__(
        self,
        services: Services,
        rules: RunRules,
        show: Callable[[Sheet], None],
        leave: Callable[[Exit], None],
    ) -> None:
        self.services, self.rules, self._show, self.leave = services, rules, show, leave
        self._library, self._ui, self._text = services.library, services.ui, services.ui.text
        self.store, self.edition = services.store, edition_of(services.library.vfs)
        self.page = ""

    def show(
        self,
        page: str,
        title: str,
        rows: Sequence[Widget],
        close: Callable[[], None],
        footer: Sequence[Widget] = (),
    ) -> None:
        self.page = page
        self.sheet = Sheet(self._ui, self._text(title), rows, close, footer, WIDTH, dim=False)
        self._show(self.sheet)

    def logbook(self) -> Logbook:
        return self.store.peek(LOGBOOK, Logbook)

    def amend(self, change: Callable[[Logbook], Logbook]) -> None:
        with suppress(SaveError):  # A run says so when it cannot be saved.
            if (after := change(before := self.store.load(LOGBOOK, Logbook))) != before:
                self.store.save(LOGBOOK, after)

    def charm_row(self, charm: Charm) -> Entry:
        text, label = self._text, charm.modifier.label
        words = self._ui.joined("\n", (text(f"{label}.note"), self._library.text_if_any(f"{label}.cost")))
        family = text(f"night.family.{charm.family}")
        detail = text("night.set", family=family, count=charm.set) if charm.set else family
        return Entry(self._library.pictures.icon(charm.modifier.icon), text(label), words, detail)

    def boss_rows(self, rules: RunRules, run: Run) -> list[Widget]:
        text, dark, boss = self._text, self._library.pictures.icon("night_dark"), run.boss(rules)
        return (
            [Entry(dark, text(f"night.count.{boss.name}"), text(f"night.about.{boss.name}"))] if boss else []
        )

    def can_open(self, run: Run) -> bool:
        """An earlier edition's data may have to be fetched, so its runs are tried only on opening."""
        return run.edition < self.edition or run.fits(self.rules)

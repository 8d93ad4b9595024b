"""A visit's stalls, as panels over the map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.scenes.rpg.modes import Modes
from game.scenes.rpg.request import Note, Offer, OfferPanel
from game.scenes.rpg.view.speech import with_values
from game.scenes.rpg.visit.sim.commands import CloseStall, TakeOffer
from game.scenes.rpg.visit.sim.simulation import VisitSimulation
from game.services import Services
from game.ui.sheet import Sheet
from game.ui.widgets import Button, Entry, Text, Widget, row_icon


class VisitModes(Modes):
    def __init__(self, services: Services, sim: VisitSimulation, send: Callable[[object], None]) -> None:
        super().__init__(services, sim, send)
        self._visiting, self._visit = sim, sim.visit
        self._listed = sim.progress, sim.assist
        self.stall: OfferPanel | None = None

    @property
    def name(self) -> str:
        return "stall" if self.stall and self.sheet else super().name

    def open_party(self) -> None:
        self._open_stall(self._visit.belongings)

    def tick(self, events: Sequence[Any]) -> None:
        super().tick(events)
        sim = self._visiting
        if sim.opened:
            self._open_stall(sim.opened)
        elif self.stall and self.sheet and (sim.progress, sim.assist) != self._listed:
            self.sheet.update(self._rows(self.stall))

    def _open_stall(self, stall: OfferPanel) -> None:
        text, self.stall = self._ui.text, stall
        onward = Button(text(stall.leave or "visit.done"), partial(self._close, stall, True), "primary")
        footer = [] if stall.picks and not stall.spent(self._sim.progress) else [onward]
        close = partial(self._close, stall, False)
        self.open_sheet(Sheet(self._ui, text(stall.title), self._rows(stall), close, footer, width=440))

    def _rows(self, stall: OfferPanel) -> list[Widget]:
        progress, _ = self._listed = self._sim.progress, self._sim.assist
        offers = [each for each in stall.offers if not stall.spent(progress) or stall.taken(progress, each)]
        notes = [self._note(note) for note in stall.notes if note.shown(progress)]
        return [*notes, *(self._offer(stall, offer) for offer in offers)]

    def _words(self, note: Note) -> list[str]:
        keys = note.text, note.note, note.detail
        values = {**note.values, **(note.assisted_values if self._sim.assist else {})}
        return [with_values(self._library, key, self._sim.progress, **values) for key in keys]

    def _note(self, note: Note) -> Widget:
        text, under, detail = self._words(note)
        return Entry(row_icon(self._library, note.icon), text, under, detail) if note.icon else Text(text)

    def _offer(self, stall: OfferPanel, offer: Offer) -> Button:
        progress, (label, under, detail) = self._sim.progress, self._words(offer.about)
        if stall.taken(progress, offer) >= offer.stock:
            detail = self._ui.text("visit.taken" if offer.stock == 1 else "visit.sold_out")
        return Button(
            label,
            partial(self._take, stall, offer),
            "quiet",
            row_icon(self._library, offer.about.icon),
            detail,
            under,
            sound="party_coins" if offer.price else "rpg_item",
            enabled=self._visit.can_take(progress, stall, offer),
        )

    def _take(self, stall: OfferPanel, offer: Offer) -> None:
        self._send(TakeOffer(stall.name, offer.name))
        if stall.taken(self._sim.progress) + 1 == stall.picks:
            self._close(stall, False)

    def _close(self, stall: OfferPanel, leaving: bool) -> None:
        self._send(CloseStall(stall.name, leaving))
        self.stall = None
        self.close_sheet()

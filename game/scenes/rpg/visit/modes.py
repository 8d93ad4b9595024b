"""A visit's stalls, as panels over the map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.content.names import named
from game.scenes.rpg.modes import Modes
from game.scenes.rpg.request import Note, Offer, OfferPanel
from game.scenes.rpg.sim.commands import Approach
from game.scenes.rpg.view.speech import with_values
from game.scenes.rpg.visit.cards import OfferCard
from game.scenes.rpg.visit.sim.commands import CloseStall, TakeOffer
from game.scenes.rpg.visit.sim.simulation import VisitSimulation
from game.services import Services
from game.ui.sheet import Sheet
from game.ui.widgets import Button, Entry, Row, Text, Widget, row_icon

LIST_WIDTH, CARDS_WIDTH = 440, 760
BEYOND_A_CARD = 168
"""Of the screen's height: the panel's heading and edges, the pause button, and room to scroll."""


class VisitModes(Modes):
    def __init__(self, services: Services, sim: VisitSimulation, send: Callable[[object], None]) -> None:
        super().__init__(services, sim, send)
        self._visiting, self._visit = sim, sim.visit
        self._listed = sim.progress, sim.assist
        self.stall: OfferPanel | None = None
        self._due = True
        """The next stall of the course opens once nothing else is going on."""

    @property
    def name(self) -> str:
        return "stall" if self.stall and self.sheet else super().name

    def open_party(self) -> None:
        self._open_stall(self._visit.belongings)

    def tick(self, events: Sequence[Any]) -> None:
        super().tick(events)
        sim = self._visiting
        self._due |= bool(sim.runner or sim.opened)
        if sim.opened and sim.opened.name not in self._visit.course:
            self._open_stall(sim.opened)
        elif self._due and not (sim.runner or self.top):
            self._due = False
            course = filter(None, map(self._visit.stall, self._visit.course))
            if stall := next((each for each in course if not each.spent(sim.progress)), None):
                self._open_stall(stall)
        elif self.stall and self.sheet and (sim.progress, sim.assist) != self._listed:
            self.sheet.update(self._rows(self.stall))

    def _open_stall(self, stall: OfferPanel) -> None:
        text, self.stall = self._ui.text, stall
        onward = Button(text(stall.leave or "visit.done"), partial(self._close, stall, True), "primary")
        footer = [] if stall.picks and not stall.spent(self._sim.progress) else [onward]
        close = partial(self._close, stall, False)
        width = CARDS_WIDTH if any(offer.bond for offer in stall.offers) else LIST_WIDTH
        self.open_sheet(Sheet(self._ui, text(stall.title), self._rows(stall), close, footer, width))

    def _rows(self, stall: OfferPanel) -> list[Widget]:
        progress, _ = self._listed = self._sim.progress, self._sim.assist
        offers = [each for each in stall.offers if not stall.spent(progress) or stall.taken(progress, each)]
        notes = [self._note(note) for note in stall.notes if note.shown(progress)]
        cards = [
            OfferCard(
                self._library, offer.about, offer.bond, partial(self._take, stall, offer), self._card_room
            )
            for offer in offers
            if offer.bond and not stall.spent(progress)
        ]
        if cards:
            return [Row(*cards), *notes]
        guests = [Row(*map(self._guest, stall.guests))] if stall.guests else []
        return [*notes, *(self._offer(stall, offer) for offer in offers), *guests]

    def _card_room(self) -> int:
        return self._viewport.safe.height - BEYOND_A_CARD

    def _guest(self, npc: str) -> Button:
        def talk() -> None:
            self.stall, self._due = None, False
            self.close_sheet()
            self._send(Approach(npc))

        key = f"visit.guest.{npc}"
        label = self._library.text_if_any(key) or self._ui.text(
            "visit.guest", name=named(self._library, "name", npc)
        )
        return Button(label, talk, "plain")

    def _words(self, note: Note, **more: int) -> list[str]:
        keys = note.text, note.note, note.detail
        values = {**more, **note.values, **(note.assisted_values if self._sim.assist else {})}
        return [with_values(self._library, key, self._sim.progress, **values) for key in keys]

    def _note(self, note: Note) -> Widget:
        text, under, detail = self._words(note)
        return Entry(row_icon(self._library, note.icon), text, under, detail) if note.icon else Text(text)

    def _offer(self, stall: OfferPanel, offer: Offer) -> Button:
        progress = self._sim.progress
        have = sum(progress.variables.get(name, 0) for name in offer.gives)
        label, under, detail = self._words(offer.about, have=have)
        if stall.taken(progress, offer) >= offer.stock:
            detail = self._ui.text("visit.taken" if offer.stock == 1 else "visit.sold_out")
            detail = detail if offer.stock > 0 else ""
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
            self._due = True

    def _close(self, stall: OfferPanel, leaving: bool) -> None:
        self._send(CloseStall(stall.name, leaving))
        self._due &= stall.name not in self._visit.course
        self.stall = None
        self.close_sheet()

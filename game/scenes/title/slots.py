"""The title's panels for the three save slots. Nothing is replaced without asking."""

from collections.abc import Callable
from functools import partial

from game.campaign.progress import Progress
from game.campaign.requests import Exit, Story
from game.campaign.saves import EXPORT_NAME, Save, SaveError, Slot, write_save
from game.stage import Services
from game.ui.sheet import Sheet
from game.ui.widgets import Button, Row, Text, Widget


class SlotMenus:
    def __init__(
        self, services: Services, show: Callable[[Sheet | None], None], leave: Callable[[Exit], None]
    ) -> None:
        self._services, self._show, self._leave = services, show, leave
        self._kit, self._text, self._saves = services.kit, services.kit.text, services.saves

    def play(self, slot: Slot) -> None:
        if slot.error:
            self._kit.toast(self._text("slots.using_previous"))
        self._leave(Story(slot.number))

    def new_game(self) -> None:
        if free := next((slot for slot in self._saves.slots() if _free(slot)), None):
            self._start(free)
        else:
            self._choose("slots.all_full", partial(self._confirm, self._start))

    def place_import(self, progress: Progress) -> None:
        self._choose("slots.import_where", partial(self._confirm, partial(self._store, progress)))

    def show_all(self) -> None:
        fetch = Button(self._text("slots.import"), partial(self._services.pick_file, ".json"), "quiet")
        self._panel("title.saves", [*self._buttons(self._details), fetch], self._close)

    def _close(self) -> None:
        self._show(None)

    def _panel(self, title_key: str, rows: list[Widget], on_close: Callable[[], None]) -> None:
        self._show(Sheet(self._kit, self._text(title_key), rows, on_close))

    def _choose(self, prompt_key: str, action: Callable[[Slot], None]) -> None:
        self._panel("title.saves", [Text(self._text(prompt_key)), *self._buttons(action)], self._close)

    def _buttons(self, action: Callable[[Slot], None]) -> list[Widget]:
        return [
            Button(
                self._text("slots.name", number=slot.number),
                partial(action, slot),
                "plain" if slot.save else "quiet",
                self._kit.skin.icon("on" if slot.save else "off"),
                note=self._summary(slot),
            )
            for slot in self._saves.slots()
        ]

    def _summary(self, slot: Slot) -> str:
        lines = []
        if slot.error:
            lines.append(self._text(f"slots.{slot.error.trouble}", cause=slot.error.cause))
        if slot.save:
            tally = slot.save.progress.tally
            summary = self._text("slots.summary", beacons=tally.beacons, minutes=round(tally.seconds / 60))
            lines.append(self._text("slots.previous", summary=summary) if slot.error else summary)
        return " ".join(lines) or self._text("slots.empty")

    def _details(self, slot: Slot) -> None:
        rows: list[Widget] = [Text(self._summary(slot))]
        if slot.save:
            save = write_save(Save(slot.save.progress)).encode()
            rows += [
                Button(self._text("title.continue"), partial(self.play, slot), "primary"),
                Button(self._text("pause.export"), partial(self._services.offer_file, EXPORT_NAME, save)),
            ]
        rows.append(
            Button(self._text("slots.start_here"), partial(self._confirm, self._start, slot), "quiet")
        )
        self._show(Sheet(self._kit, self._text("slots.name", number=slot.number), rows, self.show_all))

    def _confirm(self, action: Callable[[Slot], None], slot: Slot) -> None:
        if _free(slot):
            action(slot)
            return
        keep = Button(self._text("slots.keep"), self.show_all, "primary")
        overwrite = Button(self._text("slots.replace"), partial(action, slot), "chosen")
        warning = Text(self._text("slots.replace_warning", number=slot.number))
        self._panel(
            "slots.replace_title", [warning, Text(self._summary(slot)), Row(keep, overwrite)], self.show_all
        )

    def _start(self, slot: Slot) -> None:
        self._leave(Story(slot.number, anew=True))

    def _store(self, progress: Progress, slot: Slot) -> None:
        try:
            self._saves.claim(slot.number)
            self._saves.write(slot.number, progress)
        except SaveError:
            # With no storage, playing on from the file is all that an import can mean.
            self._leave(Story(slot.number, imported=progress))
        else:
            self._kit.toast(self._text("slots.imported"))
            self.show_all()


def _free(slot: Slot) -> bool:
    return slot.empty or (slot.error is not None and slot.error.trouble == "unavailable")

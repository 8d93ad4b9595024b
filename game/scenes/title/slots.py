"""The title's panels for the save slots. Nothing is replaced without asking, and what is can be restored."""

from collections.abc import Callable
from functools import partial

from game.campaign.progress import Progress
from game.campaign.requests import Ending, Exit, Story, ending_flag
from game.campaign.saves import Save, SaveError, Slot
from game.scenes.title.summary import place_name, summary, who_and_when
from game.services import Services
from game.ui.sheet import Sheet
from game.ui.widgets import Button, Row, Text, Widget

Action = Callable[[Slot], None]


class SlotMenus:
    def __init__(
        self, services: Services, show: Callable[[Sheet | None], None], leave: Callable[[Exit], None]
    ) -> None:
        self._services, self._show, self._leave = services, show, leave
        self._kit, self._text, self._saves = services.kit, services.kit.text, services.saves

    def resume(self) -> None:
        if latest := self._saves.latest():
            self.play(latest)
        else:
            self._close()

    def play(self, slot: Slot) -> None:
        if slot.error:
            self._kit.toast(self._text("slots.using_previous"))
        self._leave(Story(slot.number))

    def new_game(self) -> None:
        if free := next((slot for slot in self._saves.slots() if _free(slot)), None):
            self._start(free)
        else:
            self._choose("slots.all_full", partial(self._replace, self._start))

    def place_import(self, progress: Progress) -> None:
        self._place(Save(progress, date=self._services.shell.today()))

    def show_all(self) -> None:
        others = [Button(self._text("slots.import"), partial(self._services.pick_file, ".json"), "quiet")]
        if self._saves.replaced():
            others.append(Button(self._text("slots.restore"), self._show_replaced, "quiet"))
        self._panel("title.saves", [*self._buttons(self._details), *others], self._close)

    def _close(self) -> None:
        self._show(None)

    def _panel(self, title_key: str, rows: list[Widget], on_close: Callable[[], None]) -> None:
        self._show(Sheet(self._kit, self._text(title_key), rows, on_close))

    def _choose(self, prompt_key: str, action: Action) -> None:
        self._panel("title.saves", [Text(self._text(prompt_key)), *self._buttons(action)], self._close)

    def _buttons(self, action: Action) -> list[Widget]:
        return [
            Button(
                self._text("slots.name", number=slot.number),
                partial(self._act, action, slot.number),
                "plain" if slot.save else "quiet",
                self._kit.skin.icon("on" if slot.save else "off"),
                note=self._summary(slot),
            )
            for slot in self._saves.slots()
        ]

    def _act(self, action: Action, number: int) -> None:
        """On the slot as it is now, since another tab may have filled it while the panel was open."""
        action(self._saves.slot(number))

    def _summary(self, slot: Slot) -> str:
        lines = [self._text(f"slots.{slot.error.trouble}")] if slot.error else []
        if slot.save:
            lines += [self._text("slots.has_previous")] if slot.error else []
            lines.append(summary(self._services.library, slot.save))
        return self._services.library.joined("\n", lines) or self._text("slots.empty")

    def _details(self, slot: Slot) -> None:
        rows: list[Widget] = [Text(self._summary(slot))]
        if slot.save:
            rows.append(Button(self._text("title.continue"), partial(self.play, slot), "primary"))
            if results := self._results(slot.save.progress):
                rows.append(Button(self._text("slots.results"), partial(self._leave, results)))
            rows.append(Button(self._text("pause.export"), partial(self._services.export, slot.save)))
        start = partial(self._act, partial(self._replace, self._start), slot.number)
        rows.append(Button(self._text("slots.start_here"), start, "quiet"))
        if not _free(slot):
            rows.append(
                Button(
                    self._text("slots.delete_ask"), partial(self._ask, "delete", self._delete, slot), "quiet"
                )
            )
        self._show(Sheet(self._kit, self._text("slots.name", number=slot.number), rows, self.show_all))

    def _results(self, progress: Progress) -> Ending | None:
        for name, ending in self._services.library.manifest.endings.items():
            if progress.flags & {ending_flag(name), ending.flag}:
                return Ending(progress, name, results_only=True)
        return Ending(progress, results_only=True) if ending_flag("") in progress.flags else None

    def _show_replaced(self) -> None:
        library = self._services.library
        rows = [
            Button(place_name(library, save), partial(self._place, save), note=who_and_when(library, save))
            for save in self._saves.replaced()
        ]
        self._panel("slots.restore", [Text(self._text("slots.restore_about")), *rows], self.show_all)

    def _place(self, save: Save) -> None:
        self._choose("slots.import_where", partial(self._replace, partial(self._store, save)))

    def _replace(self, action: Action, slot: Slot) -> None:
        if _free(slot):
            action(slot)
        else:
            self._ask("replace", action, slot)

    def _ask(self, verb: str, action: Action, slot: Slot) -> None:
        keep = Button(self._text("slots.keep"), self.show_all, "primary")
        go_on = Button(self._text(f"slots.{verb}"), partial(action, slot), "chosen", destructive=True)
        warning = Text(self._text(f"slots.{verb}_warning", number=slot.number))
        self._panel(
            f"slots.{verb}_title", [warning, Text(self._summary(slot)), Row(keep, go_on)], self.show_all
        )

    def _start(self, slot: Slot) -> None:
        self._leave(Story(slot.number, anew=True))

    def _delete(self, slot: Slot) -> None:
        try:
            self._saves.delete(slot.number)
        except SaveError:
            self._kit.toast(self._text("slots.unavailable"))
        self.show_all()

    def _store(self, save: Save, slot: Slot) -> None:
        try:
            self._saves.claim(slot.number)
            self._saves.set_aside(slot.number)
            self._saves.write(slot.number, save.progress, save.date)
            self._saves.keep(None, instead_of=save.progress)
        except SaveError:
            # With no storage, playing on from the file is all that an import can mean.
            self._leave(Story(slot.number, imported=save.progress))
        else:
            self._kit.toast(self._text("slots.imported"))
            self.show_all()


def _free(slot: Slot) -> bool:
    return slot.empty or (slot.error is not None and slot.error.trouble == "unavailable")

"""The title's panels for the save slots. Nothing is replaced without asking, and what is can be restored."""

from collections.abc import Callable
from functools import partial

from game.campaign.exits import Exit
from game.campaign.progress import Progress
from game.campaign.saves import Slot, Stored
from game.campaign.store import SaveError
from game.scenes.rpg.request import Walk
from game.scenes.title.request import Ending, ending_flag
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
        self._ui, self._text, self._saves = services.ui, services.ui.text, services.saves

    def resume(self) -> None:
        self.play(self._saves.latest() or Slot())

    def play(self, slot: Slot) -> None:
        if not slot.save:
            self._ui.toast(self._text("slots.gone"))
            self._close()
            return
        if slot.error:
            self._ui.toast(self._text("slots.using_previous"))
        self._begin(slot)

    def new_game(self) -> None:
        if free := next((slot for slot in self._saves.slots() if not slot.text), None):
            self._start(free)
        else:
            self._choose("slots.all_full", self._start)

    def place(self, story: Stored) -> None:
        self._choose("slots.import_where", partial(self._ask, "replace", story, self._placed))

    def show_all(self) -> None:
        others = [Button(self._text("slots.import"), partial(self._services.pick_file, ".json"), "quiet")]
        if self._saves.replaced():
            others.append(Button(self._text("slots.restore"), self._show_replaced, "quiet"))
        self._panel("title.saves", [*self._buttons(self._details), *others], self._close)

    def _close(self) -> None:
        self._show(None)

    def _panel(self, title_key: str, rows: list[Widget], on_close: Callable[[], None]) -> None:
        self._show(Sheet(self._ui, self._text(title_key), rows, on_close))

    def _choose(self, prompt_key: str, action: Action) -> None:
        self._panel("title.saves", [Text(self._text(prompt_key)), *self._buttons(action)], self._close)

    def _buttons(self, action: Action) -> list[Widget]:
        return [
            Button(
                self._text("slots.name", number=slot.number),
                partial(self._act, action, slot.number),
                "plain" if slot.save else "quiet",
                self._ui.skin.icon("on" if slot.save else "off"),
                note=self._summary(slot),
            )
            for slot in self._saves.slots()
        ]

    def _act(self, action: Action, number: int) -> None:
        """On the slot as it is now, since another tab may have filled it while the panel was open."""
        action(self._saves.slot(number))

    def _summary(self, slot: Stored) -> str:
        lines = [self._text(f"slots.{slot.error.trouble}")] if slot.error else []
        if slot.save:
            lines += [self._text("slots.has_previous")] if slot.error else []
            lines.append(summary(self._services.library, slot.save))
        return self._services.library.joined("\n", lines) or self._text("slots.empty")

    def _details(self, slot: Slot) -> None:
        rows: list[Widget] = [Text(self._summary(slot))]
        if slot.save:
            rows.append(
                Button(self._text("title.continue"), partial(self._act, self.play, slot.number), "primary")
            )
            if results := self._results(slot.save.progress):
                rows.append(Button(self._text("slots.results"), partial(self._leave, results)))
            rows.append(Button(self._text("pause.export"), partial(self._services.export, slot.save)))
        rows.append(
            Button(self._text("slots.start_here"), partial(self._act, self._start, slot.number), "quiet")
        )
        if slot.text:
            delete = partial(self._ask, "delete", None, lambda slot: self.show_all())
            rows.append(
                Button(self._text("slots.delete_ask"), partial(self._act, delete, slot.number), "quiet")
            )
        self._show(Sheet(self._ui, self._text("slots.name", number=slot.number), rows, self.show_all))

    def _results(self, progress: Progress) -> Ending | None:
        for name, ending in self._services.library.manifest.endings.items():
            if progress.flags & {ending_flag(name), ending.flag}:
                return Ending(progress, name, results_only=True)
        return Ending(progress, results_only=True) if ending_flag("") in progress.flags else None

    def _show_replaced(self) -> None:
        rows = [self._replaced_row(story) for story in self._saves.replaced()]
        self._panel("slots.restore", [Text(self._text("slots.restore_about")), *rows], self.show_all)

    def _replaced_row(self, story: Stored) -> Button:
        library, restore = self._services.library, partial(self.place, story)
        if story.save:
            return Button(place_name(library, story.save), restore, note=who_and_when(library, story.save))
        return Button(self._text("slots.unread"), restore, note=self._summary(story))

    def _start(self, slot: Slot) -> None:
        if slot.text:
            self._ask("replace", None, self._begin, slot)
        else:
            self._begin(slot)

    def _begin(self, slot: Slot) -> None:
        self._leave(Walk(slot=slot.number))

    def _placed(self, slot: Slot) -> None:
        self._ui.toast(self._text("slots.imported"))
        self.show_all()

    def _ask(self, verb: str, story: Stored | None, then: Action, slot: Slot) -> None:
        """Before a slot is emptied, or given another story."""
        go_on = partial(self._replace, verb, story, then, slot)
        if not slot.text:
            go_on()
            return
        erased = self._saves.crowded_out(slot, story)
        warning = "slots.erase_warning" if erased is slot else f"slots.{verb}_warning"
        lines = [self._text(warning, number=slot.number), self._summary(slot)]
        if erased and erased is not slot:
            lines += [self._text("slots.crowds_out"), self._summary(erased)]
        self._confirm(verb, list(map(Text, lines)), f"slots.{verb}", go_on)

    def _confirm(self, verb: str, rows: list[Widget], label: str, go_on: Callable[[], None]) -> None:
        keep = Button(self._text("slots.keep"), self.show_all, "primary")
        row = Row(keep, Button(self._text(label), go_on, "chosen", destructive=True))
        self._panel(f"slots.{verb}_title", [*rows, row], self.show_all)

    def _replace(
        self, verb: str, story: Stored | None, then: Action, slot: Slot, keep_old: bool = True
    ) -> None:
        if (now := self._saves.slot(slot.number)).text != slot.text:  # Another tab has saved meanwhile.
            self._ask(verb, story, then, now)
            return
        try:
            self._saves.replace(slot.number, story, keep_old)
        except SaveError:
            if slot.text and keep_old:
                self._ask_without_room(verb, slot, partial(self._replace, verb, story, then, slot, False))
            elif story and story.save:  # With no storage, an import can only mean playing on.
                self._leave(Walk(slot=slot.number, imported=story.save))
            else:
                self._ui.toast(self._text("slots.unavailable"))
                self.show_all()
        else:
            then(slot)

    def _ask_without_room(self, verb: str, slot: Slot, erase: Callable[[], None]) -> None:
        rows: list[Widget] = [Text(self._text("slots.no_room")), Text(self._summary(slot))]
        if slot.save:
            rows.append(Button(self._text("pause.export"), partial(self._services.export, slot.save)))
        self._confirm(verb, rows, "slots.erase", erase)

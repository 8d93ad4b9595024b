"""Whatever is open over the map, kept in step with the script that is running."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol

from pygame import Surface

from game.campaign.progress import Progress
from game.scenes.rpg.party.sim.members import fighters
from game.scenes.rpg.preload import preload_warp
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.commands import Answer, LeaveShop
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.script import Line
from game.scenes.rpg.sim.script_runner import ScriptRunner
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view.cutaway import Cutaway
from game.scenes.rpg.view.speech import speech_of, with_values
from game.services import Services
from game.stage import Frame
from game.ui.dialogue import DialogueBox
from game.ui.gestures import Gesture
from game.ui.sheet import Sheet
from game.ui.targets import Target
from game.ui.transcript import Transcript
from game.ui.viewport import Viewport

DIALOGUE_HEIGHT = 190
"""Kept clear beneath a picture."""


class Mode(Protocol):
    """A battle, shop, chart or party screen. Each is imported when first opened, to keep start-up short."""

    @property
    def closed(self) -> bool: ...

    def resize(self, viewport: Viewport) -> None: ...

    def handle(self, gesture: Gesture) -> None: ...

    def tick(self, events: Sequence[Any]) -> None: ...

    def draw(self, screen: Surface, frame: Frame) -> None: ...

    def targets(self) -> Sequence[Target]: ...

    def back(self) -> bool: ...


class Modes:
    def __init__(self, services: Services, sim: RpgSimulation, send: Callable[[object], None]) -> None:
        library, ui = services.library, services.ui
        self._library, self._ui, self._sim, self._send = library, ui, sim, send
        self._transcript = Transcript(ui, services.profile)
        self._viewport = Viewport(1, 1)
        self._line: Line | None = None
        self._kind = ""
        self._chart_wanted = False
        self._preloading: Iterator[None] = iter(())
        self.make_room: Callable[[], None] = lambda: None
        """Called before a fight or the chart, whose pictures can then take the memory of the map's."""
        self._cutaway = Cutaway(library)
        self.dialogue: DialogueBox | None = None
        self.mode: Mode | None = None
        self.sheet: Sheet | None = None

    @property
    def top(self) -> Mode | DialogueBox | Sheet | None:
        return self.mode or self.dialogue or self.sheet

    @property
    def is_waiting(self) -> bool:
        if (runner := self._sim.runner) and runner.battle:
            return runner.battle.phase in ("choosing", "won", "lost")
        return self._kind in ("party", "shop") or self.top is self.sheet is not None

    @property
    def covers_map(self) -> bool:
        return self._kind == "battle"

    @property
    def name(self) -> str:
        if self.top:
            return self._kind or ("dialogue" if self.dialogue else "journal")
        sim = self._sim
        return "script" if sim.runner else "standing" if sim.loaded_map.walker.idle else "walking"

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        for layer in (self.mode, self.dialogue, self.sheet):
            if layer:
                layer.resize(viewport)

    def open_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        sheet.resize(self._viewport)

    def close_sheet(self) -> None:
        self.sheet = None

    def open_party(self) -> None:
        from game.scenes.rpg.party.mode import PartyMode

        catalogue = self._sim.story.catalogue
        self._open("party", PartyMode(self._library, self._ui, catalogue, self._progress, self._send))

    def open_chart(self, towards: str = "") -> None:
        from game.scenes.rpg.chart.mode import ChartMode

        if self._sim.story.chart.open_stops(self._sim.progress):
            self.make_room()
            self._open("chart", ChartMode(self._library, self._ui, self._sim, self._send, towards))

    def back(self) -> bool:
        layer = self.top
        return layer.back() if layer else False

    def tick(self, events: Sequence[Any]) -> None:
        runner = self._sim.runner
        for event in events:
            if isinstance(event, Cue) and event.kind == "ambush":
                self._preloading = self._preload_battle(*event.words)
            elif isinstance(event, Cue) and event.kind == "leaving":
                self._preloading = preload_warp(event.words[0], self._library)
        self._chart_wanted |= Cue("chart") in events
        next(self._preloading, None)
        self._cutaway.tick(runner)
        if self.mode:
            self._tick_mode(self.mode, events)
        elif runner:
            self.sheet = None
            self._follow_script(runner)
        elif self._chart_wanted:
            self._chart_wanted = False
            self.open_chart()
        self._transcript.skipping &= bool(runner) and not self.mode
        line = runner.line if runner else None
        if line is not self._line:
            self._line, self.dialogue = line, self._box(line) if line else None
        if self.dialogue:
            self.dialogue.tick(1 / TICK_RATE)

    def draw(self, screen: Surface, frame: Frame) -> None:
        if not self.covers_map:
            room = self._viewport.safe.copy()
            room.height = max(room.height // 2, room.height - DIALOGUE_HEIGHT)
            self._cutaway.draw(screen, room)
        if self.mode:
            self.mode.draw(screen, frame)
        elif self.dialogue:
            self.dialogue.draw(screen, frame.seconds)
        elif self.sheet:
            self.sheet.draw(screen, frame.elapsed)

    def _tick_mode(self, mode: Mode, events: Sequence[Any]) -> None:
        mode.tick(events)
        interrupted = self._kind in ("party", "chart") and self._sim.runner
        if mode.closed or interrupted:
            if self._kind == "shop":
                self._send(LeaveShop())
            self.mode, self._kind = None, ""

    def _follow_script(self, runner: ScriptRunner) -> None:
        library, ui, catalogue = self._library, self._ui, self._sim.story.catalogue
        if runner.battle:
            from game.scenes.rpg.battle.mode import BattleMode

            self.make_room()
            self._open("battle", BattleMode(library, ui, runner.battle, self._send))
        elif runner.question:
            from game.scenes.rpg.asking import AskingMode

            asked = with_values(library, runner.last_line.text, self._progress()) if runner.last_line else ""
            self._open("question", AskingMode(ui, runner, runner.question, asked, self._send))
        elif runner.shop:
            from game.scenes.rpg.party.shop import ShopMode

            shop, keeper = runner.shop, runner.live_npc.character
            self._open("shop", ShopMode(library, ui, catalogue, self._progress, self._send, shop, keeper))

    def _preload_battle(self, troop: str) -> Iterator[None]:
        """A piece a tick while the wipe closes, so that no one frame has to load a whole fight."""
        from game.scenes.rpg.battle.view.view import preload

        yield
        story = self._sim.story
        party = [member.id for member in fighters(story.catalogue, self._progress())]
        yield from preload(self._library, story.troops[troop], party)

    def _progress(self) -> Progress:
        return self._sim.progress

    def _open(self, kind: str, mode: Mode) -> None:
        self.mode, self._kind = mode, kind
        mode.resize(self._viewport)

    def _box(self, line: Line) -> DialogueBox:
        speech = speech_of(self._library, line, self._sim.progress)
        return DialogueBox(
            self._ui, speech, self._viewport, lambda option: self._send(Answer(option)), self._transcript
        )

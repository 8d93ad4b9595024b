"""What every mode of the stage shares: timing the press, stepping the run, and showing it."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Surface

from game.campaign.requests import Jump
from game.core.replay import Recorder
from game.scenes.jump.sim import messages
from game.scenes.jump.sim.messages import Command, Event
from game.scenes.jump.sim.simulation import Run, Status
from game.scenes.jump.sim.timing import TICK_RATE
from game.scenes.jump.start import simulation
from game.scenes.jump.view.backdrop import RiverBackdrop
from game.scenes.jump.view.sounds import sounds_of_event
from game.scenes.jump.view.sprites import JumpSprites
from game.scenes.jump.view.view import JumpView
from game.stage import Frame, Scene, Services
from game.ui.gestures import Cancel, Gesture, Press, Release
from game.ui.input import Key
from game.ui.kit import Target
from game.ui.sheet import Sheet
from game.ui.sounds import Mixer
from game.ui.viewport import Viewport
from game.ui.widgets import Widget

POINTER, SPACE = "pointer", "space"
LONGEST_REPLAY = 1000
"""Commands. A longer run gives up its replay to keep memory flat; its challenge link still holds it."""


class Play(Scene):
    name = "jump"
    tick_rate = TICK_RATE

    world: JumpView
    viewport: Viewport
    _backdrop: RiverBackdrop

    def __init__(self, request: Jump, services: Services) -> None:
        self.services, self.kit = services, services.kit
        self.art = JumpSprites(services.library)
        self.card: Sheet | None = None
        self._mixer = Mixer(self.kit.audio)
        self._pressed_by, self._pressed_at = "", 0.0
        self.begin(request)

    @property
    def run(self) -> Run:
        return self._tape.sim

    def begin(self, request: Jump) -> None:
        self.request, self.card = request, None
        self.recorder = self._tape = Recorder(request, simulation(request, self.services.library))

    @abstractmethod
    def react(self, event: Event) -> None: ...

    @abstractmethod
    def draw_figures(self, screen: Surface, frame: Frame) -> None: ...

    def resize(self, viewport: Viewport) -> None:
        self.viewport, self._backdrop = viewport, RiverBackdrop(self.art, viewport.size)
        if self.card:
            self.card.resize(viewport)

    def show_card(self, rows: Sequence[Widget], modal: bool = True) -> None:
        """A panel that leaves the river in view."""
        self.card = Sheet(self.kit, "", rows, dim=False, dock="corner", modal=modal)
        self.card.resize(self.viewport)

    def handle(self, gesture: Gesture) -> None:
        card = self.card
        if card and self.run.status is not Status.PRESSED and card.handle(gesture):
            return
        if isinstance(gesture, Press | Release):
            self._button(POINTER, isinstance(gesture, Press), gesture.time)
        elif isinstance(gesture, Key) and gesture.name == SPACE:
            self._button(SPACE, gesture.down, gesture.time)
        elif isinstance(gesture, Cancel):
            self.command(messages.Cancel())

    def command(self, command: Command) -> None:
        """Obeyed at once instead of on the next tick, so that this very frame answers it."""
        self._tape.send(command)
        self._announce(self.run.obey(self._tape.take()))
        if len(self._tape.log) > LONGEST_REPLAY:
            self._tape.log.clear()
            self.recorder = None

    def tick(self) -> None:
        self._announce(self._tape.step())
        self.world.tick()

    def draw(self, screen: Surface, frame: Frame) -> None:
        self.world.draw(screen, self._backdrop, frame, max(0.0, frame.now - self._pressed_at))
        self.draw_figures(screen, frame)
        if self.card:
            self.card.draw(screen, frame.elapsed)

    def targets(self) -> list[Target]:
        buttons = self.card.targets() if self.card else []
        if self.card and self.card.modal:
            return buttons
        river = self.viewport.safe.scale_by(1, 0.4)
        return [*buttons, Target(self.kit.text("jump.press"), river)]

    def state(self) -> dict[str, object]:
        run = self.run
        state = {"status": run.status.value, "score": run.tally.score, "stones": run.current.index}
        return {**state, "hold_ms": run.perfect_hold() if run.status is Status.IDLE and run.target else None}

    def _button(self, source: str, down: bool, time: float) -> None:
        if down and self.run.status is Status.IDLE:
            self._pressed_by, self._pressed_at = source, time
            self.command(messages.Press())
        elif not down and self.run.status is Status.PRESSED and source == self._pressed_by:
            self.command(messages.Release(round(time - self._pressed_at)))

    def _announce(self, events: Sequence[Event]) -> None:
        for event in events:
            self._mixer.play(sounds_of_event(event))
            self.world.react(event)
            self.react(event)

"""What every mode of the stage shares: stepping the run and showing it."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Surface

from game.core.replay import Recorder
from game.scenes.jump.controls import JumpControls
from game.scenes.jump.load import load_scenery
from game.scenes.jump.request import Jump
from game.scenes.jump.sim.commands import Command
from game.scenes.jump.sim.events import Event
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.sim.timing import TICK_RATE
from game.scenes.jump.start import simulation
from game.scenes.jump.view.backdrop import RiverBackdrop
from game.scenes.jump.view.sounds import sounds_of_event
from game.scenes.jump.view.sprites import JumpSprites
from game.scenes.jump.view.view import JumpView
from game.scenes.jump.wardrobe import Wardrobe
from game.services import Services
from game.stage import Frame, Scene
from game.ui.gestures import Gesture
from game.ui.keys import DIRECTIONS
from game.ui.sheet import Sheet
from game.ui.sounds import Mixer
from game.ui.targets import Target
from game.ui.viewport import Viewport
from game.ui.widgets import Button, Widget

LONGEST_REPLAY = 1000
"""Commands. A longer run gives up its replay to keep memory flat; its challenge link still holds it."""


class JumpScene(Scene):
    name = "jump"
    tick_rate = TICK_RATE
    own_keys = (*DIRECTIONS, "confirm")

    view: JumpView
    viewport: Viewport
    _backdrop: RiverBackdrop

    def __init__(self, request: Jump, services: Services) -> None:
        self.services, self.ui = services, services.ui
        self.scenery = load_scenery(services.library)
        self.sprites = JumpSprites(services.library, self.scenery)
        self.wardrobe = Wardrobe(self.ui, self.sprites, self.scenery, services.profile, request.medals)
        self.card: Sheet | None = None
        self._picker: Sheet | None = None
        self._mixer = Mixer(self.ui.audio)
        self._controls = JumpControls(services.profile)
        self.begin(request)

    @property
    def run(self) -> Attempt:
        return self._recorder.sim

    def begin(self, request: Jump) -> None:
        self.request, self.card = request, None
        self.recorder = self._recorder = Recorder(request, simulation(request, self.services.library))

    @abstractmethod
    def react(self, event: Event) -> None: ...

    @abstractmethod
    def draw_hud(self, screen: Surface, frame: Frame) -> None: ...

    def resize(self, viewport: Viewport) -> None:
        self.viewport, self._backdrop = viewport, RiverBackdrop(self.sprites, viewport.size)
        for sheet in filter(None, (self.card, self._picker)):
            sheet.resize(viewport)

    def show_card(self, rows: Sequence[Widget], modal: bool = True, footer: Sequence[Widget] = ()) -> None:
        """A panel that leaves the river in view."""
        self.card = Sheet(self.ui, "", rows, footer=footer, dim=False, dock="corner", modal=modal)
        self.card.resize(self.viewport)

    def looks_button(self) -> list[Widget]:
        """None until a medal has been won."""
        return (
            [Button(self.ui.text("jump.looks"), self._open_picker, "quiet")] if self.wardrobe.medals else []
        )

    def back(self) -> bool:
        return self._picker is not None and self._picker.back()

    def handle(self, gesture: Gesture) -> None:
        card = self._picker or self.card
        if card and self.run.status is not Status.PRESSED and card.handle(gesture):
            return
        for command in self._controls.commands_for(gesture, self.run, self.viewport.safe.centerx):
            self.command(command)

    def command(self, command: Command) -> None:
        """Obeyed at once instead of on the next tick, so that this very frame answers it."""
        self._recorder.send(command)
        self._report(self.run.obey(self._recorder.take()))
        if len(self._recorder.log) > LONGEST_REPLAY:
            self._recorder.log.clear()
            self.recorder = None

    def tick(self) -> None:
        self._report(self._recorder.step())
        self.view.tick()

    def draw(self, screen: Surface, frame: Frame) -> None:
        self.view.draw(screen, self._backdrop, frame, self._controls.held_ms(frame.now))
        self.draw_hud(screen, frame)
        if card := self._picker or self.card:
            card.draw(screen, frame.elapsed)

    def targets(self) -> list[Target]:
        card = self._picker or self.card
        buttons = card.targets() if card else []
        if card and card.modal:
            return buttons
        river = self.viewport.safe.scale_by(1, 0.4)
        if self.run.other_target is None:
            return [*buttons, Target(self.ui.text("jump.press"), river)]
        left, right = (
            river.scale_by(0.5, 1).move_to(left=river.left),
            river.scale_by(0.5, 1).move_to(right=river.right),
        )
        return [
            *buttons,
            Target(self.ui.text("jump.press.left"), left),
            Target(self.ui.text("jump.press.right"), right),
        ]

    def state(self) -> dict[str, object]:
        run = self.run
        state = {"status": run.status.value, "score": run.tally.score, "stones": run.current.index}
        if run.status is not Status.IDLE or run.target is None:
            return {**state, "hold_ms": None}
        way = {"way": "left" if run.target.stone.leftward else "right"} if run.other_target else {}
        return {**state, "hold_ms": run.perfect_hold(), **way}

    def _open_picker(self) -> None:
        self._picker = self.wardrobe.sheet(self._close_picker)
        self._picker.resize(self.viewport)

    def _close_picker(self) -> None:
        self._picker = None

    def _report(self, happened: Sequence[Event]) -> None:
        for event in happened:
            self._mixer.play(sounds_of_event(event, self.scenery.looks))
            self.view.react(event)
            self.react(event)

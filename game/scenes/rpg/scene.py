"""The RPG scene: the map, with dialogue, the journal, menus and battles as modes over it."""

from collections.abc import Callable, Sequence

from pygame import Surface

from game.campaign.exits import Outcome
from game.core.replay import Recorder
from game.scenes.rpg.explore import ExploreMode
from game.scenes.rpg.modes import Modes
from game.scenes.rpg.request import Departed, Walk
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.commands import Assist
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.start import simulation
from game.services import Services
from game.stage import Frame, Scene
from game.ui.gestures import Gesture, Press, Tap
from game.ui.keys import DIRECTIONS
from game.ui.targets import Target
from game.ui.viewport import Viewport


class RpgScene(Scene):
    name = "rpg"
    tick_rate = TICK_RATE
    own_keys = (*DIRECTIONS, "confirm")

    def __init__(self, request: Walk, services: Services) -> None:
        library, ui = services.library, services.ui
        self.sim = simulation(request, library)
        self._recorder = self.recorder = Recorder(request, self.sim)
        self._profile, self._assist_setting = services.profile, services.profile.settings.assist
        self.modes = self.new_modes(services, self.recorder.send)
        self.explore = ExploreMode(
            library, ui, self.sim, self.recorder.send, self.modes, teach=request.progress is None
        )
        self._pressed_on: object = None
        self._saved = self.sim.progress

    @property
    def mode(self) -> object:
        """The battle, shop or party screen that is open, if one is."""
        return self.modes.mode

    def new_modes(self, services: Services, send: Callable[[object], None]) -> Modes:
        return Modes(services, self.sim, send)

    def resize(self, viewport: Viewport) -> None:
        self.modes.resize(viewport)
        self.explore.resize(viewport)

    def handle(self, gesture: Gesture) -> None:
        top = self.modes.top
        if isinstance(gesture, Press):
            self._pressed_on = top
        if top is None:
            self.explore.handle(gesture)
        elif top is self._pressed_on or not isinstance(gesture, Tap):
            # The press that began a conversation must not also hurry its first line.
            top.handle(gesture)

    def back(self) -> bool:
        return self.modes.back()

    def tick(self) -> None:
        sim = self.sim
        if (assist := self._profile.settings.assist) != self._assist_setting:
            self._assist_setting = assist
            self._recorder.send(Assist(assist))
        self.explore.steer()
        events = self._recorder.step()
        self.modes.tick(events)
        self.explore.tick([event for event in events if isinstance(event, Cue)])
        settled = not (sim.runner or self.modes.top)
        if sim.departing:
            self.exit = Departed(sim.saved())
        elif Cue("won") in events or Cue("bet") in events or (settled and sim.progress is not self._saved):
            self._saved, self.wants_save = sim.progress, True

    def draw(self, screen: Surface, frame: Frame) -> None:
        if not self.modes.covers_map:
            self.explore.draw(screen, frame)
        self.modes.draw(screen, frame)

    def release(self) -> None:
        self.explore.view.release()

    def targets(self) -> Sequence[Target]:
        return (self.modes.top or self.explore).targets()

    def is_waiting(self) -> bool:
        return self.modes.is_waiting

    def state(self) -> dict[str, object]:
        loaded_map, progress = self.sim.loaded_map, self.sim.progress
        return {
            "map": loaded_map.area.name,
            "leader": list(loaded_map.area.to_pixels(loaded_map.leader.position)),
            "facing": loaded_map.leader.facing,
            "mode": self.modes.name,
            "objective": self.explore.guide.objective,
            "party": [{"id": m.id, "level": m.level, "equipment": dict(m.equipment)} for m in progress.party],
            "bag": dict(progress.bag),
            "money": progress.money,
            "flags": sorted(progress.flags),
        }

    def standing(self) -> Outcome | None:
        return Departed(self.sim.saved())

"""One frame of the game, from input to picture."""

import gc
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.app.catalogue import run_replay
from game.app.director import Director
from game.app.files import read_chosen, require_playable
from game.app.pack_keeper import PackKeeper
from game.app.pause import Pause
from game.app.routes import BadRoute, parse_route
from game.app.timeline import LONGEST_STEP_MS, Timeline
from game.campaign.profile import Profile, profile_key
from game.campaign.requests import Exit, Outcome, PackChosen, PackClosed, Request, Title
from game.content.editions import edition_of
from game.content.errors import ContentError
from game.content.manifest import read_manifest
from game.content.packs import Pack, own_pack
from game.core.codec import DecodeError
from game.core.replay import Replay
from game.host.base import Host
from game.stage import Clock, Frame, Scene
from game.ui.burst import Burst
from game.ui.gestures import Cancel, Gesture
from game.ui.input import Away, FileChosen, Input, Key, Quit, RouteChanged, StorageChanged, StorageFragile
from game.ui.kit import Kit, Target
from game.ui.picture_cache import PICTURES
from game.ui.toasts import Toasts
from game.ui.transition import Reveal

PRELOAD_MS = 8


@dataclass(frozen=True)
class _PackOpened(Exit):
    pack: Pack
    request: Request
    file: FileChosen


class App:
    def __init__(self, host: Host, pack: Pack, start: Request | BadRoute) -> None:
        self._host = host
        is_own_game = bool(pack.id) and pack.id == read_manifest(pack.vfs).id
        pack = replace(pack, is_home=pack.is_home or is_own_game)
        self._profile = Profile(
            host.storage, profile_key(pack.id if is_own_game else ""), self._profile_failed
        )
        self._packs = PackKeeper(host)
        self._viewport = host.viewport()
        self._timeline = Timeline(self._pass_time, self._sift, self._event)
        self._burst = Burst(self.targets)
        self._toasts = Toasts()
        self._reveal: Reveal | None = None
        self._preloading: Iterator[None] | None = None
        self._settling: Iterator[None] = iter(())
        self._frame_began = host.now()
        self._chosen: FileChosen | None = None
        self._saved_outcome: Exit | None = None
        self._linked: Exit | None = None
        self._reported: set[str] = set()
        self._running = True
        self._scene_shown = False
        self._seconds = self._undrawn_seconds = 0.0
        director = Director(host, pack, self._profile)
        self._adopt(director)
        self._enter(director.open(self._checked(start)))
        host.attach(self)
        if start == Title() and not pack.id:
            self._packs.reopen()

    @property
    def kit(self) -> Kit:
        return self.director.services.kit

    def update(self) -> bool:
        """Take input and run the ticks that are due. False once the player has quit.

        After `NotArrived`, the next call tries again to open the same file or scene.
        """
        self._frame_began = self._host.now()
        if (viewport := self._host.viewport()) != self._viewport:
            self._viewport = viewport
            self.lay_out()
        try:
            self._timeline.run(self._host.poll(), self._host.now())
            if self.director.language.follow():
                self.lay_out()
            if self._chosen:
                self._open_file(self._chosen)
                self._chosen = None
            if self.scene.wants_save or self.scene.outcome is not self._saved_outcome:
                self.scene.wants_save, self._saved_outcome = False, self.scene.outcome
                self._save()
            if self.scene.exit is not None:
                if self._preloaded(self.scene.exit):
                    self._go(self.scene.exit)
            elif not self._pause.sheet:
                self.scene.work(self._clock.blend)
        except ContentError as error:
            self._enter(self.director.open(Title(self._told(error))))
        return self._running

    def lay_out(self) -> None:
        self.scene.resize(self._viewport)
        self._pause.resize(self._viewport)

    def draw(self) -> None:
        if any(self._host.now() > self._frame_began + PRELOAD_MS for _ in self._settling):
            return  # The old picture stays for one more frame.
        screen, kit, scene = self._host.screen(), self.kit, self.scene
        elapsed, self._undrawn_seconds = min(self._undrawn_seconds, LONGEST_STEP_MS / 1000), 0.0
        scene_elapsed = 0.0 if self._pause.sheet else elapsed
        try:
            scene.draw(screen, Frame(self._clock.blend, self._seconds, scene_elapsed, self._host.now()))
        except ContentError as error:
            screen.set_clip(None)
            self._report(error)
        if scene.pausable:
            self._pause.draw(screen, elapsed)
        if self._reveal:
            self._reveal.draw(screen, elapsed)
            self._reveal = None if self._reveal.done else self._reveal
        self._toasts.draw(screen, kit, self._viewport, elapsed)
        self._host.present()
        PICTURES.end_frame()
        if not self._scene_shown:
            self._scene_shown = True
            self._host.show_scene(scene.name)
        self._follow_motion_setting()

    def give_up(self) -> None:
        """Forget the file, scene or language that was waiting for a late part."""
        self.director.language.give_up()
        self._chosen = None
        if self.scene.exit is not None:
            self.scene.exit = Title()

    def targets(self) -> list[Target]:
        own = [] if self._pause.sheet else list(self.scene.targets())
        return own + self._pause.targets() if self.scene.pausable else own

    def reload(self) -> None:
        """Carry on from changed files. If they do not load, say so and carry on from the old ones."""
        self._save()
        try:
            director = Director(self._host, self.director.pack.reopen(), self._profile)
            scene = director.open(replace(self.director.standing, checkpoint=None))
        except ContentError as error:
            self.kit.toast(self._told(error))
        else:
            self._adopt(director)
            self._enter(scene)

    def state(self) -> str:
        scale = self._viewport.css_scale
        targets = [
            {"label": label, "x": x * scale, "y": y * scale, "width": width * scale, "height": height * scale}
            for label, (x, y, width, height) in self.targets()
        ]
        common = {"scene": self.scene.name, "tick": self._clock.ticks, "paused": bool(self._pause.sheet)}
        return json.dumps({**self.scene.state(), **common, "targets": targets})

    def recording(self) -> str:
        recorder = self.scene.recorder
        if recorder is None:
            return "null"
        recorder.edition, recorder.pack = (
            edition_of(self.director.services.library.vfs),
            self.director.pack.id,
        )
        return recorder.to_json()

    def replay(self, recording: str) -> str:
        try:
            return json.dumps(
                {"digest": run_replay(Replay.from_json(recording), self.director.services.library)}
            )
        except (DecodeError, ContentError) as error:
            return json.dumps({"error": str(error)})

    def hide(self) -> None:
        self._timeline.drop_touch()
        self._open_pause()

    def _pass_time(self, milliseconds: float) -> None:
        self._undrawn_seconds += milliseconds / 1000
        if not self._pause.sheet:
            self._seconds += milliseconds / 1000
            self._clock.advance(self.scene, milliseconds)

    def _sift(self, gesture: Gesture) -> None:
        for meant in self._burst.sift(gesture):
            self._gesture(meant)

    def _gesture(self, gesture: Gesture) -> None:
        if self.scene.exit is not None:
            return
        if isinstance(gesture, Key) and gesture.name == "escape":
            if gesture.down and not (self._pause.sheet or self.scene).back():
                self._open_pause()
        elif not (self.scene.pausable and self._pause.handle(gesture)):
            try:
                self.scene.handle(gesture)
            except ContentError as error:
                self._report(error)

    def _event(self, event: Input) -> None:
        if isinstance(event, Quit):
            self._save()
            self._running = False
        elif isinstance(event, Away):
            self.hide() if event.hidden else self._timeline.drop_touch()
        elif isinstance(event, RouteChanged):
            self._linked = self._checked(parse_route(event.route))
            self._leave_for(self._linked)
        elif isinstance(event, StorageChanged):
            self._profile.refresh()
            self.kit.audio.apply_volume()
            self.scene.storage_changed()
        elif isinstance(event, FileChosen):
            self._chosen = event
        elif isinstance(event, StorageFragile):
            self.kit.toast(self.kit.text(f"device.warning_{self._host.device().storage_risk}"))

    def _open_pause(self) -> None:
        self._save()
        if self.scene.pausable and not self._pause.sheet:
            self.scene.handle(Cancel())
            self._pause.open()

    def _leave_for_title(self) -> None:
        self.scene.exit = Title()

    def _leave_for(self, exit: Exit) -> None:
        """For a link or a file, which can come at any moment."""
        self._save()
        if self.director.unsaved and self.scene.pausable:
            self._open_pause()
            self._pause.leave_by(lambda: setattr(self.scene, "exit", exit))
        else:
            self.scene.exit = exit

    def _open_file(self, file: FileChosen) -> None:
        """Nothing of the running game changes until the file has proved that it opens."""
        try:
            pack, request = read_chosen(file, self.kit)
            if pack:
                self._leave_for(_PackOpened(pack, request, file))
                return
            if isinstance(request, Title) and request.imported and request.imported.progress:
                require_playable(request.imported.progress, self.director.services)
            self._leave_for(request)
        except ContentError as error:
            self.kit.toast(self._told(error))

    def _open_pack(self, pack: Pack, request: Request) -> bool:
        try:
            director = Director(self._host, pack, self._profile)
            scene = director.open(request)
        except ContentError as error:
            self.scene.exit = None
            self.kit.toast(self._told(error))
            return False
        self._adopt(director)
        self._enter(scene)
        return True

    def _preloaded(self, exit: Exit) -> bool:
        """Loads a frame's worth of the next scene. Meanwhile this one is still drawn, but does not tick."""
        self._preloading = self._preloading or self.director.preload(exit)
        deadline = self._host.now() + PRELOAD_MS
        if any(self._host.now() > deadline for _ in self._preloading):
            return False
        self._preloading = None
        return True

    def _go(self, exit: Exit) -> None:
        self._save()
        if isinstance(exit, _PackOpened):
            if self._open_pack(exit.pack, exit.request):
                self._packs.remember(self.director.pack, exit.file)
        elif isinstance(exit, PackClosed):
            self._packs.close()
            self._open_pack(own_pack(), Title())
        elif isinstance(exit, PackChosen):
            self.scene.exit = None
            self._packs.forget(exit.pack) if exit.forget else self._packs.reopen(exit.pack)
            self.scene.storage_changed()
        else:
            self.scene.release()
            self._enter(self.director.open(exit, self._seconds), at_once=isinstance(exit, Request))
            if exit is not self._linked:
                self._host.replace_route(self.director.journey.route)

    def _adopt(self, director: Director) -> None:
        self.director = director
        director.services.library.on_fault = self._report
        self.kit.burst = self._burst
        self._host.speaker.use(director.pack.vfs)
        self.kit.audio.apply_volume()
        self._pause = Pause(director, self._open_pause, self._leave_for_title)
        self._pause.resize(self._viewport)
        self._follow_motion_setting()

    def _enter(self, scene: Scene, at_once: bool = True) -> None:
        self._burst.change_scene()
        replacing = self._scene_shown
        if replacing and not self.kit.reduced_motion:
            self._reveal = Reveal(self._host.screen())
        self.scene, self._clock = scene, Clock(scene.tick_rate)
        self._seconds, self._scene_shown = 0.0, False
        self._pause.close()
        self._pause.restart = scene.restart if scene.restartable else None
        self._pause.give_up = self._give_up if self.director.journey.can_skip else None
        self._saved_outcome = None
        if scene.name == "title":
            self._host.replace_route("")
        if replacing:
            self._settling = _free_old_scene()
            if at_once:
                list(self._settling)
        scene.resize(self._viewport)
        self._timeline.restart(self._host.now())
        if scene.opens_paused:
            self._pause.open()

    def _give_up(self) -> None:
        self._pause.close()
        self.scene.exit = self.scene.outcome or Outcome()

    def _save(self) -> None:
        self.director.save(self.scene, self._seconds)

    def _report(self, error: ContentError) -> None:
        """A picture that cannot be drawn is no reason to stop playing, nor to say so on every frame."""
        if str(error) not in self._reported:
            self._reported.add(str(error))
            self.kit.toast(self._told(error))

    def _told(self, error: ContentError) -> str:
        """The detail is for the file's maker, and in English. A translation puts a sentence before it."""
        return self.kit.text("app.fault", fault=error)

    def _checked(self, start: Request | BadRoute) -> Request:
        if isinstance(start, BadRoute):
            return Title(self.kit.text("app.bad_route", part=start.part))
        return start

    def _follow_motion_setting(self) -> None:
        chosen = self._profile.settings.reduced_motion
        self.kit.reduced_motion = self._host.prefers_reduced_motion() if chosen is None else chosen

    def _profile_failed(self, cause: str) -> None:
        self.kit.toast(self.kit.text("app.unsaved_settings", cause=cause))


def _free_old_scene() -> Iterator[None]:
    """Making a scene, this, and its first picture can each take a frame of their own."""
    yield
    PICTURES.clear()
    gc.collect()  # Buttons tie a scene into cycles, and its baked ground can be tens of megabytes.
    yield

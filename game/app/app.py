"""One frame of the game, from input to picture."""

from collections.abc import Sequence
from dataclasses import replace

from game.app.changeover import Changeover
from game.app.director import Director
from game.app.files import PackOpened, read_chosen
from game.app.key_input import KeyInput
from game.app.pack_keeper import PackKeeper
from game.app.pause import Pause
from game.app.resting import PAUSED, WAITING, Resting
from game.app.timeline import LONGEST_STEP_MS, Timeline
from game.campaign.exits import Exit, Link, PackChosen, PackClosed, Request, Title
from game.campaign.profile import Profile, profile_key
from game.content.packs import Pack, own_pack
from game.core.geometry import clamp
from game.files.errors import ContentError
from game.files.late import REST, may_wait
from game.formats.manifest import read_manifest
from game.host.base import Host
from game.stage import Clock, Frame, Scene
from game.ui.gestures import Cancel, Gesture
from game.ui.input import (
    Away,
    FileChosen,
    Input,
    Key,
    PadLost,
    Quit,
    RouteChanged,
    StorageChanged,
    StorageFragile,
)
from game.ui.interface import Interface
from game.ui.picture_cache import PICTURES
from game.ui.preferences import TEXT_SIZES
from game.ui.stray_taps import StrayTaps
from game.ui.targets import PanelTarget, Target
from game.ui.toasts import Toasts


class App:
    def __init__(self, host: Host, pack: Pack, start: Request | Link) -> None:
        self._host = host
        is_own_game = bool(pack.id) and pack.id == read_manifest(pack.vfs).id
        pack = replace(pack, is_home=pack.is_home or is_own_game)
        self._profile = Profile(
            host.storage,
            profile_key(pack.id if is_own_game else ""),
            lambda cause: self.ui.toast(self.ui.text("app.unsaved_settings", cause=cause)),
        )
        self._packs = PackKeeper(host)
        self.viewport = host.viewport()
        self._timeline = Timeline(self._pass_time, self._gesture, self._event)
        self._stray_taps = StrayTaps(self.targets)
        self._keys = KeyInput(
            host, self._profile, self._foremost_targets, self._timeline.point, self._gesture
        )
        self._toasts, self._resting = Toasts(), Resting()
        self._changeover = Changeover(lambda: host.now())
        self._frame_began = host.now()
        self._chosen: FileChosen | None = None
        self._saved_outcome: Exit | None = None
        self._reported: set[str] = set()
        self._running = True
        self._scene_shown = False
        self._seconds = self._undrawn_seconds = 0.0
        director = Director(host, pack, self._profile)
        self._adopt(director)
        self._enter(director.open(start))
        if start == Title() and not pack.id:
            self._packs.reopen()

    @property
    def ui(self) -> Interface:
        return self.director.services.ui

    @may_wait(REST)  # Only the title runs without it, and loses nothing by a tap that is cut short.
    def update(self) -> bool:
        """Take input and run the ticks that are due. False once the player has quit.

        After `NotArrived`, the next call tries again to open the same file or scene.
        """
        self._frame_began = self._host.now()
        if (viewport := self._host.viewport()) != self.viewport:
            self.viewport = viewport
            self.lay_out()
        try:
            self._timeline.run(self._host.poll(), self._host.now())
            relaid = self.director.language.follow() | self._follow_text_size()
            if self._keys.suit_words(self.ui, self.director.services.library.words) or relaid:
                self.lay_out()
            if self._chosen:
                try:
                    self._leave_for(read_chosen(self._chosen, self.director.services))
                except ContentError as error:
                    self.ui.toast(self._told(error))
                self._chosen = None
            if self.scene.wants_save or self.scene.outcome is not self._saved_outcome:
                self.scene.wants_save, self._saved_outcome = False, self.scene.outcome
                self._save()
            if self.scene.exit is not None:
                self._toasts.leave_screen(self.ui)
                if self._changeover.preloaded(self.director.preload(self.scene.exit)):
                    self._go(self.scene.exit)
            elif not self.pause.sheet:
                self.scene.work(self.clock.blend)
        except ContentError as error:
            self._enter(self.director.open(Title(self._told(error))))
        return self._running

    def wants_picture(self) -> bool:
        steps = PAUSED if self.pause.sheet else WAITING if self.scene.is_waiting() else ()
        return self._resting.wants_picture(self._frame_began, () if self.ui.notices else steps)

    def lay_out(self) -> None:
        self._resting.stir(self._frame_began)
        self.scene.resize(self.viewport)
        self.pause.resize(self.viewport)
        self.ui.cursor.resize(self.viewport.size)

    def draw(self) -> None:
        if not self._changeover.settled(self._frame_began):
            return
        screen, ui, scene = self._host.screen(), self.ui, self.scene
        elapsed, self._undrawn_seconds = min(self._undrawn_seconds, LONGEST_STEP_MS / 1000), 0.0
        scene_elapsed = 0.0 if self.pause.sheet else elapsed
        try:
            scene.draw(screen, Frame(self.clock.blend, self._seconds, scene_elapsed, self._host.now()))
        except ContentError as error:
            screen.set_clip(None)
            self._report(error)
        if scene.pausable:
            self.pause.draw(screen, elapsed)
        ui.cursor.draw(screen, ui.skin, ui.theme)
        self._changeover.draw(screen, elapsed)
        self._toasts.draw(screen, ui, self.viewport, elapsed)
        self._host.present()
        PICTURES.end_frame()
        ui.mirror.end_frame()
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
        own = [] if self.pause.sheet else list(self.scene.targets())
        return own + self.pause.targets() if self.scene.pausable else own

    def focus(self) -> str:
        """The label of the target that `confirm` would press."""
        in_menu = (
            each for each in self._foremost_targets() if isinstance(each, PanelTarget) and each.focused
        )
        target = next(in_menu, self.ui.cursor.on)
        return target.label if target else ""

    def reload(self) -> None:
        """Carry on from changed files. If they do not load, say so and carry on from the old ones."""
        self._save()
        try:
            director = Director(self._host, self.director.pack.reopen(), self._profile)
            scene = director.open(replace(self.director.standing, checkpoint=None))
        except ContentError as error:
            self.ui.toast(self._told(error))
        else:
            self._adopt(director)
            self._enter(scene)

    def hide(self) -> None:
        self._let_go()
        self._open_pause()

    def _let_go(self) -> None:
        self._keys.let_go()
        self._timeline.drop_touch()

    def _foremost_targets(self) -> Sequence[Target]:
        return (self.pause.sheet or self.scene).targets()

    def _pass_time(self, milliseconds: float, now: float) -> None:
        self._keys.pass_time(milliseconds, now)
        self._undrawn_seconds += milliseconds / 1000
        if not self.pause.sheet:
            self._seconds += milliseconds / 1000
            self.clock.advance(self.scene, milliseconds)

    def _gesture(self, gesture: Gesture) -> None:
        self._resting.stir(self._frame_began)
        for meant in self._stray_taps.sift(gesture):
            if self.scene.exit is None:
                self._handle(meant)

    def _handle(self, gesture: Gesture) -> None:
        pressed = gesture.name if isinstance(gesture, Key) and gesture.down else ""
        if pressed in ("escape", "back"):
            if not (self.pause.sheet or self.scene).back() and pressed == "escape":
                self._open_pause()
        elif pressed == "pause" and self.pause.sheet:
            self.pause.close()
        elif pressed == "pause":
            self._open_pause()
        elif not (self.scene.pausable and self.pause.handle(gesture)):
            try:
                self.scene.handle(gesture)
            except ContentError as error:
                self._report(error)

    def _event(self, event: Input) -> None:
        self._resting.stir(self._frame_began)
        if isinstance(event, PadLost) and self.ui.keys.device == "pad":
            self.hide()
            self.ui.toast(self.ui.text("keys.pad_lost"))
        elif isinstance(event, Quit):
            self._save()
            self._running = False
        elif isinstance(event, Away):
            self.hide() if event.hidden else self._let_go()
        elif isinstance(event, RouteChanged):
            self._leave_for(Link(event.route))
        elif isinstance(event, StorageChanged):
            self._profile.refresh()
            self.ui.audio.apply_volume()
            self.scene.storage_changed()
        elif isinstance(event, FileChosen):
            self._chosen = event
        elif isinstance(event, StorageFragile):
            self.ui.toast(self.ui.text(f"device.warning_{self._host.device().storage_risk}"))
        else:
            self._keys.feed(event)

    def _open_pause(self) -> None:
        self._save()
        if self.scene.pausable and not self.pause.sheet:
            self.scene.handle(Cancel())
            self.pause.open()

    def _leave_for(self, exit: Exit) -> None:
        """For a link or a file, which can come at any moment."""
        self._save()
        if self.director.unsaved and self.scene.pausable:
            self._open_pause()
            self.pause.leave_for(exit)
        else:
            self.scene.exit = exit

    def _open_pack(self, pack: Pack, request: Request | Link) -> bool:
        try:
            director = Director(self._host, pack, self._profile)
            scene = director.open(request)
        except ContentError as error:
            self.scene.exit = None
            self.ui.toast(self._told(error))
            return False
        self._adopt(director)
        self._enter(scene)
        return True

    def _go(self, exit: Exit) -> None:
        self._save()
        if isinstance(exit, PackOpened):
            if self._open_pack(exit.pack, exit.start):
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
            self._enter(self.director.open(exit, self._seconds), at_once=isinstance(exit, Link | Title))
            if not isinstance(exit, Link):
                self._host.replace_route(self.director.journey.route)

    def _adopt(self, director: Director) -> None:
        self.director = director
        director.services.library.on_fault = self._report
        self.ui.stray_taps = self._stray_taps
        self._keys.lend(self.ui, director.services.library.words)
        self._host.speaker.use(director.pack.vfs)
        self.ui.audio.apply_volume()
        self._follow_text_size()
        self.pause = Pause(director, self._open_pause)
        self.pause.resize(self.viewport)
        self._follow_motion_setting()

    def _enter(self, scene: Scene, at_once: bool = True) -> None:
        self._resting.stir(self._host.now())
        self._stray_taps.change_scene()
        replacing = self._scene_shown
        self.scene, self.clock = scene, Clock(scene.tick_rate)
        self._seconds, self._scene_shown = 0.0, False
        self.pause.attend(scene)
        self.ui.cursor.attend(scene.own_keys, self.viewport.size)
        self._saved_outcome = None
        if scene.name == "title":
            self._host.replace_route("")
        if replacing:
            self._changeover.begin(
                None if self.ui.reduced_motion else self._host.screen(), self.ui.theme, at_once
            )
        scene.resize(self.viewport)
        self._timeline.restart(self._host.now())
        if scene.opens_paused:
            self.pause.open()

    def _save(self) -> None:
        self.director.save(self.scene, self._seconds)

    def _report(self, error: ContentError) -> None:
        """A picture that cannot be drawn is no reason to stop playing, nor to say so on every frame."""
        if str(error) not in self._reported:
            self._reported.add(str(error))
            self.ui.toast(self._told(error))

    def _told(self, error: ContentError) -> str:
        """The detail is for the file's maker, and in English. A translation puts a sentence before it."""
        return self.ui.text("app.fault", fault=error)

    def _follow_text_size(self) -> bool:
        """True if it has changed."""
        size = clamp(self._profile.settings.text_size, TEXT_SIZES[0], TEXT_SIZES[-1]) / 100
        if changed := size != self.ui.text_size:
            self.ui.set_text_size(size)
        return changed

    def _follow_motion_setting(self) -> None:
        chosen = self._profile.settings.reduced_motion
        self.ui.system_reduces_motion = self._host.prefers_reduced_motion()
        self.ui.reduced_motion = self.ui.system_reduces_motion if chosen is None else chosen

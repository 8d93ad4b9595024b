"""One pack's game: decides which scene follows which, and has the story or a journey saved."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from game.app.autosave import Autosave
from game.app.catalogue import open_scene, preload, simulation_for
from game.app.language import LanguageKeeper
from game.app.namesakes import told_apart
from game.campaign.flow import apply_outcome, next_request
from game.campaign.journey import Journey
from game.campaign.pack_history import PackHistory
from game.campaign.profile import Profile
from game.campaign.progress import Progress
from game.campaign.registry import scene_for
from game.campaign.requests import Departed, Ended, Exit, Outcome, Request, Story, Title, Walk
from game.campaign.saves import Checkpoint, SaveError, Saves
from game.content.editions import edition_of
from game.content.errors import ContentError
from game.content.late import NotArrived
from game.content.library import Library
from game.content.packs import Pack, own_pack
from game.host.base import Host
from game.services import Services
from game.stage import Scene
from game.ui.audio import Audio
from game.ui.kit import Kit


class Director:
    """`open` may fail, or have to wait for files, and can then be tried again."""

    def __init__(self, host: Host, pack: Pack, profile: Profile) -> None:
        pack = told_apart(pack, host.storage)
        self.pack, self._edition = pack, edition_of(pack.vfs)
        library = Library(pack.vfs)
        kit = Kit(library, Audio(host.speaker, profile), host.announce)
        saves = Saves(host.storage, f"pack-{pack.id}" if pack.id else "story")
        way_back = own_pack().name if pack.id and not pack.is_home else ""
        name = pack.name if pack.id else ""
        self.services = Services(
            library, kit, profile, saves, host, name, way_back, PackHistory(host.storage)
        )
        self.language = LanguageKeeper(host, self.services, names_window=pack.is_home or not pack.id)
        with suppress(NotArrived):  # The app's next update waits for it.
            self.language.follow()
        self.progress: Progress | None = None
        """The story as it would be saved now."""
        self._before_leg: Progress | None = None
        self._seconds_resumed = 0.0
        self._autosave: Autosave | None = None
        """None while a story is played from a page route, which leaves the saves alone."""
        self.journey: Journey | None = None
        """What is being played in place of the story, as it stood before this leg."""
        self._request: Request = Title()

    def open(self, exit: Exit, seconds: float = 0.0) -> Scene:
        """The scene that follows from how the last one, `seconds` long, ended."""
        if self.pack.keeps_progress and exit == Walk(map=self.pack.lone_map) and self.pack.lone_map:
            return self._visit_lone_map()
        if isinstance(exit, Story):
            return self._begin(exit)
        if isinstance(exit, Outcome) and self.journey:
            return self._travel(self.journey.after(exit, self._seconds_resumed + seconds))
        if isinstance(exit, Journey):
            return self._travel(exit)
        if isinstance(exit, Outcome):
            return self._continue(exit, seconds)
        assert isinstance(exit, Request)
        if not scene_for(exit).is_offered(self.pack.vfs):
            exit = Title(self.services.kit.text("app.bad_route", part="scene"))
        scene = self._open_scene(exit.assisted(self._assist))
        self._autosave = self.progress = self._before_leg = self.journey = None
        self.save(scene)
        return scene

    def preload(self, exit: Exit) -> Iterator[None]:
        """Steps that shorten the `open` of a story's next scene. Any fault is left for `open` to report."""
        with suppress(ContentError, SaveError):
            if isinstance(exit, Outcome) and self.journey:
                yield from preload(self.journey.after(exit, 0.0).request(), self.services.library)
                return
            if isinstance(exit, Story):
                save = None if exit.anew or exit.imported else self.services.saves.slot(exit.slot).save
                progress = save.progress if save else exit.imported
            elif isinstance(exit, Departed):
                progress = exit.progress
            elif isinstance(exit, Outcome) and self._before_leg:
                progress = apply_outcome(self._before_leg, exit, 0.0)
            else:
                return
            yield from preload(self._request_for(progress), self.services.library)

    def take_over(self, other: "Director") -> Scene:
        """Resume another director's scene, from files that have changed."""
        if other.journey:
            return self._travel(other.journey)
        self.progress, self._before_leg, request = other.progress, other._before_leg, other._request
        self._autosave = other._autosave and other._autosave.moved_to(self.services)
        if isinstance(request, Walk) and self.progress:
            request = replace(request, progress=self.progress)
        return self._open_scene(request)

    def save(self, scene: Scene | None = None, seconds: float = 0.0) -> None:
        """`seconds` is how long the scene has been open."""
        if scene and self.journey:
            self._save_journey(self.journey, scene, self._seconds_resumed + seconds)
            return
        checkpoint = None
        if scene and (progress := scene.progress()):
            self.progress = progress
        elif scene and self._before_leg:
            if outcome := _outcome_of(scene):
                self.progress = apply_outcome(self._before_leg, outcome, self._seconds_resumed + seconds)
            elif self.progress is self._before_leg and (state := scene.checkpoint()):
                checkpoint = Checkpoint(self._edition, state, self._seconds_resumed + seconds)
        if self._autosave and self.progress:
            self._autosave.write(self.progress, checkpoint)

    def prove(self, progress: Progress) -> None:
        """Raise `ContentError` unless this game can play every leg of the story, and the walk after them."""
        for done in range(len(progress.itinerary) + 1):
            request = self._request_for(replace(progress, itinerary=progress.itinerary[done:]))
            simulation_for(request, self.services.library)

    @property
    def unsaved(self) -> bool:
        """Whether leaving would lose a story that was meant to be kept."""
        return self._autosave is not None and not self._autosave.holds(self.progress)

    @property
    def _assist(self) -> bool:
        return self.services.profile.settings.assist

    def _visit_lone_map(self) -> Scene:
        latest = self.services.saves.latest()
        try:
            return self._begin(Story(latest.number if latest else 1))
        except ContentError as error:
            if not latest:
                raise
            return self.open(Title(self.services.kit.text("app.fault", fault=error)))

    def _begin(self, story: Story) -> Scene:
        saves = self.services.saves
        saves.claim(story.slot)
        save = None if story.anew or story.imported else saves.slot(story.slot).save
        scene = self._open_story(save.progress if save else story.imported, save.checkpoint if save else None)
        if not save:
            with suppress(SaveError):  # The first save is about to fail too, and will say so.
                saves.set_aside(story.slot)
        self._autosave, self.journey = Autosave(self.services, story.slot, save), None
        self.save(scene)
        return scene

    def _continue(self, outcome: Outcome, seconds: float) -> Scene:
        if isinstance(outcome, Departed):
            self.progress = outcome.progress
        elif self._before_leg:
            self.progress = apply_outcome(self._before_leg, outcome, self._seconds_resumed + seconds)
        else:
            return self.open(Title())
        self.save()
        if isinstance(outcome, Ended):
            return self.open(Title())
        scene = self._open_story(self.progress)
        self.save(scene)
        return scene

    def _travel(self, journey: Journey) -> Scene:
        scene = self._resume(journey.request().assisted(self._assist), journey.checkpoint)
        self._autosave = self.progress = self._before_leg = None
        self.journey = None if journey.over else journey
        journey.save(journey.checkpoint)
        return scene

    def _save_journey(self, journey: Journey, scene: Scene, seconds: float) -> None:
        if outcome := _outcome_of(scene):
            journey.after(outcome, seconds).save()
        else:
            state = scene.checkpoint()
            journey.save(Checkpoint(self._edition, state, seconds) if state else None)

    def _open_story(self, progress: Progress | None, checkpoint: Checkpoint | None = None) -> Scene:
        scene = self._resume(self._request_for(progress), checkpoint)
        self.progress = progress
        self._before_leg = progress if progress and progress.itinerary else None
        return scene

    def _resume(self, request: Request, checkpoint: Checkpoint | None) -> Scene:
        scene, seconds = self._open_scene(request), 0.0
        if checkpoint and checkpoint.edition == self._edition:
            try:
                scene.resume(checkpoint.state)
                seconds = checkpoint.seconds
            except ValueError:
                scene = self._open_scene(request)
        self._seconds_resumed = seconds
        return scene

    def _request_for(self, progress: Progress | None) -> Request:
        request = next_request(progress, self._assist) if progress else Walk(assist=self._assist)
        return replace(request, map=self.pack.lone_map) if isinstance(request, Walk) else request

    def _open_scene(self, request: Request) -> Scene:
        self.services.library.forget_unused()
        scene = open_scene(request, self.services)
        # Again, or what only the last scene used would stay for the whole of this one.
        self.services.library.forget_unused()
        self._request = request
        return scene


def _outcome_of(scene: Scene) -> Outcome | None:
    return next((each for each in (scene.exit, scene.outcome) if isinstance(each, Outcome)), None)

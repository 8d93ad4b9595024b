"""One pack's game: opens each part of the journey that is being played, and has it saved."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from game.app.language import LanguageKeeper
from game.app.namesakes import told_apart
from game.campaign.exits import Exit, Link, Outcome, Request, Title
from game.campaign.journey import Alone, Checkpoint, Journey
from game.campaign.profile import Profile
from game.campaign.route import RouteError
from game.campaign.store import SaveError
from game.content.packs import Pack
from game.files.editions import at_edition, edition_of, has_edition
from game.files.errors import ContentError
from game.files.late import REST, NotArrived, may_wait, require_code
from game.files.vfs import Vfs
from game.host.base import Host
from game.plugins import game_of
from game.services import Services
from game.stage import Scene
from game.ui.audio import Audio


class Director:
    """`open` may fail, or have to wait for files, and can then be tried again."""

    def __init__(self, host: Host, pack: Pack, profile: Profile) -> None:
        self.pack = pack = told_apart(pack, host.storage)
        self.services = Services.of(pack, host.storage, host, profile, Audio(host.speaker, profile))
        self.language = LanguageKeeper(host, self.services, names_window=pack.is_home or not pack.id)
        with suppress(NotArrived):  # The app's next update waits for it.
            self.language.follow()
        self.journey: Journey = Alone(Title())
        """As it stood when this part was opened."""
        self.standing: Journey = self.journey
        """As it would be saved now."""
        self._kept: Journey | None = None
        self._seconds_resumed = 0.0
        self._trouble = ""

    @property
    def unsaved(self) -> bool:
        """Whether leaving would lose what was meant to be kept."""
        return self._trouble not in ("", *self.standing.kept_despite)

    @may_wait()
    def open(self, exit: Exit, seconds: float = 0.0) -> Scene:
        """The scene that follows from how the last one, `seconds` long, ended."""
        journey, library = self._following(exit, seconds), self.services.library
        before = library.vfs
        try:
            library.turn_to(self._files_of(journey.edition))
            if not isinstance(request := journey.request(library), Title):
                require_code(REST)
            scene = self._resumed(request, journey.checkpoint)
        except (ContentError, NotArrived):
            library.turn_to(before)
            raise
        if not isinstance(exit, Outcome):
            self._kept, self._trouble = None, ""
        self.journey = journey
        self.save(scene)
        return scene

    def preload(self, exit: Exit) -> Iterator[None]:
        """Steps that shorten the `open` of a journey's next part. Any fault is left for `open` to report."""
        if isinstance(exit, Outcome | Journey | Request):
            with suppress(ContentError):
                library = self.services.library
                request = self._following(exit, 0.0).request(library)
                yield from game_of(library).plugin_for(request).preload(request, library)

    def save(self, scene: Scene, seconds: float = 0.0) -> None:
        """`seconds` is how long the scene has been open."""
        journey, library, ui = self.journey, self.services.library, self.services.ui
        seconds += self._seconds_resumed
        if journey.is_kept and (outcome := scene.standing()):
            journey = journey.after(outcome, seconds, library)
        elif journey.is_kept:
            state = scene.checkpoint()
            checkpoint = Checkpoint(edition_of(library.vfs), state, seconds) if state else None
            journey = replace(journey, checkpoint=checkpoint)
        self.standing = journey
        if journey == self._kept:
            return
        try:
            for news in journey.keep(library, self.services.shell.today()):
                ui.toast(news)
            self._kept, self._trouble = journey, ""
        except SaveError as error:
            if error.trouble != self._trouble:
                ui.toast(ui.text(journey.notices[error.trouble]))
            self._kept, self._trouble = None, error.trouble

    def _following(self, exit: Exit, seconds: float) -> Journey:
        game = game_of(self.services.library)
        match exit:
            case Outcome():
                return self.journey.after(exit, self._seconds_resumed + seconds, self.services.library)
            case Request():
                return game.journey(exit, self.services)
            case Link(route):
                try:
                    return game.journey(game.route_request(route), self.services)
                except RouteError as error:
                    return Alone(Title(self.services.ui.text("app.bad_route", part=error)))
        assert isinstance(exit, Journey)
        return exit

    def _files_of(self, edition: int | None) -> Vfs:
        """A site may lack an earlier edition. What was under way is then tried on today's data."""
        own, present = self.pack.vfs, self.services.library.vfs
        if not (edition and edition < edition_of(own) and has_edition(own, edition)):
            return own
        return present if edition == edition_of(present) else at_edition(own, edition)

    def _resumed(self, request: Request, checkpoint: Checkpoint | None) -> Scene:
        scene, seconds = self._opened(request), 0.0
        if checkpoint:
            try:
                scene.resume(checkpoint.state)
                seconds = checkpoint.seconds
            except ValueError:
                scene = self._opened(request)
        self._seconds_resumed = seconds
        return scene

    def _opened(self, request: Request) -> Scene:
        self.services.library.cache.forget_unused()
        plugin = game_of(self.services.library).plugin_for(request)
        scene = plugin.open(request.assisted(self.services.profile.settings.assist), self.services)
        # Again, or what only the last scene used would stay for the whole of this one.
        self.services.library.cache.forget_unused()
        return scene

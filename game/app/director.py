"""One pack's game: decides which scene follows which, and keeps the story saved."""

from dataclasses import replace

from game.app.catalogue import open_scene
from game.campaign.flow import apply_outcome, next_request
from game.campaign.profile import Profile
from game.campaign.progress import Progress
from game.campaign.requests import Departed, Ended, Exit, Outcome, Request, Story, Title, Walk
from game.campaign.saves import SaveError, Saves
from game.content.library import Library
from game.content.packs import Pack
from game.host.base import Host
from game.stage import Scene, Services
from game.ui.audio import Audio
from game.ui.kit import Kit


class Director:
    def __init__(self, host: Host, pack: Pack, profile: Profile) -> None:
        self.pack = pack
        library = Library(pack.vfs)
        kit = Kit(library, Audio(host.speaker, profile), host.announce)
        saves = Saves(host.storage, f"pack-{pack.id}" if pack.id else "story")
        self.services = Services(library, kit, profile, saves, host, pack.name if pack.id else "")
        self.progress: Progress | None = None
        self._slot: int | None = None
        """None while a story is played from a page route, which leaves the saves alone."""
        self._request: Request = Title()
        self._saved: Progress | None = None
        self._told = ""

    def open(self, exit: Exit, seconds: float = 0.0) -> Scene:
        """The scene that follows from how the last one, `seconds` long, ended."""
        if isinstance(exit, Story):
            request = self._begin(exit)
        elif isinstance(exit, Outcome):
            request = self._continue(exit, seconds)
        else:
            assert isinstance(exit, Request)
            request = self._set_story_aside(exit)
        self.services.library.forget_unused()
        scene = open_scene(request, self.services)
        self._request = request
        self.save(scene)
        return scene

    def take_over(self, other: "Director") -> Scene:
        """Resume another director's scene, from files that have changed."""
        self.progress, self._slot, self._request = other.progress, other._slot, other._request
        self._saved = other._saved
        if self._slot:
            self.services.saves.claim(self._slot)
        if isinstance(self._request, Walk) and self.progress:
            self._request = replace(self._request, progress=self.progress)
        return open_scene(self._request, self.services)

    def save(self, scene: Scene | None = None) -> None:
        if scene and (progress := scene.progress()):
            self.progress = progress
        if self._slot is None or self.progress is None or self.progress == self._saved:
            return
        try:
            self.services.saves.write(self._slot, self.progress)
            self._saved, self._told = self.progress, ""
        except SaveError as error:
            if error.trouble != self._told:
                self._told, kit = error.trouble, self.services.kit
                kit.toast(kit.text(f"app.unsaved_{error.trouble}", cause=error.cause))

    @property
    def unsaved(self) -> bool:
        """Whether leaving would lose a story that was meant to be kept."""
        return self._slot is not None and self.progress != self._saved

    @property
    def _assist(self) -> bool:
        return self.services.profile.settings.assist

    def _begin(self, story: Story) -> Request:
        saves = self.services.saves
        saves.claim(story.slot)
        save = None if story.anew else saves.slot(story.slot).save
        self._slot, self._saved, self._told = story.slot, save.progress if save else None, ""
        self.progress = story.imported or self._saved
        return next_request(self.progress, self._assist) if self.progress else Walk(assist=self._assist)

    def _continue(self, outcome: Outcome, seconds: float) -> Request:
        if isinstance(outcome, Departed):
            self.progress = outcome.progress
        elif self.progress and self.progress.itinerary:
            self.progress = apply_outcome(self.progress, outcome, seconds)
        else:
            return self._set_story_aside(Title())
        self.save()
        if isinstance(outcome, Ended):
            return self._set_story_aside(Title())
        return next_request(self.progress, self._assist)

    def _set_story_aside(self, request: Request) -> Request:
        self._slot = self.progress = None
        return request.assisted(self._assist)

"""Keeps the game in the language that the player has chosen, or else that their device asks for."""

from game.content.cover import page_words
from game.content.errors import ContentError
from game.content.languages import ENGLISH, FOLDER, SPARE_GLYPHS, best_language, files_of, languages
from game.content.translation import Translation, Typeface, read_translation
from game.host.base import Host
from game.services import Services
from game.ui.glyphs import OUTLINE_FONTS


class LanguageKeeper:
    def __init__(self, host: Host, services: Services, names_window: bool) -> None:
        """A pack that is only visiting leaves the window's title alone."""
        self._host, self._names_window = host, names_window
        self._library, self._kit, self._profile = services.library, services.kit, services.profile
        self._followed: str | None = None

    def follow(self) -> bool:
        """True if the language has changed. After `NotArrived`, the next call tries again."""
        chosen, before = self._profile.settings.language, self._library.language
        if chosen == self._followed:
            return False
        tag = best_language([chosen, *self._host.languages()], languages(self._library.vfs))
        if tag != before:
            self._load(tag, was_chosen=tag == chosen)
        if tag != self._library.language:
            self.give_up()
            return False
        self._followed = chosen
        self._tell_host()
        return self._library.language != before

    def give_up(self) -> None:
        """Stay in the present language. A choice just made is undone, so that it can be made again."""
        if self._followed not in (None, self._profile.settings.language):
            self._profile.change(language=self._followed)
        self._followed = self._profile.settings.language
        self._tell_host()

    def use(self, translation: Translation) -> None:
        self._library.translation = translation
        self._kit.change_language()

    def _load(self, tag: str, was_chosen: bool) -> None:
        before = self._library.translation
        try:
            translation = read_translation(self._library.vfs, tag)
            translation.typefaces = [] if tag == ENGLISH else self._typefaces(tag)
        except ContentError as fault:
            self._kit.toast(self._kit.text("app.fault", fault=fault))
            return
        self.use(translation)
        # Nobody could find their way back through a menu of empty boxes.
        if self._kit.font.missing(self._kit.text("settings.title")):
            self.use(before)
            if was_chosen:
                self._kit.toast(self._kit.text("language.no_font"))

    def _typefaces(self, tag: str) -> list[Typeface]:
        vfs = self._library.vfs
        names = files_of(vfs, tag, OUTLINE_FONTS)
        if len(vfs.mounts) > 1:
            names += vfs.list(f"{FOLDER}/{SPARE_GLYPHS}{tag}", OUTLINE_FONTS[0])
        found = [Typeface(name, vfs.real_path(name)) for name in names]
        fetched = "" if found else self._host.find_typeface(tag)
        return [Typeface(fetched, fetched)] if fetched else found

    def _tell_host(self) -> None:
        name = self._library.game_name if self._names_window else ""
        self._host.show_language(self._library.language, name, page_words(self._library))

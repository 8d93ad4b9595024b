"""Keeps the game in the language that the player has chosen, or else that their device asks for."""

import re

from game.content.cover import page_words
from game.content.languages import ENGLISH, FOLDER, SPARE_GLYPHS, best_language, files_of, languages
from game.content.translation import Translation, Typeface, read_translation
from game.files.errors import ContentError
from game.files.late import may_wait
from game.host.base import Host
from game.services import Services
from game.ui.glyphs import OUTLINE_FONTS

LENDERS = ("zh-Hans", "ja")
CHINESE_OR_JAPANESE = re.compile("[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff5e]")


class LanguageKeeper:
    def __init__(self, host: Host, services: Services, names_window: bool) -> None:
        """A pack that is only visiting leaves the window's title alone."""
        self._host, self._names_window = host, names_window
        self._library, self._ui, self._profile = services.library, services.ui, services.profile
        self._followed: str | None = None
        self._lenders = list(LENDERS)

    @may_wait()
    def follow(self) -> bool:
        """True if the language or its type has changed. After `NotArrived`, the next call tries again."""
        asked, before = self._ui.asked_language, self._library.words.language
        chosen = self._profile.settings.language if asked is None else asked
        if chosen == self._followed:
            self._ui.asked_language = None
            return self._borrow_type()
        tag = best_language([chosen, *self._host.languages()], languages(self._library.vfs))
        if tag != before:
            self._load(tag, was_chosen=tag == chosen)
        if tag == self._library.words.language and asked is not None:
            self._profile.change(language=asked)
        self._settle()
        return self._library.words.language != before

    def give_up(self) -> None:
        """Stay in the present language and type. A choice that never loaded was never stored."""
        self._lenders = [] if self._lacks_type() else self._lenders
        self._settle()

    def _settle(self) -> None:
        self._ui.asked_language, self._followed = None, self._profile.settings.language
        self._tell_host()

    def _lacks_type(self) -> bool:
        return any(map(CHINESE_OR_JAPANESE.match, self._ui.font.lacking))

    def _borrow_type(self) -> bool:
        """For words that are in another language than the player's, such as the name of a pack."""
        if not (self._lenders and self._lacks_type()):
            return False
        translation = self._library.words.translation
        translation.typefaces = [*translation.typefaces, *self._typefaces(self._lenders[0], spare=True)]
        del self._lenders[0]
        self._ui.change_language()
        return True

    def use(self, translation: Translation) -> None:
        self._library.words.translation = translation
        self._lenders = sorted(LENDERS, key=lambda tag: tag != translation.tag)
        self._ui.change_language()

    def _load(self, tag: str, was_chosen: bool) -> None:
        before = self._library.words.translation
        try:
            translation = read_translation(self._library.vfs, tag)
            translation.typefaces = (
                [] if tag == ENGLISH else self._typefaces(tag, spare=len(self._library.vfs.mounts) > 1)
            )
        except ContentError as fault:
            self._ui.toast(self._ui.text("app.fault", fault=fault))
            return
        self.use(translation)
        # Nobody could find their way back through a menu of empty boxes.
        if self._ui.font.missing(self._ui.text("settings.title")):
            self.use(before)
            if was_chosen:
                self._ui.toast(self._ui.text("language.no_font"))
        elif self._followed is not None:
            self._ui.notices.clear()  # Some hold words that cannot be said again in the new language.

    def _typefaces(self, tag: str, spare: bool) -> list[Typeface]:
        vfs = self._library.vfs
        names = files_of(vfs, tag, OUTLINE_FONTS)
        if spare:
            names += vfs.list(f"{FOLDER}/{SPARE_GLYPHS}{tag}", OUTLINE_FONTS[0])
        found = [Typeface(name, vfs.real_path(name)) for name in names]
        fetched = "" if found else self._host.find_typeface(tag)
        return [Typeface(fetched, fetched)] if fetched else found

    def _tell_host(self) -> None:
        name = self._library.game_name if self._names_window else ""
        self._host.show_language(self._library.words.language, name, page_words(self._library))

"""Where glyphs come from: the theme's font, the bitmap font, any TrueType font in fonts/, the language's.

A glyph is a stencil: INK on CLEAR, one line high.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

import pygame

from game.content.library import Library
from game.content.translation import Typeface
from game.core.palette import Colour
from game.files.errors import ContentError
from game.files.memo import memoised
from game.files.vfs import Vfs
from game.formats.bmfont import BitmapFont, Glyph, read_bmfont
from game.formats.images import KEY
from game.ui.writing import is_wide

DESCRIPTION = "fonts/body.fnt"
PAGE = "fonts/body.png"
OUTLINE_FONTS = (".ttf", ".otf", ".ttc", ".otc")
FALLBACK_POINTS = 16
PIXEL_SIZE = re.compile(r"(?<!\d)([89]|1\d|20)px[^/\\]*$")
"""A pixel font is crisp at one size, which its file's name gives, as in `fusion-pixel-12px.ttf`."""
LANGUAGE_NAMES = "fonts/names.txt"
WIDE_PUNCTUATION = "…—“”‘’·"
"""Chinese and Japanese share these with English, but draw them in their own way."""
BOX = "□"
UNASSIGNED = "\uffff"
INK = (255, 255, 255)
CLEAR = KEY


class Glyphs:
    def __init__(self, library: Library) -> None:
        self._library = library
        vfs = library.vfs
        self._bitmap = memoised(
            vfs, "font", DESCRIPTION, lambda vfs: read_bmfont(vfs.read(DESCRIPTION), DESCRIPTION)
        )
        self.line_height = self._bitmap.line_height
        self.lacking: set[str] = set()
        """The characters met so far that are drawn as a box."""
        numbers = sorted({glyph.page for glyph in self._bitmap.glyphs.values()})
        self._pages = {number: _page(library, self._bitmap, number) for number in numbers}
        self._own = {
            character: self._cut(character, glyph) for character, glyph in self._bitmap.glyphs.items()
        }
        self._own.pop("\xad", None)  # Fonts give the soft hyphen a picture, for the end of a line.
        self._own.setdefault(" ", filled((self.line_height // 4, self.line_height), CLEAR))
        theme = library.theme
        self._body = (
            self._opened([Typeface(theme.font, vfs.real_path(theme.font))], theme.font_size)
            if theme.font
            else []
        )
        self._box = self._own.get(BOX, self._own.get("?", filled((8, self.line_height), INK)))
        self.change_language()

    def change_language(self) -> None:
        self._made = {} if self._body else dict(self._own)
        self.lacking.clear()
        self._language_fonts = self._opened(self._library.words.translation.typefaces)
        if self._library.words.language.partition("-")[0] in ("zh", "ja"):
            for character in WIDE_PUNCTUATION:
                if glyph := self._first_of(self._language_fonts, character):
                    self._made[character] = glyph

    def of(self, character: str) -> pygame.Surface:
        glyph = self._made.get(character)
        if glyph is None:
            glyph = self._found(character)
            if glyph is None:
                self.lacking.add(character)
                glyph = self._box
            self._made[character] = glyph
        return glyph

    def _found(self, character: str) -> pygame.Surface | None:
        category = unicodedata.category(character)
        is_drawn = character.isprintable() and not is_invisible(character)
        if glyph := (is_drawn and self._first_of(self._body, character)) or self._own.get(character):
            return glyph
        if is_invisible(character):
            return pygame.Surface((0, self.line_height))
        if category.startswith("Z") or character == "\t":
            return self.of(" ")
        if category in ("Cc", "Cs"):
            return None
        if glyph := self._first_of(self._fallbacks, character):
            return glyph
        glyph = self._first_of(self._language_fonts, character)
        return _thickened(glyph) if glyph and is_wide(character) else glyph or self._of_a_name(character)

    def _first_of(self, fonts: Iterable[pygame.font.Font], character: str) -> pygame.Surface | None:
        borrowed = (self._borrowed(font, character) for font in fonts)
        return next((glyph for glyph in borrowed if glyph is not None), None)

    def _of_a_name(self, character: str) -> pygame.Surface | None:
        """From the rows of `#` and `.` that stand under the character."""
        drawings = b"".join(self._library.vfs.versions(LANGUAGE_NAMES)).decode(errors="replace")
        match = re.search(rf"^{re.escape(character)}((?:\r?\n[#.]+)+)", drawings, re.MULTILINE)
        if match is None:
            return None
        rows = match[1].split()
        glyph = filled((len(rows[0]) + 1, self.line_height), CLEAR)
        for y, row in enumerate(rows, self._bitmap.baseline + 1 - len(rows)):
            for x in (x for x, mark in enumerate(row) if mark == "#"):
                glyph.set_at((x, y), INK)
        return glyph

    def _borrowed(self, font: pygame.font.Font, character: str) -> pygame.Surface | None:
        try:
            if font.size(character)[0] == 0:
                return pygame.Surface((0, self.line_height)) if unicodedata.combining(character) else None
            drawn = font.render(character, False, INK, CLEAR)
            # A font draws the same placeholder for everything it lacks.
            if font.size(UNASSIGNED)[0] and _pixels(drawn) == _pixels(
                font.render(UNASSIGNED, False, INK, CLEAR)
            ):
                return None
        except pygame.error:
            return None
        glyph = filled((drawn.width, self.line_height), CLEAR)
        glyph.blit(drawn, (0, self._bitmap.baseline - font.get_ascent()))
        return glyph

    @cached_property
    def _fallbacks(self) -> list[pygame.font.Font]:
        vfs = self._library.vfs
        paths = [path for path in vfs.list("fonts") if path.lower().endswith(OUTLINE_FONTS)]
        return self._opened(Typeface(path, vfs.real_path(path)) for path in paths)

    def _opened(self, typefaces: Iterable[Typeface], pixels: int = 0) -> list[pygame.font.Font]:
        fonts = []
        for typeface in typefaces:
            try:
                fonts.append(_open(*typeface, pixels))
            except ContentError as fault:
                self._library.report(fault)
        return fonts

    def _cut(self, character: str, glyph: Glyph) -> pygame.Surface:
        page = self._pages[glyph.page]
        if all(glyph.area[2:]) and not page.get_rect().colliderect(glyph.area):
            cause = f"lies outside its {page.width}x{page.height} page"
            raise ContentError(DESCRIPTION, cause, f"char {ord(character)}", "Export it with its image")
        surface = filled((glyph.advance, self.line_height), CLEAR)
        surface.blit(page, glyph.offset, glyph.area)
        return surface


def _thickened(glyph: pygame.Surface) -> pygame.Surface:
    """Upright strokes as heavy as the Latin ones, except where that would close the gap to the next."""
    thick = filled((glyph.width + 1, glyph.height), CLEAR)
    ink = pygame.mask.from_threshold(glyph, INK, (1, 1, 1, 255))
    beside = pygame.Mask(thick.size)
    beside.draw(ink, (1, 0))
    beside.erase(ink, (-1, 0))
    beside.draw(ink, (0, 0))
    return beside.to_surface(thick, setcolor=INK, unsetcolor=CLEAR)


def is_invisible(character: str) -> bool:
    """Joiners, marks of direction, soft hyphens and variation selectors, which come with pasted text."""
    selects = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return selects or character in "\r\u034f" or unicodedata.category(character) == "Cf"


def open_font(library: Library, path: str) -> pygame.font.Font:
    return _open(path, library.vfs.real_path(path))


def _open(path: str, on_disk: str, pixels: int = 0) -> pygame.font.Font:
    pygame.font.init()
    size = PIXEL_SIZE.search(path.lower())
    try:
        font = pygame.font.Font(on_disk, pixels or (int(size[1]) if size else FALLBACK_POINTS))
        height = max(font.size(BOX)[1], font.get_height())
    except (pygame.error, OSError):
        raise ContentError(
            path, "is not a TrueType or OpenType font", remedy="Replace or remove it"
        ) from None
    if height > 4 * FALLBACK_POINTS:
        cause = f"is a font of {height} px pictures, such as colour emoji, and cannot be drawn as text"
        raise ContentError(path, cause, remedy="Use a one-colour outline font")
    return font


def filled(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    surface = pygame.Surface(size)
    surface.fill(colour)
    return surface


def page_path(vfs: Vfs, font: BitmapFont, number: int) -> str:
    try:
        return vfs.resolve(font.pages.get(number) or f"page {number}", DESCRIPTION, f"page {number}")
    except ContentError:
        # Exports are often renamed to body.fnt and body.png with the old name left inside.
        if number or len(vfs.versions(PAGE)) < len(vfs.versions(DESCRIPTION)):
            raise
        return PAGE


def _page(library: Library, font: BitmapFont, number: int) -> pygame.Surface:
    return _stencil(library.pictures.pixels(page_path(library.vfs, font, number)))


def _stencil(page: pygame.Surface) -> pygame.Surface:
    ink = pygame.mask.from_surface(page)
    if ink.count() == page.width * page.height:
        # With no transparency, the ink is whatever differs from the commonest shade, black or white.
        ground = "black" if sum(pygame.transform.average_color(page)[:3]) < 384 else "white"
        ink = pygame.mask.from_threshold(page, ground, (128, 128, 128, 255))
        ink.invert()
    return ink.to_surface(pygame.Surface(page.size), setcolor=INK, unsetcolor=CLEAR)


def _pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")

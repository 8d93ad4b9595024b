"""Text: the game's pixel font, with a pack's TrueType font filling in any glyphs it lacks."""

import unicodedata
from collections import OrderedDict

import pygame

from game.content.errors import ContentError
from game.content.images import KEY
from game.content.library import Library
from game.core.palette import Colour

DESCRIPTION = "fonts/body.fnt"
PAGE = "fonts/body.png"
CACHE_SIZE = 400
FALLBACK_POINTS = 16
BOX = "□"
UNASSIGNED = "\uffff"
INK = (255, 255, 255)
CLEAR = KEY
AROUND = ((0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2))


class Font:
    """Measures, wraps and renders text. Glyphs are kept as stencils: INK on CLEAR, one line high."""

    def __init__(self, library: Library) -> None:
        self.line_height = 0
        self.rendered = 0
        self._baseline = 0
        self._vfs = library.vfs
        self._glyphs: dict[str, pygame.Surface] = {}
        self._lacking: set[str] = set()
        self._fallbacks: list[pygame.font.Font] | None = None
        self._cache: OrderedDict[tuple[str, Colour, int, Colour | None], pygame.Surface] = OrderedDict()
        self._read_description(_stencil(library.pixels(PAGE)))

    def width(self, text: str, scale: int = 1) -> int:
        return sum(self._glyph(character).width for character in _composed(text)) * scale

    def wrap(self, text: str, width: int, scale: int = 1) -> list[str]:
        """Lines no wider than `width`, broken at spaces and newlines, or anywhere if a word cannot fit."""
        lines = []
        for paragraph in _composed(text).split("\n"):
            line = ""
            for piece in self._pieces(paragraph, width, scale):
                if line and self.width((line + piece).rstrip(" "), scale) > width:
                    lines.append(line.rstrip(" "))
                    line = ""
                line += piece
            lines.append(line.rstrip(" "))
        return lines

    def render(
        self, text: str, colour: Colour, scale: int = 1, outline: Colour | None = None
    ) -> pygame.Surface:
        """One line as a shared, colour-keyed surface. An outline adds `scale` pixels on every side."""
        key = (text, colour, scale, outline)
        surface = self._cache.get(key)
        if surface is None:
            self.rendered += 1
            surface = self._cache[key] = self._paint(text, colour, scale, outline)
            if len(self._cache) > CACHE_SIZE:
                self._cache.popitem(last=False)
        else:
            self._cache.move_to_end(key)
        return surface

    def missing(self, text: str) -> list[str]:
        """The characters of `text` that would be drawn as a box, each once."""
        characters = [character for character in dict.fromkeys(_composed(text)) if character != "\n"]
        for character in characters:
            self._glyph(character)
        return [character for character in characters if character in self._lacking]

    def _pieces(self, paragraph: str, width: int, scale: int) -> list[str]:
        """Runs that stay together on a line, each with its trailing spaces."""
        words = [""]
        for previous, character in zip(" " + paragraph, paragraph, strict=False):
            if character != " " and _may_break(previous, character):
                words.append("")
            words[-1] += character
        pieces: list[str] = []
        for word in words:
            pieces += word if self.width(word.rstrip(" "), scale) > width else [word]
        return pieces

    def _paint(self, text: str, colour: Colour, scale: int, outline: Colour | None) -> pygame.Surface:
        stencil = _filled((max(1, self.width(text)), self.line_height), CLEAR)
        x = 0
        for character in _composed(text):
            glyph = self._glyph(character)
            stencil.blit(glyph, (x, 0))
            x += glyph.width
        stencil.set_colorkey(INK)
        surface = _tinted(stencil, colour)
        if outline is not None:
            face, edge = surface, _tinted(stencil, outline)
            surface = _filled((face.width + 2, face.height + 2), CLEAR)
            for offset in AROUND:
                surface.blit(edge, offset)
            surface.blit(face, (1, 1))
        if scale != 1:
            surface = pygame.transform.scale(surface, (surface.width * scale, surface.height * scale))
        surface.set_colorkey(CLEAR, pygame.RLEACCEL)
        return surface

    def _glyph(self, character: str) -> pygame.Surface:
        glyph = self._glyphs.get(character)
        if glyph is None:
            glyph = self._borrowed(character)
            if glyph is None:
                self._lacking.add(character)
                glyph = self._glyphs[BOX]
            self._glyphs[character] = glyph
        return glyph

    def _borrowed(self, character: str) -> pygame.Surface | None:
        if unicodedata.category(character).startswith("C"):
            return None
        for fallback in self._fallback_fonts():
            if fallback.size(character)[0] == 0:
                return pygame.Surface((0, self.line_height))
            drawn = fallback.render(character, False, INK, CLEAR)
            # A font draws the same placeholder for everything it lacks.
            placeholder = (
                fallback.render(UNASSIGNED, False, INK, CLEAR) if fallback.size(UNASSIGNED)[0] else None
            )
            if placeholder is None or _pixels(drawn) != _pixels(placeholder):
                glyph = _filled((drawn.width, self.line_height), CLEAR)
                glyph.blit(drawn, (0, self._baseline - fallback.get_ascent()))
                return glyph
        return None

    def _fallback_fonts(self) -> list[pygame.font.Font]:
        if self._fallbacks is None:
            paths = [path for path in self._vfs.list("fonts") if path.lower().endswith((".ttf", ".otf"))]
            self._fallbacks = [self._open(path) for path in paths]
        return self._fallbacks

    def _open(self, path: str) -> pygame.font.Font:
        pygame.font.init()
        try:
            font = pygame.font.Font(self._vfs.real_path(path), FALLBACK_POINTS)
            font.size(BOX)
        except (pygame.error, OSError) as error:
            raise ContentError(path, f"is not a TrueType or OpenType font ({error})") from error
        return font

    def _read_description(self, page: pygame.Surface) -> None:
        for number, line in enumerate(self._vfs.read(DESCRIPTION).decode(errors="replace").splitlines(), 1):
            tag, _, rest = line.partition(" ")
            if tag not in ("common", "char"):
                continue
            try:
                fields = {name: int(value) for name, value in (pair.split("=") for pair in rest.split())}
                if tag == "common":
                    self.line_height, self._baseline = fields["lineHeight"], fields["base"]
                else:
                    self._glyphs[chr(fields["id"])] = self._cut(page, fields)
            except (KeyError, ValueError, OverflowError, pygame.error) as error:
                cause = f"is not a BMFont `{tag}` line ({error})"
                raise ContentError(DESCRIPTION, cause, f"line {number}") from error
        if self.line_height <= 0:
            raise ContentError(
                DESCRIPTION, "gives no line height", remedy="Export it in BMFont's text format"
            )
        self._glyphs.setdefault(BOX, self._glyphs.get("?", _filled((8, self.line_height), INK)))

    def _cut(self, page: pygame.Surface, fields: dict[str, int]) -> pygame.Surface:
        glyph = _filled((fields["xadvance"], self.line_height), CLEAR)
        area = (fields["x"], fields["y"], fields["width"], fields["height"])
        glyph.blit(page, (fields["xoffset"], fields["yoffset"]), area)
        return glyph


def _composed(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _may_break(before: str, after: str) -> bool:
    """After a space, or within a script written without spaces, but never before its punctuation."""
    if before == " ":
        return True
    if before.isascii() and after.isascii():
        return False
    wide = "W" in (unicodedata.east_asian_width(before), unicodedata.east_asian_width(after))
    return wide and unicodedata.category(after) not in ("Po", "Pe") and unicodedata.category(before) != "Ps"


def _filled(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    surface = pygame.Surface(size)
    surface.fill(colour)
    return surface


def _stencil(page: pygame.Surface) -> pygame.Surface:
    ink = pygame.mask.from_surface(page)
    return ink.to_surface(pygame.Surface(page.size), setcolor=INK, unsetcolor=CLEAR)


def _tinted(stencil: pygame.Surface, colour: Colour) -> pygame.Surface:
    surface = _filled(stencil.size, colour)
    surface.blit(stencil, (0, 0))
    surface.set_colorkey(CLEAR)
    return surface


def _pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")

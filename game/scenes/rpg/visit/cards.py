"""An offer as a card: what it does, what it costs, and what it combines with."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import Colour, mix
from game.scenes.rpg.request import Bond, Note
from game.ui.interface import Interface
from game.ui.skin import BAD, FAINT, HEADING, OUTLINE, TEXT
from game.ui.widgets import GAP, LIP, PADDING, Button, Text, stack

NARROWEST, WIDEST_UPRIGHT = 208, 250
"""Three stand side by side where there is room. A wider one lies down, with its emblem at the left."""
LEAST_FOR_LARGE = 300
RIM, PIP = 4, 20
HALO = ((9, 0.18), (6, 0.28), (3, 0.4))
"""How far each ring stands out from the emblem, and its share of the card's colour."""


class OfferCard(Button):
    def __init__(
        self,
        library: Library,
        about: Note,
        bond: Bond,
        take: Callable[[], object],
        tallest: Callable[[], int],
    ) -> None:
        text, icon = library.text, library.pictures.icon
        super().__init__(text(about.text), take, note=text(about.note), sound="rpg_item")
        self._small, self._tallest = icon(about.icon), tallest
        self._brevity = 0
        self._large = pygame.transform.scale_by(self._small, 2)
        self._colour = _rim_colour(self._small)
        shrunk = partial(pygame.transform.scale, size=(PIP, PIP))
        self._pips = [shrunk(icon(frame)) for frame in (*bond.held, about.icon)][-max(1, bond.needed) :]
        self._needed = bond.needed
        cost = library.text_if_any(f"{about.text}.cost")
        self._body = [Text(self.label, HEADING), Text(self.note), *[Text(cost, BAD)] * bool(cost)]
        self._foot = [Text(text(about.detail), FAINT)]
        if makes := bond.makes:
            count, name = len(bond.held) + 1, text(makes.text)
            made = count == bond.needed
            key, family = "visit.makes" if made else "visit.toward", text(about.detail)
            told = text(key, family=family, name=name, count=count, needed=bond.needed)
            self._foot = [Text(told, HEADING if made else TEXT), Text(text(makes.note), FAINT)]

    def spoken(self) -> str:
        return ", ".join(words.text for words in (*self._body, *self._foot))

    def widths(self, ui: Interface) -> tuple[int, int]:
        return (round(NARROWEST * ui.text_size),) * 2

    def height(self, ui: Interface, width: int) -> int:
        """In a small window it gives up its large emblem, and then its foot line by line."""
        for brevity in range(2 + len(self._foot)):
            self._brevity = brevity
            if (height := self._arrange(ui, Rect(0, 0, width, 0))[2]) <= self._tallest():
                break
        return height

    @property
    def _shown_foot(self) -> list[Text]:
        return self._foot[: len(self._foot) + 1 - self._brevity]

    def draw(self, screen: Surface, ui: Interface) -> None:
        face = Rect(
            self.rect.x, self.rect.y + LIP // 2 * self.pressed, self.rect.width, self.rect.height - LIP
        )
        emblem, foot, _ = self._arrange(ui, face)
        shade, box = (
            partial(mix, ui.theme.colour(OUTLINE), self._colour),
            partial(pygame.draw.rect, screen, border_radius=8),
        )
        box(shade(0.3), face.move(0, self.rect.bottom - face.bottom))
        box(shade(0.1), face)
        pygame.draw.rect(screen, shade(0.22), foot, border_bottom_left_radius=8, border_bottom_right_radius=8)
        picture = self._large if emblem.width == self._large.width else self._small
        for reach, share in HALO:
            pygame.draw.circle(screen, shade(share), emblem.center, emblem.width // 2 + reach)
        screen.blit(picture, emblem)
        box(shade(1.0 if self.pressed else 0.8), face, RIM // 2)
        left = foot.centerx - max(self._needed, 1) * (PIP + RIM) // 2
        for place in range(self._needed if foot else 0):
            pip = Rect(left + place * (PIP + RIM), foot.top - PIP // 2, PIP, PIP)
            pygame.draw.circle(screen, ui.theme.colour(OUTLINE), pip.center, PIP // 2)
            pygame.draw.circle(screen, shade(0.6), pip.center, PIP // 2, 2)
            if place < len(self._pips):
                screen.blit(self._pips[place], pip)
        for words in (*self._body, *self._shown_foot):
            words.draw(screen, ui)

    def _arrange(self, ui: Interface, face: Rect) -> tuple[Rect, Rect, int]:
        """Places the words. Gives the emblem's place, the foot's, and the least height."""
        upright, inner = face.width <= WIDEST_UPRIGHT and not self._brevity, face.inflate(-2 * PADDING, 0)
        large = upright or (face.width > LEAST_FOR_LARGE and ui.text_size == 1 and not self._brevity)
        emblem = (self._large if large else self._small).get_rect()
        if upright:
            emblem.midtop = inner.centerx, face.top + 2 * PADDING
        left, top = (
            (inner.left, emblem.bottom + 2 * GAP)
            if upright
            else (inner.left + emblem.width + GAP, face.top + GAP)
        )
        for words in self._body:
            words.centred, words.scale = upright, 2 if upright and words is self._body[0] else 1
            top += stack(ui, [words], left, top, inner.right - left) + GAP * upright
        if not upright:
            top = max(top, face.top + emblem.height + GAP)
            emblem.midleft = inner.left, (face.top + GAP + top) // 2 + 2
        heights = [words.height(ui, inner.width) for words in self._shown_foot]
        foot = Rect(face.left, 0, face.width, sum(heights) + PIP // 2 + GAP)
        foot.height *= bool(heights)
        least = top + PIP // 2 + 2 + foot.height + LIP - face.top
        foot.bottom = face.bottom
        top = foot.top + PIP // 2 + 2
        for words in self._shown_foot:
            top += stack(ui, [words], inner.left, top, inner.width)
        return emblem, foot, least


def _rim_colour(emblem: Surface) -> Colour:
    """A card takes its colour from the left edge of its picture, within any outline."""
    drawn = emblem.get_bounding_rect()
    red, green, blue, _ = emblem.get_at((min(drawn.left + 3, emblem.width - 1), drawn.centery - 1))
    return red, green, blue

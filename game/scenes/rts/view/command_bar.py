"""The buttons under the thumb: one for each squad's force, and one that spends oil on recruits."""

from collections import deque
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.palette import INK, mix
from game.scenes.rts.commander import Commander, can_afford, recruits_on_offer, spare_oil
from game.scenes.rts.sim.kinds import Kind, Role, ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.cached_layer import CachedLayer
from game.scenes.rts.view.sprites import SQUAD_COLOURS, FieldSprites
from game.ui.interface import Interface
from game.ui.skin import TEXT
from game.ui.widgets import BUTTON_INKS, GAP, LIP, Button

NAME_HEIGHT, CHARGE_STEPS = 20, 24
MOST_DROPS, DROP_GAP, DROP_SECONDS, DROP_LEAP = 30, 0.04, 0.8, 220
LOWEST_NAMED = 48


@dataclass(eq=False)
class Card(Button):
    """Two pictures over a name. It fills from below as it charges, and is gold once it can be used."""

    role: Role | None = field(default=None, kw_only=True)
    unit: Surface | None = field(default=None, kw_only=True)
    caption: str = field(default="", kw_only=True)
    charge: int = field(default=0, kw_only=True)

    def draw(self, screen: Surface, ui: Interface) -> None:
        style, down = self.style if self.enabled else "off", self.pressed and self.enabled
        ui.skin.box(screen, f"{style}_down" if down else style, self.rect)
        face = Rect(self.rect.x, self.rect.y + LIP // 2 * down, self.rect.width, self.rect.height - LIP)
        if not self.enabled:
            well = face.inflate(-8, -8)
            risen = well.height * self.charge // CHARGE_STEPS
            ground = ui.theme.colours.get("quiet") or INK[1]
            colour = mix(ground, SQUAD_COLOURS[self.role] if self.role else ui.theme.glow[1], 0.3)
            screen.fill(colour, (well.left, well.bottom - risen, well.width, risen))
        pictures = [picture for picture in (self.unit, self.icon) if picture]
        name = self.caption or self.label
        # Without room for the name, the pictures say it.
        is_named = ui.font.width(name) <= face.width - 2 and face.height >= LOWEST_NAMED
        room = face.height - (NAME_HEIGHT - 4 if is_named else 0)
        left = face.centerx - sum(picture.width for picture in pictures) // 2
        for picture in pictures:
            screen.blit(picture, (left, face.top + (room - picture.height) // 2))
            left += picture.width
        if is_named:
            ink = BUTTON_INKS[style][0] if self.enabled else TEXT
            ui.write(screen, name, ink, center=(face.centerx, face.bottom - NAME_HEIGHT // 2 - 2))


class CommandBar:
    def __init__(self, ui: Interface, match: Match, commander: Commander, sprites: FieldSprites) -> None:
        self._ui, self._match, self._commander, self._sprites = ui, match, commander, sprites
        self.forces: dict[Role, Card] = {}
        for role in commander.roles:
            kind = match.side.roster[role]
            (name, icon), use = _name_and_icon(kind), partial(commander.use_force, role)
            card = Card(ui.text(name), use, "primary", sprites.picture(icon, 1.0), sound="ui_press")
            card.role, card.unit, self.forces[role] = role, sprites.small(f"{kind.name}_0", 44), card
        self.muster: Card | None = None
        if recruits_on_offer(match):
            self.muster = Card(ui.text("field.muster"), commander.muster, key="muster", sound="ui_press")
        self.buttons = [*self.forces.values(), *filter(None, [self.muster])]
        self.rect = Rect()
        self._drops: deque[tuple[Point, float]] = deque(maxlen=MOST_DROPS)
        self._now = 0.0
        self._layer = CachedLayer(self._paint)

    def place(self, places: list[Rect]) -> None:
        for button, place in zip(self.buttons, places, strict=True):
            button.place(place)
        self.rect = places[0].unionall(places) if places else Rect()
        self._layer.area = self.rect.inflate(GAP, GAP)

    def role_at(self, position: Point) -> Role | None:
        return next((role for role, card in self.forces.items() if card.rect.collidepoint(position)), None)

    def refresh(self) -> None:
        match, side = self._match, self._match.side
        for role, card in self.forces.items():
            card.key = "force" if role == self._commander.in_hand else ""
            card.enabled, ability = side.ready(role), side.roster[role].ability
            left = min(1, (side.ability_at[role] - match.tick) / ticks(ability.cooldown)) if ability else 1
            card.charge = int(CHARGE_STEPS * (1 - max(0, left))) if side.squads[role] else 0
        if self.muster and (offer := recruits_on_offer(match, self._commander.squad)):
            card, ware = self.muster, offer[1]
            full = match.shop.refusal(*offer) == "limit"
            card.enabled, card.icon = can_afford(match, *offer), self._sprites.picture("field_buy", 1.0)
            card.unit = self._sprites.small(f"{side.roster[ware.role or 'swarm'].name}_0", 44)
            card.caption = self._ui.text("field.muster.full") if full else ""
            card.charge = 0 if full else min(CHARGE_STEPS, CHARGE_STEPS * spare_oil(match) // ware.price)

    def earn(self, spot: Point) -> None:
        """A drop of oil flies from there to the Muster button, behind any that are waiting to."""
        last = self._drops[-1][1] if self._drops else 0.0
        self._drops.append((spot, max(self._now, last + DROP_GAP)))

    def draw(self, screen: Surface, elapsed: float) -> None:
        looks = [(card.pressed, card.enabled, card.charge, card.unit, card.caption) for card in self.buttons]
        self._layer.draw(screen, (looks, self._ui.language))
        self._now += elapsed
        drop = self._sprites.picture("field_oil", 0.5)
        for spot, born in self._drops if self.muster and not self._ui.reduced_motion else ():
            if self.muster and 0 < (age := (self._now - born) / DROP_SECONDS) < 1:
                x, y = spot.blend(Point(*self.muster.rect.center), age * age)
                screen.blit(drop, drop.get_rect(center=(x, y - DROP_LEAP * age * (1 - age))))

    def _paint(self, screen: Surface) -> None:
        for button in self.buttons:
            button.draw(screen, self._ui)


def _name_and_icon(kind: Kind) -> tuple[str, str]:
    if force := kind.ability.force if kind.ability else None:
        return f"field.force.{force.shape}", f"field_force_{force.shape}"
    return f"field.rouse.{kind.role}", f"field_rouse_{kind.role}"

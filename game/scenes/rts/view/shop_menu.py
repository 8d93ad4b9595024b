"""The wares of a lit lamp, in a row above it."""

from functools import partial

from pygame import Rect, Surface

from game.core.palette import INK, RED
from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.rules import Ware
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.buttons import Bare
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.controls import Controls
from game.ui.interface import Interface
from game.ui.skin import ACCENT, TEXT
from game.ui.viewport import TARGET

WARE_SIZE, EDGE, SPACE = (64, 68), 6, 2
LAMP_HEIGHT = 84
"""Map pixels."""


class ShopMenu:
    def __init__(
        self, ui: Interface, match: Match, camera: FieldCamera, commander: Commander, sprites: FieldSprites
    ) -> None:
        self._ui, self._match, self._camera, self._commander = ui, match, camera, commander
        self._sprites = sprites
        self._counts = Numerals(ui, outline=INK[0])
        self._prices = {True: Numerals(ui, ACCENT), False: Numerals(ui, RED[3])}
        self.controls = Controls(ui, menu=False)
        self.wares: list[tuple[Ware, Bare]] = []
        self.rect = Rect()
        self._site: LampSite | None = None
        self._title = ""

    def refresh(self, room: Rect) -> None:
        site, shop = self._commander.shop, self._match.shop
        if site is not self._site:
            self._site, self.rect = site, Rect()
            self.wares = [(ware, self._button(ware)) for ware in (shop.offers(site) if site else ())]
            self.controls.set(button for _, button in self.wares)
            if site:
                self._ui.audio.play("field_select", 2)
                self.controls.announce(self._ui.text("field.shop"))
        if site:
            refusals = [shop.refusal(site, ware) for ware, _ in self.wares]
            for (_, button), refusal in zip(self.wares, refusals, strict=True):
                button.enabled = not refusal
            self._title = self._ui.text("field.shop.limit" if "limit" in refusals else "field.shop")
            self._place(site, room)

    def draw(self, screen: Surface) -> None:
        if not self.wares:
            return
        ui, side, oil = self._ui, self._match.side, self._sprites.picture("field_oil", 0.5)
        ui.skin.box(screen, "plate", self.rect)
        heading = Rect(self.rect.left + EDGE, self.rect.top + 2, self.rect.width - 2 * EDGE, 0)
        heading.height = self.wares[0][1].rect.top - heading.top
        ui.write_in(screen, self._title, heading, TEXT)
        self.controls.draw(screen)
        for ware, button in self.wares:
            face = button.face
            frame = f"{side.roster[ware.role].name}_0" if ware.role else "field_pulse"
            picture = self._sprites.picture(frame, 1.0)
            screen.blit(picture, picture.get_rect(center=(face.centerx - 6 * bool(ware.role), face.top + 22)))
            if ware.role:
                self._counts.draw(
                    screen, f"×{self._match.shop.count(ware)}", face.right - 2, face.top + 32, 1
                )
            screen.blit(oil, oil.get_rect(midright=(face.centerx - 6, face.bottom - 12)))
            prices = self._prices[side.oil >= ware.price]
            prices.draw(screen, str(ware.price), face.centerx - 3, face.bottom - 12)

    def _button(self, ware: Ware) -> Bare:
        text, roster = self._ui.text, self._match.side.roster
        name = text(f"field.kind.{roster[ware.role].name}" if ware.role else f"field.ware.{ware.name}")
        label = text("field.shop.ware", ware=name, price=ware.price)
        return Bare(label, partial(self._commander.buy, ware), sound="ui_press")

    def _place(self, site: LampSite, room: Rect) -> None:
        """Above the lamp, or below if there is no room, so that the tap that opened it buys nothing."""
        count, (x, y) = len(self.wares), self._camera.to_screen(site.at)
        width = max(TARGET, min(WARE_SIZE[0], (room.width - 2 * EDGE + SPACE) // count - SPACE))
        across = count * (width + SPACE) - SPACE
        heading = max(
            self._ui.height(self._ui.text(key), across) for key in ("field.shop", "field.shop.limit")
        )
        rect = Rect(0, 0, across + 2 * EDGE, heading + WARE_SIZE[1] + 2 * EDGE)
        rect.midbottom = round(x), round(y - LAMP_HEIGHT * self._camera.zoom)
        if rect.top < room.top:
            rect.top = round(y + TARGET / 2)
        self.rect = rect = rect.clamp(room)
        for index, (_, button) in enumerate(self.wares):
            left = rect.left + EDGE + index * (width + SPACE)
            button.place(Rect(left, rect.bottom - EDGE - WARE_SIZE[1], width, WARE_SIZE[1]))

"""The controls under the thumbs: a button for each squad, and a gold one for its force."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.palette import INK, LAMP, STONE, WOOD
from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.kinds import Kind, Role, ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.buttons import Bare
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.interface import Interface
from game.ui.viewport import TARGET

WIDEST, TALLEST, SPACE = 76, 58, 2
ROOMY_HEIGHT = 680
"""On a lower screen the buttons are as small as a finger allows."""
FORCE_KEYS = "qwer"


class CommandBar:
    def __init__(
        self,
        ui: Interface,
        match: Match,
        camera: FieldCamera,
        commander: Commander,
        sprites: FieldSprites,
        choose: Callable[[Role | None], None],
    ) -> None:
        self._ui, self._side, self._match, self._commander = ui, match.side, match, commander
        self._sprites, self._numerals = sprites, Numerals(ui, outline=INK[0])
        text, roster, roles = ui.text, match.side.roster, match.side.roles
        self.squads = [
            Bare(text(f"field.kind.{roster[role].name}"), partial(choose, role), role=role, key=str(key))
            for key, role in enumerate(roles, 1)
        ]
        self.forces = [
            self._gold(*_name_and_icon(roster[role]), role, key)
            for role, key in zip(roles, FORCE_KEYS, strict=False)
        ]
        if len(roles) > 1:
            self.squads.insert(0, Bare(text("field.all"), partial(choose, None), key="a"))
            self.forces.insert(0, self._gold("field.rouse.all", "field_rouse_swarm", None, ""))
        self.forces[0].key = "space"
        stand, zoom = (sprites.picture(name, 1.0) for name in ("field_stand", "field_zoom"))
        self._stand = Bare(text("field.stand"), commander.stand, icon=stand, key="s", sound="ui_press")
        self._zoom = Bare(text("field.zoom"), camera.cycle_zoom, "quiet", zoom, key="z")
        self.buttons = [*self.squads, *self.forces, self._stand, self._zoom]
        self.rect = Rect()
        self._labelled = False
        self._aside = 0
        """How far a squad's picture and its count move apart, on a low button with the width for it."""

    def place(self, safe: Rect) -> None:
        """Each force above its squad. A wide screen has squads for one thumb and forces for the other."""
        height, columns = TALLEST if safe.height >= ROOMY_HEIGHT else TARGET, len(self.squads) + 1
        fits = safe.width >= 2 * columns * TARGET
        one_row = fits and (safe.width > safe.height or len(self.squads) == 1)
        step = min(WIDEST, safe.width // (columns * (1 + one_row)))
        width = max(min(step, TARGET), step - SPACE)

        def row(buttons: Sequence[Bare], left: int, tier: int) -> None:
            top = safe.bottom - height - tier * (height + SPACE)
            for index, button in enumerate(buttons):
                button.place(Rect(left + index * step, top, width, height))

        if one_row:
            row([*self.squads, self._stand], safe.left, 0)
            row([self._zoom, *self.forces], safe.right - width - (columns - 1) * step, 0)
        else:
            for tier, (buttons, last) in enumerate(((self.squads, self._stand), (self.forces, self._zoom))):
                row(buttons, safe.left, tier)
                row([last], safe.right - width, tier)
        self.rect = self.squads[0].rect.unionall([button.rect for button in self.buttons])
        self._aside = min(12, (width - TARGET) // 2) if height == TARGET else 0
        longest = max(self._ui.font.width(button.label) for button in self._with_icons())
        self._labelled = height == TALLEST and longest <= width - 2

    def refresh(self) -> None:
        commander, side, alone = self._commander, self._side, len(self.squads) == 1
        for button in self.squads:
            chosen = alone or (commander.squad == button.role if button.role else commander.whole_army)
            button.style = "chosen" if chosen else "plain"
            button.enabled = not button.role or bool(side.squads[button.role])
        for button in self.forces:
            button.enabled = side.ready(button.role) if button.role else any(map(side.ready, side.roles))

    def paint(self, screen: Surface) -> None:
        """The faces, which change only with their buttons."""
        for button in self.squads:
            name = f"{self._side.roster[button.role].name}_0" if button.role else "field_all"
            picture, face = self._sprites.picture(name, 1.0), button.face
            if button.role:
                screen.blit(picture, picture.get_rect(center=(face.centerx - self._aside, face.top + 19)))
            else:
                self._paint_icon(screen, button, picture)
        for button in self._with_icons()[len(self.squads) > 1 :]:
            if button.icon:
                self._paint_icon(screen, button, button.icon)

    def draw_gauges(self, screen: Surface) -> None:
        side = self._side
        for button in self.squads:
            if button.role:
                count, face = str(len(side.squads[button.role])), button.face
                self._numerals.draw(
                    screen, count, face.centerx + self._aside + 4 * bool(self._aside), face.bottom - 9, 0.5
                )
        for button in self.forces:
            ability = side.roster[button.role].ability if button.role else None
            if button.role and ability and (waiting := side.ability_at[button.role] - self._match.tick) > 0:
                gauge = Rect(button.rect.left + 4, button.rect.top - 2, button.rect.width - 8, 8)
                self._ui.skin.bar(screen, gauge, 1 - waiting / ticks(ability.cooldown), LAMP[2], LAMP[1])

    def _with_icons(self) -> list[Bare]:
        return [button for button in self.buttons if button not in self.squads or not button.role]

    def _paint_icon(self, screen: Surface, button: Bare, icon: Surface) -> None:
        face = button.face
        middle = face.top + 19 if self._labelled else face.centery
        screen.blit(icon, icon.get_rect(center=(face.centerx, middle)))
        if self._labelled:
            ink = STONE[1] if not button.enabled else WOOD[0] if button.style == "primary" else LAMP[3]
            self._ui.write(screen, button.label, ink, center=(face.centerx, face.bottom - 11))

    def _gold(self, name: str, icon: str, role: Role | None, key: str) -> Bare:
        action, picture = partial(self._commander.rouse, role), self._sprites.picture(icon, 1.0)
        return Bare(self._ui.text(name), action, "primary", picture, role=role, key=key, sound="ui_press")


def _name_and_icon(kind: Kind) -> tuple[str, str]:
    if force := kind.ability.force if kind.ability else None:
        return f"field.force.{force.shape}", f"field_force_{force.shape}"
    return f"field.rouse.{kind.role}", f"field_rouse_{kind.role}"

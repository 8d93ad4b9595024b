"""Everything that lies over the field, put together: where each part goes, and which a touch would reach."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.geometry import Point
from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.events import Event, Reacted
from game.scenes.rts.sim.kinds import Role
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.charm_tray import CharmTray
from game.scenes.rts.view.command_bar import CommandBar
from game.scenes.rts.view.layout import clear_of, lay_out
from game.scenes.rts.view.leaders import Leaders
from game.scenes.rts.view.minimap import Minimap
from game.scenes.rts.view.notices import Notices
from game.scenes.rts.view.sprites import FieldSprites
from game.scenes.rts.view.status import Objective, SandboxDials
from game.scenes.rts.view.triggers import Triggers
from game.stage import Frame
from game.ui.controls import Controls
from game.ui.interface import Interface
from game.ui.targets import Target
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP

MINIMAP_SHARE, LARGEST_MINIMAP = 0.24, 148
LEADER_MIDDLE = 22
"""Map pixels above the foot."""


class FieldHud:
    def __init__(
        self,
        ui: Interface,
        match: Match,
        camera: FieldCamera,
        commander: Commander,
        sprites: FieldSprites,
        notices: Notices,
        status: Objective | SandboxDials,
        tray: CharmTray,
        minimap: Minimap | None,
    ) -> None:
        self._ui, self._match, self._camera, self._commander = ui, match, camera, commander
        self._sprites, self.leaders = sprites, Leaders(match, sprites, ui.theme.banners)
        self.notices, self.status, self.tray, self.minimap = notices, status, tray, minimap
        self.bar = CommandBar(ui, match, commander, sprites)
        self.triggers = Triggers(ui, match, camera, commander, sprites)
        self.controls = Controls(ui, menu=False)
        self.viewport = Viewport(1, 1)
        self.refresh()

    def resize(self, viewport: Viewport) -> Rect:
        """Returns the stage: what is left for the fight."""
        self.viewport, layout = viewport, lay_out(viewport, len(self.bar.buttons), bool(self.tray.charms))
        self.bar.place(layout.buttons)
        self.status.place(layout.status)
        self.tray.place(layout.tray)
        self.notices.place(layout.notice, layout.upright)
        longest = max(2 * TARGET, min(LARGEST_MINIMAP, round(min(viewport.size) * MINIMAP_SHARE)))
        if self.minimap and layout.upright:
            self.minimap.place(longest, topright=(viewport.safe.right, layout.stage.top + GAP // 2))
        elif self.minimap:
            self.minimap.place(
                longest, bottomleft=layout.tray.topleft if self.tray.charms else layout.tray.bottomleft
            )
        return layout.stage

    def covers(self, position: Point) -> bool:
        """Whether that is on the fixed controls, or in a gap between them, and so not on the ground."""
        panels = [self.bar.rect, self.status.rect, self.viewport.pause_corner]
        panels += [self.minimap.rect] if self.minimap else []
        return Rect(position, (1, 1)).inflate(GAP, GAP).collidelist(panels) >= 0

    def held_in_view(self, spot: Point) -> Point:
        """That spot, or the nearest that is on the stage and clear of the minimap."""
        rect = Rect(spot.x - TARGET / 2, spot.y - TARGET / 2, TARGET, TARGET)
        if self._camera.stage.collidepoint(spot) and not self.covers(spot):
            return spot
        rect.clamp_ip(self._camera.stage)
        if self.minimap and rect.colliderect(self.minimap.rect):
            rect.top = self.minimap.rect.bottom
        return Point(*rect.center)

    def handles(self, blend: float = 1.0) -> dict[Role, Point]:
        """Where each squad is picked up: at its leader, or at the stage's edge if that is out of view."""
        handles, taken = {}, [self.minimap.rect] if self.minimap else []
        for role, (x, y) in self.leaders.places().items():
            spot = self._camera.to_screen(Point(x, y - LEADER_MIDDLE), blend)
            if (held := self.held_in_view(spot)) != spot:
                taken.append(clear_of(taken, (TARGET, TARGET), held, self._camera.stage))
                spot = Point(*taken[-1].center)
            handles[role] = spot
        return handles

    def show_events(self, events: Sequence[Event]) -> None:
        if list(self.bar.forces) != self._commander.roles:
            self.bar = CommandBar(self._ui, self._match, self._commander, self._sprites)
            self.resize(self.viewport)
        bounties = [reaction.name for reaction in self._match.rules.reactions if reaction.oil]
        for event in events if bounties else ():
            if isinstance(event, Reacted) and event.name in bounties:
                self.bar.earn(self._camera.to_screen(event.at))
        self.leaders.tick()
        self.triggers.tick()
        self.notices.show_events(events)
        self.tray.show_events(events)
        self.refresh()

    def refresh(self) -> None:
        """Just after a squad is chosen a tap is an order, even on a cask."""
        self.bar.refresh()
        self.triggers.place()
        triggers = [] if self._commander.deliberating else self.triggers.shown.values()
        buttons = [*self.bar.buttons, *self.status.buttons, *triggers]
        if list(map(id, buttons)) != list(map(id, self.controls.widgets)):
            self.controls.set(buttons)

    def targets(self) -> list[Target]:
        text, roster = self._ui.text, self._match.side.roster
        targets = self.controls.targets()
        for role, (x, y) in self.handles().items():
            handle = Rect(x - TARGET / 2, y - TARGET / 2, TARGET, TARGET)
            targets.append(Target(text(f"field.kind.{roster[role].name}"), handle))
        return [*targets, Target(text("field.minimap"), self.minimap.rect)] if self.minimap else targets

    def draw(self, screen: Surface, frame: Frame, dragging: bool) -> None:
        if not (dragging or self._commander.deliberating):
            self.triggers.draw(screen, frame.blend, 0.0 if self._ui.reduced_motion else frame.seconds)
        self.bar.draw(screen, frame.elapsed)
        self.status.draw(screen)
        self.tray.draw(screen, frame.elapsed)
        if self._ui.cursor.shown and (role := self._commander.in_hand):
            self._mark_in_hand(screen, role, frame.blend)
        self.controls.draw_focus(screen)
        if self.minimap:
            self.minimap.draw(screen, self._ui, self._camera, self.notices.alarms, frame.seconds)
        self.notices.draw(screen)

    def _mark_in_hand(self, screen: Surface, role: Role, blend: float) -> None:
        if card := self.bar.forces.get(role):
            self._ui.skin.box(screen, "focus", card.rect.inflate(GAP, GAP))
        if handle := self.handles(blend).get(role):
            self._ui.skin.box(screen, "focus", Rect(0, 0, TARGET, TARGET).move_to(center=handle))

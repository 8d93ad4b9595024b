"""The line of advice or warning above the controls, and the places that deserve a glance."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.core.easing import overshoot
from game.core.geometry import Point
from game.core.palette import INK, RED
from game.formats.theme import Ink
from game.scenes.rts.commander import is_wasted
from game.scenes.rts.sim.commands import Build, Command, SetOff, UseAbility
from game.scenes.rts.sim.events import ArmyNearlySpent, Event, StageBegan, UnitFell, WaveAnnounced
from game.scenes.rts.sim.kinds import LIGHT, Kind, ticks
from game.scenes.rts.sim.mission import Wave
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.hint import Hint
from game.ui.interface import Interface
from game.ui.skin import ACCENT, TEXT

HINT_TICKS, WARNING_TICKS = ticks(10), ticks(5)
READING_TICKS = ticks(5)
"""A wave's warning leaves a new hint on show for this long."""
ALARM_TICKS, ALARM_REST_TICKS = ticks(3), ticks(20)
BANNER_TICKS = ticks(2.2)
BANNER_DROP = 160
"""From the top of the safe area: on a narrow screen, below the minimap."""
WIDEST, LOW = 560, 330


@dataclass(frozen=True)
class _Notice:
    text: str
    picture: str
    colour: Ink
    since: int
    until: int


class Notices:
    def __init__(self, ui: Interface, match: Match, sprites: FieldSprites) -> None:
        self._ui, self._match, self._sprites = ui, match, sprites
        self._hint: _Notice | None = None
        self._alert: _Notice | None = None
        self._quiet_until = 0
        self._banner, self._banner_at = "", 0
        self._met: set[str] = set()
        self.insisting = False
        """While the hand points, the stage's hint stays on show."""
        self._dismissed = False
        self._area = self._nook = self._plate = Rect()
        self._measured: object = None

    @property
    def alarms(self) -> list[Point]:
        """Lamps under attack."""
        since = self._match.tick - ALARM_TICKS
        return [site.at for site in self._match.side.lamps if site.lamp and site.lamp.hurt_at > since]

    @property
    def plate(self) -> Rect:
        """Where the notice is, if there is one."""
        if (notice := self._showing()) is None:
            return Rect()
        if (wanted := (notice, self._ui.language)) != self._measured:
            area, nook = self._area, self._nook
            plate = self._as_hint(notice).plate(self._ui, min(WIDEST, (nook or area).width))
            self._plate = (
                plate.move_to(midtop=nook.midtop) if nook else plate.move_to(midbottom=area.midbottom)
            )
            self._measured = wanted
        return self._plate

    def place(self, area: Rect, beside_the_objective: Rect) -> None:
        """At the foot of `area`, unless that is so low that a notice would hide the fight."""
        self._area, self._measured = area, None
        self._nook = beside_the_objective if area.height < LOW <= beside_the_objective.width else Rect()

    def show_events(self, events: Sequence[Event]) -> None:
        match, text = self._match, self._ui.text
        for event in events:
            match event:
                case StageBegan(number):
                    self._begin(number)
                case WaveAnnounced(_, wave):
                    self._warn_of(wave)
                case ArmyNearlySpent():
                    self._post(text("field.faltering"), "field_warning", RED[3], WARNING_TICKS)
                case UnitFell(_, kind) if kind.team == LIGHT and kind.role == "lamp":
                    self._post(text("field.lamp_lost"), "field_warning", RED[3], WARNING_TICKS)
        if match.tick >= self._quiet_until and self.alarms:
            self._quiet_until = match.tick + ALARM_REST_TICKS
            self._post(text("field.lamp_attacked"), "field_warning", RED[3], ALARM_TICKS)

    def acknowledge(self, command: Command) -> None:
        side = self._match.side
        if isinstance(command, Build) and side.oil < side.price:
            self._post(self._ui.text("field.no_oil", price=side.price), "field_oil", TEXT, WARNING_TICKS)
        elif isinstance(command, UseAbility) and is_wasted(side, command):
            self._post(self._ui.text("field.no_target"), "", TEXT, ALARM_TICKS)
        elif isinstance(command, SetOff):
            device = self._match.state.devices[command.device]
            if not (device.manned and device.ready):
                reason = "field.device.waiting" if device.manned else "field.device.unmanned"
                self._post(self._ui.text(reason), "", TEXT, ALARM_TICKS)

    def dismiss(self) -> None:
        self._alert, self._dismissed = None, True

    def hint(self) -> None:
        stage, tick = self._match.goal.stage, self._match.tick
        text, self._dismissed = self._ui.text(stage.hint), False
        self._hint, self._alert = _Notice(text, "", TEXT, tick, tick + HINT_TICKS) if text else None, None
        self._ui.announce(f"{self._ui.text(stage.text)}\n{text}")

    def draw(self, screen: Surface, blend: float) -> None:
        self._draw_banner(screen, self._area, self._match.tick + blend - self._banner_at)
        if notice := self._showing():
            self._as_hint(notice).draw(screen, self._ui, self.plate)

    def _begin(self, number: int) -> None:
        match, stage = self._match, self._match.goal.stage
        self.hint()
        if not match.sandbox:
            self._banner = self._ui.text(stage.text if number else match.mission.title)
            self._banner_at = match.tick

    def _showing(self) -> _Notice | None:
        tick, alert, hint = self._match.tick, self._alert, self._hint
        if alert and alert.since <= tick < alert.until:
            return alert
        return hint if hint and not self._dismissed and (tick < hint.until or self.insisting) else None

    def _draw_banner(self, screen: Surface, area: Rect, age: float) -> None:
        """The mission's name, and then each new objective."""
        if self._banner and age < BANNER_TICKS:
            ui = self._ui
            top = area.top + (BANNER_DROP if area.height > area.width else min(BANNER_DROP, area.height // 4))
            top -= 0 if ui.reduced_motion else round(24 * (1 - overshoot(age / 8)))
            for line in ui.lines(self._banner, area.width, 2):
                top = ui.write(screen, line, ACCENT, 2, INK[0], midtop=(area.centerx, top)).bottom

    def _as_hint(self, notice: _Notice) -> Hint:
        picture = self._sprites.small(notice.picture, 44) if notice.picture else None
        return Hint(notice.text, notice.colour, picture, centred=False)

    def _warn_of(self, wave: Wave) -> None:
        """Its badge shows what is in it, so words are only for a kind that has not come before."""
        match, text = self._match, self._ui.text
        kinds = [match.setup.kinds[name] for name in wave.units]
        if not kinds:
            return
        worst = max(kinds, key=lambda kind: (kind.name not in self._met, kind.cost))
        warning = text("field.wave", foe=text(f"field.kind.{worst.name}"))
        if worst.name in self._met or self.insisting:
            self._ui.announce(warning)
            return
        self._met.add(worst.name)
        lines = [warning, *map(text, _advice_on(worst))]
        delay = max(0, self._hint.since + READING_TICKS - match.tick) if self._hint else 0
        self._post(self._ui.joined("\n", lines), f"{worst.name}_0", RED[3], WARNING_TICKS, delay)

    def _post(self, text: str, picture: str, colour: Ink, span: int, delay: int = 0) -> None:
        since = self._match.tick + delay
        self._alert = _Notice(text, picture, colour, since, since + span)
        self._ui.announce(text)


def _advice_on(kind: Kind) -> list[str]:
    traits = {"guard": kind.guard, "flies": kind.flies, "hunts_lamps": kind.hunts_lamps}
    return [f"field.advice.{trait}" for trait, has in traits.items() if has][:1]

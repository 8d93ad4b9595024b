"""The line of advice or warning above the controls, and the places that deserve a glance."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.core.easing import overshoot
from game.core.geometry import Point
from game.core.palette import INK, RED, Colour
from game.scenes.rts.sim.commands import Build, Command, UseAbility
from game.scenes.rts.sim.events import Event, StageBegan, UnitFell, WaveAnnounced
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, Kind, ticks
from game.scenes.rts.sim.mission import Wave
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.hint import Hint
from game.ui.kit import Kit
from game.ui.skin import ACCENT, TEXT

HINT_TICKS, WARNING_TICKS = ticks(10), ticks(7)
READING_TICKS = ticks(3)
"""A wave's warning leaves a new hint on show for this long."""
ALARM_TICKS, ALARM_REST_TICKS = ticks(3), ticks(20)
BANNER_TICKS = ticks(2.2)
BANNER_DROP = 160
"""From the top of the safe area: on a narrow screen, below the minimap."""
WIDEST = 560


@dataclass(frozen=True)
class _Notice:
    text: str
    picture: str
    colour: Colour
    since: int
    until: int


class Notices:
    def __init__(self, kit: Kit, match: Match, sprites: FieldSprites) -> None:
        self._kit, self._match, self._sprites = kit, match, sprites
        self._hint: _Notice | None = None
        self._alert: _Notice | None = None
        self._quiet_until = 0
        self._banner, self._banner_at = "", 0
        self.cue = ""
        """What the stage is still waiting to see the player try."""

    @property
    def alarms(self) -> list[Point]:
        """Where a wave is about to appear, and lamps under attack."""
        match = self._match
        coming = [match.board.places[coming.wave.at] for coming in match.waves.coming if coming.announced]
        return coming + self._besieged()

    def show_events(self, events: Sequence[Event]) -> None:
        match, text = self._match, self._kit.text
        for event in events:
            match event:
                case StageBegan(number):
                    self._begin(number)
                case WaveAnnounced(_, wave):
                    self._warn_of(wave)
                case UnitFell(_, kind) if kind.team == LIGHT and kind.role == "lamp":
                    self._post(text("field.lamp_lost"), "field_warning", RED[3], WARNING_TICKS)
        if match.tick >= self._quiet_until and self._besieged():
            self._quiet_until = match.tick + ALARM_REST_TICKS
            self._post(text("field.lamp_attacked"), "field_warning", RED[3], ALARM_TICKS)

    def acknowledge(self, command: Command) -> None:
        side = self._match.side
        if isinstance(command, Build) and side.oil < side.price:
            self._post(self._kit.text("field.no_oil", price=side.price), "field_oil", TEXT, WARNING_TICKS)
        if self.cue in ("ability", "aim") and isinstance(command, UseAbility):
            self.cue = ""

    def hint(self) -> None:
        stage, tick = self._match.goal.stage, self._match.tick
        text = self._kit.text(stage.hint)
        self._hint, self._alert = _Notice(text, "", TEXT, tick, tick + HINT_TICKS) if text else None, None
        self._kit.announce(f"{self._kit.text(stage.text)}\n{text}")

    def describe(self, kind: Kind) -> None:
        foe = self._match.board.sides[SHADOW].roster.get(kind.beats) if kind.beats else None
        if foe and not self._showing():
            self._post(self._counter(kind, foe), f"{foe.name}_0", TEXT, ticks(2))

    def draw(self, screen: Surface, area: Rect, blend: float) -> None:
        self._draw_banner(screen, area, self._match.tick + blend - self._banner_at)
        self._draw_notice(screen, area)

    def _begin(self, number: int) -> None:
        match, stage = self._match, self._match.goal.stage
        self.cue = stage.cue
        self.hint()
        if not match.sandbox:
            self._banner = self._kit.text(stage.text if number else match.mission.title)
            self._banner_at = match.tick

    def _showing(self) -> _Notice | None:
        """A lesson in where to tap stays until it has been learned."""
        tick, alert, hint = self._match.tick, self._alert, self._hint
        if alert and alert.since <= tick < alert.until:
            return alert
        return hint if hint and (tick < hint.until or self.cue in ("ground", "squad")) else None

    def _draw_banner(self, screen: Surface, area: Rect, age: float) -> None:
        """The mission's name, and then each new objective."""
        if self._banner and age < BANNER_TICKS:
            kit = self._kit
            top = area.top + (BANNER_DROP if area.height > area.width else min(BANNER_DROP, area.height // 4))
            top -= 0 if kit.reduced_motion else round(24 * (1 - overshoot(age / 8)))
            for line in kit.lines(self._banner, area.width, 2):
                top = kit.write(screen, line, ACCENT, 2, INK[0], midtop=(area.centerx, top)).bottom

    def _draw_notice(self, screen: Surface, area: Rect) -> None:
        kit, notice = self._kit, self._showing()
        if notice is None:
            return
        picture = self._sprites.picture(notice.picture, 1.0) if notice.picture else None
        hint = Hint(notice.text, notice.colour, picture, centred=False)
        hint.draw(screen, kit, hint.plate(kit, min(WIDEST, area.width)).move_to(midbottom=area.midbottom))

    def _besieged(self) -> list[Point]:
        since = self._match.tick - ALARM_TICKS
        return [site.at for site in self._match.side.lamps if site.lamp and site.lamp.hurt_at > since]

    def _warn_of(self, wave: Wave) -> None:
        """Name the most dangerous kind in it, and the squad that beats that kind."""
        match, text = self._match, self._kit.text
        kinds = [match.setup.kinds[name] for name in wave.units]
        if not kinds:
            return
        worst = max(kinds, key=lambda kind: kind.cost * kind.cost * wave.units[kind.name])
        lines = [text("field.wave", foe=text(f"field.kind.{worst.name}"))]
        lines += [
            self._counter(kind, worst) for kind in match.side.roster.values() if kind.beats == worst.role
        ]
        delay = max(0, self._hint.since + READING_TICKS - match.tick) if self._hint else 0
        self._post("\n".join(lines[:2]), f"{worst.name}_0", RED[3], WARNING_TICKS, delay)

    def _counter(self, kind: Kind, foe: Kind) -> str:
        text = self._kit.text
        return text(
            "field.beats", kind=text(f"field.kind.{kind.name}"), foe=text(f"field.kind.{foe.name}").lower()
        )

    def _post(self, text: str, picture: str, colour: Colour, span: int, delay: int = 0) -> None:
        since = self._match.tick + delay
        self._alert = _Notice(text, picture, colour, since, since + span)
        self._kit.announce(text)

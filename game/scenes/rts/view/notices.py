"""The one line of words beside the fight, and the lamps that deserve a glance.

A reply to the player comes first, then a lesson or a stage's hint. News waits for those to finish.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.core.geometry import Point
from game.scenes.rts.commander import is_wasted
from game.scenes.rts.sim.commands import Command, PlaceUnits, UseAbility
from game.scenes.rts.sim.events import ArmyNearlySpent, Event, StageBegan, UnitFell, WaveAnnounced
from game.scenes.rts.sim.kinds import LIGHT, ticks
from game.scenes.rts.sim.mission import Wave
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.hint import Hint
from game.ui.interface import Interface
from game.ui.skin import ACCENT, BAD, TEXT

HINT_TICKS, NEWS_TICKS, REPLY_TICKS, STALE_TICKS = ticks(7), ticks(4), ticks(2.5), ticks(12)
ALARM_TICKS, ALARM_REST_TICKS = ticks(3), ticks(20)
MARGIN = 5


@dataclass(frozen=True)
class _Timed:
    hint: Hint
    until: int


class Notices:
    def __init__(self, ui: Interface, match: Match, sprites: FieldSprites) -> None:
        self._ui, self._match, self._sprites = ui, match, sprites
        self._reply: _Timed | None = None
        self._current: _Timed | None = None
        self._waiting: list[_Timed] = []
        self._lesson: Hint | None = None
        self._quiet_until = 0
        self._met: set[str] = set()
        self._area, self._plate, self._upright = Rect(), Rect(), True
        self._measured: object = None

    @property
    def alarms(self) -> list[Point]:
        """Lamps under attack."""
        since = self._match.tick - ALARM_TICKS
        return [site.at for site in self._match.side.lamps if site.lamp and site.lamp.hurt_at > since]

    @property
    def showing(self) -> Hint | None:
        tick, reply, current = self._match.tick, self._reply, self._current
        if reply and tick < reply.until:
            return reply.hint
        return self._lesson or (current.hint if current and tick < current.until else None)

    @property
    def plate(self) -> Rect:
        """Where the notice is, if there is one."""
        if (hint := self.showing) is None:
            return Rect()
        if (wanted := (hint, self._ui.language)) != self._measured:
            area, plate = self._area, hint.plate(self._ui, self._area.width)
            anchor = {"midbottom": area.midbottom} if self._upright else {"topleft": area.topleft}
            self._plate, self._measured = plate.move_to(**anchor), wanted
        return self._plate

    def place(self, area: Rect, upright: bool) -> None:
        self._area, self._upright, self._measured = area, upright, None

    def show_events(self, events: Sequence[Event]) -> None:
        tick, text = self._match.tick, self._ui.text
        for event in events:
            match event:
                case StageBegan():
                    self.explain()
                case WaveAnnounced(_, wave):
                    self._warn_of(wave)
                case ArmyNearlySpent():
                    self._warn(text("field.faltering"), "field_warning")
                case UnitFell(_, kind) if kind.team == LIGHT and kind.role == "lamp":
                    self._warn(text("field.lamp_lost"), "field_warning")
        if tick >= self._quiet_until and self.alarms:
            self._quiet_until = tick + ALARM_REST_TICKS
            self._ui.announce(text("field.lamp_attacked"))
        self._waiting = [news for news in self._waiting if tick < news.until]
        if self._waiting and not self.showing:
            self._current = _Timed(self._waiting.pop(0).hint, tick + NEWS_TICKS)

    def acknowledge(self, command: Command) -> None:
        side = self._match.side
        if isinstance(command, PlaceUnits) and command.site and side.oil < side.price:
            self.reply("field.no_oil", price=side.price)
        elif isinstance(command, UseAbility) and is_wasted(side, command):
            self.reply("field.no_target")

    def explain(self) -> None:
        stage = self._match.goal.stage
        hint = self._ui.text(stage.hint)
        self._current = _Timed(_words(hint), self._match.tick + HINT_TICKS) if hint else None
        self._ui.announce(f"{self._ui.text(stage.text)}\n{hint}")

    def teach(self, key: str) -> None:
        """These words stay until others, or none, are given."""
        lesson = _words(self._ui.text(key)) if key else None
        if lesson and lesson != self._lesson:
            self._ui.announce(lesson.text)
        self._lesson = lesson

    def reply(self, key: str, **fields: object) -> None:
        self._reply = _Timed(_words(text := self._ui.text(key, **fields)), self._match.tick + REPLY_TICKS)
        self._ui.announce(text)

    def mention(self, key: str, picture: Surface) -> bool:
        """Only if nothing else is being said."""
        if free := not (self.showing or self._waiting):
            hint = Hint(self._ui.text(key), ACCENT, picture, False, MARGIN)
            self._current = _Timed(hint, self._match.tick + REPLY_TICKS)
        return free

    def dismiss(self) -> None:
        self._reply = self._current = None

    def draw(self, screen: Surface) -> None:
        if hint := self.showing:
            hint.draw(screen, self._ui, self.plate)

    def _warn_of(self, wave: Wave) -> None:
        """Its mark shows what is in it, so words are only for a kind with a trick, the first time."""
        text = self._ui.text
        for kind in (self._match.setup.kinds[name] for name in wave.units):
            warning = text("field.wave", foe=text(f"field.kind.{kind.name}"))
            traits = {"guard": kind.guard, "flies": kind.flies, "hunts_lamps": kind.hunts_lamps}
            advice = [text(f"field.advice.{trait}") for trait, has in traits.items() if has]
            if advice and kind.name not in self._met:
                self._warn(self._ui.joined("\n", [warning, advice[0]]), f"{kind.name}_0")
            else:
                self._ui.announce(warning)
            self._met.add(kind.name)

    def _warn(self, text: str, picture: str) -> None:
        hint = Hint(text, BAD, self._sprites.small(picture, 44), False, MARGIN)
        self._waiting.append(_Timed(hint, self._match.tick + STALE_TICKS))
        self._ui.announce(text)


def _words(text: str) -> Hint:
    return Hint(text, TEXT, None, False, MARGIN)

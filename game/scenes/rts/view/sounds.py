"""What the field sounds like. A crowd makes each sound only so often."""

from collections.abc import Sequence

from game.scenes.rts.sim.commands import Attack, Build, Command, Move, Stand, UseAbility
from game.scenes.rts.sim.events import (
    Clashed,
    Decided,
    Event,
    Gusted,
    Joined,
    LampLit,
    Shocked,
    StageBegan,
    UnitFell,
    WaveAnnounced,
)
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, Role
from game.ui.audio import Audio

SCALE = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2)
SQUAD_PITCH: dict[Role | None, float] = {
    None: 1,
    "swarm": 5 / 4,
    "heavy": 5 / 6,
    "ranged": 3 / 2,
    "shock": 3 / 4,
}
GAP_TICKS = 4


class Sounds:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._free_at: dict[str, int] = {}
        self._tick = self._note = 0

    def acknowledge(self, command: Command) -> None:
        match command:
            case Move() | Build():
                self._audio.play("field_move")
            case Attack():
                self._audio.play("field_attack")
            case Stand():
                self._audio.play("field_stand")
            case UseAbility(role):
                self._play("field_rouse", SQUAD_PITCH[role])

    def show_events(self, events: Sequence[Event], tick: int) -> None:
        self._tick = tick
        for event in events:
            self._sound(event)

    def _sound(self, event: Event) -> None:
        match event:
            case Clashed(_, blows, shots):
                if blows:
                    self._play("field_blow", 0.85 + self._tick % 7 * 0.05, min(0.7, 0.3 + blows * 0.05))
                if shots:
                    self._play("field_shot", 0.9 + self._tick % 5 * 0.06, 0.4)
            case Shocked(_, _, kind):
                self._play("field_shock", *((0.5, 1.0) if kind.role == "boss" else (1.0, 0.6)))
            case UnitFell(_, _, True):
                self._play("field_splash")
            case UnitFell(_, kind):
                if not kind.cost:
                    self._play("field_snuffed")
                elif kind.team == SHADOW:
                    self._climb("field_relit", 0.5)
                else:
                    self._play("field_fall", volume=0.5)
            case Joined(_, team, stray) if team == LIGHT:
                self._climb("field_join", 0.8 if stray else 0.25)
            case LampLit(_, team) if team == LIGHT:
                self._play("field_lamp")
            case WaveAnnounced():
                self._play("field_wave")
            case StageBegan(number) if number:
                self._play("field_stage")
            case Gusted():
                self._play("field_gust")
            case Decided(won):
                self._play("field_won" if won else "field_lost")

    def _climb(self, name: str, volume: float) -> None:
        self._note += self._play(name, SCALE[self._note % len(SCALE)], volume)

    def _play(self, name: str, pitch: float = 1.0, volume: float = 1.0) -> bool:
        if self._tick < self._free_at.get(name, 0):
            return False
        self._free_at[name] = self._tick + GAP_TICKS
        self._audio.play(name, pitch, volume)
        return True

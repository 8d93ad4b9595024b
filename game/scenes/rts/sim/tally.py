"""What the player has achieved in a match, counted from its events, and the medals that it earns."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.scenes.rts.sim.events import BlowEnded, Event, UnitFell
from game.scenes.rts.sim.kinds import LIGHT
from game.scenes.rts.sim.mission import Feat, Medal

BY_KEEPING_UNDER: tuple[Feat, ...] = ("lamps_lost", "seconds")
NOT_FORCE = ("", "burn")


@dataclass
class FieldTally:
    """Each feat is a field."""

    kills: int = 0
    force_kills: int = 0
    drowned: int = 0
    best_blow: int = 0
    """The most that one push has felled."""
    devices: int = 0
    lamps_lost: int = 0
    survivors: int = 0
    seconds: int = 0
    most_units: int = 0

    def count(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, UnitFell):
                if event.kind.team != LIGHT:
                    self.kills += 1
                    self.force_kills += event.by not in NOT_FORCE
                    self.drowned += event.drowned
                elif event.kind.role == "lamp":
                    self.lamps_lost += 1
            elif isinstance(event, BlowEnded) and event.team == LIGHT:
                self.best_blow = max(self.best_blow, event.felled)

    def reached(self, feat: Feat) -> int:
        return int(getattr(self, feat))

    def earns(self, medal: Medal) -> bool:
        reached = self.reached(medal.feat)
        return reached <= medal.count if medal.feat in BY_KEEPING_UNDER else reached >= medal.count

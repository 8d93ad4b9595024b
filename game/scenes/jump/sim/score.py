"""Points and wisps."""

from dataclasses import dataclass

MOST_CENTRE_POINTS = 32
REST_WISPS = 1


@dataclass(slots=True)
class Score:
    """A stone pays once, so going back to a checkpoint earns nothing twice."""

    score: int = 0
    wisps: int = 0
    stones: int = 0
    centres: int = 0
    combo: int = 0
    best_combo: int = 0
    falls: int = 0
    last_rested: int = 0

    def land(self, index: int, centred: bool) -> tuple[int, int]:
        """Counts a landing on stone `index`; returns the points and wisps that it earns."""
        self.combo = self.combo + 1 if centred else 0
        self.best_combo = max(self.best_combo, self.combo)
        if index <= self.stones:
            return 0, 0
        self.stones = index
        if not centred:
            return self._earn(points=1, wisps=1)
        self.centres += 1
        return self._earn(points=min(2 * self.combo, MOST_CENTRE_POINTS), wisps=2)

    def rest(self, index: int, bonus: int) -> tuple[int, int]:
        self.last_rested = index
        return self._earn(points=bonus, wisps=REST_WISPS)

    def fall(self, cost: int = 0) -> int:
        """Returns the wisps lost."""
        lost = min(cost, self.wisps)
        self.combo = 0
        self.falls += 1
        self.wisps -= lost
        return lost

    def _earn(self, points: int, wisps: int) -> tuple[int, int]:
        self.score += points
        self.wisps += wisps
        return points, wisps

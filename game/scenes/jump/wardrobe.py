"""The jumper's looks: which of them medals have unlocked, which is worn, and the sheet that offers them."""

from collections.abc import Callable
from functools import partial

from game.campaign.profile import Profile
from game.scenes.jump.view.jumper import portrait
from game.scenes.jump.view.scenery import Scenery
from game.scenes.jump.view.sprites import JumpSprites
from game.ui.interface import Interface
from game.ui.sheet import Sheet
from game.ui.widgets import Button

MOST_MEDALS = "jump.medals"
"""Kept with the best scores, so that looks won in a story can be worn in free play."""


class Wardrobe:
    def __init__(
        self, ui: Interface, sprites: JumpSprites, scenery: Scenery, profile: Profile, medals: int
    ) -> None:
        self._ui, self._sprites, self._jumpers, self._profile = ui, sprites, scenery.jumpers, profile
        profile.record(MOST_MEDALS, medals)
        chosen = self._jumpers.get(profile.settings.jumper)
        if chosen and chosen.medals <= self.medals:
            sprites.jumper = chosen

    @property
    def medals(self) -> int:
        return self._profile.best(MOST_MEDALS)

    def unlock(self, medals: int) -> list[str]:
        """Takes a new total, and returns the names of the looks that it opens."""
        before = self.medals
        self._profile.record(MOST_MEDALS, medals)
        return [
            self._name(name) for name, jumper in self._jumpers.items() if before < jumper.medals <= medals
        ]

    def sheet(self, close: Callable[[], object]) -> Sheet:
        ui, rows = self._ui, []
        for name, jumper in sorted(self._jumpers.items(), key=lambda pair: pair[1].medals):
            locked, worn = jumper.medals > self.medals, jumper == self._sprites.jumper
            price = ui.text("jump.looks.locked", held=self.medals, needed=jumper.medals)
            rows.append(
                Button(
                    self._name(name),
                    partial(self._wear, name, close),
                    "chosen" if worn else "plain",
                    portrait(self._sprites, jumper),
                    note=price if locked else ui.text("jump.looks.worn" if worn else "jump.looks.wear"),
                    enabled=not locked,
                )
            )
        return Sheet(ui, ui.text("jump.looks"), rows, close)

    def _name(self, name: str) -> str:
        key = f"jumper.{name}"
        return name if self._ui.text(key) == key else self._ui.text(key)

    def _wear(self, name: str, close: Callable[[], object]) -> None:
        self._sprites.jumper = self._jumpers[name]
        self._profile.change(jumper=name)
        close()

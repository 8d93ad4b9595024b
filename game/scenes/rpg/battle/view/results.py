"""The sheets that end a fight: the rewards of a win, and the ways on from a loss."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.campaign.progress import Member
from game.content.library import Library
from game.content.names import named
from game.core.easing import smooth
from game.core.palette import WATER
from game.scenes.rpg.battle.load import troop_fate
from game.scenes.rpg.battle.sim.commands import LeaveBattle, Retry
from game.scenes.rpg.battle.sim.rewards import Rewards
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.view.widgets import BAR, Amounts
from game.scenes.rpg.wording import about, badge
from game.ui.assist import assist_button
from game.ui.interface import Interface
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, FAINT
from game.ui.widgets import GAP, Button, Entry, Row, Text, Widget

FILL_TICKS = 30
PARTY_SHARE = 0.42
"""Of a wide screen. These sheets leave it free, so that the party stays in view."""


class Growth(Widget):
    """An experience bar that fills, and rolls over for each level gained."""

    def __init__(self, library: Library, battle: Battle, before: Member, after: Member) -> None:
        super().__init__()
        self._battle, self._began = battle, battle.tick
        self._icon, self._name = badge(library, after.id), named(library, "name", after.id)
        self._before, self._after = before, after
        self._start, self._end = self._standing(before), self._standing(after)

    def spoken(self) -> str:
        return f"{self._name}, {self._after.level}"

    def height(self, ui: Interface, width: int) -> int:
        return max(self._icon.height, ui.font.line_height + BAR + 2)

    def draw(self, screen: Surface, ui: Interface) -> None:
        done = 1 if ui.reduced_motion else smooth((self._battle.tick - self._began) / FILL_TICKS)
        level, fraction = divmod(self._end - (self._end - self._start) * (1 - done), 1)
        screen.blit(self._icon, self.rect)
        left, risen = self.rect.left + self._icon.width + GAP, level > self._before.level
        words = ui.text(
            "battle.level_up" if risen else "party.level", before=self._before.level, level=int(level)
        )
        ui.write(screen, self._name, topleft=(left, self.rect.top))
        ui.write(screen, words, ACCENT if risen else FAINT, topright=self.rect.topright)
        gauge = Rect(left, self.rect.bottom - BAR, self.rect.right - left, BAR)
        ui.skin.bar(screen, gauge, fraction, *(() if risen else (WATER[3], WATER[2])))

    def _standing(self, member: Member) -> float:
        cost = members.next_cost(self._battle.catalogue, member)
        return member.level + (member.exp / cost if cost else 0)


def victory(
    library: Library, ui: Interface, battle: Battle, rewards: Rewards, send: Callable[[object], None]
) -> Sheet:
    troop, catalogue = battle.troop, battle.catalogue
    gains = [(library.pictures.icon("skill"), ui.text("battle.exp", exp=rewards.exp))]
    if troop.coins:
        gains.append((library.pictures.icon("coin"), f"+{troop.coins}"))
    loot = [
        (library.pictures.icon(catalogue.items[item].icon), named(library, "item", item))
        for item in troop.loot
    ]
    rows: list[Widget] = [Amounts(gains + loot[:1]), *(Amounts([prize]) for prize in loot[1:])]
    for before, after in rewards.growth:
        rows.append(Growth(library, battle, before, after))
        for move in members.skills(catalogue, after)[len(members.skills(catalogue, before)) :]:
            name, note = named(library, "move", move.id), about(library, "move", move.id)
            rows.append(Entry(library.pictures.icon(move.icon), name, note, ui.text("battle.learned")))
    risen = any(after.level > before.level for before, after in rewards.growth)
    ui.audio.play("battle_level_up" if risen else "party_coins")
    onward = Button(ui.text("battle.onward"), partial(send, LeaveBattle()), "primary")
    return Sheet(
        ui,
        ui.text(troop_fate(library, troop).title),
        rows,
        footer=[onward],
        dim=False,
        dock="foot",
        spare_right=PARTY_SHARE,
    )


def defeat(ui: Interface, battle: Battle, send: Callable[[object], None]) -> Sheet:
    text = ui.text
    rows: list[Widget] = [Text(text("battle.advice"))]
    if battle.offers_assist:
        rows.append(
            assist_button(ui, "battle.retry_assisted", "battle.assist_note", partial(send, Retry(True)))
        )
    leave = Button(text("battle.step_back"), partial(send, LeaveBattle()), "quiet")
    retry = Button(text("battle.retry"), partial(send, Retry()), "primary")
    return Sheet(
        ui, text("battle.lost"), rows, footer=[Row(leave, retry)], dock="foot", spare_right=PARTY_SHARE
    )

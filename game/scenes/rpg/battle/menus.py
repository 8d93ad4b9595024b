"""The commands under the thumb: the five choices, then a skill or a supply, then its target."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from pygame import Rect, Surface

from game.content.library import Library
from game.scenes.rpg.battle.sim.commands import Act, LeaveBattle
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.moves import provokes
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.view.captions import move_name, name_of, prospect, topic
from game.scenes.rpg.party.sim.catalogue import ATTACK, GUARD, Move
from game.scenes.rpg.wording import about, badge
from game.ui.controls import Controls
from game.ui.gestures import Gesture, Tap
from game.ui.interface import Interface
from game.ui.scrolling import ScrollingList
from game.ui.skin import ACCENT
from game.ui.targets import Target
from game.ui.widgets import BUTTON_HEIGHT, GAP, Button, Row, Text, Widget, stack

A_PAGE = 3
SIDE_BUTTON, WIDE_BACK = 76, 104
THREE_ABREAST = 700
"""The least width of a list that sets three side by side."""


class CommandMenu:
    def __init__(
        self, library: Library, ui: Interface, battle: Battle, send: Callable[[object], None]
    ) -> None:
        self._library, self._ui, self._battle, self._send = library, ui, battle, send
        self._controls = Controls(ui)
        self._rows = ScrollingList(ui, self._controls)
        self.aiming: Move | None = None
        """The move that is waiting for a target."""
        self.panel: Rect | None = None
        """Behind a list."""
        self._pages: list[Callable[[], list[Widget]]] = []
        """The lists that are open, the topmost last."""
        self._area, self._room, self._abreast = Rect(), Rect(), False

    def place(self, area: Rect, room: Rect, abreast: bool) -> None:
        """A list grows up from the foot of `room` until it fills it, and then scrolls."""
        self._area, self._room, self._abreast = area, room, abreast
        self._build()

    def handle(self, gesture: Gesture) -> bool:
        """True if it was meant for the menu."""
        return self._rows.handle(gesture) or (
            isinstance(gesture, Tap) and bool(self.panel and self.panel.collidepoint(gesture.position))
        )

    def targets(self) -> list[Target]:
        return self._rows.targets()

    def reset(self) -> None:
        self._pages.clear()
        self._controls.focus = None
        self._rows.rewind()
        self._build()

    def back(self) -> bool:
        if not self._pages:
            return False
        self._pages.pop()
        self._controls.focus = None
        self._build()
        return True

    def reachable(self) -> list[Fighter]:
        """Who can be tapped on the stage. Before any choice, a tap on an enemy attacks it."""
        if self._battle.phase != "choosing" or (self._pages and not self.aiming):
            return []
        return self._battle.candidates(self._battle.actor, self._move_for_tap())

    def pick(self, target: Fighter) -> None:
        self._act(self._move_for_tap(), target)

    def draw(self, screen: Surface) -> None:
        if self.panel:
            self._ui.skin.box(screen, "plate", self.panel)
        self._rows.draw(screen, 0)
        self._controls.draw_focus(screen)

    @property
    def _cramped(self) -> bool:
        return self._abreast and self._room.width < THREE_ABREAST

    def _move_for_tap(self) -> Move:
        return self.aiming or self._battle.catalogue.moves[ATTACK]

    def _build(self) -> None:
        area, self.aiming, self.panel = self._area, None, None
        if self._pages:
            rows, room = self._pages[-1](), self._room
            height = max(area.height, stack(self._ui.large, rows, 0, 0, room.width - 2 * GAP) + 2 * GAP)
            self.panel = room.move_to(height=min(height, room.height), bottom=room.bottom)
            self._rows.place(rows, self.panel.inflate(-2 * GAP, -2 * GAP))
        else:
            rows = self._commands()
            self._rows.place(rows, area)
        self._controls.set(rows)

    def _open(self, page: Callable[[], list[Widget]]) -> None:
        self._pages.append(page)
        self._controls.focus = None
        self._rows.rewind()
        self._build()
        if self._ui.keys.device != "pointer":
            entries = [
                each for each in self._controls.controls if isinstance(each, Button) and each.key.isdigit()
            ]
            self._controls.focus = max(entries, key=lambda entry: entry.enabled)

    def _commands(self) -> list[Widget]:
        battle, text = self._battle, self._ui.text
        skills, supplies = battle.actor.skills, battle.supplies()
        attack, guard = (battle.catalogue.moves[name] for name in (ATTACK, GUARD))
        lesser = (
            self._command(text("battle.flee"), "flee", "5", partial(self._send, LeaveBattle())),
            self._command(text("battle.item"), "bag", "4", partial(self._list, supplies), bool(supplies)),
            self._command(text("battle.skill"), "skill", "3", partial(self._list, skills), bool(skills)),
        )
        lesser[0].style = "quiet"
        guarding = self._command(text("move.guard"), guard.icon, "2", partial(self._choose, guard))
        attacking = self._command(text("move.attack"), attack.icon, "1", partial(self._choose, attack))
        (guarding if self._should_learn_to_guard() else attacking).style = "primary"
        return [Row(*lesser), Row(guarding, attacking, least_height=self._area.height - BUTTON_HEIGHT - GAP)]

    def _command(
        self, label: str, icon: str, key: str, action: Callable[[], object], ready: bool = True
    ) -> Button:
        enabled = ready and self._battle.phase == "choosing"
        return Button(label, action, icon=self._library.pictures.icon(icon), key=key, enabled=enabled)

    def _should_learn_to_guard(self) -> bool:
        battle = self._battle
        if not battle.troop.teaches:
            return False
        foresight = Foresight(battle)
        signals = (signal for enemy in battle.enemies for signal in foresight.signals(enemy))
        return any(signal.move.heavy and battle.actor in signal.harms for signal in signals)

    def _list(self, moves: Sequence[Move]) -> None:
        self._open(partial(self._move_rows, moves, 0))

    def _turn_page(self, moves: Sequence[Move], first: int) -> None:
        self._pages.pop()
        self._open(partial(self._move_rows, moves, first if first < len(moves) else 0))

    def _move_rows(self, moves: Sequence[Move], first: int) -> list[Widget]:
        actor, text = self._battle.actor, self._ui.text
        heading = text("battle.supplies")
        if moves[0] in actor.skills:
            heading = text("battle.hushed" if "hush" in actor.statuses else "battle.flame", flame=actor.mp)
        page = A_PAGE - self._cramped
        more = partial(self._turn_page, moves, first + page) if len(moves) > page else None
        shown = enumerate(moves[first : first + page], 1)
        return self._set_out(heading, [self._move_button(move, str(key)) for key, move in shown], more)

    def _move_button(self, move: Move, key: str) -> Button:
        library, battle = self._library, self._battle
        kind = topic(battle, move)
        count = library.text("battle.count", count=battle.bag.get(move.id))
        return Button(
            move_name(library, battle, move),
            partial(self._choose, move),
            icon=None if self._cramped else library.pictures.icon(move.icon),
            detail=count if kind == "item" else library.text("battle.cost", cost=move.cost),
            note=about(library, kind, move.id),
            key=key,
            enabled=battle.actor.can_use(move) and bool(battle.candidates(battle.actor, move)),
        )

    def _set_out(
        self, heading: str, entries: Sequence[Button], more: Callable[[], object] | None = None
    ) -> list[Widget]:
        """Down a column under the heading, or in a wide window along a row, with the heading under Back."""
        text, words = self._ui.text, Text(heading, ACCENT)
        back = Button(text("battle.back"), self.back, "quiet", key="back", sound="ui_back")
        turn = [Button(text("battle.more"), more, "quiet")] if more else []
        across = 2 if len(entries) > A_PAGE else 1
        rows = [Row(*entries[first : first + across]) for first in range(0, len(entries), across)]
        head = Row(back, words, *turn, widths=(SIDE_BUTTON, 0, SIDE_BUTTON)[: 2 + len(turn)])
        if not self._abreast:
            return [head, *rows]
        if len(entries) > A_PAGE:
            sides = zip_longest((back, words), rows, fillvalue=Text(""))
            return [Row(side, row, widths=(WIDE_BACK, 0)) for side, row in sides]
        widths = (WIDE_BACK, *(0 for _ in entries), *(SIDE_BUTTON for _ in turn))
        least, (width, most) = self._area.height - 2 * GAP, self._room.inflate(-2 * GAP, -2 * GAP).size
        row = Row(replace(back, note=heading), *entries, *turn, widths=widths, least_height=least)
        # Long or large words would make it taller than can be scrolled into view.
        return [row] if row.height(self._ui.large, width) <= most else [head, *rows]

    def _choose(self, move: Move) -> None:
        reach = self._battle.candidates(self._battle.actor, move)
        # A lone target needs no second tap, unless it would strike back.
        if move.picks_target and (len(reach) > 1 or any(provokes(move, each) for each in reach)):
            self._open(partial(self._target_rows, move, reach))
        elif reach:
            self._act(move, reach[0])

    def _target_rows(self, move: Move, reach: Sequence[Fighter]) -> list[Widget]:
        library, battle, self.aiming = self._library, self._battle, move
        buttons = [
            Button(
                name_of(library, battle, target),
                partial(self._act, move, target),
                icon=badge(library, target.id),
                detail=prospect(library, battle, move, target),
                key=str(key),
                tap_through=move.id == ATTACK,
            )
            for key, target in enumerate(reach, 1)
        ]
        return self._set_out(library.text("battle.whom", move=move_name(library, battle, move)), buttons)

    def _act(self, move: Move, target: Fighter) -> None:
        self._send(Act(move.id, target.index, topic(self._battle, move) == "item"))

"""The field's panels: the skirmish menu, victory and defeat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.campaign.exits import Exit, Title
from game.campaign.profile import Profile
from game.scenes.rts import load
from game.scenes.rts.request import Field, FieldEnded, FieldPlan, FieldWon
from game.scenes.rts.sim.kinds import TICK_RATE
from game.scenes.rts.sim.mission import Medal
from game.scenes.rts.sim.opponent import STYLES
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.skirmish import kept
from game.scenes.rts.view.sprites import FieldSprites
from game.services import Services
from game.ui.assist import AssistOffer, assist_button
from game.ui.interface import Interface
from game.ui.sheet import Sheet
from game.ui.skin import FAINT
from game.ui.viewport import Viewport
from game.ui.widgets import Button, Entry, Row, Style, Text, Widget

SANDBOX_UNITS = 500

Leave = Callable[[Exit], None]


class SkirmishMenu:
    def __init__(self, services: Services, request: Field, leave: Leave) -> None:
        self._ui, self._leave, library = services.ui, leave, services.library
        self._profile, self._store = services.profile, services.store
        missions = {name: load.mission(library, name) for name in load.mission_names(library)}
        self._titles = {name: mission.title for name, mission in missions.items() if mission.skirmish}
        self._choice = replace(request, mission=next(iter(self._titles), ""))
        choices = (
            replace(request, mission=name, strength=n) for name in self._titles for n in range(len(STYLES))
        )
        self._choice = next((each for each in choices if kept(self._store, each)), self._choice)
        title, close = self._ui.text("field.skirmish"), partial(leave, Title())
        self.sheet = Sheet(self._ui, title, self._rows(), close, self._footer(), dim=False)

    def _footer(self) -> list[Widget]:
        text, leave, choice = self._ui.text, self._leave, self._choice
        sandbox = Button(text("field.mission.sandbox"), partial(leave, Field(units=SANDBOX_UNITS)), "quiet")
        label = text("title.continue" if kept(self._store, choice) else "field.start")
        return [Row(sandbox, Button(label, partial(leave, choice), "primary", enabled=bool(self._titles)))]

    def _rows(self) -> list[Widget]:
        text, choice = self._ui.text, self._choice
        maps = [
            self._option(text(title), replace(choice, mission=name), self._best(name))
            for name, title in self._titles.items()
        ]
        strengths = [
            self._option(text(f"field.strength.{strength}"), replace(choice, strength=strength))
            for strength in range(len(STYLES))
        ]
        return [
            *maps,
            Row(Text(text("field.opponent"), FAINT), *strengths, widths=(40, *[0] * len(strengths))),
        ]

    def _option(self, label: str, choice: Field, detail: str = "") -> Button:
        style: Style = "chosen" if choice == self._choice else "plain"
        return Button(label, partial(self._choose, choice), style, detail=detail)

    def _best(self, name: str) -> str:
        text, best = self._ui.text, self._profile.best(_best_key(name))
        if best:
            return text("field.beaten", opponent=text(f"field.strength.{best - 1}"))
        return text(
            "field.beaten.assisted" if self._profile.best(_best_key(name, True)) else "field.unbeaten"
        )

    def _choose(self, choice: Field) -> None:
        self._choice = choice
        self.sheet.update(self._rows(), self._footer())


def _best_key(mission: str, assisted: bool = False) -> str:
    return f"skirmish.{mission}.assisted" if assisted else f"skirmish.{mission}"


def keep_best(profile: Profile, match: Match, request: Field) -> None:
    """The strongest opponent beaten on each map. Wins with help are kept apart."""
    if match.won and match.mission.skirmish:
        profile.record(_best_key(request.mission, request.assist), match.setup.strength + 1)


def beside(sheet: Sheet, viewport: Viewport) -> Rect:
    """Where the field shows best behind a panel."""
    return Rect(0, 0, viewport.width, max(1, sheet.rect.top) if viewport.portrait else viewport.height)


def outcome_of(match: Match) -> FieldWon:
    return FieldWon(match.tally.survivors, match.side.built, match.medals)


def _medal(ui: Interface, sprites: FieldSprites, match: Match, medal: Medal) -> Entry:
    """With how far the player got, for one that was missed."""
    earned = medal.feat in match.medals
    icon = sprites.picture("field_medal" if earned else "field_medal_missed", 1.0)
    detail = "" if earned or not medal.count else f"{match.tally.reached(medal.feat)}/{medal.count}"
    return Entry(icon, ui.text(f"field.medal.{medal.feat}", count=medal.count), detail=detail)


def victory(
    ui: Interface,
    sprites: FieldSprites,
    request: Field,
    match: Match,
    leave: Leave,
    restart: Callable[[Field], None],
) -> Sheet:
    text, outcome = ui.text, outcome_of(match)
    minutes, seconds = divmod((match.decided_at or 0) // TICK_RATE, 60)
    rows: list[Widget] = [
        Text(text("field.survivors", count=outcome.survivors)),
        Text(text("field.lamps", count=outcome.lamps)),
        Text(text("field.time", minutes=minutes, seconds=f"{seconds:02}"), FAINT),
        *(_medal(ui, sprites, match, medal) for medal in match.mission.medals),
    ]
    if request.story:
        footer = [Button(text("field.continue"), partial(leave, outcome), "primary")]
    else:
        again = Button(
            text("field.again"), partial(restart, replace(request, seed=request.seed + 1)), "primary"
        )
        footer = [again, _to_the_menu(ui, request, leave)]
    title = text("field.won" if match.mission.skirmish else "field.beacon_lit")
    return Sheet(ui, title, rows, footer=footer, width=340, dim=False)


def defeat(
    ui: Interface, request: Field, match: Match, losses: int, leave: Leave, restart: Callable[[Field], None]
) -> Sheet:
    text = ui.text
    cause = text(f"field.lost.{match.defeat}")
    footer = [Button(text("field.retry"), partial(restart, request), "primary")]
    if AssistOffer().make(losses, request.assist):
        helped = partial(restart, replace(request, assist=True))
        footer.append(assist_button(ui, "field.assist", "field.assist.note", helped))
    if not request.story:
        footer.append(_to_the_menu(ui, request, leave))
    return Sheet(ui, text("field.lost"), [Text(cause), Text(text("field.lost.advice"), FAINT)], footer=footer)


def planned_ending(ui: Interface, plan: FieldPlan, ended: FieldEnded, assisted: bool, leave: Leave) -> Sheet:
    """In the words of the scene that planned the field. There is no second try."""
    values = {**ended.tally, **plan.values, **(plan.assisted_values if assisted else {})}
    lines = (plan.won or ("field.won",)) if ended.won else (plan.lost or ("field.lost",))
    title, *rows = (ui.text(line, **values) for line in lines)
    onward = Button(ui.text("field.continue"), partial(leave, ended), "primary")
    return Sheet(ui, title, [Text(row) for row in rows], footer=[onward], width=340, dim=False)


def _to_the_menu(ui: Interface, request: Field, leave: Leave) -> Button:
    return Button(ui.text("field.menu"), partial(leave, Field(strength=request.strength, seed=request.seed)))

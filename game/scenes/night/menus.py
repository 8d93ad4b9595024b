"""The Long Night's panels: its front page, the start of a run, feats, history and a result."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.campaign.exits import Exit, Title
from game.campaign.store import SaveError
from game.files.editions import edition_of
from game.scenes.night import wording
from game.scenes.night.journey import LOGBOOK, NightJourney, RunClaim
from game.scenes.night.load import rules_of
from game.scenes.night.request import Night
from game.scenes.night.sim.logbook import Logbook, Logged
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run, new_run
from game.scenes.night.view.card import result_png, result_rows
from game.scenes.night.view.widgets import nights_row
from game.services import Services
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, FAINT
from game.ui.widgets import Button, Entry, Row, Text, Widget

PARTS = ("cross", "camp", "hold")
WIDTH = 440


class NightMenus:
    def __init__(
        self,
        services: Services,
        rules: RunRules,
        show: Callable[[Sheet], None],
        leave: Callable[[Exit], None],
    ) -> None:
        self._services, self._rules, self._show, self._leave = services, rules, show, leave
        self._library, self._ui, self._text = services.library, services.ui, services.ui.text
        self._store, self._edition = services.store, edition_of(services.library.vfs)
        self.page = ""

    def front(self) -> None:
        text, rules, logbook = self._text, self._rules, self._logbook()
        under_way = [each for each in logbook.under_way if self._opens(each.run)]
        rows: list[Widget] = [nights_row(self._library, rules, logbook.bests.get("nights", 0))]
        rows += [self._resume_row(each) for each in under_way] or [Text(text("night.pitch"))]
        today = self._services.shell.today()
        held = [each.run.nights for each in logbook.history if each.run.daily and each.run.seed == today]
        best = text("night.daily.best", count=max(held)) if held else text("night.daily.note")
        rows += [
            Button(text("night.new"), self._new, "plain" if under_way else "primary"),
            Button(text("night.daily"), partial(self.open, Night(daily=True)), "quiet", note=best),
            Row(
                Button(text("night.feats"), self.feats, "quiet"),
                Button(text("night.history"), self.history, "quiet", enabled=bool(logbook.history)),
                Button(text("night.how"), self.how, "quiet"),
            ),
        ]
        self._open("front", "night.name", rows, partial(self._leave, Title()))

    def open(self, request: Night) -> None:
        """Go on with the run of that seed if there is one, and otherwise offer to begin it."""
        seed = self._services.shell.today() if request.daily else request.seed or 0
        logbook = self._logbook()
        if (logged := logbook.find(seed)) and self._opens(logged.run):
            self._resume(seed)
            return
        locked, leaders = logbook.locked(self._rules), self._rules.leaders
        wished = (request.leader, *(each.run.leader for each in logbook.history), *leaders)
        leader = next(name for name in wished if name in leaders and name not in locked)
        depth = min(request.depth, logbook.depth, len(self._rules.depths))
        self._choose(new_run(self._rules, seed, leader, depth, request.daily, locked))

    def how(self, then: Run | None = None) -> None:
        text, icon = self._text, self._library.pictures.icon
        rows: list[Widget] = [
            Entry(icon(f"night_{part}"), text(f"night.how.{part}"), text(f"night.how.{part}.note"))
            for part in PARTS
        ]
        rows.append(Text(text("night.how.stakes"), ACCENT))
        onward = partial(self._begin, then) if then else self.front
        footer = [Button(text("night.begin" if then else "ui.ok"), onward, "primary")]
        self._open(
            "how", "night.how.title", rows, partial(self._choose, then) if then else self.front, footer
        )

    def feats(self) -> None:
        text, rules, logbook = self._text, self._rules, self._logbook()
        locked = {feat.unlocks: feat for feat in rules.feats if not logbook.done(feat)}
        rows: list[Widget] = [
            Entry(
                self._library.pictures.icon("night_locked"),
                wording.unlocked_name(self._library, rules, name),
                text(f"night.feat.{feat.name}", count=feat.count),
                text("night.feat.progress", best=logbook.bests.get(feat.measure, 0), count=feat.count),
            )
            for name, feat in locked.items()
        ]
        rows.append(Text(text("night.feats.open"), ACCENT))
        rows += [
            Entry(
                self._library.pictures.icon(charm.modifier.icon),
                text(charm.modifier.label),
                text(f"{charm.modifier.label}.note"),
            )
            for name, charm in rules.charms.items()
            if name not in locked
        ]
        self._open("feats", "night.feats", rows, self.front)

    def history(self) -> None:
        rows = [
            Button(
                wording.verdict(self._library, self._rules, each.run),
                partial(self.result, each.run, self.history),
                "quiet",
                self._library.pictures.icon("night_lit" if each.run.part == "won" else "night_unlit"),
                wording.date_of(self._library, each.date),
                wording.origin(self._library, each.run),
            )
            for each in self._logbook().history
            if self._opens(each.run)
        ]
        self._open("history", "night.history", rows, self.front)

    def result(self, run: Run, back: Callable[[], None] | None = None) -> None:
        text, rules = self._text, self._rules
        rows = result_rows(self._library, self._ui, rules_of(self._library, run), run)
        if not back:
            opened = [name for name in run.locked if name not in self._logbook().locked(rules)]
            names = (wording.unlocked_name(self._library, rules, name) for name in opened)
            rows += [Text(text("night.unlocked", name=name), ACCENT) for name in names]
            if run.part == "won" and run.depth < len(rules.depths):
                rows.append(Text(text("night.deeper", depth=run.depth + 1), ACCENT))
        share = Button(text("night.share"), partial(self._share, run), "quiet")
        picture = Button(text("night.picture"), partial(self._save_picture, run), "quiet")
        again = Night(run.seed, leader=run.leader, depth=run.depth)
        retry = Button(text("night.again"), partial(self.open, again), "quiet")
        footer = [Row(share, picture), Row(retry, Button(text("night.new"), self._new, "primary"))]
        self._open("result", "night.name", rows, back or self.front, footer)

    def _open(
        self,
        page: str,
        title: str,
        rows: Sequence[Widget],
        close: Callable[[], None],
        footer: Sequence[Widget] = (),
    ) -> None:
        self.page = page
        self._sheet = Sheet(self._ui, self._text(title), rows, close, footer, WIDTH, dim=False)
        self._show(self._sheet)

    def _logbook(self) -> Logbook:
        return self._store.peek(LOGBOOK, Logbook)

    def _opens(self, run: Run) -> bool:
        """An earlier edition's data may have to be fetched, so its runs are tried only on opening."""
        return run.edition < self._edition or run.fits(self._rules)

    def _new(self) -> None:
        self.open(Night(self._services.fresh_seed()))

    def _resume_row(self, logged: Logged) -> Row:
        run, text = logged.run, self._text
        label = text("night.resume", night=run.nights + 1)
        resume = Button(
            label, partial(self._resume, run.seed), "primary", note=wording.origin(self._library, run)
        )
        cross = self._ui.skin.icon("close")
        end = Button(text("night.give_up"), partial(self._ask_to_end, run), "quiet", cross, icon_only=True)
        return Row(resume, end, widths=(0, 48))

    def _ask_to_end(self, run: Run) -> None:
        text = self._text
        rows = [
            Text(text("night.give_up.warning")),
            Button(text("night.give_up.no"), self.front, "primary"),
            Button(text("night.give_up.yes"), partial(self._end, run.seed), "quiet", destructive=True),
        ]
        self._open("give up", "night.give_up", rows, self.front)

    def _end(self, seed: int) -> None:
        if logged := self._logbook().find(seed):
            with suppress(SaveError):  # The run is then still listed.
                ended = replace(logged.run, part="lost", given_up=True)
                RunClaim(self._store, logged).write(ended, logged.date, None)
        self.front()

    def _resume(self, seed: int) -> None:
        if logged := self._logbook().find(seed):
            self._leave(NightJourney(logged.run, RunClaim(self._store, logged), checkpoint=logged.checkpoint))
        else:
            self.front()

    def _choose(self, run: Run) -> None:
        """The leader, and how hard the nights are."""
        text, logbook = self._text, self._logbook()
        rows = [
            *map(partial(self._leader_row, run), self._rules.leaders),
            *self._depth_rows(run, logbook.depth),
        ]
        rows.append(Text(wording.origin(self._library, run), FAINT))
        onward = self._begin if logbook.history or logbook.bests else self.how
        footer = [Button(text("night.choose.done"), partial(onward, run), "primary")]
        if self.page == "choose":
            self._sheet.update(rows, footer)
        else:
            self._open("choose", "night.choose", rows, self.front, footer)

    def _leader_row(self, run: Run, name: str) -> Widget:
        text, rules, icon = self._text, self._rules, self._library.pictures.icon
        label = wording.leader_name(self._library, name)
        if name in run.locked:
            feat = next(feat for feat in rules.feats if feat.unlocks == name)
            return Entry(icon("night_locked"), label, text(f"night.feat.{feat.name}", count=feat.count))
        leader = rules.leaders[name]
        kind = max(leader.army, key=lambda kind: leader.army[kind] * rules.recruits[kind].worth, default="")
        return Button(
            label,
            partial(self._choose, new_run(rules, run.seed, name, run.depth, run.daily, run.locked)),
            "chosen" if name == run.leader else "quiet",
            self._library.cast.face(name, scale=0.5),
            text(f"night.count.{kind}", count=leader.army[kind]) if kind else "",
            text(f"{rules.charms[leader.charm].modifier.label}.note"),
        )

    def _depth_rows(self, run: Run, deepest: int) -> list[Widget]:
        text, deepest = self._text, min(deepest, len(self._rules.depths))
        if not deepest:
            return []
        rules = [text(depth.text) for depth in run.depths(self._rules)] or [text("night.depth.none")]
        following = replace(run, depth=(run.depth + 1) % (deepest + 1))
        level = text("night.depth.level", depth=run.depth, deepest=deepest)
        moon = self._library.pictures.icon("night_moon")
        choose = partial(self._choose, following)
        return [Button(text("night.depth"), choose, "quiet", moon, level, self._ui.joined("\n", rules))]

    def _begin(self, run: Run) -> None:
        logged = self._logbook().find(run.seed)
        if logged and self._opens(logged.run):  # Another tab has begun it meanwhile.
            self._resume(run.seed)
        else:
            self._leave(NightJourney(replace(run, edition=self._edition), RunClaim(self._store, logged)))

    def _share(self, run: Run) -> None:
        key = "night.boast.won" if run.part == "won" else "night.boast.lost"
        boast = self._text(key, night=run.nights + 1, count=run.kills, game=self._library.game_name)
        if self._services.shell.share(boast, wording.route_of(run)):
            self._ui.toast(self._text("night.copied"))

    def _save_picture(self, run: Run) -> None:
        png = result_png(self._library, self._ui, rules_of(self._library, run), run)
        self._services.offer_file(f"{self._library.manifest.id}-night-{run.seed}.png", png)

"""The panels that begin a run, go on with one, or end it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.campaign.store import SaveError
from game.scenes.night import wording
from game.scenes.night.challenge import Challenge
from game.scenes.night.journey import NightJourney, RunClaim
from game.scenes.night.load import rules_of
from game.scenes.night.pages import Pages
from game.scenes.night.request import Night
from game.scenes.night.sim.logbook import Logbook, Logged
from game.scenes.night.sim.run import Run, daily_run, new_run
from game.scenes.night.view.calendar import Calendar
from game.ui.skin import ACCENT, FAINT
from game.ui.widgets import Button, Entry, Row, Text, Widget

PARTS = ("cross", "camp", "hold")


class Starting:
    def __init__(
        self, pages: Pages, front: Callable[[], None], result: Callable[[Run, Callable[[], None]], None]
    ) -> None:
        self._pages, self._services, self._rules = pages, pages.services, pages.rules
        self._library, self._ui, self._text = (
            pages.services.library,
            pages.services.ui,
            pages.services.ui.text,
        )
        self._front, self._result = front, result

    def open(self, request: Night) -> None:
        """Go on with the run of that seed if there is one, and otherwise offer to begin it."""
        seed = self._services.shell.today() if request.daily else request.seed or 0
        logbook = self._pages.logbook()
        if (logged := logbook.find(seed)) and self._pages.can_open(logged.run):
            self._resume(seed)
            return
        rules, locked = self._rules, logbook.locked(self._rules)
        if request.daily:
            self._offer(replace(daily_run(rules, seed), edition=self._pages.edition))
            return
        # A link may lend a leader, and a darkness, for its one run.
        lent = tuple(name for name in locked if name != request.leader)
        wished = (each.run.leader for each in logbook.history if not each.run.daily)
        leader = next(
            name
            for name in (request.leader, *wished, *rules.leaders)
            if name in rules.leaders and name not in lent
        )
        run = new_run(rules, seed, leader, min(request.depth, len(rules.depths)), locked=lent)
        self._choose(replace(run, edition=self._pages.edition))

    def answer(self, challenge: Challenge) -> None:
        run = replace(challenge.start(self._library), rival=challenge.score)
        self._offer(run, wording.dare(self._library, challenge.answers, challenge.assisted))

    def how(self, then: Run | None = None) -> None:
        text, icon = self._text, self._library.pictures.icon
        rows: list[Widget] = [
            Entry(icon(f"night_{part}"), text(f"night.how.{part}"), text(f"night.how.{part}.note"))
            for part in PARTS
        ]
        rows.append(Text(text("night.how.stakes"), ACCENT))
        onward = partial(self._begin, then) if then else self._front
        footer = [Button(text("night.begin" if then else "ui.ok"), onward, "primary")]
        self._pages.show(
            "how", "night.how.title", rows, partial(self._choose, then) if then else self._front, footer
        )

    def again(self, run: Run) -> None:
        self._offer(replace(Challenge.of(run).start(self._library), rival=run.rival))

    def new(self) -> None:
        self.open(Night(self._services.fresh_seed()))

    def resume_row(self, logged: Logged) -> Row:
        run, text = logged.run, self._text
        label = text("night.resume", night=run.nights + 1)
        resume = Button(
            label, partial(self._resume, run.seed), "primary", note=wording.origin(self._library, run)
        )
        cross = self._ui.skin.icon("close")
        end = Button(text("night.give_up"), partial(self._ask_to_end, run), "quiet", cross, icon_only=True)
        return Row(resume, end, widths=(0, 48))

    def _offer(self, run: Run, told: Sequence[str] = ()) -> None:
        """A run in which there is nothing to choose: the day's, a friend's, or one that is played again."""
        library, text, logbook, today = (
            self._library,
            self._text,
            self._pages.logbook(),
            self._services.shell.today(),
        )
        rules, score = rules_of(library, run), logbook.days.get(str(run.seed)) if run.daily else None
        run = replace(run, practice=run.daily and (run.seed != today or score is not None))
        leader, *twists = run.held(rules)[: len(run.charms)]
        face, name = library.cast.face(run.leader, scale=0.5), wording.leader_name(library, run.leader)
        rows: list[Widget] = [Text(wording.origin(library, run), FAINT), *map(Text, told)]
        if score is not None and run.rival is not None:
            rows.append(Text(wording.contest(library, score, run.rival), ACCENT))
        rows += [
            Entry(face, name, text(f"{leader.modifier.label}.note")),
            *map(self._pages.charm_row, twists),
        ]
        rows += [*self._pages.boss_rows(rules, run), Text(text("night.score.how"))]
        if run.daily and run.rival is None:
            rows += [
                Text(text("night.daily.streak", count=logbook.streak(today)), ACCENT),
                Calendar(logbook.days, today),
            ]
        begin = text("night.practise" if run.practice and run.rival is None else "night.begin")
        footer: list[Widget] = [Button(begin, partial(self._begin, run), "primary")]
        if (logged := logbook.find(run.seed)) and self._pages.can_open(logged.run):
            if replace(
                Challenge.of(logged.run), score=0, answers=run.rival, moment=None, assisted=False
            ) == Challenge.of(run):
                footer = [
                    Button(
                        text("night.resume", night=logged.run.nights + 1),
                        partial(self._resume, run.seed, run.rival),
                        "primary",
                    )
                ]
            else:
                footer = [Text(text("night.in_the_way")), self.resume_row(logged)]
        elif run.daily and (scored := _scored_daily(logbook, run.seed)):
            shown = partial(
                self._result, scored if run.rival is None else replace(scored, rival=run.rival), self._front
            )
            footer = [Row(Button(text("night.result.mine"), shown, "quiet"), *footer)]
        title = "night.daily" if run.daily else "night.name"
        self._pages.show(
            "offer",
            title if run.rival is None else text("night.beat", score=run.rival),
            rows,
            self._front,
            footer,
        )

    def _ask_to_end(self, run: Run) -> None:
        text = self._text
        rows = [
            Text(text("night.give_up.warning")),
            Button(text("night.give_up.no"), self._front, "primary"),
            Button(text("night.give_up.yes"), partial(self._end, run.seed), "quiet", destructive=True),
        ]
        self._pages.show("give up", "night.give_up", rows, self._front)

    def _end(self, seed: int) -> None:
        if logged := self._pages.logbook().find(seed):
            with suppress(SaveError):  # The run is then still listed.
                ended = replace(logged.run, part="lost", given_up=True)
                RunClaim(self._pages.store, logged).write(ended, logged.date, None)
        self._front()

    def _resume(self, seed: int, rival: int | None = None) -> None:
        if logged := self._pages.logbook().find(seed):
            run = logged.run if rival is None else replace(logged.run, rival=rival)
            self._pages.leave(
                NightJourney(run, RunClaim(self._pages.store, logged), checkpoint=logged.checkpoint)
            )
        else:
            self._front()

    def _choose(self, run: Run) -> None:
        """The leader, and how hard the nights are."""
        text, logbook = self._text, self._pages.logbook()
        rows = [
            *self._pages.boss_rows(self._rules, run),
            *map(partial(self._leader_row, run), self._rules.leaders),
            *self._depth_rows(run, max(logbook.depth, run.depth)),
        ]
        rows.append(Text(wording.origin(self._library, run), FAINT))
        onward = self._begin if logbook.history or logbook.bests else self.how
        footer = [Button(text("night.choose.done"), partial(onward, run), "primary")]
        if self._pages.page == "choose":
            self._pages.sheet.update(rows, footer)
        else:
            self._pages.show("choose", "night.choose", rows, self._front, footer)

    def _leader_row(self, run: Run, name: str) -> Widget:
        text, rules, icon = self._text, self._rules, self._library.pictures.icon
        label = wording.leader_name(self._library, name)
        if name in run.locked:
            feat = next(feat for feat in rules.feats if feat.unlocks == name)
            return Entry(icon("night_locked"), label, text(f"night.feat.{feat.name}", count=feat.count))
        leader, chosen = rules.leaders[name], new_run(rules, run.seed, name, run.depth, locked=run.locked)
        kind = max(leader.army, key=lambda kind: leader.army[kind] * rules.recruits[kind].worth, default="")
        return Button(
            label,
            partial(self._choose, replace(chosen, edition=run.edition)),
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
        logged = self._pages.logbook().find(run.seed)
        if logged and self._pages.can_open(logged.run):  # Another tab has begun it meanwhile.
            self._resume(run.seed)
        else:
            self._pages.amend(lambda logbook: logbook.settled(self._rules))
            self._pages.leave(NightJourney(run, RunClaim(self._pages.store, logged)))


def _scored_daily(logbook: Logbook, day: int) -> Run | None:
    runs = (each.run for each in logbook.history)
    return next((run for run in runs if run.daily and run.seed == day and not run.practice), None)

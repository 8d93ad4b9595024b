"""The Long Night's panels: its front page, the start of a run, feats, history and a result."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import pygame

from game.campaign.exits import Exit, Title
from game.campaign.store import SaveError
from game.core.codec import encode
from game.files.editions import edition_of
from game.scenes.night import sharing, wording
from game.scenes.night.challenge import Challenge
from game.scenes.night.journey import NightJourney, RunClaim, Watching
from game.scenes.night.load import rules_of
from game.scenes.night.request import Night
from game.scenes.night.sim.logbook import LOGBOOK, Logbook, Logged
from game.scenes.night.sim.rules import Charm, RunRules
from game.scenes.night.sim.run import Run, daily_run, new_run
from game.scenes.night.view.calendar import Calendar
from game.scenes.night.view.card import result_png, result_rows
from game.scenes.night.view.widgets import nights_row
from game.scenes.rts.request import Encore
from game.services import Services
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, FAINT, HEADING
from game.ui.widgets import Button, Entry, Picture, Row, Text, Widget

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
        daily = Night(daily=True)
        news = wording.news(daily, self._services) or text("night.daily.note")
        rows += [
            Button(text("night.new"), self._new, "plain" if under_way else "primary"),
            Button(text("night.daily"), partial(self.open, daily), "quiet", note=news),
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
        rules, locked = self._rules, logbook.locked(self._rules)
        if request.daily:
            self._offer(replace(daily_run(rules, seed), edition=self._edition))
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
        self._choose(replace(run, edition=self._edition))

    def answer(self, challenge: Challenge) -> None:
        run = replace(challenge.start(self._library), rival=challenge.score)
        self._offer(run, wording.dare(self._library, challenge.answers, challenge.assisted))

    def with_rewards(self, then: Callable[[], None]) -> None:
        """First, a page for each thing that is now unlocked."""
        before = self._logbook().locked(self._rules)
        story = {
            flag for slot in self._services.saves.slots() if slot.save for flag in slot.save.progress.flags
        }
        self._amend(lambda logbook: logbook.with_rewards(self._rules, story))
        for name in reversed([name for name in before if name not in self._logbook().locked(self._rules)]):
            then = partial(self._present, name, then)
        then()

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
        locked = {feat.unlocks: feat for feat in rules.feats if feat.unlocks in logbook.locked(rules)}
        rows: list[Widget] = [
            Entry(
                self._library.pictures.icon("night_locked"),
                wording.unlocked_name(self._library, rules, name),
                text("night.feat.earned")
                if logbook.done(feat)
                else text(f"night.feat.{feat.name}", count=feat.count),
                text(
                    "night.feat.progress",
                    best=min(feat.count, logbook.bests.get(feat.measure, 0)),
                    count=feat.count,
                ),
            )
            for name, feat in locked.items()
        ]
        rows.append(Text(text("night.feats.open"), ACCENT))
        rows += [
            self._charm_row(charm)
            for name, charm in rules.charms.items()
            if not (name in locked or charm.given)
        ]
        self._open("feats", "night.feats", rows, self.front)

    def history(self) -> None:
        rows = [
            Button(
                wording.verdict(
                    self._library,
                    self._rules if each.run.edition < self._edition else each.run.played_by(self._rules),
                    each.run,
                ),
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
        if not back and run.part == "won" and run.depth < len(rules.depths) and not run.daily:
            rows.append(Text(text("night.deeper", depth=run.depth + 1), ACCENT))
        sends = run.daily or run.rival is not None
        label = text("night.share" if run.rival is None else "night.reply")
        share = Button(label, partial(self._share, run), "primary" if sends else "quiet")
        picture = Button(
            text("night.watch" if run.moment else "night.picture"), partial(self._picture, run), "quiet"
        )
        retry = Button(
            text("night.practise" if run.daily else "night.again"), partial(self._again, run), "quiet"
        )
        new = Button(text("night.new"), self._new, "quiet" if sends else "primary")
        footer = [Row(share, picture), Row(retry, new)]
        self._open("result", "night.daily" if run.daily else "night.name", rows, back or self.front, footer)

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

    def _amend(self, change: Callable[[Logbook], Logbook]) -> None:
        with suppress(SaveError):  # A run says so when it cannot be saved.
            if (after := change(before := self._store.load(LOGBOOK, Logbook))) != before:
                self._store.save(LOGBOOK, after)

    def _charm_row(self, charm: Charm) -> Entry:
        text, label = self._text, charm.modifier.label
        words = self._ui.joined("\n", (text(f"{label}.note"), self._library.text_if_any(f"{label}.cost")))
        family = text(f"night.family.{charm.family}")
        detail = text("night.set", family=family, count=charm.set) if charm.set else family
        return Entry(self._library.pictures.icon(charm.modifier.icon), text(label), words, detail)

    def _boss_rows(self, rules: RunRules, run: Run) -> list[Widget]:
        text, dark, boss = self._text, self._library.pictures.icon("night_dark"), run.boss(rules)
        return (
            [Entry(dark, text(f"night.count.{boss.name}"), text(f"night.about.{boss.name}"))] if boss else []
        )

    def _present(self, name: str, then: Callable[[], None]) -> None:
        library, rules, text = self._library, self._rules, self._text
        leader = rules.leaders.get(name)
        charm = rules.charms[leader.charm if leader else name]
        emblem = pygame.transform.scale_by(library.pictures.icon(charm.modifier.icon), 3)
        rows = [
            Picture(library.cast.face(name, "glad") if leader else emblem),
            Text(wording.unlocked_name(library, rules, name), HEADING, 2),
            Text(text("night.unlocked.leader" if leader else "night.unlocked.charm"), FAINT),
            self._charm_row(charm),
        ]
        self._ui.audio.play("rpg_item")
        self._open("unlocked", "night.unlocked.title", rows, then, [Button(text("ui.ok"), then, "primary")])

    def _offer(self, run: Run, told: Sequence[str] = ()) -> None:
        """A run in which there is nothing to choose: the day's, a friend's, or one that is played again."""
        library, text, logbook, today = (
            self._library,
            self._text,
            self._logbook(),
            self._services.shell.today(),
        )
        rules, score = rules_of(library, run), logbook.days.get(str(run.seed)) if run.daily else None
        run = replace(run, practice=run.daily and (run.seed != today or score is not None))
        leader, *twists = run.held(rules)[: len(run.charms)]
        face, name = library.cast.face(run.leader, scale=0.5), wording.leader_name(library, run.leader)
        rows: list[Widget] = [Text(wording.origin(library, run), FAINT), *map(Text, told)]
        if score is not None and run.rival is not None:
            rows.append(Text(wording.contest(library, score, run.rival), ACCENT))
        rows += [Entry(face, name, text(f"{leader.modifier.label}.note")), *map(self._charm_row, twists)]
        rows += [*self._boss_rows(rules, run), Text(text("night.score.how"))]
        if run.daily and run.rival is None:
            rows += [
                Text(text("night.daily.streak", count=logbook.streak(today)), ACCENT),
                Calendar(logbook.days, today),
            ]
        begin = text("night.practise" if run.practice and run.rival is None else "night.begin")
        footer: list[Widget] = [Button(begin, partial(self._begin, run), "primary")]
        if (logged := logbook.find(run.seed)) and self._opens(logged.run):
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
                footer = [Text(text("night.in_the_way")), self._resume_row(logged)]
        elif run.daily and (
            scored := next(
                (
                    each.run
                    for each in logbook.history
                    if each.run.daily and each.run.seed == run.seed and not each.run.practice
                ),
                None,
            )
        ):
            shown = partial(
                self.result, scored if run.rival is None else replace(scored, rival=run.rival), self.front
            )
            footer = [Row(Button(text("night.result.mine"), shown, "quiet"), *footer)]
        title = "night.daily" if run.daily else "night.name"
        self._open(
            "offer",
            title if run.rival is None else text("night.beat", score=run.rival),
            rows,
            self.front,
            footer,
        )

    def _again(self, run: Run) -> None:
        self._offer(replace(Challenge.of(run).start(self._library), rival=run.rival))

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

    def _resume(self, seed: int, rival: int | None = None) -> None:
        if logged := self._logbook().find(seed):
            run = logged.run if rival is None else replace(logged.run, rival=rival)
            self._leave(NightJourney(run, RunClaim(self._store, logged), checkpoint=logged.checkpoint))
        else:
            self.front()

    def _choose(self, run: Run) -> None:
        """The leader, and how hard the nights are."""
        text, logbook = self._text, self._logbook()
        rows = [
            *self._boss_rows(self._rules, run),
            *map(partial(self._leader_row, run), self._rules.leaders),
            *self._depth_rows(run, max(logbook.depth, run.depth)),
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
        logged = self._logbook().find(run.seed)
        if logged and self._opens(logged.run):  # Another tab has begun it meanwhile.
            self._resume(run.seed)
        else:
            self._amend(lambda logbook: logbook.settled(self._rules))
            self._leave(NightJourney(run, RunClaim(self._store, logged)))

    def _share(self, run: Run) -> None:
        boast = sharing.boast(self._library, rules_of(self._library, run), run)
        if self._services.shell.share(boast, sharing.link(run)):
            self._ui.toast(self._text("night.copied"))

    def _picture(self, run: Run) -> None:
        """Of its greatest blow, which is played again for it, or else of its result."""
        library, text, name = self._library, self._text, f"{self._library.manifest.id}-night-{run.seed}.png"
        if run.moment:
            heading, lines = text("night.score", score=run.score), (wording.origin(library, run),)
            encore = Encore(run.moment.blow, heading, lines, text("visit.done"), name)
            self._leave(Watching(run, run.moment, encore, Night(result=json.dumps(encode(run)))))
        else:
            self._services.offer_file(name, result_png(library, self._ui, rules_of(library, run), run))

"""The Long Night's front page, and those that look back: results, history, feats and unlocks."""

import json
from collections.abc import Callable
from functools import partial

import pygame

from game.campaign.exits import Title
from game.core.codec import encode
from game.scenes.night import sharing, wording
from game.scenes.night.journey import Watching
from game.scenes.night.load import rules_of
from game.scenes.night.pages import Pages
from game.scenes.night.request import Night
from game.scenes.night.sim.run import Run
from game.scenes.night.starting import Starting
from game.scenes.night.view.card import result_png, result_rows
from game.scenes.night.view.widgets import nights_row
from game.scenes.rts.request import Encore
from game.ui.skin import ACCENT, FAINT, HEADING
from game.ui.widgets import Button, Entry, Picture, Row, Text, Widget


class NightMenus:
    def __init__(self, pages: Pages) -> None:
        self._pages, self._services, self._rules = pages, pages.services, pages.rules
        self._library, self._ui, self._text = (
            pages.services.library,
            pages.services.ui,
            pages.services.ui.text,
        )
        self.starting = Starting(pages, self.front, self.result)

    def front(self) -> None:
        text, rules, logbook = self._text, self._rules, self._pages.logbook()
        under_way = [each for each in logbook.under_way if self._pages.can_open(each.run)]
        rows: list[Widget] = [nights_row(self._library, rules, logbook.bests.get("nights", 0))]
        rows += [self.starting.resume_row(each) for each in under_way] or [Text(text("night.pitch"))]
        daily = Night(daily=True)
        news = wording.news(daily, self._services) or text("night.daily.note")
        rows += [
            Button(text("night.new"), self.starting.new, "plain" if under_way else "primary"),
            Button(text("night.daily"), partial(self.starting.open, daily), "quiet", note=news),
            Row(
                Button(text("night.feats"), self.feats, "quiet"),
                Button(text("night.history"), self.history, "quiet", enabled=bool(logbook.history)),
                Button(text("night.how"), self.starting.how, "quiet"),
            ),
        ]
        self._pages.show("front", "night.name", rows, partial(self._pages.leave, Title()))

    def with_rewards(self, then: Callable[[], None]) -> None:
        """First, a page for each thing that is now unlocked."""
        before = self._pages.logbook().locked(self._rules)
        story = {
            flag for slot in self._services.saves.slots() if slot.save for flag in slot.save.progress.flags
        }
        self._pages.amend(lambda logbook: logbook.with_rewards(self._rules, story))
        for name in reversed(
            [name for name in before if name not in self._pages.logbook().locked(self._rules)]
        ):
            then = partial(self._present, name, then)
        then()

    def feats(self) -> None:
        text, rules, logbook = self._text, self._rules, self._pages.logbook()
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
            self._pages.charm_row(charm)
            for name, charm in rules.charms.items()
            if not (name in locked or charm.given)
        ]
        self._pages.show("feats", "night.feats", rows, self.front)

    def history(self) -> None:
        rows = [
            Button(
                wording.verdict(
                    self._library,
                    self._rules
                    if each.run.edition < self._pages.edition
                    else each.run.played_by(self._rules),
                    each.run,
                ),
                partial(self.result, each.run, self.history),
                "quiet",
                self._library.pictures.icon("night_lit" if each.run.part == "won" else "night_unlit"),
                wording.date_of(self._library, each.date),
                wording.origin(self._library, each.run),
            )
            for each in self._pages.logbook().history
            if self._pages.can_open(each.run)
        ]
        self._pages.show("history", "night.history", rows, self.front)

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
            text("night.practise" if run.daily else "night.again"), partial(self.starting.again, run), "quiet"
        )
        new = Button(text("night.new"), self.starting.new, "quiet" if sends else "primary")
        footer = [Row(share, picture), Row(retry, new)]
        self._pages.show(
            "result", "night.daily" if run.daily else "night.name", rows, back or self.front, footer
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
            self._pages.charm_row(charm),
        ]
        self._ui.audio.play("rpg_item")
        self._pages.show(
            "unlocked", "night.unlocked.title", rows, then, [Button(text("ui.ok"), then, "primary")]
        )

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
            self._pages.leave(Watching(run, run.moment, encore, Night(result=json.dumps(encode(run)))))
        else:
            self._services.offer_file(name, result_png(library, self._ui, rules_of(library, run), run))

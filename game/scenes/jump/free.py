"""Free play: the endless river, the day's river, and races against a challenge link."""

from dataclasses import replace
from functools import partial

from pygame import Surface

from game.core.rng import Rng
from game.formats.theme import Ink
from game.scenes.jump.bests import Best
from game.scenes.jump.play import JumpScene
from game.scenes.jump.request import Jump
from game.scenes.jump.sim.challenge import SEEDS, Challenge
from game.scenes.jump.sim.events import ChargeBegan, Event, Fell, Landed, Rested, TookOff
from game.scenes.jump.sim.ghost import Ghost, final_score
from game.scenes.jump.sim.timing import ticks_in
from game.scenes.jump.view import hud
from game.scenes.jump.view.ghost import GHOST_BLUE
from game.scenes.jump.view.themes import shade_for_score
from game.scenes.jump.view.view import JumpView
from game.stage import Frame
from game.ui.skin import ACCENT, FAINT, HEADING, TEXT, WARNING
from game.ui.transition import Reveal
from game.ui.viewport import Viewport
from game.ui.widgets import Button, Row, Text, Widget

RESULT_TICKS = ticks_in(600)
GHOST_WAIT_TICKS = ticks_in(1500)
REVEAL_HASTE = 2
AIMED_JUMPS = 2
"""For someone who has never scored."""


class FreePlay(JumpScene):
    _reveal: Reveal | None = None
    _restarted = False

    def begin(self, request: Jump) -> None:
        super().begin(replace(request, seed=self.services.shell.today()) if request.daily else request)
        challenge = self._challenge = Challenge.decode(request.run) if request.run else None
        self._best = Best(self.services.profile, self.request.seed if request.daily else 0, request.assist)
        self._to_beat = final_score(challenge) if challenge else self._best.score
        self.view = JumpView(self.ui, self.sprites, self.run, self.scenery, self.scenery.river)
        self._start_ghost(GHOST_WAIT_TICKS)
        self._aim()
        self.ui.audio.music(self.scenery.music)

    def resize(self, viewport: Viewport) -> None:
        super().resize(viewport)
        if not self.card and not self.run.leaps:
            self._show_start()

    def react(self, event: Event) -> None:
        if isinstance(event, ChargeBegan) and not self.run.leaps:
            self._start_ghost(self.run.tick)
        elif isinstance(event, TookOff):
            self.card = None
        elif isinstance(event, Landed | Rested):
            self._scored(event.points)
        elif isinstance(event, Fell):
            self.ui.announce(hud.describe_fall(self.ui, self.run))

    def tick(self) -> None:
        super().tick()
        if self._ghost and self.view.ghost:
            for event in self._ghost.run_until(self.run.tick):
                self.view.ghost.react(event)
        if self.run.over and self.run.tick - self.run.settled_tick == RESULT_TICKS:
            self._show_result()

    def draw(self, screen: Surface, frame: Frame) -> None:
        if self._restarted:
            self._restarted = False
            self._reveal = None if self.ui.reduced_motion else Reveal(screen, self.ui.theme)
        super().draw(screen, frame)
        if self._reveal and not self._reveal.done:
            self._reveal.draw(screen, REVEAL_HASTE * frame.elapsed)

    def draw_hud(self, screen: Surface, frame: Frame) -> None:
        hud.draw_score(screen, self.ui, self.viewport.safe, self.run, self._score_lines())

    def state(self) -> dict[str, object]:
        return super().state() | ({"ghost": self._ghost.run.tally.score} if self._ghost else {})

    def _start_ghost(self, tick: int) -> None:
        """It runs ahead to show the way, and comes back to start level when the player first presses."""
        self._ghost = Ghost(self._challenge, tick) if self._challenge else None
        if self._ghost:
            self._ghost.run_until(self.run.tick)
            self.view.add_ghost(self._ghost.run)

    def _aim(self) -> None:
        novice = not self._to_beat and not self._ghost and self.run.current.index < AIMED_JUMPS
        self.view.aiming = novice or self.run.course.assisted

    def _scored(self, points: int) -> None:
        score = self.run.tally.score
        self.view.wanted_shade = shade_for_score(score)
        self._aim()
        if self._to_beat and score - points <= self._to_beat < score:
            self.ui.audio.play("jump_best")
        if not self._ghost:  # Kept as it grows, so that closing the page in mid-run loses nothing.
            self._best.record(score)

    def _score_lines(self) -> list[tuple[str, Ink]]:
        text, tally = self.ui.text, self.run.tally
        lines: list[tuple[str, Ink]] = []
        if self._ghost:
            lines.append(
                (text("jump.ghost", score=self._ghost.run.tally.score, final=self._to_beat), GHOST_BLUE)
            )
        elif tally.score > self._to_beat > 0:
            lines.append((text("jump.new_best"), ACCENT))
        elif self._to_beat:
            lines.append(
                (text("jump.best.daily" if self.request.daily else "jump.best", best=self._to_beat), TEXT)
            )
        if self.run.course.assisted:
            lines.append((text("jump.assisted"), FAINT))
        if tally.combo > 1:
            lines.append((text("jump.combo", combo=tally.combo), WARNING))
        return lines

    def _show_start(self) -> None:
        text = self.ui.text
        rows: list[Widget] = [Text(text("jump.hint.hold"))]
        if self._ghost:
            rows.insert(0, Text(text(self._marked("jump.race"), score=self._to_beat), GHOST_BLUE))
        else:
            rows.append(
                Row(self._mode_button(daily=False), self._mode_button(daily=True), *self.looks_button())
            )
        self.show_card(rows, modal=False)

    def _mode_button(self, daily: bool) -> Button:
        chosen = daily == self.request.daily and not self.run.over
        label = self.ui.text("jump.daily" if daily else "jump.endless")
        return Button(label, partial(self._switch, daily), "chosen" if chosen else "quiet")

    def _show_result(self) -> None:
        text, tally = self.ui.text, self.run.tally
        share = Button(text("jump.share"), self._share, icon=self.ui.skin.icon("share"))
        rows = [
            Text(self._verdict(), HEADING, 2),
            Text(hud.describe_fall(self.ui, self.run)),
            Text(text(self._marked("jump.centres"), centres=tally.centres, stones=tally.stones), FAINT),
            Row(share, self._mode_button(daily=not (self.request.daily or self._ghost))),
            Button(text("jump.retry"), self._retry, "primary"),
        ]
        self.show_card(rows)

    def _marked(self, key: str) -> str:
        """The form of a string that says so, if the run is assisted."""
        return f"{key}.assisted" if self.run.course.assisted else key

    def _verdict(self) -> str:
        score = self.run.tally.score
        if score > self._to_beat:
            key = "jump.result.won" if self._ghost else "jump.result.best"
        elif self._ghost:
            key = "jump.result.tied" if score == self._to_beat else "jump.result.lost"
        else:
            key = "jump.result"
        return self.ui.text(key, score=score, behind=self._to_beat - score)

    def _share(self) -> None:
        challenge = Challenge.of(self.run)
        boast = self.ui.text(self._marked("jump.boast"), score=final_score(challenge))
        if self.services.shell.share(boast, f"scene=jump&run={challenge.encode()}"):
            self.ui.toast(self.ui.text("jump.copied"))

    def _retry(self) -> None:
        self._restart(self.request)

    def _switch(self, daily: bool) -> None:
        self._restart(Jump(daily=daily, seed=self.services.fresh_seed()))
        self._show_start()

    def _restart(self, request: Jump) -> None:
        seed, assist = Rng(request.seed).below(SEEDS), self.services.profile.settings.assist
        self.begin(replace(request, seed=seed, assist=assist))
        self._restarted = True

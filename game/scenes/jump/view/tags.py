"""Tags on the blocks that do something: a rest, a prize, a wind, a sinking leaf, and the ways of a fork."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.palette import RED, Ramp
from game.formats.theme import Ink
from game.scenes.jump.request import Prize
from game.scenes.jump.sim.blocks import REST_TICKS, SINK_TICKS, Behaviour, Block
from game.scenes.jump.sim.score import REST_WISPS
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.view.iso import ALONG
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.sprites import JumpSprites
from game.ui.interface import Interface
from game.ui.skin import ACCENT, BAD, INFO, TEXT
from game.ui.widgets import GAP

GAUGE_HEIGHT = 10
SIGN_HEIGHT = 2.0
"""How far over the first stone of a way its sign hangs."""


class _Line(NamedTuple):
    text: str
    colour: Ink = ACCENT
    icon: Surface | None = None


def prize_label(ui: Interface, prize: Prize) -> str:
    return ui.text(prize.label or f"jump.prize.{prize.kind}", count=prize.count)


class Tags:
    def __init__(self, ui: Interface, sprites: JumpSprites, run: Attempt) -> None:
        self._ui, self._sprites, self._run = ui, sprites, run

    def draw(self, screen: Surface, projection: Projection, tick: float) -> None:
        run = self._run
        if run.target is None or run.status not in (Status.IDLE, Status.PRESSED):
            return
        if run.other_target:
            for block in run.targets:
                self._draw_sign(screen, projection, block)
        elif lines := self._about(run.target):
            self._draw_under(screen, projection, run.target, lines)
        current, stayed = run.current, tick - run.settled_tick
        if run.bonus_waiting:
            self._draw_under(
                screen, projection, current, [self._rest(current)], (stayed / REST_TICKS, self._ui.theme.glow)
            )
        elif current.stone.look.behaviour is Behaviour.SINKS:
            sinking = [_Line(self._ui.text("jump.sinking"))]
            self._draw_under(screen, projection, current, sinking, (1 - stayed / SINK_TICKS, RED))

    def _about(self, target: Block) -> list[_Line]:
        run, stone, text, lines = self._run, target.stone, self._ui.text, []
        if prize := run.route.prize_on(target):
            lines.append(self._prize(prize))
        if stone.look.bonus and target.index > run.tally.last_rested:
            lines.append(self._rest(target))
        if stone.wind:
            lines.append(_Line(text("jump.tailwind" if stone.wind > 0 else "jump.headwind"), INFO))
        return lines

    def _rest(self, block: Block) -> _Line:
        """It promises whatever the counter on screen counts."""
        if self._run.course.endless:
            return _Line(self._ui.text("jump.rest", points=block.stone.look.bonus))
        return _Line(self._ui.text("jump.rest", points=REST_WISPS), icon=self._sprites.prize_icon(""))

    def _prize(self, prize: Prize) -> _Line:
        return _Line(prize_label(self._ui, prize), icon=self._sprites.prize_icon(prize.icon))

    def _draw_sign(self, screen: Surface, projection: Projection, block: Block) -> None:
        run, half = self._run, Rect(0, 0, screen.width // 2, screen.height)
        lines = list(map(self._prize, run.route.prizes_beyond(block)))
        if run.route.is_risky(block):
            lines.append(_Line(self._ui.text("jump.way.risky"), BAD))
        lines = lines or [_Line(self._ui.text("jump.way.plain"), TEXT)]
        room = half.move(0 if block.stone.leftward else half.width, 0).inflate(-GAP, 0)
        lines = [part for line in lines for part in self._wrapped(line, room.width - GAP)]
        plate = self._plate(lines, room.width)
        plate.midbottom = projection.on_screen(block.centre.raised(SIGN_HEIGHT))
        if run.status is Status.IDLE or block is run.target:
            self._write(screen, plate.clamp(room), lines)

    def _draw_under(
        self,
        screen: Surface,
        projection: Projection,
        block: Block,
        lines: Sequence[_Line],
        gauge: tuple[float, Ramp] | None = None,
    ) -> None:
        (x, y), plate = projection.on_screen(block.foot), self._plate(lines, screen.width)
        plate.height += GAUGE_HEIGHT * bool(gauge)
        plate.midtop = (x, y + round(block.stone.width * ALONG * projection.zoom / 2))
        plate.clamp_ip(screen.get_rect())
        bottom = self._write(screen, plate, lines)
        if gauge:
            share, colours = gauge
            bar = Rect(plate.left + GAP, bottom - 2, plate.width - 2 * GAP, GAUGE_HEIGHT)
            self._ui.skin.bar(screen, bar, share, colours[2], colours[1])

    def _wrapped(self, line: _Line, width: int) -> list[_Line]:
        first, *rest = self._ui.lines(line.text, width - _indent(line))
        return [line._replace(text=first), *(_Line(text, line.colour) for text in rest)]

    def _plate(self, lines: Sequence[_Line], widest: int) -> Rect:
        width = max(self._ui.font.width(line.text) + _indent(line) for line in lines)
        return Rect(0, 0, min(width + 3 * GAP, widest), sum(map(self._height, lines)) + GAP)

    def _height(self, line: _Line) -> int:
        return max(self._ui.font.line_height, line.icon.height if line.icon else 0)

    def _write(self, screen: Surface, plate: Rect, lines: Sequence[_Line]) -> int:
        """Returns where the last line ends."""
        ui, top = self._ui, plate.top + GAP // 2
        ui.skin.box(screen, "plate", plate)
        for line in lines:
            text, height = ui.shorten(line.text, plate.width - GAP - _indent(line)), self._height(line)
            written = ui.write(
                screen, text, line.colour, center=(plate.centerx + _indent(line) // 2, top + height // 2)
            )
            if line.icon:
                screen.blit(
                    line.icon, line.icon.get_rect(midright=(written.left - GAP // 2, written.centery))
                )
            top += height
        return top


def _indent(line: _Line) -> int:
    return line.icon.width + GAP // 2 if line.icon else 0

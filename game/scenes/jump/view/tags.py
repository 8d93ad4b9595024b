"""Tags under the blocks that do something: what a rest is worth, and how long a leaf will last."""

from pygame import Rect, Surface

from game.core.palette import LAMP, RED, Ramp
from game.scenes.jump.sim.blocks import REST_TICKS, SINK_TICKS, Behaviour, Block
from game.scenes.jump.sim.simulation import Run
from game.scenes.jump.view.iso import ALONG
from game.scenes.jump.view.projection import Projection
from game.ui.kit import Kit
from game.ui.widgets import GAP

GAUGE_HEIGHT = 10


def draw_tags(screen: Surface, kit: Kit, projection: Projection, run: Run, tick: float) -> None:
    current, target, stayed = run.current, run.target, tick - run.settled_tick
    if target is None or not run.grounded:
        return
    if target.stone.look.bonus and target.index > run.tally.last_rested:
        _draw_tag(screen, kit, projection, target, kit.text("jump.rest", points=target.stone.look.bonus))
    if run.bonus_waiting:
        price = kit.text("jump.rest", points=current.stone.look.bonus)
        _draw_tag(screen, kit, projection, current, price, (stayed / REST_TICKS, LAMP))
    elif current.stone.look.behaviour is Behaviour.SINKS:
        _draw_tag(screen, kit, projection, current, kit.text("jump.sinking"), (1 - stayed / SINK_TICKS, RED))


def _draw_tag(
    screen: Surface,
    kit: Kit,
    projection: Projection,
    block: Block,
    text: str,
    gauge: tuple[float, Ramp] | None = None,
) -> None:
    x, y = projection.on_screen(block.foot)
    plate = Rect(
        0, 0, kit.font.width(text) + 3 * GAP, kit.font.line_height + GAP + GAUGE_HEIGHT * bool(gauge)
    )
    plate.midtop = (x, y + round(block.stone.width * ALONG * projection.zoom / 2))
    plate.clamp_ip(screen.get_rect())
    kit.skin.box(screen, "plate", plate)
    written = kit.write(screen, text, LAMP[2], midtop=(plate.centerx, plate.top + GAP // 2))
    if gauge:
        share, colours = gauge
        bar = Rect(plate.left + GAP, written.bottom - 2, plate.width - 2 * GAP, GAUGE_HEIGHT)
        kit.skin.bar(screen, bar, share, colours[2], colours[1])

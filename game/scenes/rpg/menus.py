"""The panel that the objective line opens: the hint, and the errands under way."""

from collections.abc import Callable
from functools import partial

from game.scenes.rpg.sim.chart import ChartStop
from game.scenes.rpg.sim.quests import is_under_way, way_to
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view.guide import Guide
from game.ui.interface import Interface
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, FAINT
from game.ui.widgets import Button, Text, Widget


def journal(
    ui: Interface,
    sim: RpgSimulation,
    guide: Guide,
    close: Callable[[], None],
    go: Callable[[ChartStop | str], None],
    open_log: Callable[[], None],
) -> Sheet:
    """`go` is given the stop to sail to, or the NPC to walk to."""
    rows: list[Widget] = []
    if task := guide.task:
        rows += [Text(guide.objective, ACCENT), *([Text(guide.words(task.hint, task))] if task.hint else [])]
    errands = [
        Button(
            guide.words(errand.objective, errand),
            partial(go, stop),
            "quiet",
            note=guide.words(errand.hint or quest.title, errand),
        )
        for quest, errand in guide.errands
        if is_under_way(quest, errand) and (stop := way_to(sim.story, sim.progress, errand))
    ]
    if errands:
        rows += [Text(ui.text("rpg.errands"), FAINT), *errands]
    if ui.said:
        rows.append(Button(ui.text("talk.log"), open_log, "quiet"))
    way = guide.goal.npc.name if guide.goal else guide.passage
    footer = [Button(ui.text("rpg.lead_on"), partial(go, way), "primary")] if way else []
    return Sheet(ui, ui.text(guide.quest.title) if guide.quest else "", rows, close, footer)

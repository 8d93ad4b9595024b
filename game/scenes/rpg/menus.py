"""The panel that the objective line opens: the hint, and the errands under way."""

from collections.abc import Callable
from functools import partial

from game.scenes.rpg.sim.chart import Stop
from game.scenes.rpg.sim.quests import is_under_way, way_to
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view.guide import Guide
from game.ui.kit import Kit
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, FAINT
from game.ui.widgets import Button, Text, Widget


def journal(
    kit: Kit, sim: RpgSimulation, guide: Guide, close: Callable[[], None], go: Callable[[Stop | str], None]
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
        rows += [Text(kit.text("rpg.errands"), FAINT), *errands]
    way = guide.goal.npc.name if guide.goal else guide.passage
    footer = [Button(kit.text("rpg.lead_on"), partial(go, way), "primary")] if way else []
    return Sheet(kit, kit.text(guide.quest.title) if guide.quest else "", rows, close, footer)

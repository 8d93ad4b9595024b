"""The title's panel for opening packs."""

from collections.abc import Callable
from functools import partial

from game.campaign.exits import Exit, PackChosen, PackClosed
from game.content.packs import own_pack
from game.services import Services
from game.ui.sheet import Sheet
from game.ui.viewport import TARGET
from game.ui.widgets import Button, Row, Text, Widget


def packs_sheet(services: Services, leave: Callable[[Exit], None], close: Callable[[], None]) -> Sheet:
    ui, text = services.ui, services.ui.text
    rows: list[Widget] = [
        Text(text("title.packs_about")),
        Button(
            text("title.open_pack"),
            partial(services.pick_file, ".zip,.tmx,.tmj,.tsx,.tsj,.tx,.tj,.png"),
            "primary",
        ),
    ]
    for pack in services.pack_history.packs():
        forget = partial(leave, PackChosen(pack, forget=True))
        rows.append(
            Row(
                Button(pack.name, partial(leave, PackChosen(pack))),
                Button(
                    text("title.forget_pack", name=pack.name),
                    forget,
                    "quiet",
                    ui.skin.icon("close"),
                    icon_only=True,
                ),
                widths=(0, TARGET + 4),
            )
        )
    if services.pack_name:
        rows += [
            Text(text("title.playing_pack", name=services.pack_name)),
            Button(text("title.close_pack", game=own_pack().name), partial(leave, PackClosed())),
        ]
    return Sheet(ui, text("title.packs"), rows, close)

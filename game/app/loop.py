"""The only asynchronous code in the game."""

from collections.abc import Callable

from game.app.app import App
from game.app.probe import PageProbe
from game.app.report import describe
from game.campaign.exits import Link, Request, Title
from game.content.packs import Pack, own_pack
from game.files.late import REST, NotArrived, may_wait
from game.host.base import Host
from game.ui.input import Quit


async def run(
    host: Host,
    pack: Pack | None = None,
    start: Request | Link | None = None,
    between_frames: Callable[[App], None] = lambda app: None,
) -> App | None:
    """Play until the player quits. The result is None if the game ended on the error screen."""
    app = None
    try:
        while True:
            try:
                if app is None:
                    first = start or (Link(host.route()) if host.route() else Title())
                    app = App(host, pack or own_pack(), first)
                    host.attach(PageProbe(app))
                if not app.update():
                    return app
                if app.wants_picture():
                    with may_wait(REST):
                        app.draw()
            except NotArrived as late:
                if not await host.wait_for(late.part):
                    host.replace_route("")
                    start = Title()
                    if app:
                        app.give_up()
            await host.next_frame()
            if app:
                between_frames(app)
    except Exception as error:
        host.show_error(
            *describe(error, app.scene if app else None, PageProbe(app).recording if app else None)
        )
        while not any(isinstance(event, Quit) for event in host.poll()):
            await host.next_frame()
        return None

"""What a page, a test or a bot may ask of the running game. Answers are JSON."""

import json
from collections.abc import Callable

from game.app.app import App
from game.core.codec import DecodeError
from game.core.replay import Replay
from game.files.editions import edition_of
from game.files.errors import ContentError
from game.plugins import run_replay


class PageProbe:
    def __init__(self, app: App) -> None:
        self._app = app
        self.update: Callable[[], bool] = app.update
        self.hide: Callable[[], None] = app.hide

    def state(self) -> str:
        app = self._app
        scale = app.viewport.css_scale
        targets = [
            {"label": label, "x": x * scale, "y": y * scale, "width": width * scale, "height": height * scale}
            for label, (x, y, width, height) in app.targets()
        ]
        common = {"scene": app.scene.name, "tick": app.clock.ticks, "paused": bool(app.pause.sheet)}
        by_keys = {"focus": app.focus(), "cursor": [part * scale for part in app.ui.cursor.position]}
        return json.dumps({**app.scene.state(), **common, **by_keys, "targets": targets})

    def recording(self) -> str:
        recorder, services = self._app.scene.recorder, self._app.director.services
        if recorder is None:
            return "null"
        recorder.edition, recorder.pack = edition_of(services.library.vfs), services.pack.id
        return recorder.to_json()

    def replay(self, recording: str) -> str:
        try:
            library = self._app.director.services.library
            return json.dumps({"digest": run_replay(Replay.from_json(recording), library)})
        except (DecodeError, ContentError) as error:
            return json.dumps({"error": str(error)})

"""What the error screen says, and the report that it offers to copy."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress

from game.content.code import blamed
from game.files.errors import ContentError
from game.stage import Scene


def describe(
    error: Exception, scene: Scene | None, recording: Callable[[], str] | None = None
) -> tuple[str, str]:
    """The message and the report. The report is also a replay, if the scene was recording one."""
    import traceback  # Slow to import, and needed only here.

    fault = error if isinstance(error, ContentError) else blamed(error)
    message = str(fault or f"{type(error).__name__}: {error}")
    report = {
        "error": message,
        "python": f"{sys.version.split()[0]} on {sys.platform}",
        "traceback": "".join(traceback.format_exception(error)).splitlines(),
    }
    if scene and scene.recorder:
        with suppress(Exception):  # A simulation that failed mid-step may have no digest to give.
            report |= json.loads((recording or scene.recorder.to_json)())
    return message, json.dumps(report)

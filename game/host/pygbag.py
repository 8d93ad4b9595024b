"""What is particular to pygbag's runtime."""

import asyncio
import json
import platform
from typing import Any

from game.host.page_script import link
from game.paths import bundled


def bridge() -> Any:
    window = vars(platform)["window"]
    if not window.eval("'ferryBridge' in window"):
        window.eval(installer())
    return window.ferryBridge


async def next_frame() -> None:
    await asyncio.sleep(0)


def installer() -> str:
    """Plain `pygbag .` brings pygbag's own page, which lacks our half of the host."""
    web = bundled("web")
    style, overlays = ((web / name).read_text(encoding="utf-8") for name in ("style.css", "overlays.html"))
    site = json.dumps({"version": "pygbag", "music": {}})
    markup = f'<style>{style}</style>{overlays}<script id="site" type="application/json">{site}</script>'
    return (
        f"document.body.insertAdjacentHTML('beforeend', {json.dumps(markup)});{link(web / 'pygbag/guest.js')}"
    )

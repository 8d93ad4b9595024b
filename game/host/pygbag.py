"""What is particular to pygbag's runtime."""

import asyncio
import json
import platform
from typing import Any

from game.content.library import Library
from game.content.packs import own_pack
from game.host.page_script import link
from game.host.page_settings import page_settings, script_json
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
    site = script_json(page_settings(Library(own_pack().vfs)) | {"version": "pygbag", "music": {}})
    settings = f'<script id="site-settings" type="application/json">{site}</script>'
    markup = f"<style>{style}</style>{overlays}{settings}"
    return (
        f"document.body.insertAdjacentHTML('beforeend', {json.dumps(markup)});{link(web / 'pygbag/guest.js')}"
    )

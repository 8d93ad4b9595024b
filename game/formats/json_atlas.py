"""The JSON atlases of Aseprite and TexturePacker, rewritten as the cocos2d plist that says the same."""

import posixpath
from typing import Any

from game.files import limits
from game.files.errors import ContentError
from game.formats.markup import read_json
from game.formats.record import Record


def read_json_atlas(data: bytes, file: str) -> dict[str, Any]:
    """Frames may be a hash or an array. JSON that is no atlas gives nothing."""
    source = read_json(data, file)
    if not isinstance(source, dict) or not {"frames", "textures"} & source.keys():
        return {}
    sheet = Record(source, file)
    image = sheet.record("meta", {}).text("image", "")
    if "frames" not in sheet:  # For Phaser 3.
        if len(textures := sheet.records("textures")) != 1:
            raise ContentError(file, f"has {len(textures)} textures", remedy="Export one JSON file for each")
        sheet, image = textures[0], textures[0].text("image")
    if isinstance(sheet["frames"], list):
        entries = [(entry.text("filename"), entry) for entry in sheet.records("frames")]
    else:
        entries = list(sheet.record("frames").children().items())
    frames: dict[str, dict[str, Any]] = {}
    for name, entry in entries:
        if name in frames:
            raise entry.error("", "has the name of an earlier frame", "Put {frame} in the frames' names")
        stem, suffix = posixpath.splitext(name)
        frames[name] = _frame(entry) | {"aliases": [stem] if suffix in (".aseprite", ".ase") else []}
    return {"frames": frames, "metadata": {"textureFileName": image}}


def _frame(entry: Record) -> dict[str, Any]:
    x, y, width, height = (_pixels(entry.record("frame"), key, None) for key in "xywh")
    left, top = (_pixels(entry.record("spriteSourceSize", {}), key, 0) for key in "xy")
    source = entry.record("sourceSize", {})
    across, down = _pixels(source, "w", width), _pixels(source, "h", height)
    return {
        **{"x": x, "y": y, "width": width, "height": height},
        **{"originalWidth": across, "originalHeight": down, "rotated": entry.flag("rotated", False)},
        # cocos2d measures from centre to centre, and upwards.
        **{"offsetX": left - (across - width) / 2, "offsetY": (down - height) / 2 - top},
        **{key: _flat(entry, key) for key in ("verticesUV", "triangles")},
    }


def _pixels(record: Record, key: str, default: float | None) -> float:
    return record.number(key, default, -limits.IMAGE_SIDE, limits.IMAGE_SIDE)


def _flat(entry: Record, key: str) -> str:
    groups = (each if isinstance(each, list) else [each] for each in entry.array(key, ()))
    return " ".join(str(number) for group in groups for number in group)

"""Keeps released import paths and names working. Nothing of ours uses them, and a test holds us to that.

A row is `"old.module": "new.module"`, or `"old.module:Name": "new.module:Name"` for a name that changed
or went elsewhere than its module, all below `game`. The left side is always as it was released.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

RENAMED = {
    "content.reach": "content.connectivity",
    "content.tmx.headings": "content.tmx.layer_tree",
    "scenes.jump.crossings": "scenes.jump.load",
    "scenes.jump.sim.messages": "scenes.jump.sim.events",
    "scenes.jump.view.lantern": "scenes.jump.view.jumper",
    "scenes.rpg.battle.sim.effects": "scenes.rpg.battle.sim.moves",
    "scenes.rpg.battle.view.menu": "scenes.rpg.battle.menus",
    "scenes.jump.sim.run": "scenes.jump.sim.simulation",
    "scenes.jump.sim.tally": "scenes.jump.sim.score",
    "scenes.jump.view.art": "scenes.jump.view.sprites",
    "scenes.jump.view.frames": "scenes.jump.view.sprite_layout",
    "scenes.jump.view.framing": "scenes.jump.view.camera",
    "scenes.jump.view.ground": "scenes.jump.view.terrain",
    "scenes.jump.view.haunting": "scenes.jump.view.ghost",
    "scenes.jump.view.lens": "scenes.jump.view.projection",
    "scenes.jump.view.moods": "scenes.jump.view.themes",
    "scenes.jump.view.night": "scenes.jump.view.lighting",
    "scenes.jump.view.paints": "scenes.jump.view.gradients",
    "scenes.jump.view.shimmer": "scenes.jump.view.glints",
    "scenes.jump.view.spectacle": "scenes.jump.view.effects",
    "scenes.jump.view.world": "scenes.jump.view.view",
    "scenes.rpg.battle.sim.battle": "scenes.rpg.battle.sim.simulation",
    "scenes.rpg.battle.sim.spoils": "scenes.rpg.battle.sim.rewards",
    "scenes.rpg.battle.view.figure": "scenes.rpg.battle.view.sprites",
    "scenes.rpg.battle.view.popups": "scenes.rpg.battle.view.overlays",
    "scenes.rpg.battle.view.stage": "scenes.rpg.battle.view.view",
    "scenes.rpg.battle.view.verdict": "scenes.rpg.battle.view.results",
    "scenes.rpg.docking:dock": "ui.sheet:dock",
    "scenes.rpg.roaming": "scenes.rpg.explore",
    "scenes.rpg.sim.messages": "scenes.rpg.sim.commands",
    "scenes.rpg.sim.performance": "scenes.rpg.sim.script_runner",
    "scenes.rpg.sim.resident": "scenes.rpg.sim.live_npc",
    "scenes.rpg.sim.site": "scenes.rpg.sim.loaded_map",
    "scenes.rpg.sim.world": "scenes.rpg.sim.simulation",
    "scenes.rpg.steering": "scenes.rpg.controls",
    "scenes.rpg.view.figures": "scenes.rpg.view.sprites",
    "scenes.rpg.view.flourishes": "scenes.rpg.view.effects",
    "scenes.rpg.view.ghost": "scenes.rpg.view.silhouette",
    "scenes.rpg.view.iris": "scenes.rpg.view.circle_wipe",
    "scenes.rpg.view.journal": "scenes.rpg.menus",
    "scenes.rpg.view.lesson": "scenes.rpg.view.tutorial",
    "scenes.rpg.view.night": "scenes.rpg.view.lighting",
    "scenes.rpg.view.scenery": "scenes.rpg.view.view",
    "scenes.rpg.view.waymarks": "scenes.rpg.view.route_marks",
    "scenes.rts.lens": "scenes.rts.view.camera",
    "scenes.rts.pointing": "scenes.rts.controls",
    "scenes.rts.sim.brawl": "scenes.rts.sim.sandbox",
    "scenes.rts.sim.match": "scenes.rts.sim.simulation",
    "scenes.rts.sim.mind": "scenes.rts.sim.unit_ai",
    "scenes.rts.sim.raids": "scenes.rts.sim.waves",
    "scenes.rts.sim.sites": "scenes.rts.sim.lamp_sites",
    "scenes.rts.sim.world": "scenes.rts.sim.battlefield",
    "scenes.rts.soundness": "scenes.rts.mission_checks",
    "scenes.rts.view.field_view": "scenes.rts.view.view",
    "scenes.rts.view.fog": "scenes.rts.view.lighting",
    "scenes.rts.view.ground": "scenes.rts.view.baked_map",
    "scenes.rts.view.layer": "scenes.rts.view.cached_layer",
    "scenes.rts.view.overlay": "scenes.rts.view.debug_overlay",
    "scenes.title.keepsake": "scenes.title.result_picture",
    "scenes.title.river": "scenes.title.backdrop",
    "tools.bench.figure": "tools.bench.measurement",
    "ui.map_view.scenery": "ui.map_view.layer_order",
    "ui.map_view.strata": "ui.map_view.painters",
    "campaign.flow:absorb": "campaign.flow:apply_outcome",
    "content.atlas_frames:Frame": "content.atlas_frames:AtlasFrame",
    "content.layers:Heading": "content.layers:LayerInfo",
    "content.mounts:Heap": "content.mounts:LooseFiles",
    "content.reach:Parts": "content.connectivity:ConnectedAreas",
    "content.tiles:Frame": "content.tiles:TileFrame",
    "content.tmx.faults:Faults": "content.tmx.faults:FaultLog",
    "content.tmx.objects:Outliner": "content.tmx.objects:ShapeReader",
    "content.tmx.templates:Merged": "content.tmx.templates:MergedObject",
    "content.walkability:Survey": "content.walkability:WalkGrid",
    "scenes.jump.sim.messages:Press": "scenes.jump.sim.commands:Press",
    "scenes.jump.sim.messages:Release": "scenes.jump.sim.commands:Release",
    "scenes.jump.sim.messages:Cancel": "scenes.jump.sim.commands:Cancel",
    "scenes.jump.sim.messages:Assist": "scenes.jump.sim.commands:Assist",
    "scenes.jump.sim.messages:Command": "scenes.jump.sim.commands:Command",
    "scenes.jump.sim.blocks:LOOKS": "scenes.jump.sim.endless:LOOKS",
    "scenes.jump.sim.blocks:PLAIN_LOOKS": "scenes.jump.sim.endless:PLAIN_LOOKS",
    "scenes.jump.sim.blocks:BONUS_LOOKS": "scenes.jump.sim.endless:BONUS_LOOKS",
    "scenes.rpg.battle.view.menu:Menu": "scenes.rpg.battle.menus:CommandMenu",
    "scenes.rpg.party.check:attempt": "content.checking:refusal",
    "scenes.rpg.party.check:entry_faults": "content.checking:entry_faults",
    "scenes.rpg.party.check:missing_frame": "content.checking:missing_icon",
    "scenes.rpg.party.load:entries": "content.entries:entries",
    "scenes.jump.sim.blocks:Habit": "scenes.jump.sim.blocks:Behaviour",
    "scenes.jump.sim.blocks:Look": "scenes.jump.sim.blocks:BlockLook",
    "scenes.jump.sim.flight:Place": "scenes.jump.sim.flight:Point3",
    "scenes.jump.sim.run:Jump": "scenes.jump.sim.simulation:CurrentJump",
    "scenes.jump.sim.tally:Tally": "scenes.jump.sim.score:Score",
    "scenes.jump.view.art:Art": "scenes.jump.view.sprites:JumpSprites",
    "scenes.jump.view.backdrop:Backdrop": "scenes.jump.view.backdrop:RiverBackdrop",
    "scenes.jump.view.effects:Effects": "scenes.jump.view.overlays:Overlays",
    "scenes.jump.view.framing:Framing": "scenes.jump.view.camera:JumpCamera",
    "scenes.jump.view.ground:Ground": "scenes.jump.view.terrain:RiverTerrain",
    "scenes.jump.view.lens:Lens": "scenes.jump.view.projection:Projection",
    "scenes.jump.view.moods:Mood": "scenes.jump.view.themes:RiverTheme",
    "scenes.jump.view.moods:mood_at": "scenes.jump.view.themes:theme_at",
    "scenes.jump.view.night:Night": "scenes.jump.view.lighting:JumpLighting",
    "scenes.jump.view.pose:Puppet": "scenes.jump.view.pose:PieceAnimator",
    "scenes.jump.view.shimmer:Shimmer": "scenes.jump.view.glints:Glints",
    "scenes.jump.view.spectacle:Spectacle": "scenes.jump.view.effects:JumpEffects",
    "scenes.jump.view.stones:Standing": "scenes.jump.view.stones:PlacedBlock",
    "scenes.jump.view.stones:standing_blocks": "scenes.jump.view.stones:placed_blocks",
    "scenes.jump.view.world:World": "scenes.jump.view.view:JumpView",
    "scenes.rpg.battle.sim.events:Fell": "scenes.rpg.battle.sim.events:FighterFell",
    "scenes.rpg.battle.sim.events:Landed": "scenes.rpg.battle.sim.events:MoveLanded",
    "scenes.rpg.battle.sim.spoils:Spoils": "scenes.rpg.battle.sim.rewards:Rewards",
    "scenes.rpg.battle.view.backdrop:Backdrop": "scenes.rpg.battle.view.backdrop:BattleBackdrop",
    "scenes.rpg.battle.view.figure:Figure": "scenes.rpg.battle.view.sprites:FighterSprite",
    "scenes.rpg.battle.view.figure:Deed": "scenes.rpg.battle.view.sprites:Animation",
    "scenes.rpg.battle.view.hud:Hud": "scenes.rpg.battle.view.hud:BattleHud",
    "scenes.rpg.battle.view.popups:Popups": "scenes.rpg.battle.view.overlays:Overlays",
    "scenes.rpg.battle.view.stage:Stage": "scenes.rpg.battle.view.view:BattleView",
    "scenes.rpg.party.view.widgets:Profile": "scenes.rpg.party.view.widgets:MemberCard",
    "scenes.rpg.roaming:Roaming": "scenes.rpg.explore:ExploreMode",
    "scenes.rpg.sim.messages:Cue": "scenes.rpg.sim.events:Cue",
    "scenes.rpg.sim.performance:Performance": "scenes.rpg.sim.script_runner:ScriptRunner",
    "scenes.rpg.sim.resident:Resident": "scenes.rpg.sim.live_npc:LiveNpc",
    "scenes.rpg.sim.site:Site": "scenes.rpg.sim.loaded_map:LoadedMap",
    "scenes.rpg.sim.story:Story": "scenes.rpg.sim.story:StoryData",
    "scenes.rpg.sim.world:World": "scenes.rpg.sim.simulation:RpgSimulation",
    "scenes.rpg.steering:Steering": "scenes.rpg.controls:MapControls",
    "scenes.rpg.view.figures:Figure": "scenes.rpg.view.sprites:ActorSprite",
    "scenes.rpg.view.figures:Figures": "scenes.rpg.view.sprites:ActorSprites",
    "scenes.rpg.view.flourishes:Flourishes": "scenes.rpg.view.effects:MapEffects",
    "scenes.rpg.view.hud:Hud": "scenes.rpg.view.hud:MapHud",
    "scenes.rpg.view.iris:Iris": "scenes.rpg.view.circle_wipe:CircleWipe",
    "scenes.rpg.view.lesson:Lesson": "scenes.rpg.view.tutorial:Tutorial",
    "scenes.rpg.view.night:Night": "scenes.rpg.view.lighting:MapLighting",
    "scenes.rpg.view.scenery:Scenery": "scenes.rpg.view.view:RpgView",
    "scenes.rpg.view.waymarks:Waymarks": "scenes.rpg.view.route_marks:RouteMarks",
    "scenes.rts.lens:Lens": "scenes.rts.view.camera:FieldCamera",
    "scenes.rts.pointing:Pointing": "scenes.rts.controls:FieldControls",
    "scenes.rts.sim.brawl:Brawl": "scenes.rts.sim.sandbox:Sandbox",
    "scenes.rts.sim.commands:Rouse": "scenes.rts.sim.commands:UseAbility",
    "scenes.rts.sim.events:Fell": "scenes.rts.sim.events:UnitFell",
    "scenes.rts.sim.mind:Minds": "scenes.rts.sim.unit_ai:UnitAi",
    "scenes.rts.sim.opponent:Temper": "scenes.rts.sim.opponent:OpponentStyle",
    "scenes.rts.sim.raids:Raids": "scenes.rts.sim.waves:WaveRunner",
    "scenes.rts.sim.raids:Coming": "scenes.rts.sim.waves:IncomingWave",
    "scenes.rts.sim.sites:Site": "scenes.rts.sim.lamp_sites:LampSite",
    "scenes.rts.sim.terrain:Terrain": "scenes.rts.sim.terrain:FieldTerrain",
    "scenes.rts.sim.world:World": "scenes.rts.sim.battlefield:Battlefield",
    "scenes.rts.view.effects:Effects": "scenes.rts.view.effects:FieldEffects",
    "scenes.rts.view.ground:Ground": "scenes.rts.view.baked_map:BakedMap",
    "scenes.rts.view.hud:Hud": "scenes.rts.view.hud:FieldHud",
    "scenes.rts.view.layer:Layer": "scenes.rts.view.cached_layer:CachedLayer",
    "scenes.rts.view.sprites:Sprites": "scenes.rts.view.sprites:FieldSprites",
    "scenes.title.keepsake:keepsake_png": "scenes.title.result_picture:result_png",
    "scenes.title.river:River": "scenes.title.backdrop:TitleBackdrop",
    "tools.bench.figure:Figure": "tools.bench.measurement:Measurement",
    "ui.map_view.ground:Ground": "ui.map_view.ground:GroundCanvas",
    "ui.map_view.scenery:Scenery": "ui.map_view.layer_order:LayerOrder",
    "ui.map_view.strata:Stratum": "ui.map_view.painters:LayerPainter",
    "ui.map_view.strata:Cells": "ui.map_view.painters:TilePainter",
    "ui.map_view.strata:Figure": "ui.map_view.painters:PlacedObject",
    "ui.map_view.strata:figure": "ui.map_view.painters:placed_object",
    "ui.map_view.strata:Figures": "ui.map_view.painters:ObjectPainter",
    "ui.map_view.strata:Backdrop": "ui.map_view.painters:ImagePainter",
    "stage:Services": "services:Services",
}
_OLD_MODULES = {"game." + old.partition(":")[0] for old in RENAMED}


def _look_up(module: str, name: str) -> Any:
    old = module.removeprefix("game.")
    if f"{old}:{name}" in RENAMED:
        new, _, new_name = RENAMED[f"{old}:{name}"].partition(":")
        return getattr(import_module(f"game.{new}"), new_name)
    if old in RENAMED and not name.startswith("__"):
        return getattr(import_module(f"game.{RENAMED[old]}"), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _OldNames:
    """Finds and loads a module in the table: as it is today, if it is still there, and with its old names."""

    def __init__(self, loader: Any = None) -> None:
        self._loader = loader

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> Any:
        if name not in _OLD_MODULES:
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, _OldNames))
        spec = next(filter(None, (finder.find_spec(name, path) for finder in others)), ModuleSpec(name, None))
        spec.loader = _OldNames(spec.loader)  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> Any:
        return self._loader.create_module(spec) if self._loader else None

    def exec_module(self, module: ModuleType) -> None:
        if self._loader:
            self._loader.exec_module(module)
        vars(module)["__getattr__"] = lambda name: _look_up(module.__name__, name)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)


def install() -> None:
    sys.meta_path.insert(0, _OldNames())

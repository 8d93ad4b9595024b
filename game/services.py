"""What a scene may use."""

from dataclasses import dataclass, field

from game.campaign.pack_history import PackHistory
from game.campaign.profile import Profile
from game.campaign.saves import Save, Saves, export_name, write_save
from game.campaign.storage import MemoryStorage
from game.content.library import Library
from game.stage import Shell
from game.ui.kit import Kit


@dataclass(frozen=True)
class Services:
    library: Library
    kit: Kit
    profile: Profile
    saves: Saves
    shell: Shell
    pack_name: str = ""
    way_back: str = ""
    """The name of the game that closing the pack returns to, unless the pack is all that was published."""
    pack_history: PackHistory = field(default_factory=lambda: PackHistory(MemoryStorage()))

    def fresh_seed(self) -> int:
        """Different from one game to the next, and short enough for a link."""
        return int(self.shell.today() + self.shell.now() * 1000) % 1_000_000_000

    def pick_file(self, suffixes: str) -> None:
        if not self.shell.pick_file(suffixes):
            self.kit.toast(self.kit.text("app.drop_file"))

    def export(self, save: Save) -> None:
        name = export_name(self.library.manifest.id, save)
        self.offer_file(name, write_save(Save(save.progress, date=save.date)).encode())

    def offer_file(self, name: str, data: bytes) -> None:
        try:
            if place := self.shell.offer_file(name, data):
                self.kit.toast(self.kit.text("app.file_saved", place=place))
        except OSError as error:
            self.kit.toast(self.kit.text("app.file_failed", name=name, cause=error.strerror or error))

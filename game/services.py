"""What a scene may use."""

from dataclasses import dataclass, replace

from game.campaign.pack_history import PackHistory
from game.campaign.profile import Profile
from game.campaign.saves import Save, Saves, export_name, write_save
from game.campaign.store import Storage, Store
from game.content.library import Library
from game.content.packs import Pack, own_pack
from game.stage import Shell
from game.ui.audio import Audio
from game.ui.interface import Interface


@dataclass(frozen=True)
class Services:
    library: Library
    ui: Interface
    profile: Profile
    store: Store
    saves: Saves
    shell: Shell
    pack: Pack
    pack_history: PackHistory

    @classmethod
    def of(cls, pack: Pack, storage: Storage, shell: Shell, profile: Profile, audio: Audio) -> "Services":
        library, store = Library(pack.vfs), Store(storage, f"pack-{pack.id}" if pack.id else "story")
        ui = Interface(library, audio, shell.announce)
        ui.typing = shell.typing
        return cls(library, ui, profile, store, Saves(store), shell, pack, PackHistory(storage))

    @property
    def pack_name(self) -> str:
        return self.pack.name if self.pack.id else ""

    @property
    def way_back(self) -> str:
        """The game that closing the pack returns to, unless the pack is all that was published."""
        return own_pack().name if self.pack.id and not self.pack.is_home else ""

    def fresh_seed(self) -> int:
        """Different from one game to the next, and short enough for a link."""
        return int(self.shell.today() + self.shell.now() * 1000) % 1_000_000_000

    def pick_file(self, suffixes: str) -> None:
        if not self.shell.pick_file(suffixes):
            self.ui.toast(self.ui.text("app.drop_file"))

    def export(self, save: Save) -> None:
        name = export_name(self.library.manifest.id, save)
        self.offer_file(name, write_save(replace(save, serial=0)).encode())

    def offer_file(self, name: str, data: bytes) -> None:
        try:
            if place := self.shell.offer_file(name, data):
                self.ui.toast(self.ui.text("app.file_saved", place=place))
        except OSError as error:
            self.ui.toast(self.ui.text("app.file_failed", name=name, cause=error.strerror or error))

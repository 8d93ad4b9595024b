"""Keeps opened packs between visits, and fetches them again."""

from game.campaign.pack_history import KnownPack, PackHistory
from game.content.packs import Pack
from game.host.base import Host
from game.ui.input import FileChosen


class PackKeeper:
    def __init__(self, host: Host) -> None:
        self._host, self._history = host, PackHistory(host.storage)

    def remember(self, pack: Pack, file: FileChosen) -> None:
        if not pack.keeps_progress:
            self._history.closed()
            return
        if not file.kept:
            self._host.keep_file(pack.id, file.data)
        for dropped in self._history.opened(KnownPack(pack.id, pack.name, str(file.path or file.name))):
            self._host.keep_file(dropped.id, b"")

    def forget(self, pack: KnownPack) -> None:
        """Its saves stay, for when its file is opened again."""
        self._history.forget(pack)
        self._host.keep_file(pack.id, b"")

    def reopen(self, pack: KnownPack | None = None) -> None:
        """By default the one that was left open. It counts as closed until it has opened again."""
        if pack := pack or self._history.left_open():
            self._history.closed()
            self._host.fetch_kept(pack.id, pack.file)

    def close(self) -> None:
        self._history.closed()

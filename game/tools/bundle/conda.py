"""Installs packages of conda-forge with py-rattler: `python -P conda.py PREFIX PACKAGE...`.

It is a program of its own because the library's threads can abort the interpreter as that exits.
"""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

CHANNEL_SETTING = "LANTERN_FERRY_CHANNEL"
"""A copy of conda-forge, for a machine that cannot reach it."""
PROGRESS = "done: "
"""Begins a line that gives the share that has been downloaded."""


async def install(prefix: Path, packages: list[str]) -> None:
    import rattler

    class Reporter(rattler.InstallerReporter):
        def __init__(self, total: int) -> None:
            self.total, self.received, self.percent = total, dict[int, int](), 0

        def on_populate_cache_start(self, operation: int, package_name: str) -> int:
            return operation

        def on_download_start(self, cache_entry: int) -> int:
            return cache_entry

        def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
            self.received[download_idx] = progress
            if (percent := 100 * sum(self.received.values()) // self.total) > self.percent:
                self.percent = percent
                print(f"{PROGRESS}{percent / 100}", flush=True)

    prefix.parent.mkdir(parents=True, exist_ok=True)
    # On the prefix's own disk, so that files are linked from it and not copied.
    with TemporaryDirectory(dir=prefix.parent, ignore_cleanup_errors=True) as downloads:
        records = await rattler.solve(
            [os.environ.get(CHANNEL_SETTING) or "conda-forge"],
            packages,
            gateway=rattler.Gateway(cache_dir=Path(downloads, "index")),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        reporter = Reporter(sum(record.size or 1 for record in records))  # type: ignore[abstract]
        await rattler.install(records, prefix, cache_dir=Path(downloads, "packages"), reporter=reporter)


def main() -> None:
    status = 0
    try:
        asyncio.run(install(Path(sys.argv[1]).resolve(), sys.argv[2:]))
    except Exception as error:  # The library's errors have no base of their own.
        print(str(error).strip(), file=sys.stderr, flush=True)
        status = 1
    os._exit(status)


if __name__ == "__main__":
    main()

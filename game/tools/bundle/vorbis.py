"""The Ogg Vorbis decoder that a page fetches if its browser has none, as Safari had none before 18.4."""

from game.tools.bundle.archives import read_tar
from game.tools.bundle.cache import cached_bytes
from game.tools.bundle.interpreter import npm_package

NAME, VERSION = "@wasm-audio-decoders/ogg-vorbis", "0.1.20"
SHA256 = "64c914f05c5dd46e7e54f36919447ba59968a7eb87beda7669fec33e2234fc8e"
ENTRY = f"vorbis-{VERSION}"


def vorbis_decoder() -> bytes:
    package = cached_bytes(ENTRY, lambda: npm_package(NAME, VERSION, SHA256))
    return read_tar(package)["dist/ogg-vorbis-decoder.min.js"]

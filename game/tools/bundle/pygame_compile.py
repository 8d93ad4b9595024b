"""Compiles pygame-ce and SDL into one WebAssembly side module for Pyodide, less `pygame._sdl2`."""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.bundle import progress
from game.tools.bundle.archives import Files, read_folder, under, zipped
from game.tools.bundle.cache import cached_bytes
from game.tools.bundle.external import say
from game.tools.bundle.pygame_patches import apply_patches
from game.tools.bundle.pygame_sources import fetch_libraries, fetch_pygame
from game.tools.bundle.toolchain import PYODIDE_ABI, Toolchain, installed_toolchain

RECIPE = 7
"""Raise this with any change to what is compiled or how, so that cached builds are not reused."""
ENTRY = f"pygame-compiled-{RECIPE}"

COMMON_FLAGS = "-O3 -msimd128 -fPIC -w -fvisibility=hidden -sUSE_SDL=0 -Ilibsdl2/include -Ifreetype/include"
PYGAME_FILES = "base bitmask rotozoom simd_surface_fill_* SDL_gfx/SDL_gfxPrimitives"
PYGAME_FLAGS = """-DBUILD_STATIC=1 -DNO_SDL2 -DNDEBUG -DPG_MAJOR_VERSION=2 -DPG_MINOR_VERSION=5
    -DPG_PATCH_VERSION=8 -DPG_VERSION_TAG="" -Ipython -Ipygame/src_c -Ipygame/src_c/include
    -Ilibsdl2-image -Ilibsdl2-mixer/include -Ilibsdl2-ttf
    -msse2 -DSDL_DISABLE_IMMINTRIN_H -include emmintrin.h"""
SDL_FOLDERS = """. atomic audio audio/emscripten audio/dummy audio/disk cpuinfo dynapi events file haptic
    haptic/dummy hidapi joystick joystick/emscripten power power/emscripten render render/opengles2
    render/software sensor sensor/dummy stdlib libm thread thread/generic timer timer/unix video
    video/emscripten video/dummy video/yuv2rgb loadso/dlopen filesystem/emscripten locale
    locale/emscripten misc misc/emscripten"""
FREETYPE_FILES = """base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftglyph
    base/ftbitmap base/ftstroke base/ftmm base/ftsynth autofit/autofit truetype/truetype cff/cff
    psaux/psaux psnames/psnames pshinter/pshinter sfnt/sfnt smooth/smooth raster/raster gzip/ftgzip
    lzw/ftlzw cache/ftcache"""
FREETYPE_MODULES = {
    "FT_Module_Class": "autofit_module psaux_module psnames_module pshinter_module sfnt_module",
    "FT_Driver_ClassRec": "tt_driver cff_driver",
    "FT_Renderer_Class": "ft_smooth_renderer ft_raster1_renderer",
}
IMAGE_FORMATS = "-DLOAD_PNG -DLOAD_JPG -DLOAD_BMP -DLOAD_GIF -DLOAD_WEBP"
WEBP_FILES = """dec/* dsp/alpha_processing dsp/cpu dsp/dec dsp/dec_clip_tables dsp/filters dsp/lossless
    dsp/rescaler dsp/upsampling dsp/yuv utils/bit_reader_utils utils/color_cache_utils utils/huffman_utils
    utils/quant_levels_dec_utils utils/random_utils utils/rescaler_utils utils/thread_utils utils/utils"""
LIBRARIES = (
    # A folder, the patterns of its C files, and their flags.
    ("pygame/src_c", PYGAME_FILES, PYGAME_FLAGS),
    ("libsdl2/src", " ".join(f"{folder}/*" for folder in SDL_FOLDERS.split()), "-fwrapv"),
    ("libsdl2-image", "IMG*", f"-DUSE_STBIMAGE -Ilibwebp/src {IMAGE_FORMATS}"),
    ("libwebp/src", WEBP_FILES, "-Oz -Ilibwebp -DNDEBUG -DWEBP_REDUCE_SIZE"),
    (
        "libsdl2-mixer/src",
        "* codecs/*",
        "-Ilibsdl2-mixer/include -Ilibsdl2-mixer/src -Ilibsdl2-mixer/src/codecs"
        " -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB",
    ),
    ("libsdl2-ttf", "SDL_ttf", "-DTTF_USE_HARFBUZZ=0 -DTTF_USE_SDF=0"),
    ("freetype/src", FREETYPE_FILES, "-DFT2_BUILD_LIBRARY -I. -DFT_CONFIG_MODULES_H=<ftmodules.h>"),
)
NOT_FOR_THE_WEB = ("IMG_xxx", "IMG_WIC")
LICENCES = {
    "LGPL-2.1": "pygame/docs/LGPL.txt",
    "SDL_gfx": "pygame/docs/licenses/LICENSE.sdl_gfx.txt",
    "SDL": "libsdl2/LICENSE.txt",
    "SDL_image": "libsdl2-image/LICENSE.txt",
    "SDL_mixer": "libsdl2-mixer/LICENSE.txt",
    "SDL_ttf": "libsdl2-ttf/LICENSE.txt",
    "FTL": "freetype/docs/FTL.TXT",
    "libwebp": "libwebp/COPYING",
}


def compiled_pygame() -> bytes:
    """A zip laid out like a wheel, with the licences of what went into it under `licences/`."""
    return cached_bytes(ENTRY, _build)


def _build() -> bytes:
    with TemporaryDirectory() as name:
        work = Path(name)
        # First, so that a source that has gone is found out before two gigabytes are installed.
        fetch_libraries(work)
        toolchain = installed_toolchain()
        fetch_pygame(toolchain, work)
        apply_patches(work)
        _write_headers(toolchain, work)
        package = read_folder(work / "pygame/src_py")
        package["base.cpython-313-wasm32-emscripten.so"] = _link(toolchain, work, _compile(toolchain, work))
        return zipped(under("pygame", package) | under("licences", _licences(toolchain, work)))


def _write_headers(toolchain: Toolchain, work: Path) -> None:
    shutil.copytree(toolchain.python_headers(), work / "python")
    modules = ((kind, name) for kind, names in FREETYPE_MODULES.items() for name in names.split())
    (work / "ftmodules.h").write_text("".join(f"FT_USE_MODULE({k}, {name}_class)\n" for k, name in modules))


def _jobs(work: Path) -> Iterator[tuple[Path, str]]:
    for folder, patterns, flags in LIBRARIES:
        for pattern in patterns.split():
            for file in sorted((work / folder).glob(f"{pattern}.c")):
                if file.stem not in NOT_FOR_THE_WEB:
                    yield file.relative_to(work), flags


def _compile(toolchain: Toolchain, work: Path) -> list[Path]:
    def compile_one(job: tuple[Path, str]) -> Path:
        file, flags = job
        options = [*COMMON_FLAGS.split(), *PYODIDE_ABI, *flags.split()]
        toolchain.tool("emcc", "-c", file.as_posix(), "-o", file.with_suffix(".o"), *options, cwd=work)
        progress.report(next(finished) / len(jobs))
        return file.with_suffix(".o")

    jobs, finished = list(_jobs(work)), count(1)
    say(f"Compiling the {len(jobs)} files of pygame-ce and SDL for WebAssembly")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(compile_one, jobs))


def _link(toolchain: Toolchain, work: Path, objects: list[Path]) -> bytes:
    toolchain.tool("embuilder", "--pic", "build", "libhtml5")
    html5 = toolchain.emscripten / "cache/sysroot/lib/wasm32-emscripten/pic/libhtml5.a"
    toolchain.link([*objects, html5], "PyInit_base", work / "base.so")
    return (work / "base.so").read_bytes()


def _licences(toolchain: Toolchain, work: Path) -> Files:
    places = {name: work / path for name, path in LICENCES.items()}
    places["Emscripten"] = toolchain.emscripten / "LICENSE"
    return {name: path.read_bytes() for name, path in places.items()}

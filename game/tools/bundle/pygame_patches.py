"""Changes to pygame-ce and SDL that make drawing in a browser several times faster, and lighter.

Emscripten turns SSE2 into WebAssembly SIMD, which every browser that runs Pyodide has.
"""

import re
from pathlib import Path

from game.tools.errors import ToolError

# SDL copies the picture and then sets its alpha in JavaScript. That byte is unused, so set it in place.
# An opaque canvas spares the browser blending it into the page.
PRESENT_WITHOUT_A_COPY = """
    Uint32 *pixels = surface->pixels;
    for (int i = 0, count = surface->w * surface->h; i < count; i++) pixels[i] |= 0xff000000;
    MAIN_THREAD_EM_ASM({
        var bytes = new Uint8ClampedArray(HEAP32.buffer, $2, 4 * $0 * $1);
        Module['canvas'].getContext('2d', { alpha: false }).putImageData(new ImageData(bytes, $0, $1), 0, 0);
    },"""

# The rest are plain loops, which the compiler vectorises, in place of ones that it cannot.
FILL_ROW = "for (int x = 0; x < w; x++) ((Uint32 *)pixels)[x] = color;"
DOUBLE_ROW = """\\g<0>
    if (dst_w == 2 * src_w) {
        for (int x = 0; x < src_w; x++) dst[2 * x] = dst[2 * x + 1] = src_h0[x];
        dst += dst_w;
        n = 0;
    }"""

# A sprite's runs are a few pixels long, and `memcpy` leaves WebAssembly for each one.
COPY_RUN = """typedef Uint32 __attribute__((aligned(1))) OnePixel;
typedef Uint32 __attribute__((vector_size(16), aligned(1))) FourPixels;
static inline __attribute__((always_inline)) void copy_run(Uint8 *to, const Uint8 *from, size_t size) {
    if (size % 4 || size > 512) {
        SDL_memcpy(to, from, size);
    } else if (size >= 16) {
        _Pragma("clang loop unroll(disable)")
        for (size_t at = 0; at + 16 < size; at += 16) {
            *(volatile FourPixels *)(to + at) = *(FourPixels *)(from + at);
        }
        *(FourPixels *)(to + size - 16) = *(FourPixels *)(from + size - 16);
    } else if (size) {
        size_t middle = size / 8 * 4;
        *(OnePixel *)to = *(OnePixel *)from;
        *(OnePixel *)(to + middle) = *(OnePixel *)(from + middle);
        *(OnePixel *)(to + size - 4) = *(OnePixel *)(from + size - 4);
    }
}
#define PIXEL_COPY(to, from, len, bpp) copy_run((Uint8 *)(to), (Uint8 *)(from), (size_t)(len) * (bpp))"""

# A PNG keeps its palette, as it does with libpng, and so takes a quarter of the memory.
KEEP_PALETTE = """
    memcpy(png_palette, palette, png_palette_bytes = 4 * pal_len);
} else if (0) {"""
DECLARE_PALETTE = r"static unsigned char png_palette[1024]; static int png_palette_bytes;\n\g<0>"

PATCHES = (
    # A file, a pattern, and what replaces it. pygame has SSE2 blitters, but leaves them out for Emscripten.
    ("pygame/src_c/alphablit.c", r"#if !defined\(__EMSCRIPTEN__\)", "#if 1"),
    ("pygame/src_c/surface_fill.c", r"#if !defined\(__EMSCRIPTEN__\)", "#if 1"),
    ("pygame/src_c/simd_shared.h", r"SDL_HasSSE2\(\)", "1"),
    ("pygame/src_c/simd_surface_fill_sse2.c", r"SDL_HasSSE2\(\)", "1"),
    (
        "libsdl2/src/video/emscripten/SDL_emscriptenframebuffer.c",
        r"(?s)MAIN_THREAD_EM_ASM\(\{.*putImageData.*?\},",
        PRESENT_WITHOUT_A_COPY,
    ),
    ("libsdl2/src/video/SDL_RLEaccel.c", r"#define PIXEL_COPY.*\n.*", COPY_RUN),
    ("libsdl2/src/video/SDL_fillrect.c", r"SDL_memset4\(pixels, color, w\);", FILL_ROW),
    ("libsdl2/src/video/SDL_stretch.c", r"(?s)int\nscale_mat_nearest_4\(.*?NEAREST__HEIGHT", DOUBLE_ROW),
    ("libsdl2-image/stb_image.h", r"// pal_img_n == 3 or 4", KEEP_PALETTE),
    ("libsdl2-image/IMG_stb.c", r'#include "stb_image.h"', DECLARE_PALETTE),
    ("libsdl2-image/IMG_stb.c", r"pixels = stbi_load_from_callbacks", r"png_palette_bytes = 0; \g<0>"),
    (
        "libsdl2-image/IMG_stb.c",
        r"colors\[i\]\.b = \(Uint8\)i;\s*\}",
        r"\g<0> memcpy(palette->colors, png_palette, png_palette_bytes);",
    ),
)


def apply_patches(sources: Path) -> None:
    for name, pattern, replacement in PATCHES:
        text, count = re.subn(pattern, replacement, (sources / name).read_text(encoding="utf-8"))
        if not count:
            raise ToolError(f"{name}: has changed, and its patch no longer applies")
        (sources / name).write_text(text, encoding="utf-8")

// Boots Pyodide from bytes already downloaded, then installs pygame and the game in it.

import { byId, site } from "../bridge/site.js";
import { runScript, unzip } from "../bridge/parts.js";

const GAME_HOME = "/game";
const START_GAME = `
import os, sys
os.chdir("${GAME_HOME}/assets")
sys.path.insert(0, os.getcwd())
from game.host.pyodide import frame_by_frame
from game.launch import launch
frame_by_frame(launch())
`;

// Far faster than Python's zipfile. Returns the paths written.
function unzipInto(filesystem, folder, buffer) {
  return [...unzip(buffer)].map(([name, bytes]) => {
    const path = `${folder}/${name}`;
    filesystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    filesystem.writeFile(path, bytes, { canOwn: true });
    return path;
  });
}

// Pyodide only logs a failure to instantiate, and then waits for ever.
function failureToInstantiate() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...values) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...values);
      instance.catch(reject);
      return instance;
    };
  });
}

export async function bootPython(parts) {
  await runScript(await parts.loader);
  // Pyodide takes addresses and not bytes, so its two requests are answered here.
  const answers = { "pyodide.asm.wasm": await parts.python, "python_stdlib.zip": await parts.stdlib };
  const realFetch = window.fetch;
  window.fetch = async (address, options) => {
    const bytes = answers[String(address).split("/").pop()];
    const headers = { "Content-Type": "application/wasm" };
    return bytes ? new Response(bytes, { headers }) : realFetch(address, options);
  };
  const env = { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONDONTWRITEBYTECODE: "1" };
  const options = { indexURL: "./", packageBaseUrl: "./", lockFileContents: site.lock, env };
  try {
    return await Promise.race([failureToInstantiate(), loadPyodide(options)]);
  } finally {
    window.fetch = realFetch;
  }
}

export async function installPygame(python, bytes) {
  python._api._skip_unwind_fatal_error = true; // Pyodide's opt-in for SDL.
  python.canvas.setCanvas2D(byId("canvas"));
  for (const path of unzipInto(python.FS, python._api.sitePackages, bytes)) {
    if (path.endsWith(".so")) await python._api.loadDynlib(path);
  }
}

export function installFiles(python, bytes) {
  unzipInto(python.FS, GAME_HOME, bytes);
  python.runPython("import sys; sys.path_importer_cache.clear()");
}

// The browser cannot unpack without waiting, and Python can.
export function inflateNow(python, bytes) {
  const unpacked = python.runPython("import zlib; lambda part: zlib.decompress(part.to_bytes())")(bytes);
  return unpacked.toJs().slice().buffer;
}

// Returns the function that plays one frame and says whether there are more.
export function startGame(python) {
  return python.runPython(START_GAME);
}

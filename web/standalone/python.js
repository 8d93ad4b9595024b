// Boots Pyodide from bytes already downloaded, then installs pygame and the game in it.

import { byId, site } from "../bridge/site.js";
import { runScript, unzip } from "../bridge/parts.js";

const GAME_HOME = "/game";
const START_GAME = `
import gc, os, sys
os.chdir("${GAME_HOME}/assets")
sys.path.insert(0, os.getcwd())
from game.host.pyodide import frame_by_frame
from game.launch import launch
gc.freeze()
frame_by_frame(launch())
`;
const HEAP = "heap/";

// Far faster than Python's zipfile. Returns the paths written.
function writeInto(filesystem, root, files) {
  const folders = new Set();
  return files.map(([name, bytes]) => {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) filesystem.mkdirTree(folder);
    folders.add(folder);
    filesystem.writeFile(path, bytes, { canOwn: true });
    return path;
  });
}

// Pyodide takes addresses and not bytes, so its two requests are answered here, without a copy.
// It only logs a failure to instantiate, and then waits for ever.
async function withAnswers(stdlib, compiling, load) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const isAsked = (address) => /(pyodide\.asm\.wasm|python_stdlib\.zip)$/.test(address);
  window.fetch = async (address, options) =>
    isAsked(address) ? { ok: true, arrayBuffer: () => stdlib } : fetch(address, options);
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = compiling.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }));
      made.catch(reject);
      return made;
    };
  });
  try {
    return await Promise.race([failure, load()]);
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

export async function bootPython(parts) {
  const compiling = parts.python.then((bytes) => WebAssembly.compile(bytes));
  compiling.catch(() => {}); // Reported when it is instantiated.
  runScript(await parts.loader);
  const stdlib = await parts.stdlib;
  const env = { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONDONTWRITEBYTECODE: "1" };
  const options = { indexURL: "./", packageBaseUrl: "./", lockFileContents: site.lock, env };
  return withAnswers(stdlib, compiling, () => loadPyodide(options));
}

export async function installPygame(python, bytes) {
  python._api._skip_unwind_fatal_error = true; // Pyodide's opt-in for SDL.
  python.canvas.setCanvas2D(byId("canvas"));
  for (const path of writeInto(python.FS, python._api.sitePackages, [...unzip(bytes)])) {
    if (path.endsWith(".so")) await python._api.loadDynlib(path);
  }
}

export function installFiles(python, bytes) {
  const files = [];
  for (const [name, data] of unzip(bytes)) {
    // Tables that the build took out of the interpreter, named by their addresses.
    if (name.startsWith(HEAP)) python._module.HEAPU8.set(data, Number(name.slice(HEAP.length)));
    else files.push([name, data]);
  }
  writeInto(python.FS, GAME_HOME, files);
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

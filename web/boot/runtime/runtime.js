// The entry of the bundle that holds PyScript and Pyodide. Importing it starts PyScript, which
// imports it again as its `interpreter`, and so starts Pyodide from what the loader downloads.
import createModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as loadStockPyodide } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { hooks } from "pyscript-source";
import { copyBlocks, headerOf, withoutBlanks } from "./blocks.js";
import { morph } from "./morph.js";

const { boot } = Object.assign(window.ludoHost, { morph });

export async function loadPyodide(options) {
  const pyodide = (await restore(options).catch(console.warn)) ?? (await startAfresh(options));
  await boot.catalogue;
  return pyodide;
}

async function restore(options) {
  let snapshot = new Uint8Array((await boot.snapshot) ?? 0);
  delete boot.snapshot;
  if (!snapshot.length) return;
  const pyodide = await start({
    ...options,
    _loadSnapshot: headerOf(snapshot).slice(),
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      copyBlocks(snapshot, module.HEAPU8);
      snapshot = undefined; // Pyodide holds its options for as long as the page.
      return module;
    },
  });
  pyodide.pyimport("random").seed(); // Or every start would draw the same numbers.
  return pyodide;
}

async function startAfresh(options) {
  const pyodide = await start(options);
  pyodide.pyimport("sys").path.insert(0, "/game.zip");
  pyodide.pyimport("browser_free"); // The build writes it. A snapshot can hold nothing of the page.
  try {
    // Set only now: as an option, it would wrap all of `js` in proxies for as long as the page.
    pyodide._api.config._makeSnapshot = true;
    boot.keep?.(withoutBlanks(pyodide.makeMemorySnapshot()));
  } catch (error) {
    console.warn(error); // Perhaps short of memory, and the game needs no snapshot.
  }
  return pyodide;
}

async function start(options) {
  const pyodide = await loadStockPyodide({
    createPyodideModule: createModule,
    ...options,
    lockFileContents: { info, packages: {} },
    stdin: () => null,
  });
  pyodide.FS.writeFile("/game.zip", await boot.archive("game.zip"), { canOwn: true });
  return pyodide;
}

// There are no workers, and preparing their hook would need 'unsafe-eval' from the host's policy.
hooks.worker.onBeforeRunAsync.clear();

// sitecustomize.py paused the collector. What the start made lasts, so need never be scanned.
hooks.main.codeAfterRun.add("import gc; gc.freeze(); gc.enable()");

// PyScript only logs an exception from the game's start.
hooks.main.onReady.add(({ io }) => {
  const log = io.stderr;
  io.stderr = (problem, ...rest) => {
    log(problem, ...rest);
    if (problem instanceof Error) boot.fail(problem);
  };
});

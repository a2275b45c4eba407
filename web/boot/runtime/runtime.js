// The entry of the bundle that holds PyScript and Pyodide. Importing it starts PyScript, which
// imports it again as its `interpreter`, and so starts Pyodide from what the loader downloads.
import createModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as loadStockPyodide } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { hooks } from "pyscript-source";
import { morph } from "./morph.js";

const { boot } = Object.assign(window.ludoHost, { morph });

export async function loadPyodide(options) {
  const pyodide = await loadStockPyodide({
    ...options,
    lockFileContents: { info, packages: {} },
    stdin: () => null,
    createPyodideModule: createModule,
  });
  pyodide.pyimport("sys").path.insert(0, "/game.zip");
  await boot.catalogue;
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

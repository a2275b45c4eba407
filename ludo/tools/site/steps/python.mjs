// Runs a function of precompile.py in Pyodide, since bytecode belongs to one exact Python.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

export async function precompile(call, options) {
  try {
    const pyodide = await loadPyodide({
      ...options,
      // Left to itself, Pyodide takes its folder from a stack trace, and trips over odd names.
      indexURL: fileURLToPath(new URL("../../../../node_modules/pyodide/", import.meta.url)),
      createPyodideModule,
      // Line numbers stay; the columns for tracebacks are bulky and hardly compress.
      env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" },
      fsInit(FS) {
        FS.mkdir("/step");
        FS.mount(FS.filesystems.NODEFS, { root: process.cwd() }, "/step");
      },
    });
    pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
    pyodide.runPython(call);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

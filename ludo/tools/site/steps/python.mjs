// Starts Pyodide under Node, to run a function of precompile.py: bytecode belongs to one exact Python.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { loadPyodide } from "pyodide";

const STOCK = fileURLToPath(new URL("../../../../node_modules/pyodide/", import.meta.url));

/** The Python whose WebAssembly and script are in `runtime`, with `folders` of this computer in it. */
export async function startPython({ runtime = STOCK, folders, ...options }) {
  const script = await import(pathToFileURL(resolve(runtime, "pyodide.asm.mjs")));
  return loadPyodide({
    // Left to itself, Pyodide takes its folder from a stack trace, and trips over odd names.
    indexURL: runtime,
    createPyodideModule: script.default,
    lockFileURL: resolve(STOCK, "pyodide-lock.json"),
    stdLibURL: resolve(STOCK, "python_stdlib.zip"),
    fsInit(FS) {
      for (const [inside, root] of Object.entries(folders)) {
        FS.mkdirTree(inside);
        FS.mount(FS.filesystems.NODEFS, { root }, inside);
      }
    },
    ...options,
  });
}

export async function precompile(call, options) {
  try {
    const pyodide = await startPython({
      ...options,
      // Line numbers stay; the columns for tracebacks are bulky and hardly compress.
      env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" },
      folders: { "/step": process.cwd() },
    });
    pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
    pyodide.runPython(call);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

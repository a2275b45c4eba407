// Compiles the part of the standard library that Pyodide, PyScript and the game import.
import { cpSync } from "node:fs";
import { precompile } from "./python.mjs";

const pyscript = "../../../../node_modules/@pyscript/core/src/stdlib/pyscript";
cpSync(new URL(pyscript, import.meta.url), "in/stand_ins/pyscript", { recursive: true });
await precompile("merge_library()");
// In the cut runtime, so that the build fails if the game imports anything that needs a cut part.
await precompile("compile_library()", { runtime: "in", stdLibURL: "merged.zip" });

// Compiles the part of the standard library that Pyodide, PyScript and the game import.
import { precompile } from "./python.mjs";

// In the cut runtime, so that the build fails if the game imports anything that needs a cut part.
await precompile("compile_library()", { runtime: "in", stdLibURL: "in/sources.zip" });

// Compiles the game's Python. The cut library starts Pyodide in less than half the time.
import { precompile } from "./python.mjs";

await precompile("compile_game()", { stdLibURL: "in/python_stdlib.zip" });

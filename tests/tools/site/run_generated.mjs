// Calls each named function on the same items, and prints their first afterwards, or null for a trap.
import { readFileSync } from "node:fs";

const { code, items, names } = JSON.parse(readFileSync(0, "utf8"));
const module = new WebAssembly.Module(Buffer.from(code, "hex"));
const memory = new WebAssembly.Memory({ initial: 1 });
const at = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, 0]));
const { exports } = new WebAssembly.Instance(module, { at: { ...at, memory } });
const words = new Int32Array(memory.buffer);
const answers = names.map((name) => {
  words.set([items.length, ...items], 15);
  try {
    exports[name](64n);
    return words[16];
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return null;
    throw error;
  }
});
console.log(JSON.stringify(answers));

// Writes Pyodide's WebAssembly and script without what cuts.mjs lists. Nothing moves in memory or
// in the function table: the cuts only let go of things, and Binaryen removes what is then unused.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { CONSTRUCTORS, CUTS, MODULE_TABLE, SHA256 } from "./cuts.mjs";
import { prune } from "./glue.mjs";

// Those that Pyodide uses. Given more, Binaryen writes code that the oldest browsers cannot read.
const FEATURES = [
  "MutableGlobals", "NontrappingFPToInt", "BulkMemory", "BulkMemoryOpt", "SignExt",
  "ExceptionHandling", "ReferenceTypes", "CallIndirectOverlong", "Multivalue",
];

const stock = (name) => readFileSync(new URL(`../../../../node_modules/pyodide/${name}`, import.meta.url));
const all = (key) => CUTS.flatMap((cut) => cut[key]);
const within = (ranges, index) => ranges.some(([first, beyond]) => first <= index && index < beyond);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const original = stock("pyodide.asm.wasm");
if (createHash("sha256").update(original).digest("hex") !== SHA256) {
  console.error("Pyodide's WebAssembly has changed, so the ranges in cuts.mjs must be found again");
  process.exit(1);
}
const module = binaryen.readBinary(original);
module.setFeatures(FEATURES.reduce((bits, name) => bits | binaryen.Features[name], 0));
dropExports(glueFor(original).words);
dropConstructors();
const memory = readMemory();
blankSlots([...all("slots"), ...unlistModules(memory)]);
for (const [first, beyond] of all("data")) memory.fill(0, first, beyond);
writeMemory(memory);
module.runPasses(["remove-unused-module-elements", "memory-packing"]);
const cut = module.emitBinary();
writeFileSync("out/pyodide.asm.wasm", cut);
writeFileSync("out/pyodide.asm.mjs", glueFor(cut).script);

function glueFor(binary) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(binary)).map(({ name }) => name);
  return prune(stock("pyodide.asm.mjs").toString(), imports, stock("pyodide.mjs").toString());
}

function dropExports(words) {
  const exports = times(module.getNumExports(), (index) => module.getExportByIndex(index));
  for (const { name } of exports.map(binaryen.getExportInfo)) {
    if (!words.has(name) && !words.has(`_${name}`)) module.removeExport(name);
  }
}

function dropConstructors() {
  const { value } = binaryen.getExportInfo(module.getExport("__wasm_call_ctors"));
  const { body } = binaryen.getFunctionInfo(module.getFunction(value));
  const [first, beyond] = CONSTRUCTORS;
  for (let index = first; index < beyond; index++) binaryen.Block.removeChildAt(body, first);
}

/** A library's slots also hold functions of others that it was the first to point at. Those stay. */
function blankSlots(slots) {
  const functions = all("functions");
  const names = times(module.getNumFunctions(), (index) =>
    binaryen.Function.getName(module.getFunctionByIndex(index)),
  );
  const doomed = new Set(names.filter((_, index) => within(functions, index)));
  module.addFunction("trap", binaryen.none, binaryen.none, [], module.unreachable());
  const { name, table, offset, data } = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
  const first = binaryen.Const.getValueI32(offset);
  const kept = data.map((each, index) => (within(slots, first + index) && doomed.has(each) ? "trap" : each));
  module.removeElementSegment(name);
  module.addActiveElementSegment(table, name, kept, offset);
}

function readMemory() {
  const segments = times(module.getNumDataSegments(), (index) =>
    module.getDataSegmentInfo(module.getDataSegmentByIndex(index)),
  );
  const memory = Buffer.alloc(segments.at(-1).offset + segments.at(-1).data.byteLength);
  for (const { offset, data } of segments) memory.set(new Uint8Array(data), offset);
  return memory;
}

function writeMemory(memory) {
  const { initial, max } = module.getMemoryInfo();
  module.setMemory(initial, max, null, [{ offset: module.i32.const(0), data: memory }]);
}

/** So that importing one is an ordinary ModuleNotFoundError. Returns the slots that started them. */
function unlistModules(memory) {
  const [modules, slots] = [all("modules"), []];
  let to = MODULE_TABLE;
  for (let from = MODULE_TABLE; memory.readUInt32LE(from); from += 8) {
    const [name, slot] = [memory.readUInt32LE(from), memory.readUInt32LE(from + 4)];
    if (modules.includes(memory.toString("ascii", name, memory.indexOf(0, name)))) slots.push([slot, slot + 1]);
    else to += memory.copy(memory, to, from, from + 8);
  }
  memory.fill(0, to, to + 8);
  return slots;
}

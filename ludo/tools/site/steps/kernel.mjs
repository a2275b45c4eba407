// Assembles Master's kernel from its text.
import { readFileSync, writeFileSync } from "node:fs";
import loadWabt from "wabt";

const { parseWat } = await loadWabt();
const kernel = parseWat("kernel.wat", readFileSync("in/kernel.wat", "utf8"));
kernel.validate();
writeFileSync("out/kernel.wasm", kernel.toBinary({}).buffer);

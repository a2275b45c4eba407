// Runs the kernel on each case from standard input, and prints what it answers. All bytes are hex.
import { readFileSync } from "node:fs";

const { code, cases } = JSON.parse(readFileSync(0, "utf8"));
const module = new WebAssembly.Module(Buffer.from(code, "hex"));
const answers = cases.map(({ content, numbers, position, chances, positions }) => {
  const memory = new WebAssembly.Memory({ initial: 40 });
  const bytes = Buffer.from(memory.buffer);
  bytes.write(content, "hex");
  const { evaluate } = new WebAssembly.Instance(module, { at: { memory, ...numbers } }).exports;
  return positions.map((each) => {
    bytes.write(each, position, "hex");
    evaluate();
    return bytes.toString("hex", ...chances);
  });
});
console.log(JSON.stringify(answers));

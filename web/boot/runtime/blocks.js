// A snapshot without its blank blocks: Pyodide's header, then each other block after its address.
// A block so large is blank only in the unused stack and heap, which a new runtime has blank too.
const BLOCK = 2 << 20;
const ADDRESS = 4;

const numberAt = ({ buffer }, at) => new DataView(buffer).getUint32(at, true);
export const headerOf = (snapshot) => snapshot.subarray(0, numberAt(snapshot, 4));

export function withoutBlanks(snapshot) {
  const parts = [headerOf(snapshot)];
  const memory = new Int32Array(snapshot.buffer, parts[0].length);
  for (let address = 0; address < memory.byteLength; address += BLOCK) {
    const block = memory.subarray(address / 4, (address + BLOCK) / 4);
    if (!isBlank(block)) parts.push(Uint32Array.of(address), block);
  }
  return new Blob(parts);
}

export function copyBlocks(snapshot, memory) {
  for (let at = headerOf(snapshot).length; at < snapshot.length; at += ADDRESS + BLOCK) {
    memory.set(snapshot.subarray(at + ADDRESS, at + ADDRESS + BLOCK), numberAt(snapshot, at));
  }
}

// `some` would take several times as long.
function isBlank(numbers) {
  for (let index = 0; index < numbers.length; index++) if (numbers[index]) return false;
  return true;
}

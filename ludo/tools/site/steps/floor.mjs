// The oldest browsers that the game works on, in the form that each tool takes.
// Safari and Chrome are Pyodide's own floor. Firefox is the first with `:has()`.
import { readFileSync } from "node:fs";

const floor = Object.entries(JSON.parse(readFileSync(new URL("floor.json", import.meta.url))));

export const inWords = floor.map((browser) => browser.join(" ")).join(", ");

export const esbuildTarget = floor.map(([name, version]) => name.toLowerCase() + version);

export const lightningTargets = Object.fromEntries(
  floor.map(([name, version]) => {
    const [major, minor = 0] = version.split(".");
    return [name.toLowerCase(), (major << 16) | (minor << 8)];
  }),
);
// Some prefixes are for iOS alone.
lightningTargets.ios_saf = lightningTargets.safari;

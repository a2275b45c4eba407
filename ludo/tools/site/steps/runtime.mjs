// Bundles PyScript and Pyodide's scripts into one module, and gathers their licences.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { esbuildTarget } from "./floor.mjs";
import { bundled, notices } from "./notices.mjs";

const packages = fileURLToPath(new URL("../../../../node_modules", import.meta.url));

// Parts of PyScript that the game does without, and what stands in for each: see patches.py.
const replacements = JSON.parse(readFileSync("in/replacements.json"));
const unused = new Set(Object.keys(replacements));

const replaceParts = {
  name: "replace-parts",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const file = path.replaceAll("\\", "/").split("node_modules/").pop();
      unused.delete(file);
      return replacements[file] && { contents: replacements[file] };
    });
    bundler.onEnd(() => ({
      errors: [...unused].map((file) => ({
        text: `a patch no longer matches: nothing imports ${file}`,
      })),
    }));
  },
};

const { metafile } = await build({
  entryPoints: { pyodide: "in/runtime.js" },
  outdir: "out",
  bundle: true,
  minify: true,
  format: "esm",
  target: esbuildTarget,
  nodePaths: [packages],
  alias: {
    "pyscript-source": resolve(packages, "@pyscript/core/src/core.js"),
    "pyodide/pyodide.asm.mjs": resolve("in/pyodide.asm.mjs"),
    "memory-map": resolve("in/memory-map.js"),
  },
  external: ["node:*", "ws"],
  inject: ["in/fetch.js"],
  plugins: [replaceParts],
  legalComments: "none",
  metafile: true,
  logLevel: "silent",
}).catch(({ message }) => {
  console.error(message);
  process.exit(1);
});

writeFileSync("out/licences.txt", notices(bundled(metafile)));

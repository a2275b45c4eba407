// Bundles PyScript and Pyodide's scripts into one module, and gathers their licences.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { esbuildTarget } from "./floor.mjs";

const packages = fileURLToPath(new URL("../../../../node_modules", import.meta.url));

// Parts of PyScript that the game does without, and what stands in for each.
const NOTHING = "export default {};";
const REPLACED = {
  // The editor, terminal and error banner: six more requests.
  "@pyscript/core/src/plugins.js": NOTHING,
  "@pyscript/core/src/plugins/codemirror.js": NOTHING,
  "@pyscript/core/src/plugins/donkey.js": NOTHING,
  // The `pyscript` package as source, compiled at every start. The library has it as bytecode.
  "@pyscript/core/src/stdlib.js": 'export const stdlib = "import pyscript", optional = "";',
  // Workers, and the TOML and zip readers.
  "polyscript/esm/worker/xworker.js": NOTHING,
  "polyscript/esm/3rd-party/toml.js": NOTHING,
  "polyscript/esm/3rd-party/zip.js": NOTHING,
  "polyscript/esm/interpreter/pyodide_graph.js": NOTHING,
  // Its package cache opens IndexedDB, which stops the boot wherever storage is denied.
  "@webreflection/idb-map/index.js": readFileSync("in/memory-map.js", "utf8"),
};

const replaceParts = {
  name: "replace-parts",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const contents = REPLACED[path.replaceAll("\\", "/").split("node_modules/").pop()];
      return contents && { contents };
    });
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
  alias: { "pyscript-source": resolve(packages, "@pyscript/core/src/core.js") },
  external: ["node:*", "ws"],
  inject: ["in/fetch.js"],
  plugins: [replaceParts],
  legalComments: "none",
  metafile: true,
  logLevel: "error",
}).catch(() => process.exit(1));

const bundled = Object.keys(metafile.inputs)
  .map((path) => path.match(/.*node_modules\/(@[^/]+\/[^/]+|[^/]+)/))
  .filter(Boolean);
const notices = [...new Set(bundled.map(([folder]) => folder))].sort().map(notice);
writeFileSync("out/licences.txt", notices.join("\n\n"));

function notice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const holder = author?.name ?? author ?? `the ${name} contributors`;
  const text = file
    ? readFileSync(`${folder}/${file}`, "utf8")
    : `Copyright ${holder}. Under the ${license} licence, whose terms are in this file.\n`;
  const title = `${name} ${version} (${license})`;
  return `${title}\n${"=".repeat(title.length)}\n\n${text}`;
}

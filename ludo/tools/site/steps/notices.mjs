// The licence notices of npm packages.
import { readdirSync, readFileSync } from "node:fs";

/** The folders of the packages in a bundle. */
export function bundled(metafile) {
  const found = Object.keys(metafile.inputs).map((path) =>
    path.match(/.*node_modules\/(@[^/]+\/[^/]+|[^/]+)/),
  );
  return found.filter(Boolean).map(([folder]) => folder);
}

export function notices(folders) {
  return [...new Set(folders)].sort().map(notice).join("\n\n");
}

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

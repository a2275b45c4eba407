// The licence notices of npm packages.
import { readdirSync, readFileSync } from "node:fs";

/** The folders of the packages in a bundle. */
export function bundled(metafile) {
  const found = Object.keys(metafile.inputs).map((path) =>
    path.match(/.*node_modules\/(@[^/]+\/[^/]+|[^/]+)/),
  );
  return found.filter(Boolean).map(([folder]) => folder);
}

/** Packages with the same text share one copy of it. */
export function notices(folders) {
  const titles = new Map();
  for (const { title, text } of [...new Set(folders)].sort().map(notice)) {
    titles.set(text, [...(titles.get(text) ?? []), title]);
  }
  const headed = ([text, names]) => `${names.join("\n")}\n${"=".repeat(names.at(-1).length)}\n\n${text}`;
  return [...titles].map(headed).join("\n\n");
}

function notice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const holder = author?.name ?? author ?? `the ${name} contributors`;
  const text = file
    ? readFileSync(`${folder}/${file}`, "utf8")
    : `Copyright ${holder}. Under the ${license} licence, whose terms are in this file.\n`;
  return { title: `${name} ${version} (${license})`, text };
}

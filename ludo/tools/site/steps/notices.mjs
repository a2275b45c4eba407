// The licence notices of npm packages.
import { readdirSync, readFileSync } from "node:fs";

/** The folders of the packages in a bundle. */
export function bundled(metafile) {
  const found = Object.keys(metafile.inputs).map((path) =>
    path.match(/.*node_modules\/(@[^/]+\/[^/]+|[^/]+)/),
  );
  return found.filter(Boolean).map(([folder]) => folder);
}

/** Packages with the same terms share one copy of them, which follows their copyright lines. */
export function notices(folders) {
  const groups = new Map();
  const found = [...new Set(folders)].map(notice);
  for (const { title, text } of found.sort((a, b) => a.title.localeCompare(b.title, "en"))) {
    const start = Math.max(0, text.search(/Permission (is hereby granted|to use)/));
    const terms = text.slice(start);
    const words = terms.replace(/\W/g, "");
    if (!groups.has(words)) groups.set(words, { heads: [], terms });
    groups.get(words).heads.push(`${title}\n${"=".repeat(title.length)}\n\n${text.slice(0, start)}`);
  }
  return [...groups.values()].map(({ heads, terms }) => heads.join("") + terms).join("\n\n");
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

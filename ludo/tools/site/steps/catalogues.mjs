// Turns each TAG.po into TAG.json: {msgid: text or [plural forms]}. Unfinished entries stay out.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { po } from "gettext-parser";

for (const name of existsSync("in") ? readdirSync("in") : []) {
  const catalogue = {};
  for (const entries of Object.values(parse(name).translations)) {
    for (const { msgctxt, msgid, msgid_plural, msgstr, comments } of Object.values(entries)) {
      if (!msgid || !msgstr.every(Boolean) || comments?.flag?.includes("fuzzy")) continue;
      catalogue[msgctxt ? `${msgctxt}\u0004${msgid}` : msgid] = msgid_plural ? msgstr : msgstr[0];
    }
  }
  writeFileSync(`out/${name.replace(/\.po$/, ".json")}`, JSON.stringify(catalogue));
}

function parse(name) {
  try {
    return po.parse(readFileSync(`in/${name}`, "utf8"));
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exit(1);
  }
}

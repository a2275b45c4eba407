// `node list_features.mjs css|YEAR` prints, as JSON, the features that its input uses.
// A script must parse as the JavaScript of that year.
import { readFileSync } from "node:fs";
import * as acorn from "acorn";
import { simple } from "acorn-walk";
import * as css from "css-tree";

const GLOBAL_OBJECTS = ["window", "globalThis", "self"];
const source = readFileSync(0, "utf8");
const found = new Set();
const language = process.argv[2];
if (language === "css") readStyle();
else readScript();
console.log(JSON.stringify([...found]));

function readScript() {
  const nameOf = (node) => (GLOBAL_OBJECTS.includes(node.object?.name) ? node.property : node).name;
  simple(acorn.parse(source, { ecmaVersion: Number(language), sourceType: "module" }), {
    Identifier: ({ name }) => found.add(name),
    MemberExpression(node) {
      if (node.computed) return;
      found.add(nameOf(node) ?? `${nameOf(node.object) ?? ""}.${node.property.name}`);
    },
  });
}

function readStyle() {
  const tree = css.parse(source, {
    parseCustomProperty: true,
    onParseError(error) {
      throw error;
    },
  });
  css.walk(tree, function ({ type, name, property, unit, value }) {
    const within = this.declaration?.property;
    if (type === "Atrule") found.add(`@${name}`);
    if (type === "Feature") found.add(`@${this.atrule.name} ${name}`);
    if (type === "Declaration") found.add(`${property}:`);
    if (type === "Identifier" && within) found.add(`${within}: ${name}`);
    if (type === "Operator" && value === "/" && within === "content") found.add("content: alt_text");
    if (type === "Function") found.add(`${name}()`);
    if (type === "Dimension") found.add(`1${unit}`);
    if (/^Pseudo/.test(type)) found.add(`:${name}`);
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) found.add(":nesting");
  });
}

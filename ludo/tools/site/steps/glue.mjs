// Finds the part of Pyodide's script that is in use. The script holds all of Emscripten's library
// and a line for each of 8,560 exports, in one function, where no bundler can drop any of it.
import { parse } from "acorn";

const wordsOf = (code) => code.match(/[\w$]+/g) ?? [];
const ALWAYS = null;
// What belongs to one name: its signature, its place on `Module`, or an export's two places.
const ABOUT_A_NAME = /^(?:([\w$]+)\.sig=|Module\["([\w$]+)"\]=|([\w$]+)=Module\["\3"\]=)/;
// This one statement would keep all of SDL.
const SDL_AUDIO = "registerPostMainLoop(()=>SDL.";

/**
 * The script without what nothing mentions, and the words that are left in it. `imports` are the
 * names that the WebAssembly asks for, and `caller` is the script that starts this one.
 */
export function prune(script, imports, caller) {
  const [{ body }] = parse(script, { ecmaVersion: "latest", sourceType: "module" }).body;
  const text = (node) => script.slice(node.start, node.end);
  const pieces = body.body.flatMap((statement) => split(statement, text, imports));

  const waiting = new Map();
  for (const piece of pieces) waiting.set(piece.name, [...(waiting.get(piece.name) ?? []), piece]);
  const words = new Set([ALWAYS, ...wordsOf(caller)]);
  // A set's loop also visits what is added meanwhile.
  for (const word of words) {
    for (const { code } of waiting.get(word) ?? []) wordsOf(code).forEach((each) => words.add(each));
  }
  const kept = pieces.filter(({ name }) => words.has(name)).map(({ code }) => code);
  const pruned = script.slice(0, body.start + 1) + kept.join("\n") + script.slice(body.end - 1);
  // Only packages need `eval`, and a direct one forbids a minifier to shorten any name.
  return { script: pruned.replaceAll(/(?<![\w$.])eval\(/g, "(0,eval)("), words };
}

/** A statement as pieces of code, each with the name whose use makes it needed. */
function split(statement, text, imports) {
  const code = text(statement);
  if (code.startsWith("function assignWasmExports(")) {
    const lines = statement.body.body.flatMap((line) => split(line, text, imports));
    const opening = code.slice(0, statement.body.start + 1 - statement.start);
    return [{ name: ALWAYS, code: opening }, ...lines, { name: ALWAYS, code: "}" }];
  }
  if (code.startsWith("var wasmImports={")) {
    const { properties } = statement.declarations[0].init;
    const wanted = properties.filter(({ key }) => imports.includes(key.name));
    return [{ name: ALWAYS, code: `var wasmImports={${wanted.map(text)}};` }];
  }
  if (statement.type === "FunctionDeclaration") return [{ name: statement.id.name, code }];
  if (statement.type === "VariableDeclaration") {
    return statement.declarations.map((each) => ({
      name: each.id.name ?? ALWAYS,
      code: `${statement.kind} ${text(each)};`,
    }));
  }
  if (code.startsWith(SDL_AUDIO)) return [];
  const [, ...names] = code.match(ABOUT_A_NAME) ?? [];
  return [{ name: names.find(Boolean) ?? ALWAYS, code: `${code};` }];
}

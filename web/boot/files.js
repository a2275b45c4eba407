// Gets the files of this very build: from the site, or out of the single file.

export const build = JSON.parse(document.getElementById("ludo-build").textContent);
export const singleFile = document.currentScript.hasAttribute("data-single-file");

// `kind` is "network", "status", "type" or "damaged". The loader words it for the player.
export class FileProblem extends Error {
  constructor(kind, file, detail = "") {
    super(`${file}: ${kind} ${detail}`.trim());
    Object.assign(this, { kind, file, detail });
  }
}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const ignore = () => {};

/** The content of a file. `onProgress` gets the share that has arrived, from 0 to 1. */
export async function bytes(name, onProgress = ignore) {
  const entry = build.files[name];
  if (!entry) throw new FileProblem("status", name, 404);
  let data = await (singleFile ? embedded : download)(name, onProgress);
  onProgress(1);
  if (entry.size === undefined) return data;
  // Some hosts notice gzip and have the browser unpack it, so the length decides.
  if (singleFile || (entry.packed && data.length !== entry.size)) data = await unpack(name, data);
  if (data.length !== entry.size) throw new FileProblem("damaged", name);
  return data;
}

/** Runs a JavaScript module, which PyScript will then ask for by the address in its config. */
export async function run(name, onProgress) {
  if (singleFile) return import(mapToBlob(name, await bytes(name, onProgress)));
  try {
    await import(new URL(build.files[name].url, location.href).href);
    onProgress(1);
  } catch (error) {
    // A failed import does not say why, so ask for the file plainly.
    const type = contentType(await request(name));
    throw /script/.test(type) ? error : new FileProblem("type", name, type);
  }
}

/** Imports a JavaScript module that nothing else asks for. */
export async function script(name) {
  const address = singleFile ? blobOf(await bytes(name)) : build.files[name].url;
  return import(new URL(address, location.href).href);
}

/** Drops the browser's own copy of a file, which may be the bad one. */
export function refresh(name) {
  if (singleFile || !build.files[name]) return Promise.resolve();
  const signal = AbortSignal.timeout(2000);
  return fetch(build.files[name].url, { cache: "reload", signal }).catch(ignore);
}

async function request(name) {
  const response = await fetch(build.files[name].url).catch(() => {
    throw new FileProblem("network", name);
  });
  if (!response.ok) throw new FileProblem("status", name, response.status);
  return response;
}

function contentType(response) {
  return response.headers.get("Content-Type")?.toLowerCase() ?? "?";
}

async function download(name, onProgress) {
  const response = await request(name);
  await follow(name, response.clone(), onProgress);
  return new Uint8Array(await response.arrayBuffer());
}

async function follow(name, response, onProgress) {
  const { packed, size } = build.files[name];
  const reader = response.body.getReader();
  for (let length = 0; ; ) {
    const { done, value } = await reader.read().catch(() => {
      throw new FileProblem("network", name);
    });
    if (done) return;
    length += value.length;
    onProgress(Math.min(1, length / (packed ?? size)));
  }
}

async function unpack(name, data) {
  const stream = new Response(data).body.pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new FileProblem("damaged", name);
  }
}

async function embedded(name, onProgress) {
  const find = () => document.querySelector(`script[data-file="${name}"]`);
  // On a web server, the single file itself is the download.
  const watch = setInterval(() => {
    const { childNodes = [], dataset } = find() ?? {};
    const length = [...childNodes].reduce((sum, part) => sum + part.length, 0);
    if (length) onProgress(length / dataset.length);
  }, 200);
  await parsed;
  clearInterval(watch);
  try {
    const { type, text } = find();
    if (type === "text/plain") return new TextEncoder().encode(text);
    return decodeBase64(text);
  } catch {
    throw new FileProblem("damaged", name);
  }
}

// `Uint8Array.fromBase64` is newer than the oldest browsers that the game works on.
function decodeBase64(text) {
  const binary = atob(text);
  const data = new Uint8Array(binary.length);
  for (let index = 0; index < data.length; index++) data[index] = binary.charCodeAt(index);
  return data;
}

function blobOf(source) {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

function mapToBlob(name, source) {
  const blob = blobOf(source);
  const map = document.createElement("script");
  map.type = "importmap";
  map.text = JSON.stringify({ imports: { [new URL(build.files[name].url, location.href)]: blob } });
  document.head.append(map);
  return blob;
}

// Keeps a copy of Python's memory, made on this device, from which a later visit starts sooner.
// It lies among this build's offline files, so the service worker deletes it with them.
import { build } from "./files.js";

const cacheName = () => `ludo.${new URL(".", location.href).pathname} ${build.version}`;
const ENTRY = "snapshot";

/** The stored snapshot, unless it is missing, damaged, or from another version of the browser. */
export async function storedSnapshot() {
  const response = await caches.match(ENTRY, { cacheName: cacheName() });
  const memory = await response?.arrayBuffer();
  if (memory && response.headers.get("Seal") === (await seal(memory))) return memory;
}

/** Returns a function that stores it. It is sealed now, so that this cannot hold up a game. */
export function prepareSnapshot(body) {
  const sealed = body.arrayBuffer().then(seal);
  sealed.catch(() => {}); // Only the storing may fail by that, and not the start.
  return async () => {
    const response = new Response(body, { headers: { Seal: await sealed } });
    await (await caches.open(cacheName())).put(ENTRY, response);
  };
}

export async function forgetSnapshot() {
  if (await caches.has(cacheName())) await (await caches.open(cacheName())).delete(ENTRY);
}

// Python notes at its start what the browser can do, so the browser is part of the seal.
async function seal(memory) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
  return encodeURIComponent(`${digest} ${navigator.userAgent}`);
}

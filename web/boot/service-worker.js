// Keeps one whole build for offline play. The build puts BUILD, which lists it, before this.
//
// A start with a connection gets the host's current page, so its relays and address hold at once.
// That build replaces the stored one only once all of it is stored. No page is ever reloaded: one
// that is open keeps running, and finds its own files, named by their content, in the older cache.

const scope = new URL(self.registration.scope);
const PREFIX = `ludo.${scope.pathname} `; // Other games, and other copies, share the origin.
const CACHE = PREFIX + BUILD.version;
const LAST_PLAYED = "last-played"; // An entry of the cache, holding a time.
const HOST_PATIENCE_MS = 3000; // After that, the stored build is better than waiting.
const isAsset = (path) => path.startsWith("assets/");

addEventListener("install", (event) => event.waitUntil(store().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data?.running === BUILD.version) event.waitUntil(tidy(event.source));
});

// The page shows a notification on a player's turn, and a tap on it leads back there.
addEventListener("notificationclick", (event) => {
  event.notification.close();
  const back = (pages) => pages[0]?.focus() ?? clients.openWindow(scope.href);
  event.waitUntil(clients.matchAll().then(back));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(scope.href)) return;
  const path = address.slice(scope.href.length) || "index.html";
  if (!(isAsset(path) || Object.hasOwn(BUILD.files, path))) return;
  const stored = caches.match(path, isAsset(path) ? {} : { cacheName: CACHE });
  const answer = async (response) => {
    if (!response) return fetch(request);
    if (request.mode !== "navigate" || path !== "index.html") return response;
    const late = new Promise((resolve) => setTimeout(resolve, HOST_PATIENCE_MS));
    return (await Promise.race([newerPage(address).catch(() => {}), late])) ?? response;
  };
  event.respondWith(stored.catch(() => {}).then(answer));
});

/** The host's page, if it is of another build and the host has all of that build's files. */
async function newerPage(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const page = await response.text();
  const assets = page.match(/assets\/[0-9a-f]{12}\/[\w.-]+/g);
  if (!response.ok || !assets || page.includes(BUILD.version)) return;
  const unknown = assets.filter((path) => !Object.hasOwn(BUILD.files, path));
  const heads = await Promise.all(unknown.map((path) => fetch(path, { method: "HEAD" })));
  const arrived = ({ ok, headers }) => ok && !headers.get("Content-Type")?.includes("text/html");
  if (heads.every(arrived)) return new Response(page, { headers: response.headers });
}

/** Stores what the cache lacks: all of a new build, or what the browser has evicted. */
async function store() {
  const missing = [];
  for (const file of Object.entries(BUILD.files)) {
    if (BUILD.onDemand.includes(file[0])) continue; // Of no use offline.
    if (!(await caches.match(file[0], { cacheName: CACHE }))) missing.push(file);
  }
  // Nothing is written until everything has arrived.
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
}

async function download([path, integrity]) {
  const known = isAsset(path) && (await caches.match(path));
  if (known) return [path, known];
  const response = await fetch(path, { integrity, cache: isAsset(path) ? "default" : "no-cache" });
  const body = await response.blob();
  // In mid-upload a host may still have the old page, or answer with a page for a missing file.
  const right =
    path === "index.html"
      ? (await body.text()).includes(BUILD.version)
      : !body.type.includes("text/html");
  if (!response.ok || !right) throw new Error(`${path} is not that of build ${BUILD.version}`);
  // A fresh response, because one that was redirected may not answer a navigation.
  return [path, new Response(body, { headers: response.headers })];
}

/** After each start of this build. The page is told which other copies have lost their files. */
async function tidy(page) {
  try {
    await store();
  } catch {
    return; // Offline or out of room. Nothing goes until this build is whole.
  }
  await (await caches.open(CACHE)).put(LAST_PLAYED, new Response(Date.now()));
  await dropEarlierBuilds(page);
  page.postMessage({ dropped: await dropOtherCopies() });
}

async function dropEarlierBuilds(page) {
  const otherPages = (await clients.matchAll()).some(({ id }) => id !== page.id);
  if (otherPages || registration.installing || registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/**
 * A copy under another path may be an old upload or a live game, and nothing tells them apart.
 * So the one played last stays, as does any that is open. The rest fill again if they are visited.
 */
async function dropOtherCopies() {
  const stored = [];
  for (const name of await caches.keys()) {
    const folder = name.match(/^ludo\.(\/\S*) [0-9a-f]{12}$/)?.[1];
    if (!folder || folder === scope.pathname) continue;
    const entry = await caches.match(scope.origin + folder + LAST_PLAYED, { cacheName: name });
    stored.push({ name, folder, played: entry ? await entry.json() : 0 });
  }
  stored.sort((one, other) => one.played - other.played);
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const kept = [stored.at(-1)?.folder, ...pages.map(({ url }) => new URL(".", url).pathname)];
  const dropped = stored.filter(({ folder }) => !kept.includes(folder));
  await Promise.all(dropped.map(({ name }) => caches.delete(name)));
  return dropped.map(({ folder }) => scope.origin + folder);
}

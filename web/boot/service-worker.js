// Keeps one whole build for offline play. The build puts BUILD, {version, files}, before this.
//
// A new build takes over only once all of it is stored. It never reloads a page: one that is open
// keeps running, and finds its own files, named by their content, in the older cache.

const scope = new URL(self.registration.scope);
const PREFIX = `ludo.${scope.pathname} `; // Other games, and other copies, share the origin.
const CACHE = PREFIX + BUILD.version;
const isAsset = (path) => path.startsWith("assets/");

addEventListener("install", (event) => event.waitUntil(store().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data?.running === BUILD.version) event.waitUntil(dropOtherBuilds(event.source));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(scope.href)) return;
  const path = address.slice(scope.href.length) || "index.html";
  if (!(isAsset(path) || Object.hasOwn(BUILD.files, path))) return;
  const stored = caches.match(path, isAsset(path) ? {} : { cacheName: CACHE });
  event.respondWith(stored.catch(() => {}).then((response) => response ?? fetch(request)));
});

async function store() {
  // Nothing is written until everything has arrived.
  const responses = await Promise.all(Object.entries(BUILD.files).map(download));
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

async function dropOtherBuilds(page) {
  const otherPages = (await clients.matchAll()).some(({ id }) => id !== page.id);
  if (otherPages || registration.installing || registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

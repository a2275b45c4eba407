// Runs before Python: shows the title screen, downloads the runtime, and explains a failed start.
// Python reaches it as `ludoHost`.
import { fillTitle, firstSettings, keepOpen, language, openTitle, recall, translate as t } from "./early.js";
import { build, bytes, FileProblem, refresh, run, script, singleFile } from "./files.js";
import { containScrolling, parentFrame, submitByClick } from "./frame.js";
import { wear } from "./skin.js";
import { forgetSnapshot, prepareSnapshot, storedSnapshot } from "./snapshot.js";

const STALL_SECONDS = 30;
const TRANSLATION_PATIENCE_MS = 20_000; // After that, English is better than waiting.
const DOWNLOAD_SHARE = 0.9; // Of the progress bar. The rest is Python starting.
const RUNTIME = "pyodide.js";
const WASM = "pyodide.asm.wasm";
const LIBRARY = "python_stdlib.zip";
const GAME = "game.zip";

const element = (id) => document.getElementById(id);
// A build may bring a script that takes the host page's place, and knows the surroundings better.
const adapter = window.ludoAdapter;
const mayStore = !singleFile && !adapter && "serviceWorker" in navigator;
const ignore = () => {}; // Storage is refused in sandboxes, and may be full.
const booting = new AbortController();
const { signal } = booting;
const arrived = {};
let watchdog;
let quietSeconds = 0;
let failed = false;
let storeSnapshot;
let installPrompt;

const host = (window.ludoHost = {
  version: build.version,
  language: "en",
  languages: navigator.languages,
  catalogue: "{}",
  pressed: "",
  asset: (name) => bytes(name),
  script,
  relays: build.relays ?? [],
  siteUrl: build.siteUrl ?? "",
  onPortal: Boolean(adapter),
  portalLink: adapter?.link,
  link: "",
  firstSettings,
  edition: JSON.stringify(build.edition ?? {}),
  mayStore,
  storage: () => localStorage,
  browserStorage: () => localStorage,
  inAccount: false,
  parentFrame: adapter ? { ...parentFrame, send: adapter.send, listen: adapter.listen } : parentFrame,
  // The browser may offer this before Python is there, and the game knows a better moment.
  installable: new Promise((resolve) =>
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      installPrompt = event;
      resolve();
    }),
  ),
  promptToInstall: async () => installPrompt.prompt(),
  wear,
  ready,
  boot: { fail }, // For runtime/ only.
});

element("no-loader").remove();
recall(host);
if (isRecentBrowser()) start();
else turnAway();

/** The newest things that the game needs: of Safari, of Firefox and of Chrome. */
function isRecentBrowser() {
  return (
    "DecompressionStream" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height: 1dvh")
  );
}

/** A bare paragraph, since such a browser may lack dialogs and much of the style. */
function turnAway() {
  const note = document.createElement("p");
  note.id = "too-old";
  note.setAttribute("role", "alert");
  note.textContent = t("This browser is too old for the game. It needs one of these, or newer: {browsers}.", {
    browsers: OLDEST_BROWSERS, // The build fills this in.
  });
  document.body.textContent = "";
  document.body.dataset.phase = "error";
  document.body.appendChild(note);
  reportFailure(note.textContent);
}

function reportFailure(reason) {
  host.parentFrame.send(JSON.stringify({ ludo: 1, type: "failed", reason }));
}

function start() {
  containScrolling();
  submitByClick();
  // Counts ticks rather than time, so that a sleeping phone or a hidden tab is not a stall.
  watchdog = setInterval(() => {
    if (!document.hidden && ++quietSeconds >= STALL_SECONDS) {
      explain(t("Loading has stopped. Check your connection."));
    }
  }, 1000);
  addEventListener("unhandledrejection", ({ reason }) => fail(reason), { signal });
  startDownloads();
  openTitle(host, signal);
}

function startDownloads() {
  if (typeof WebAssembly !== "object") {
    // After the title screen has opened, so that the message lies on top.
    return queueMicrotask(() =>
      explain(t("This browser has no WebAssembly, which the game needs. Try a newer one.")),
    );
  }
  const { boot } = host;
  const [wasm, library] = [WASM, LIBRARY].map((name) => bytes(name, progressOf(name)));
  boot.wasm = wasm.then(WebAssembly.compile);
  // The game comes last, so that Python can be starting while it downloads.
  const gameProgress = progressOf(GAME);
  const game = wasm.then(() => bytes(GAME, gameProgress));
  const archives = new Map([[LIBRARY, library], [GAME, game]]);
  boot.archive = (name) => archives.get(name);
  if (mayStore) {
    boot.snapshot = storedSnapshot().catch(ignore);
    boot.keep = (blob) => (storeSnapshot = prepareSnapshot(blob));
  }
  const adopted = adapter?.surroundings(boot.wasm).then(adopt);
  boot.catalogue = adopted ? adopted.then(loadCatalogue) : loadCatalogue();
  const runtime = run(RUNTIME, progressOf(RUNTIME));
  for (const download of [boot.wasm, runtime, ...archives.values()]) download.catch(fail);
  signal.addEventListener("abort", () => archives.clear());
}

function adopt({ storage, language: preferred, link }) {
  host.storage = storage ? () => storage : host.storage;
  host.languages = preferred ? [preferred] : host.languages;
  Object.assign(host, { inAccount: Boolean(storage), link: link || "" });
  recall(host);
  fillTitle();
}

async function loadCatalogue() {
  if (language === "en") return;
  const stalled = new Promise((_, reject) => setTimeout(reject, TRANSLATION_PATIENCE_MS));
  try {
    const data = await Promise.race([bytes(`lang/${language}.json`), stalled]);
    host.catalogue = new TextDecoder().decode(data);
  } catch {
    console.warn(`The translation "${language}" did not load.`);
    host.language = "en";
  }
}

function progressOf(name) {
  const weight = (file) => build.files[file].packed ?? build.files[file].size;
  arrived[name] = 0;
  return (share) => {
    if (share === arrived[name]) return;
    arrived[name] = share;
    quietSeconds = 0;
    const names = Object.keys(arrived);
    const total = names.reduce((sum, file) => sum + weight(file), 0);
    const done = names.reduce((sum, file) => sum + weight(file) * arrived[file], 0);
    const bar = element("load-progress");
    if (bar && !signal.aborted) bar.value = (bar.max * DOWNLOAD_SHARE * done) / total;
  };
}

function fail(error) {
  if (!(error instanceof FileProblem)) {
    const cause = String(error?.message ?? error).trim().split("\n").pop();
    return explain(t("The game could not start in this browser: {cause}", { cause }));
  }
  const { kind, file, detail } = error;
  const messages = {
    network: t("The download of {file} failed. Check your connection.", { file }),
    status: t("The download of {file} failed with error {status}.", { file, status: detail }),
    type: t("The server sent {file} with the wrong MIME type: {type}.", { file, type: detail }),
    damaged: t("The download of {file} is damaged or incomplete.", { file }),
  };
  // Browsers refuse a page from disk its own files.
  const fromDisk = location.protocol === "file:" && !singleFile;
  explain(fromDisk ? t("This page needs a web server. Open ludo.html instead.") : messages[kind], file);
}

function explain(cause, file) {
  if (failed || signal.aborted) return;
  failed = true;
  clearInterval(watchdog);
  document.body.dataset.phase = "error";
  element("load-error-cause").textContent = cause;
  element("load-retry").addEventListener("click", async (event) => {
    event.preventDefault();
    await Promise.all([refresh(file), forgetSnapshot().catch(ignore)]);
    location.reload();
  });
  keepOpen(element("load-error"), signal);
  reportFailure(cause);
}

function ready() {
  if (signal.aborted) return;
  booting.abort();
  clearInterval(watchdog);
  if (failed) element("load-error").close(); // It was only slow after all.
  if (mayStore) keepOffline().catch(ignore);
}

async function keepOffline() {
  const { serviceWorker } = navigator;
  // Only a page can end the service workers of the copies whose files ours has dropped.
  serviceWorker.onmessage = async ({ data }) => {
    for (const each of await serviceWorker.getRegistrations()) {
      if (data.dropped.includes(each.scope)) each.unregister();
    }
  };
  await serviceWorker.register("sw.js");
  const { active } = await serviceWorker.ready;
  await storeSnapshot?.().catch(ignore);
  storeSnapshot = undefined;
  active.postMessage({ running: build.version });
}

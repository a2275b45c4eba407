// Takes the host page's place: hears the game's embedding messages, and tells a portal's SDK.
// Each portal's own script calls `connect`. Whatever the SDK does or fails to do, the game plays on.

const SDK_PATIENCE_MS = 6000; // After the game's own download, which competes with the SDK's.
const BREAK_PATIENCE_MS = 15_000; // For an advertisement to begin.
const LONGEST_BREAK_MS = 120_000;
const LINK_PATIENCE_MS = 2000;
const LINK_PARAMETER = "ludo";

/** `open` starts the SDK, and gives the calls that are used below. It may fail, or never answer. */
function connect(open) {
  let sdk = null;
  let receive = null;
  const game = { loaded: false, playing: false, inBreak: false, breakDue: false, muted: false };
  const told = { loaded: false, playing: false };
  const surroundings = {};
  let breaksWork = true;

  // Never from inside a call by the game, which is then in the middle of an update.
  const order = (message) => queueMicrotask(() => receive?.(JSON.stringify({ ludo: 1, ...message })));

  /** Portals want each change once, and nothing during a break. */
  function report() {
    if (!sdk || !game.loaded) return;
    if (!told.loaded) attempt(sdk.loaded);
    const playing = game.playing && !game.inBreak;
    if (playing !== told.playing) attempt(playing ? sdk.play : sdk.stop);
    Object.assign(told, { loaded: true, playing });
  }

  function hold(inBreak, muted) {
    game.inBreak = inBreak;
    order({ type: inBreak ? "hold" : "release", muted });
    report();
  }

  async function takeBreak() {
    let timer;
    const holdFor = (milliseconds, muted) => {
      hold(true, muted);
      clearTimeout(timer);
      timer = setTimeout(() => {
        breaksWork = false;
        hold(false);
      }, milliseconds);
    };
    holdFor(BREAK_PATIENCE_MS, false); // There may be no advertisement to be silent for.
    await attempt(() => sdk.takeBreak(() => holdFor(LONGEST_BREAK_MS, true)));
    clearTimeout(timer);
    hold(false);
  }

  function hear({ type }) {
    if (type === "ready") {
      game.loaded = true;
      order({ type: "mute", muted: game.muted });
    } else if (type === "started") {
      game.playing = true;
      if (game.breakDue && sdk && breaksWork && !game.inBreak) takeBreak();
      game.breakDue = false;
    } else if (type === "over") {
      Object.assign(game, { playing: false, breakDue: true });
    } else if (type === "paused" || type === "resumed") {
      // Portals notice a hidden tab by themselves, and ask not to be told.
      game.playing = type === "resumed" || (game.playing && document.hidden);
    }
    queueMicrotask(report);
  }

  function mute(muted) {
    game.muted = muted;
    order({ type: "mute", muted });
  }

  async function start() {
    await sdkScript();
    sdk = await open(mute);
    report();
    surroundings.storage = await attempt(sdk.storage);
    surroundings.language = await attempt(sdk.language);
    surroundings.link = await attempt(() => sdk.parameter(LINK_PARAMETER));
  }

  // No link may lead out of the portal's frame. An invitation can still be copied.
  addEventListener("click", (event) => event.target.closest?.("a[target]") && event.preventDefault());

  const started = attempt(start);
  const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const patience = () => wait(SDK_PATIENCE_MS);
  window.ludoAdapter = {
    async surroundings(downloaded) {
      await Promise.race([started, downloaded.then(patience, patience)]);
      return { ...surroundings };
    },
    // Only for a link that a player shares: Poki also hands the parameters to its own page.
    async link(fragment) {
      const asked = attempt(() => sdk?.address({ [LINK_PARAMETER]: fragment }));
      return (await Promise.race([asked, wait(LINK_PATIENCE_MS)])) || "";
    },
    send: (text) => hear(JSON.parse(text)),
    listen: (listener) => (receive = listener),
  };
}

/** The SDK's script comes after this one. Its events do not bubble, but they can be captured. */
function sdkScript() {
  return new Promise((resolve, reject) => {
    const on = (type, then) =>
      document.addEventListener(type, ({ target }) => target.id === "sdk" && then(), true);
    on("load", resolve);
    on("error", () => reject(new Error("its script did not load")));
  });
}

async function attempt(call) {
  try {
    return await call?.();
  } catch (error) {
    console.warn("The portal's SDK failed, and the game goes on without it:", error);
  }
}

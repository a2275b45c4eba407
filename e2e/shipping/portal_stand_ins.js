// Stand-ins for the portals' SDKs, written from their published documents. `calls` lists what the
// game asked for, `trouble` makes a part fail, and a break lasts until its button is pressed.
window.calls = [];
window.shared = []; // What Poki's SDK has passed on to the portal's page.
const trouble = window.trouble ?? "";
const query = new URLSearchParams(location.search);
let ready = false;

const noted = (name, then = () => {}) => (...values) => {
  calls.push(ready ? name : `${name} before init`);
  if (trouble === "calls") throw new Error(`${name} failed`);
  return then(...values);
};
const events = (...names) => Object.fromEntries(names.map((name) => [name, noted(name)]));
const link = (parameters) => `https://portal.test/ludo?${new URLSearchParams(parameters)}`;

function advertise(begun, ended) {
  window.beginAd = begun;
  const button = document.body.appendChild(document.createElement("button"));
  Object.assign(button, { id: "advertisement", style: "position: fixed; inset: 0; z-index: 1000" });
  button.onclick = () => {
    button.remove();
    ended();
  };
}

async function init() {
  await new Promise((resolve) => trouble === "silence" || setTimeout(resolve));
  ready = true;
}

window.PokiSDK = {
  init,
  ...events("gameLoadingFinished", "gameplayStart", "gameplayStop"),
  commercialBreak: noted("break", (beforeAd) => {
    return new Promise((ended) => advertise(beforeAd, ended));
  }),
  shareableURL: async (parameters) => {
    shared.push(parameters);
    return link(Object.entries(parameters).map(([name, value]) => [`gd${name}`, value]));
  },
  getURLParam: (name) => query.get(`gd${name}`) ?? "",
};

// The account outlives a reload, and is not in localStorage.
const inAccount = (method) => (...values) => {
  if (trouble === "calls") throw { code: "dataModuleDisabled" };
  if (window.accountIsFull && method === "setItem") throw { code: "dataLimitExcedeed" };
  return sessionStorage[method](...values);
};

window.CrazyGames = {
  SDK: {
    init,
    environment: "crazygames",
    game: {
      ...events("loadingStart", "loadingStop", "gameplayStart", "gameplayStop"),
      settings: { muteAudio: query.has("muteAudio") },
      addSettingsChangeListener: (listener) => (window.changeSettings = listener),
      inviteLink: link,
      getInviteParam: (name) => query.get(name),
    },
    ad: {
      requestAd: noted("break", (kind, { adStarted, adFinished, adError }) => {
        if (kind !== "midgame") throw new Error(`${kind} is not for a break`);
        if (window.noAd) return adError({ code: "unfilled" });
        advertise(adStarted, adFinished);
      }),
    },
    data: Object.fromEntries(["getItem", "setItem", "removeItem"].map((m) => [m, inAccount(m)])),
    user: { systemInfo: { locale: query.get("locale") ?? "en-US" } },
  },
};

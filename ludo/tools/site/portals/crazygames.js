// CrazyGames' HTML5 SDK, version 3.
connect(async (mute) => {
  const sdk = window.CrazyGames.SDK;
  await sdk.init();
  if (sdk.environment === "disabled") throw new Error("it is disabled on this domain");
  const { game, ad, data, user } = sdk;
  attempt(() => game.loadingStart());
  attempt(() => {
    const follow = (settings) => mute(Boolean(settings.muteAudio));
    follow(game.settings);
    game.addSettingsChangeListener(follow);
  });
  return {
    loaded: () => game.loadingStop(),
    play: () => game.gameplayStart(),
    stop: () => game.gameplayStop(),
    takeBreak: (adStarted) =>
      new Promise((ended, failed) => {
        const callbacks = { adStarted, adFinished: ended, adError: ended };
        Promise.resolve(ad.requestAd("midgame", callbacks)).catch(failed);
      }),
    storage: () => accountStorage(data),
    language: () => user.systemInfo.locale,
    address: (parameters) => game.inviteLink(parameters),
    parameter: (name) => game.getInviteParam(name),
  };
});

/** The data module, with localStorage's errors. It throws if it is switched off for the game. */
function accountStorage(data) {
  const IN_USE = "ludo.in-account";
  if (!data.getItem(IN_USE)) {
    // The title screen needs the settings at once. Python brings in what was played.
    for (const [key, text] of localSaves()) if (!data.getItem(key)) data.setItem(key, text);
    data.setItem(IN_USE, "1");
  }
  const wrapped = (method) => (...values) => {
    try {
      return data[method](...values);
    } catch (error) {
      const full = error?.code === "dataLimitExcedeed"; // The SDK spells it so.
      throw Object.assign(new Error(error?.message), full && { name: "QuotaExceededError" });
    }
  };
  return { getItem: wrapped("getItem"), setItem: wrapped("setItem"), removeItem: wrapped("removeItem") };
}

function localSaves() {
  try {
    return Object.entries(localStorage).filter(([key]) => /^ludo\.(settings|aside|before-import)/.test(key));
  } catch {
    return []; // The browser denies storage.
  }
}

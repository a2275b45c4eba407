// Poki's HTML5 SDK, version 2. It copies localStorage to a player's account by itself.
connect(async () => {
  const sdk = window.PokiSDK;
  await sdk.init();
  return {
    loaded: () => sdk.gameLoadingFinished(),
    play: () => sdk.gameplayStart(),
    stop: () => sdk.gameplayStop(),
    takeBreak: (begun) => sdk.commercialBreak(begun),
    address: (parameters) => sdk.shareableURL(parameters),
    parameter: (name) => sdk.getURLParam(name),
  };
});

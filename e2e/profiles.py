"""Browser profiles that serve test after test, because the game then starts in half the time.

A profile's first tab stays open. The tabs that it opens share its process, in which the runtime is
compiled already, and it hands them a snapshot of Python, such as a returning player's browser has.
"""

from urllib.parse import urlsplit

_KEEPER = """async (wasm) => {
    const unpacked = (await fetch(wasm)).body.pipeThrough(new DecompressionStream("gzip"));
    window.runtime = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
    const snapshots = {};
    onmessage = async ({ data: { game, blob }, ports: [port] }) => {
        if (blob) return (snapshots[game] = blob.arrayBuffer());
        const copy = (await snapshots[game])?.slice();
        port.postMessage(copy, copy ? [copy] : []);
    };
}"""
_FROM_THE_KEEPER = """if (top.opener) Object.defineProperty(window, "ludoHost", {
    configurable: true,
    set(host) {
        Object.defineProperty(window, "ludoHost", { value: host });
        const game = JSON.parse(document.getElementById("ludo-build").text).files["game.zip"].url;
        const { port1, port2 } = new MessageChannel();
        host.boot.keep = (blob) => top.opener.postMessage({ game, blob }, "*");
        host.boot.snapshot = new Promise((resolve) => (port1.onmessage = (e) => resolve(e.data)));
        top.opener.postMessage({ game }, "*", [port2]);
    },
})"""


class UsedProfile:
    def __init__(self, context, site):
        self.context, self._keeper = context, context.new_page()
        self._keeper.goto(next(path for path in site if path.endswith("/de.json")))
        self._keeper.evaluate(_KEEPER, next("/" + path for path in site if ".wasm" in path))
        self._devtools = context.new_cdp_session(self._keeper)

    def new_page(self):
        with self._keeper.expect_popup() as opened:
            self._keeper.evaluate("void open()")
        opened.value.add_init_script(_FROM_THE_KEEPER)
        return opened.value

    @property
    def has_a_fake_clock(self):
        """Playwright cannot take one out again."""
        return not self._keeper.evaluate("String(setTimeout).includes('[native code]')")

    def empty(self, addresses):
        """Leaves nothing of a test that has visited these."""
        for page in self.context.pages[1:]:
            page.close()
        # From the tabs' own process, this cannot overtake what they wrote as they closed.
        self._keeper.evaluate("localStorage.clear()")
        for origin in {f"http://{urlsplit(each).netloc}" for each in addresses if "://" in each}:
            everything = {"origin": origin, "storageTypes": "all"}
            self._devtools.send("Storage.clearDataForOrigin", everything)
        if self.has_a_fake_clock:
            self.context.clock.resume()

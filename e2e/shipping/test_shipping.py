"""The forms that the game ships in: the site, the zip, the single file and the wheel."""

import os
import re
import shutil
import subprocess
import sys
import venv

import pytest

from e2e.browsers import launch_profile
from e2e.hosts import Host, running, under
from e2e.nginx import UNKNOWN_TYPE, find_nginx, running_nginx
from e2e.player import QUICK_GAME, phase, play_an_opening, tokens
from e2e.stage import WITHOUT_PYTHON
from ludo.tools.site import CHECKOUT
from ludo.tools.site.archive import make_zip, read_files, unzip, write_files
from ludo.tools.site.compiler import compile_site, game_sources
from ludo.tools.site.relays import with_relays
from ludo.tools.site.single import single_file
from ludo.tools.site.toolchain import Toolchain

pytestmark = pytest.mark.usefixtures("context")  # Each begins with a first visit.

LAZY = {
    **{
        name: len(content)
        for name, content in read_files(CHECKOUT / "ludo/ai", "weights/*.bin").items()
    },
    **{f"lang/{path.stem}.json": None for path in CHECKOUT.glob("ludo/app/words/locales/*.po")},
}


def assert_has_every_lazy_asset(page):
    assert {name.split("/")[0] for name in LAZY} == {"weights", "lang"}
    for name, size in LAZY.items():
        length = page.evaluate("name => ludoHost.asset(name).then((data) => data.length)", name)
        assert length == size if size else length > 1000


def wait_until_stored(page):
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def look_for_update(page):
    """Has the browser check for a new build, and returns how its service worker ended up."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        }
        return worker.state;
    }""")


def version(page):
    return page.evaluate("ludoHost.version")


def test_after_one_visit_under_a_sub_path_it_plays_with_the_server_gone(new_context, site, watch):
    page = new_context(offline_copy=True).new_page()
    # Without the browser's ordinary cache, only the service worker can keep the files.
    with running(Host(under("my games/ludo (1) é#/", site), {"Cache-Control": "no-store"})) as host:
        address = host.url + "my%20games/ludo%20(1)%20%C3%A9%23/"
        watch.origins.append(address)
        page.goto(address + QUICK_GAME)
        position = play_an_opening(page)
        wait_until_stored(page)
    page.goto(address + "index.html?play=1&speed=instant&lang=hi")
    phase(page, "roll", "choose")
    assert tokens(page) == position
    assert_has_every_lazy_asset(page)
    play_an_opening(page)


NOTE_TIDYING = """window.tidied = new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("message", () => resolve(true));
})"""
READY_WITHOUT_PYTHON = f"{WITHOUT_PYTHON}; addEventListener('load', () => window.ludoHost?.ready())"
STORED = """async () => {
    const stored = {};
    for (const name of await caches.keys()) {
        stored[name] = (await (await caches.open(name)).keys()).map(({ url }) => url).sort();
    }
    return stored;
}"""


def visit(page, address):
    """Returns once the service worker has done what it does after a start."""
    page.add_init_script(NOTE_TIDYING)
    page.goto(address)
    page.wait_for_function("() => window.tidied")


def test_an_evicted_offline_copy_fills_again_at_the_next_visit(new_context, site, watch):
    page = new_context(offline_copy=True).new_page()
    with running(Host(site, {"Cache-Control": "no-store"})) as host:
        watch.origins.append(host.url)
        visit(page, host.url)
        whole = page.evaluate(STORED)
        ((name, addresses),) = whole.items()
        unstored = {path for path in site if host.url + path not in addresses}
        assert {path.split("/")[-1] for path in unstored} == {
            "sw.js",
            "online.js",
            "online.zip.bin",
        }

        (lost,) = (path for path in site if path.endswith("hi.json"))
        page.evaluate(
            "([name, path]) => caches.open(name).then((c) => c.delete(path))", [name, lost]
        )
        host.sent = {}
        visit(page, host.url)
        assert (page.evaluate(STORED), host.sent.keys() & site.keys() - {"sw.js"}) == (
            whole,
            {lost},
        )

        page.evaluate("name => caches.delete(name)", name)
        visit(page, host.url)
        assert page.evaluate(STORED) == whole
    page.goto(host.url + QUICK_GAME)
    play_an_opening(page)


def test_uploads_under_new_paths_do_not_pile_up(new_context, serve, site):
    paths = [f"html/{number}/" for number in (1, 2, 3)]
    host = serve(Host({name: data for path in paths for name, data in under(path, site).items()}))
    context = new_context(offline_copy=True)
    context.add_init_script(READY_WITHOUT_PYTHON)
    page, other_tab = context.new_page(), context.new_page()

    def kept_after_playing(number):
        visit(page, f"{host.url}html/{number}/")
        return sorted(name.split("/")[2] for name in page.evaluate("caches.keys()"))

    assert kept_after_playing(1) == ["1"]
    page.evaluate("caches.open('chess./html/9/ 0123456789ab')")
    assert kept_after_playing(2) == ["1", "2", "9"]
    assert kept_after_playing(1) == ["1", "2", "9"]
    assert kept_after_playing(3) == ["1", "3", "9"]
    ended = """async () => {
        for (let tries = 0; tries < 600; tries++) {
            if (!(await navigator.serviceWorker.getRegistration("../2/"))) return true;
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
    }"""
    assert page.evaluate(ended)
    other_tab.goto(host.url + "html/1/")
    kept_after_playing(3)
    assert kept_after_playing(2) == ["1", "2", "3", "9"]


def test_it_plays_and_is_stored_from_nginx_with_its_stock_types(new_context, site, tmp_path, watch):
    if not (nginx := find_nginx()):
        pytest.skip("no nginx: `make test` fetches it on Debian and Ubuntu")
    write_files(tmp_path / "site", site)
    page = new_context(offline_copy=True).new_page()
    with running_nginx(nginx, tmp_path) as address:
        watch.origins.append(address)
        visit(page, address + QUICK_GAME + "&level=master&lang=es")
        play_an_opening(page)
        assert_has_every_lazy_asset(page)
        types = {path: page.request.head(address + path).headers["content-type"] for path in site}
    assert [path for path, kind in types.items() if kind == UNKNOWN_TYPE] == []


def test_the_site_installs_as_an_app(playwright, site_url, tmp_path):
    # A private window, as the other tests use, never offers to install.
    with launch_profile(playwright, tmp_path) as context:
        page = context.new_page()
        page.goto(site_url)
        devtools = context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site_url)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A later build, in which the game's code and a translation have changed."""
    source = tmp_path_factory.mktemp("next")
    others = ("index.html", "pyscript.toml", "LICENSE", "web/**/*", "ludo/**/*.bin", "ludo/**/*.po")
    files = game_sources(CHECKOUT) | read_files(CHECKOUT, *others)
    files["web/main.py"] += b"\nimport js\njs.document.body.dataset.edition = 'next'\n"
    files["web/friends/online/shell.py"] += b"\nEDITION = 'next'\n"
    files["ludo/app/words/locales/de.po"] += b'\nmsgid "edition"\nmsgstr "next"\n'
    write_files(source, files)
    return compile_site(source, Toolchain(CHECKOUT))


def editions(page):
    """Which build the running code is from, and which a file that loads late is from."""
    late = page.evaluate("ludoHost.asset('lang/de.json').then((b) => new Response(b).json())")
    return page.get_attribute("body", "data-edition"), late.get("edition")


def test_an_update_arrives_whole_between_visits_and_keeps_the_game(
    new_context, serve, site, next_site
):
    host = serve(Host(site, {"Cache-Control": "no-store"}))
    page = new_context(offline_copy=True).new_page()
    page.goto(host.url + QUICK_GAME)
    position = play_an_opening(page)
    wait_until_stored(page)

    # An upload in progress: the new page and worker are there, but one file is not.
    host.files = {path: data for path, data in next_site.items() if not path.endswith("de.json")}
    assert look_for_update(page) == "redundant"
    page.reload()
    phase(page, "roll", "choose")
    assert (editions(page), tokens(page)) == ((None, None), position)
    look_for_update(page)  # Lets any check that the reload began run out.

    host.files, host.sent = next_site, {}
    assert look_for_update(page) == "activated"
    assert not any(path.endswith(".wasm.bin") for path in host.sent)
    position = play_an_opening(page)
    assert editions(page) == (None, None)

    page.reload()
    phase(page, "roll", "choose")
    assert (editions(page), tokens(page)) == (("next", "next"), position)
    page.evaluate("async () => { while ((await caches.keys()).length > 1); }")
    assert page.evaluate("caches.keys()") == [f"ludo./ {version(page)}"]


def test_a_returning_player_gets_the_hosts_relays_address_and_files_at_once(
    new_context, serve, site, next_site
):
    host = serve(Host(with_relays(site, ["old"])))
    page = new_context(offline_copy=True).new_page()
    visit(page, host.url)
    host.files = with_relays(next_site, ["new"], "https://ludo.test/")
    page.reload()
    phase(page, "setup")
    assert page.evaluate("[ludoHost.relays, ludoHost.siteUrl]") == [["new"], "https://ludo.test/"]
    assert editions(page) == ("next", "next")
    assert page.evaluate("ludoHost.asset('online.zip').then((data) => data.length)")

    look_for_update(page)
    host.hold("")  # A connection that never answers.
    page.reload()
    phase(page, "setup")


def test_the_zip_plays_as_it_is_on_a_host_that_unpacks_gzip_by_itself(page, serve, site):
    host = serve(Host(under("html/42/", unzip(make_zip(site)))))
    host.faults[".bin"] = lambda status, headers, body: (
        status,
        headers | {"Content-Encoding": "gzip"},
        body,
    )
    page.goto(host.url + "html/42/index.html" + QUICK_GAME)
    play_an_opening(page)


def test_the_single_file_plays_from_disk_and_keeps_saves(new_context, site, tmp_path):
    file = tmp_path / "my ludo #1.html"
    file.write_bytes(single_file(site))
    page = new_context(offline=True).new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri() + "?speed=instant&level=master")
    page.click("#play")
    position = play_an_opening(page)
    assert_has_every_lazy_asset(page)

    page.goto(file.as_uri() + "?speed=instant&lang=de")
    page.click("#continue")
    phase(page, "roll", "choose")
    assert tokens(page) == position
    assert [url for url in requests if not url.startswith((file.as_uri(), "blob:", "data:"))] == []


def test_the_site_opened_from_disk_points_to_the_single_file(page, site, tmp_path, watch):
    watch.allow("file:")
    write_files(tmp_path, site)
    page.goto((tmp_path / "index.html").as_uri())
    phase(page, "error")
    assert "ludo.html" in page.inner_text("#load-error-cause")


def test_it_plays_under_the_documented_content_security_policy(new_context, serve, site):
    manual = (CHECKOUT / "docs/hosting.md").read_text(encoding="utf-8")
    (policy,) = re.findall(r"^Content-Security-Policy: (.*)$", manual, re.MULTILINE)
    host = serve(Host(site, {"Content-Security-Policy": policy}))
    page = new_context(offline_copy=True).new_page()
    page.goto(host.url + QUICK_GAME + "&level=master&lang=es")
    play_an_opening(page)
    wait_until_stored(page)

    (more,) = re.findall(r"`script-src` also needs `(.*?)`", manual)
    policy = policy.replace("script-src", f"script-src {more}")
    host = serve(Host({"ludo.html": single_file(site)}, {"Content-Security-Policy": policy}))
    page.goto(host.url + "ludo.html" + QUICK_GAME)
    play_an_opening(page)


def test_a_wheel_made_from_the_sdist_serves_and_builds_without_node(page, watch, site, tmp_path):
    def run(*command, **options):
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr

    hatch = (sys.executable, "-m", "hatchling", "build", "-d", str(tmp_path), "-t")
    run(*hatch, "sdist", cwd=CHECKOUT)
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path / "sdist")
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    bare = {"env": os.environ | {"PATH": str(scripts), "PYTHONPATH": ""}}
    run(*hatch, "wheel", cwd=next((tmp_path / "sdist").iterdir()), **bare)
    pip = (sys.executable, "-m", "pip", "--python", shutil.which("python", path=scripts))
    run(*pip, "install", "--no-index", "--no-deps", next(tmp_path.glob("*.whl")), cwd=tmp_path)

    ludo = shutil.which("ludo", path=scripts)
    (tmp_path / "site.toml").write_text('games = [{ name = "Owls", goal = 1 }]')
    run(ludo, "build", "--out", "out", "--config", "site.toml", cwd=tmp_path, **bare)
    built = read_files(tmp_path / "out/site", "**/*")
    assert {name for name in site if built[name] != site[name]} == {"index.html", "sw.js"}
    assert b"Owls" in built["index.html"] and b"<figure>" in built["rules/hi/owls.html"]
    command = [ludo, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=tmp_path, **bare) as server:
        try:
            (address,) = re.findall(r"http://\S+", server.stdout.readline().decode())
            watch.origins.append(address)
            page.goto(address + QUICK_GAME)
            play_an_opening(page)
        finally:
            server.terminate()

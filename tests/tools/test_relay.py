"""`--relay`, and the broker that `ludo` runs."""

import json
import re
import sys

import pytest
from websockets.sync.client import connect

from ludo import tools
from ludo.tools import cli, lan, serve
from ludo.tools.site import load_site
from ludo.tools.site.relays import PUBLIC_RELAY, relays_from, with_relays
from ludo.tools.site.revision import worker_listing


def settings_of(site):
    return json.loads(re.search(rb'id="ludo-build">(.*?)</script>', site["index.html"])[1])


def test_the_site_that_tests_use_knows_no_broker():
    site = load_site()
    assert "relays" not in settings_of(site)
    assert not any(PUBLIC_RELAY.encode() in content for content in site.values())
    assert settings_of(with_relays(site, ["ws://a/"]))["relays"] == ["ws://a/"]


def test_a_build_without_relays_hides_the_way_in():
    hidden, shown = (with_relays(load_site(), relays)["index.html"] for relays in ([], ["ws://a"]))
    assert b"<body data-no-relay" in hidden and b"<body data-no-relay" not in shown
    assert b'data-do="open_friends"' in hidden and b"[data-no-relay] [data-do=" in hidden


def test_other_relays_make_another_version():
    one, other = (with_relays(load_site(), relays) for relays in (["ws://a"], ["ws://b"]))
    assert settings_of(one)["version"] != settings_of(other)["version"]
    assert worker_listing(one["sw.js"].decode())["version"] == settings_of(one)["version"]


@pytest.mark.parametrize("https", ["--site-url=https://a.test/", "--portal=poki"])
def test_a_relay_that_https_cannot_reach_is_refused(tmp_path, capsys, https):
    assert cli.main(["build", "--out", str(tmp_path), "--relay", "ws://a.test/mqtt", https]) == 2
    assert "use a wss:// relay" in capsys.readouterr().err


def test_the_values_of_the_option():
    assert relays_from(None) == [PUBLIC_RELAY]
    assert relays_from(["none"]) == []
    assert relays_from(["wss://a/mqtt", " ws://b:1", "ws://b:1"]) == ["wss://a/mqtt", "ws://b:1"]


@pytest.mark.parametrize(
    "values",
    [
        *([bad] for bad in ("", "a.test", "mqtt://a", "ws://", "ws://a:x", "ws://a/</script>")),
        ["none", "ws://a"],
        [f"ws://{name}" for name in "abcde"],
    ],
)
def test_a_bad_relay_is_refused_before_anything_is_written(values, tmp_path, capsys):
    options = [f"--relay={value}" for value in values]
    assert cli.main(["build", "--out", str(tmp_path / "out"), *options]) == 2
    assert "--relay" in capsys.readouterr().err and not (tmp_path / "out").exists()


@pytest.fixture
def ludo(monkeypatch):
    """Runs `ludo`, and `visit(server)` while it serves. Even `--lan` stays on loopback."""
    forever = serve.SiteServer.serve_forever
    monkeypatch.setattr(serve, "EVERY_INTERFACE", "127.0.0.1")

    def run(visit, *options):
        def serve_one_visit(server):
            serve.threading.Thread(target=forever, args=[server, 0.01], daemon=True).start()
            visit(server)
            server.shutdown()

        monkeypatch.setattr(serve.SiteServer, "serve_forever", serve_one_visit)
        return cli.main(["--port", "0", "--no-browser", *options])

    return run


def test_the_broker_answers_at_the_sites_own_port(ludo):
    def visit(server):
        (relay,) = settings_of(server.files)["relays"]
        address = server.url.replace("http", "ws") + relay
        with connect(address, subprotocols=["mqtt"], proxy=None) as client:
            client.send(b"\x10\x0d\x00\x04MQTT\x04\x02\x00\x0a\x00\x01a")
            assert client.recv(30) == b"\x20\x02\x00\x00"  # The connection is accepted.

    assert ludo(visit) == 0


def test_lan_prints_the_home_address_and_starts_links_with_it(ludo, monkeypatch, capsys):
    found = ["127.0.0.1", "172.17.0.1", "192.168.1.7", "169.254.0.3"]
    monkeypatch.setattr(lan, "own_addresses", lambda: found)
    seen = []
    assert ludo(lambda server: seen.append(settings_of(server.files)["siteUrl"]), "--lan") == 0
    printed = capsys.readouterr().out
    assert seen[0].startswith("http://192.168.1.7:") and seen[0] in printed and "█" in printed
    del found[1:3]
    assert ludo(seen.append, "--lan") == 2 and "on none" in capsys.readouterr().err


def test_this_computers_addresses_are_found():
    assert "127.0.0.1" in lan.own_addresses()


def test_without_the_extra_the_game_is_served_and_the_command_is_named(ludo, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ludo.tools.broker", None)
    monkeypatch.delattr(tools, "broker", raising=False)
    seen = []
    assert ludo(lambda server: seen.append(settings_of(server.files)["relays"])) == 0
    assert seen == [[]] and 'pip install ".[online]"' in capsys.readouterr().err
    assert ludo(seen.append, "--lan") == 2 and "[online]" in capsys.readouterr().err

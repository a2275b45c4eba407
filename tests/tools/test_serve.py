import socket
import threading
from http.client import HTTPConnection

import pytest

from ludo.tools import serve

FILES = {"index.html": b"page", "assets/0a/a.wasm": b"\0asm", "assets/0b/b.mjs": b""}


@pytest.fixture(scope="module")
def get():
    with serve.SiteServer(FILES) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def request(path, method="GET"):
            connection = HTTPConnection(*server.server_address)
            connection.request(method, path)
            return connection.getresponse()

        yield request
        server.shutdown()


def test_the_root_is_the_page_whatever_the_query(get):
    response = get("/?play=1")
    assert (response.status, response.read()) == (200, b"page")
    assert response.getheader("Cache-Control") == "no-cache"


def test_assets_have_the_types_that_browsers_insist_on(get):
    assert get("/assets/0a/a.wasm").getheader("Content-Type") == "application/wasm"
    assert get("/assets/0b/b.mjs").getheader("Content-Type").startswith("text/javascript")
    assert "immutable" in get("/assets/0a/a.wasm", "HEAD").getheader("Cache-Control")


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../pyproject.toml", "/assets/", "/%00"])
def test_nothing_but_the_site_is_served(get, path):
    assert get(path).status == 404


def test_a_taken_default_port_gives_way_to_another_and_says_so(monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(serve, "DEFAULT_PORT", other.getsockname()[1])
        with serve.listen(None) as server:
            assert server.server_address[0] == "127.0.0.1"
            assert server.server_address[1] != serve.DEFAULT_PORT
    assert "games saved there won't show" in capsys.readouterr().err

"""The distribution's nginx, with its stock table of types, on a loopback port."""

import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from ludo.tools.site import CHECKOUT

PROGRAM, TYPES = "usr/sbin/nginx", "etc/nginx/mime.types"
# Stock nginx says application/octet-stream, which would hide that it did not know the ending.
UNKNOWN_TYPE = "application/x-unknown-ending"
SETTINGS = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    include types;
    default_type {unknown};
    gzip on;
    access_log off;
    client_body_temp_path temp;
    fastcgi_temp_path temp;
    proxy_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port};
        root site;
    }}
}}
"""


def find_nginx():
    """The root under which it lies: unpacked by `make test`, or installed."""
    roots = (CHECKOUT / ".cache/nginx", Path("/"))
    return next((root for root in roots if (root / PROGRAM).exists()), None)


@contextmanager
def running_nginx(root, folder):
    """Serves `folder`/site, and yields its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "types").write_bytes((root / TYPES).read_bytes())
    (folder / "nginx.conf").write_text(SETTINGS.format(port=port, unknown=UNKNOWN_TYPE))
    command = [root / PROGRAM, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as server:
        try:
            while not (folder / "nginx.pid").exists():  # Written once it listens.
                assert server.poll() is None, "nginx did not start"
                time.sleep(0.01)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()

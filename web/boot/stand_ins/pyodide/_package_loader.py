"""The game installs no packages, so Pyodide need not import zipfile, shutil and tempfile."""

from collections import UserString

# A snapshot counts on finding this among the JavaScript values that Python holds.
from pyodide_js import loadedPackages  # noqa: F401

# Objects, because the runtime calls `__str__` on them from JavaScript.
SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""

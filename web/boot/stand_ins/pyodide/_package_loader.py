"""The game installs no packages, so Pyodide need not import zipfile, shutil and tempfile."""

from collections import UserString

# Objects, because the runtime calls `__str__` on them from JavaScript.
SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""

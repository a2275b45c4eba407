"""The build that the figures are compared with."""

import io
import subprocess
import sys
import tarfile

from ludo.tools.site import CHECKOUT
from ludo.tools.site.archive import read_files

COMMIT = "8632bd8"


def baseline_site():
    """Built once from git's history, by that commit's own tools."""
    folder = CHECKOUT / ".cache" / COMMIT
    if not (folder / "dist/ludo.html").exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=CHECKOUT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as sources:
            sources.extractall(folder)
        build = [sys.executable, "-m", "ludo", "build", "--out", "dist"]
        subprocess.run(build, cwd=folder, check=True)
    return read_files(folder / "dist/site", "**/*")

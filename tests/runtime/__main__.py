"""Runs the project's tests inside the cut runtime. It takes pytest's arguments."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from ludo.tools.site import CHECKOUT
from ludo.tools.site.archive import write_files
from ludo.tools.site.toolchain import Toolchain

OF_THE_PAGE = [f"tests/{part}" for part in ("engine", "formats", "ai", "online", "app", "web")]


def main(arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as runtime:
        write_files(Path(runtime), Toolchain(CHECKOUT).run("cut", {}))
        # pytest imports `decimal`, and Pyodide has it only in C.
        shutil.copy(Path(sysconfig.get_path("stdlib"), "_pydecimal.py"), runtime)
        script = str(Path(__file__).with_name("start.mjs"))
        command = ["node", script, runtime, sysconfig.get_path("purelib"), *arguments]
        return subprocess.run(command, cwd=CHECKOUT).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or OF_THE_PAGE))

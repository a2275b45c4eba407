"""The cut runtime runs the game's Python, and the build refuses what it would not run."""

import subprocess
import sys

import pytest

from ludo.tools.site import CHECKOUT
from ludo.tools.site.archive import read_files, write_files
from ludo.tools.site.compiler import compile_library
from ludo.tools.site.toolchain import STEPS, Toolchain

QUICK_SHARE = ("tests/runtime/modules.py", "tests/engine/test_house_rules.py")


def test_a_share_of_the_tests_passes_inside_it():
    command = [sys.executable, "-m", "tests.runtime", *QUICK_SHARE]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_build_stops_if_the_game_imports_what_needs_a_cut_module():
    with pytest.raises(OSError, match="No module named 'unicodedata'"):
        compile_library(CHECKOUT, Toolchain(CHECKOUT), ["stringprep"])


def test_the_build_stops_at_any_other_webassembly(tmp_path):
    clone = tmp_path / "ludo (1) [é लूडो] #2 50%20 & it's"
    steps, packages = clone / "ludo/tools/site/steps", clone / "node_modules"
    write_files(steps, read_files(STEPS, "*.mjs"))
    write_files(packages, {"pyodide/pyodide.asm.wasm": b"\0asm\1\0\0\0"})
    for name in ("acorn", "binaryen"):
        (packages / name).symlink_to(CHECKOUT / "node_modules" / name)
    done = subprocess.run(["node", steps / "cut.mjs"], capture_output=True, text=True)
    assert done.returncode and "WebAssembly has changed" in done.stderr

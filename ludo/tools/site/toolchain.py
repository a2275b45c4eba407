"""Runs the build steps that need Node, and remembers their results in .cache/."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ludo.tools.site.archive import Files, fingerprint, make_zip, read_files, unzip, write_files

STEPS = Path(__file__).with_name("steps")
OLDEST_NODE = 18
CACHE_SECONDS = 7 * 24 * 3600


class Toolchain:
    """The pinned npm packages of a checkout. Several builds may use them at once."""

    def __init__(self, checkout: Path) -> None:
        self._modules = checkout / "node_modules"
        self._cache = checkout / ".cache" / "site"
        self._packages = read_files(checkout, "package.json", "package-lock.json")
        self._version = fingerprint(self._packages | read_files(STEPS, "*.*"))

    def run(self, step: str, inputs: Files) -> Files:
        """What `node steps/STEP.mjs` writes to ./out when it finds `inputs` in ./in."""
        return self.remembered(step, inputs, lambda: self._run(step, inputs))

    def remembered(self, name: str, inputs: Files, make: Callable[[], Files]) -> Files:
        """What `make` gave for these inputs before, or else gives now."""
        result = self._cache / f"{name}-{self._version}-{fingerprint(inputs)}.zip"
        with suppress(FileNotFoundError, zipfile.BadZipFile):
            return unzip(result.read_bytes())
        outputs = make()
        with self._scratch() as scratch:
            Path(scratch, "result").write_bytes(make_zip(outputs, zipfile.ZIP_STORED))
            Path(scratch, "result").replace(result)
        self._forget_old_results()
        return outputs

    def _run(self, step: str, inputs: Files) -> Files:
        self.install()
        with self._scratch() as name:
            scratch = Path(name)
            write_files(scratch / "in", inputs)
            (scratch / "out").mkdir()
            _execute(f"the {step} step", ["node", str(STEPS / f"{step}.mjs")], scratch)
            return read_files(scratch / "out", "**/*")

    def package_file(self, path: str) -> bytes:
        self.install()
        return (self._modules / path).read_bytes()

    def package_files(self, folder: str, pattern: str) -> Files:
        self.install()
        return read_files(self._modules / folder, pattern)

    def install(self) -> None:
        """Make node_modules match the lock file, whose hashes npm checks."""
        stamp = f".installed-{fingerprint(self._packages)}"
        if (self._modules / stamp).exists():
            return
        with self._scratch() as name:
            scratch = Path(name)
            node = _execute("Node", ["node", "--version"], scratch).strip()
            if int(node.lstrip("v").split(".")[0]) < OLDEST_NODE:
                raise OSError(f"building needs Node.js {OLDEST_NODE} or newer, not {node}")
            print("Fetching Pyodide and PyScript from npm (once)...", file=sys.stderr)
            write_files(scratch, self._packages)
            options = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
            _execute("npm ci", ["npm", "ci", *options], scratch)
            (scratch / "node_modules" / stamp).touch()
            # Swapped in whole, so that another build never sees half of it.
            if not (self._modules / stamp).exists():
                with suppress(FileNotFoundError):
                    self._modules.rename(scratch / "outdated")
                try:
                    (scratch / "node_modules").rename(self._modules)
                except OSError:
                    if not (self._modules / stamp).exists():
                        raise

    def _scratch(self) -> "tempfile.TemporaryDirectory[str]":
        self._cache.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(dir=self._cache)

    def _forget_old_results(self) -> None:
        for path in self._cache.glob("*.zip"):
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > CACHE_SECONDS:
                    path.unlink()


def _execute(what: str, command: list[str], folder: Path) -> str:
    program = shutil.which(command[0])
    if program is None:
        raise OSError(
            f"building from source needs Node.js {OLDEST_NODE} or newer, "
            f"and `{command[0]}` is not on PATH"
        )
    done = subprocess.run(
        [program, *command[1:]],
        cwd=folder,
        env=os.environ | {"NO_COLOR": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise OSError(f"{what} failed: {' '.join(done.stderr.split())[-600:]}")
    return done.stdout

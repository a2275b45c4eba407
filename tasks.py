"""Sets the project up and runs it, with nothing but Python and Node. The Makefile calls this.

python tasks.py play        serve the game and open it
python tasks.py test        ruff, mypy, import-linter, the unit tests and the browser tests
python tasks.py bench       the browser benchmark
python tasks.py browsers    a whole game in Firefox and in WebKit
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
PINS = ROOT / "constraints.txt"
INSTALL = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-c", PINS.name)
# Mypy checks the training code and the engine benchmark against these libraries' own types.
EXTRAS = "dev,train,bench,online,rl"
TUTORIAL = ("torch",)
MOSQUITTO = ("mosquitto", "libcjson1", "libdlt2", "libnsl2", "libwrap0")


def play(arguments: list[str]) -> None:
    """The game fetches its npm packages itself. Only its relay needs Python packages."""
    set_up_python("online")
    run(PYTHON, "-m", "ludo", *arguments)


def test(arguments: list[str]) -> None:
    # The tests start Python often, and each start would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    set_up_python()
    # Each of these keeps one core busy at most, or waits for a download.
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(step) for step in (lint, set_up_programs, build_site)]:
            job.result()
    workers = str(min((os.cpu_count() or 1) + 1, 4))  # One is usually waiting for its browser.
    sharing = ("--dist", "loadgroup", "--no-loadscope-reorder")  # See tests/conftest.py.
    run(PYTHON, "-m", "pytest", "-n", workers, *sharing, "--durations=15", *arguments)


def lint() -> None:
    set_up_tutorial()  # First, or mypy would read the packages while pip changes them.
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(str(Path(PYTHON).with_name("lint-imports")))


def build_site() -> None:
    """Once here, rather than in each worker."""
    run(PYTHON, "-c", "from ludo.tools.site import load_site; load_site()")


def set_up_programs() -> None:
    set_up_chromium()
    unpack_server("nginx", "nginx-common")
    unpack_server(*MOSQUITTO)


def bench(arguments: list[str]) -> None:
    set_up_python()
    set_up_programs()
    run(PYTHON, "-m", "e2e.benchmark", *arguments)


def browsers(arguments: list[str]) -> None:
    set_up_python()
    run(PYTHON, "-m", "e2e.other_browsers", *arguments)


def set_up_python(extras: str = EXTRAS) -> None:
    settings = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()
    stamp = ENVIRONMENT / f".installed-{extras}-{hashlib.sha256(settings).hexdigest()[:12]}"
    if stamp.exists():
        return
    if not succeeds(PYTHON, "-m", "pip", "--version"):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    print(f"Installing the extras {extras} into .venv (once)...", flush=True)
    run(*INSTALL, "--no-compile", "-q", "-e", f".[{extras}]")
    stamp.touch()


def set_up_tutorial() -> None:
    """On Linux the usual PyTorch is several gigabytes, so there only its CPU build will do."""
    pins = [
        f"{pin}+cpu" if pin.startswith("torch==") and sys.platform == "linux" else pin
        for pin in PINS.read_text(encoding="utf-8").splitlines()
        if pin.partition("==")[0] in TUTORIAL
    ]
    stamp = ENVIRONMENT / f".installed-{'-'.join(pins)}"
    if stamp.exists():
        return
    print("Setting up PyTorch for the tutorial's test (once)...", flush=True)
    if succeeds(*INSTALL, "--no-compile", *pins, patience=900):
        stamp.touch()
    else:
        print(
            f"The test of training is skipped: pip could not install {' '.join(pins)}. "
            "PIP_EXTRA_INDEX_URL can name the index of CPU builds that PyTorch's site gives.",
            flush=True,
        )


def set_up_chromium() -> None:
    if os.environ.get("LUDO_CHROMIUM") or succeeds(PYTHON, "-m", "e2e.browsers"):
        return
    print("Installing Chromium (once)...", flush=True)
    succeeds(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium", patience=600)
    if succeeds(PYTHON, "-m", "e2e.browsers"):
        return
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        sys.exit("Could not install Chromium: put one on PATH, or name it in LUDO_CHROMIUM.")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    fonts = ("fonts-noto-core", "fonts-noto-color-emoji")  # For the game's ten languages.
    programs = ("chromium", "chromium-headless-shell")
    run("apt-get", "install", "-qq", "--no-install-recommends", *programs, *fonts)


def unpack_server(*packages: str) -> None:
    """Unpacked rather than installed, which would need root and start a public server."""
    unpacked = ROOT / ".cache" / packages[0]
    missing = [name for name in packages if not (unpacked / "usr/share/doc" / name).exists()]
    if not missing or not shutil.which("apt-get"):
        return
    print(f"Fetching {packages[0]} for the tests (once)...", flush=True)
    if os.geteuid() == 0:
        run("apt-get", "update", "-qq")
    unpacked.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=unpacked.parent) as name:
        scratch = Path(name)
        run("apt-get", "download", "-qq", *missing, folder=scratch)
        for package in scratch.glob("*.deb"):
            run("dpkg-deb", "--extract", package.name, str(unpacked), folder=scratch)


def run(*command: str, folder: Path = ROOT) -> None:
    if status := subprocess.run(command, cwd=folder).returncode:
        sys.exit(status)


def succeeds(*command: str, patience: float = 60) -> bool:
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=patience)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Ludo needs Python 3.11 or newer, not {sys.version.split()[0]}.")
    tasks = {task.__name__: task for task in (play, test, bench, browsers)}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    try:
        tasks[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(0 if sys.argv[1] == "play" else 130)


if __name__ == "__main__":
    main()

"""The tutorial's files and commands run as they are printed, but at a token length."""

import json
import os
import re
import runpy
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
MATCH, TRAINING, ROUND_ROBIN = re.findall("^(?:ludo arena|python) .*", TUTORIAL, re.MULTILINE)


@pytest.fixture
def run(tmp_path):
    for source, name in re.findall(r"```python\n(# (\w+\.py)\n.*?)```", TUTORIAL, re.DOTALL):
        (tmp_path / name).write_text(source)

    def run(line):
        program, *arguments = shlex.split(line)
        if program == "ludo":
            arguments = ["-m", "ludo", *arguments, "--jobs=1", "--json"]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment)

    return run


@pytest.mark.parametrize("bot", ["mybot:greedy", "search:careful"])
def test_the_written_bots_beat_random_play(run, bot):
    line = MATCH.replace("mybot:greedy normal", f"{bot} random")
    assert json.loads(run(f"{line} --games=20 --timeout=0 --wins-only"))["low"] > 0.5


@pytest.mark.skipif(not find_spec("torch"), reason="needs the tutorial extra")
def test_an_agent_trains_and_is_rated_with_the_others(run, tmp_path, monkeypatch):
    """It trains in this process, which has compiled the batched environment already."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "argv", [script := TRAINING.split()[1], "2"])
    runpy.run_path(script)
    ratings = json.loads(run(f"{ROUND_ROBIN} --games=1 --timeout=0"))["ratings"]
    assert "agent:trained" in [each["bot"] for each in ratings]
    assert (tmp_path / "games/index.html").read_text().count("#game=") == 10

"""One version is told everywhere, users get ranges, and development gets pins."""

import re
import tomllib
from pathlib import Path

import pytest
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager
from packaging.requirements import Requirement

import ludo
import tasks
from ludo.tools import cli
from tests.visitor import Visitor

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
NEEDED = [
    Requirement(each) for group in (PROJECT["dependencies"], *EXTRAS.values()) for each in group
]
PINS = dict(re.findall(r"(?m)^([\w-]+)==(.+)$", tasks.PINS.read_text(encoding="utf-8")))


def test_the_wheel_the_command_the_page_and_the_changelog_give_one_version(capsys):
    assert ProjectMetadata(str(ROOT), PluginManager()).version == ludo.__version__
    with pytest.raises(SystemExit) as ending:
        cli.main(["--version"])
    assert (ending.value.code, capsys.readouterr().out) == (0, f"ludo {ludo.__version__}\n")
    visitor = Visitor()
    visitor.press("Settings")
    assert f"Version {ludo.__version__}" in visitor.screen.text
    changes = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^## (.+)", changes)[0] == ludo.__version__


def test_users_get_ranges_and_each_holds_its_pin():
    assert {each.name for each in NEEDED} == set(PINS)
    for each in NEEDED:
        assert {limit.operator for limit in each.specifier} <= {">=", "<"}, each
        assert PINS[each.name] in each.specifier, each


def test_a_new_machine_gets_the_pins(monkeypatch, tmp_path):
    commands = []

    def note(*command, **_):
        commands.append(" ".join(command))
        return True

    monkeypatch.setattr(tasks, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(tasks, "run", note)
    monkeypatch.setattr(tasks, "succeeds", note)
    tasks.set_up_python()
    tasks.set_up_tutorial()
    extras, tutorial = [each for each in commands if " pip install " in each]
    assert "-c constraints.txt" in extras and "-c constraints.txt" in tutorial
    for each in map(Requirement, EXTRAS["tutorial"]):
        assert f" {each.name}=={PINS[each.name]}" in tutorial

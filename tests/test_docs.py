"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
from pathlib import Path

import pytest

from ludo.env import env
from ludo.tools.engine_command import answer

ROOT = Path(__file__).parents[1]
API = ROOT / "docs/api.md"
ENVIRONMENTS = ROOT / "docs/environments.md"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", [API, ENVIRONMENTS], ids=lambda page: page.name)
def test_the_examples_run(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_the_engine_example_gets_an_answer():
    (request,) = re.findall(r"```json\n(.*?)```", API.read_text(encoding="utf-8"), re.DOTALL)
    assert answer(json.loads(request))["choice"] == 10


@pytest.mark.parametrize(("rules", "seats"), [("duel", 2), ("classic", 2), ("classic", 4)])
def test_an_observation_is_as_long_as_the_page_says(rules, seats):
    (size,) = re.findall(r"It has (\d+) numbers", ENVIRONMENTS.read_text(encoding="utf-8"))
    assert env(rules, seats).observation_space("player_0")["observation"].shape == (int(size),)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


PATH = re.compile(r"[\w*-][\w.*-]*(/[\w.*-]*)+|[\w-]+\.(py|mjs|js|css|md|toml|wat)")
NOT_OURS = re.compile(r"(dist|build|assets|games|application)/.*|mybot\.py|sw\.js")
"""What a build makes, a reader's own files, and media types."""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_path_in_backticks_exists(page):
    """A path counts from the top of the repository. In it, a word in capitals stands for any."""
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    paths = filter(PATH.fullmatch, re.findall(r"`([^`\n]+)`", prose))
    patterns = (re.sub(r"\b[A-Z]+\b(?!\.md)", "*", each) for each in paths)
    ours = (each.rstrip("/") for each in patterns if not NOT_OURS.fullmatch(each))
    assert [each for each in ours if not any(ROOT.glob(each))] == []

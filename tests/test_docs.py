"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
from pathlib import Path

import pytest

from ludo.tools.engine_command import answer

ROOT = Path(__file__).parents[1]
API = ROOT / "docs/api.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", [API, ROOT / "docs/environments.md"], ids=lambda page: page.name)
def test_the_examples_run(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_the_engine_example_gets_an_answer():
    (request,) = re.findall(r"```json\n(.*?)```", API.read_text(encoding="utf-8"), re.DOTALL)
    assert answer(json.loads(request))["choice"] == 10


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

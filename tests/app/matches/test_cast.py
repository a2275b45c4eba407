"""The cast is a ladder, and every rival has its names and lines."""

from typing import get_args

import pytest

from ludo.ai.levels import LEVELS
from ludo.app.matches.cast import CAST, LEVEL_RIVALS, rival_name, rival_style
from ludo.app.matches.cast_lines import LINES, Moment, line
from ludo.app.words import text
from ludo.tools.catalogues import TRANSLATED, read


@pytest.fixture(params=["en", *TRANSLATED])
def language(request):
    entries = read(request.param) if request.param in TRANSLATED else ()
    text.use_language(request.param, {entry.id: entry.string for entry in entries if entry.id})
    yield
    text.use_language("en", {})


def test_the_cast_runs_from_weak_to_strong_with_normal_at_1000():
    ratings = [rival.rating for rival in CAST.values()]
    assert ratings == sorted(set(ratings))
    assert CAST[LEVEL_RIVALS["normal"]].rating == 1000


def test_each_rival_stands_for_the_level_nearest_in_strength():
    assert tuple(LEVEL_RIVALS) == LEVELS
    for rival in CAST.values():
        gaps = {level: abs(CAST[its].rating - rival.rating) for level, its in LEVEL_RIVALS.items()}
        assert rival.level == min(gaps, key=gaps.get)


def test_no_two_computers_share_a_name_or_a_style(language):
    names = [rival_name(rival, nth) for rival in CAST for nth in range(6)]
    assert len(set(names)) == len(names)
    assert len(set(map(rival_style, CAST))) == len(CAST)


def test_every_rival_has_a_short_line_for_every_moment(language):
    for rival in CAST:
        for moment in get_args(Moment):
            said = {line(rival, moment, pick) for pick in range(-2, 5)}
            assert len(said) == len(LINES[rival][moment])
            assert all(0 < len(each) <= 28 for each in said)

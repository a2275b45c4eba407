"""The tournament's ratings and their intervals."""

import math
from argparse import Namespace
from itertools import combinations
from random import Random

import pytest

from ludo.tools.bench import rivals
from ludo.tools.ratings import rating_intervals, ratings


def test_the_fit_recovers_the_ratings_behind_the_results():
    true = {"pip": 750, "tom": 1000, "vera": 1100, "sage": 1250}
    scores = {
        (a, b): (round(100_000 / (1 + 10 ** ((true[b] - true[a]) / 400))), 100_000)
        for a, b in combinations(true, 2)
    }
    assert ratings(scores, "tom") == pytest.approx(true, abs=0.1)


def test_an_even_pairing_has_the_textbook_interval():
    spreads = rating_intervals({("pip", "tom"): (200, 400)}, Random(1), "tom")
    error = 400 / math.log(10) / math.sqrt(400 * 0.5 * 0.5)
    assert spreads == {"tom": 0, "pip": pytest.approx(1.96 * error, rel=0.15)}


def test_the_command_reports_each_rivals_style_and_rating(monkeypatch, capsys):
    monkeypatch.setattr(rivals, "RIVALS", ("dash", "tom", "rusty"))
    rivals.measure(Namespace(games=8, seed=1, compiled=False, jobs=1))
    printed = capsys.readouterr().out
    assert [printed.count(f"\n{rival} ") for rival in rivals.RIVALS] == [2, 2, 2]
    assert "Ratings from 24 games" in printed


def test_too_few_games_are_refused():
    with pytest.raises(ValueError, match="at least 8"):
        rivals.measure(Namespace(games=7))

from e2e.benchmark.thinking import TABLES, python_in
from ludo.tools.bench.master_speed import fingerprint


def test_master_and_hard_think_exactly_as_on_cpython(browser):
    games = [(rules, seats, 70) for rules, seats in TABLES]
    with python_in(browser) as call:
        in_the_page = [call(fingerprint, *game) for game in games]
    assert in_the_page == [fingerprint(*game) for game in games]
    assert len(set(in_the_page)) == len(games)

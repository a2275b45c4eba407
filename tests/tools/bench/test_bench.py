from xml.etree import ElementTree

import pytest

from ludo.tools.bench import calibration, engine_speed, master_speed
from ludo.tools.cli import main


@pytest.mark.parametrize("play", [engine_speed.ludo_king_engine, engine_speed.ludopy])
def test_the_peers_play_whole_games(play):
    assert 100 < play(1) < 2000


def test_decisions_are_timed_only_where_there_is_a_choice():
    times = master_speed.decisions("hard", "duel", 2, games=1)
    assert 20 < times["count"] < 200
    assert times["median"] <= times["p99"] <= times["longest"] >= times["stretch"]


def test_predictions_are_sorted_into_tenths():
    tenths = calibration.tally([(0, 0.25, 0), (1, 0.2, 0), (0, 1.0, 0)], (0,), luck=(0, 0))
    assert tenths[2] == (2, 0.45, 1)
    assert tenths[9] == (1, 1.0, 1)


def test_only_the_luck_after_a_prediction_is_taken_out_of_the_result():
    tenths = calibration.tally([(0, 0.25, 0.125), (1, 0.75, -0.125)], (0,), luck=(0.75, -0.75))
    assert (tenths[2], tenths[7]) == ((1, 0.25, 0.375), (1, 0.75, 0.625))


def test_repeating_a_prediction_within_a_game_does_not_narrow_the_interval():
    once = calibration.summarise([(1, 0.7, 1)] * 50 + [(1, 0.7, 0)] * 50)
    often = calibration.summarise([(10, 7.0, 10)] * 50 + [(10, 7.0, 0)] * 50)
    assert once == pytest.approx(often)
    assert once == pytest.approx((0.7, 0.5, 0.098), abs=1e-3)
    assert once.miss == pytest.approx(0.102, abs=1e-3)
    assert calibration.summarise([(10, 7.0, 10)]).miss == 0


def test_the_plot_has_a_point_for_each_tenth():
    svg = calibration.plot([calibration.Tenth(0.1, 0.1, 0.01), calibration.Tenth(1, 1, 0)], "<a>")
    points = ElementTree.fromstring(svg).findall("{*}circle")
    assert [(point.get("cx"), point.get("cy")) for point in points] == [
        ("73.0", "237.0"),
        ("280.0", "30.0"),
    ]


def test_custom_sets_are_printed_as_arena_arguments(capsys):
    assert main(["bench", "custom", "normal", "random", "--sets=2", "--games=2", "--jobs=1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("--seats ")
    assert lines[-1].endswith("of 2 sets")

import re

import pytest

from ludo.tools.cli import main


def test_it_rates_every_level_and_checks_the_danger_figures(capsys):
    assert (
        main(["bench", "coach", "--rules", "quick", "--seats", "2", "--games", "2", "--jobs", "1"])
        == 0
    )
    printed = capsys.readouterr().out
    levels = re.findall(r"^(\w+): accuracy ([\d.]+)", printed, re.MULTILINE)
    assert [level for level, _ in levels] == ["master", "hard", "normal", "easy", "random"]
    assert float(levels[-1][1]) < float(levels[0][1]) == 100
    assert "shown  0.0%, captured  0.0%" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--games", "1"], "at least 2"), (["wizard"], "unknown level")]
)
def test_bad_input_is_refused_with_the_cause(capsys, arguments, cause):
    assert main(["bench", "coach", *arguments]) == 2
    assert cause in capsys.readouterr().err

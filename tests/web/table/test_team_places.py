"""Three teams are ranked as teams, wherever places are shown or used."""

import re

import pytest

from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import Results
from ludo.engine.games import PRESETS
from tests.support import play_randomly
from web.shell.routes import sheet_for


@pytest.mark.parametrize("seed", range(8))
def test_each_step_of_the_podium_holds_one_team_and_the_last_team_has_the_loser(seed):
    match = Match.begin(PRESETS["teams"], dict.fromkeys(range(6), Player("easy")), seed=seed)
    game = play_randomly(match.game, seed=seed)

    def covered(team):
        tokens = [progress for seat in team for progress in game.position.tokens[seat]]
        return tokens.count(game.board.home), sum(tokens)

    teams = sorted(({seat, seat + 3} for seat in range(3)), key=covered, reverse=True)
    places = game.engine.standings(game.position)
    assert [set(places[at : at + 2]) for at in (0, 2, 4)] == teams
    assert match.loser in teams[2]
    markup = sheet_for(Results(match), Settings()).markup
    steps = re.findall(r'<li class="seat-(\d).*?class="step"[^>]*>(\d)', markup)
    assert [{int(seat) for seat, at in steps if at == step} for step in "12"] == teams[:2]

import pytest

from ludo.app.core.launch import read_launch
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.settings import Settings, table_problem
from ludo.engine.rules import Rules
from tests.support import Shelf, Tab, finished_match


def kinds(**settings):
    return {seat: player.kind for seat, player in Settings(**settings).new_match().players.items()}


def test_the_default_tables():
    assert kinds(level="hard") == {0: PERSON, 2: "hard"}
    assert kinds(rules="classic") == {0: "normal", 1: PERSON, 2: "normal", 3: "normal"}


def test_a_seat_may_have_its_own_level_and_teams_fill_empty_seats():
    table = (Player("easy"), Player(PERSON), Player("nobody"), Player("computer"))
    assert kinds(rules="popular", level="hard", full_table=table) == {
        0: "easy",
        1: PERSON,
        3: "hard",
    }
    assert kinds(rules="teams", level="hard", full_table=table)[2] == "hard"


def test_a_table_needs_two_colours_and_a_person():
    assert "two colours" in table_problem((Player(PERSON), *[Player("nobody")] * 3))
    assert "a person" in table_problem((Player("easy"),) * 4)


def test_query_parameters_ignore_letter_case():
    given = {"RULES": "Classic", "level": "HARD", "seed": "-12", "play": "1", "lang": "pt-BR"}
    assert read_launch(given) == ("classic", "hard", None, -12, True, 0, 0, [])


def test_each_unknown_value_is_ignored_with_a_warning():
    launch = read_launch(dict.fromkeys(["rules", "level", "speed", "seed", "play", "lang"], "x"))
    assert launch[:5] == (None, None, None, None, False)
    assert len(launch.warnings) == 6


def test_as_usual_the_lone_persons_colour_rolls_first_whoever_lost():
    assert Settings().new_match(last_loser=2).game.first == 0
    assert Settings(rules="classic").new_match(last_loser=2).game.first == 1


def test_a_random_first_roller_can_be_any_seat_and_follows_a_fixed_seed():
    chance = Settings(rules="classic", first_roller="random")
    firsts = [chance.new_match(seed).game.first for seed in range(-20, 20)]
    assert set(firsts) == {chance.new_match().game.first for _ in range(200)} == {0, 1, 2, 3}
    match = chance.new_match()
    assert [match.rematch(seed, "random").game.first for seed in range(-20, 20)] == firsts
    assert chance.at_default_table() == Settings(rules="classic")


def test_the_last_games_loser_rolls_first_if_it_sits_at_the_table():
    tab = Tab(Shelf())
    settings = tab.change_settings(first_roller="loser", rules="classic")
    assert settings.new_match(None, tab.last_loser()).game.first == 1
    losers = set()
    for seed in range(12):
        tab.save_match(match := finished_match(seed, rules="popular"))
        (last,) = (seat for seat, hand in enumerate(match.game.position.tokens) if min(hand) < 56)
        losers.add(last)
        assert settings.new_match(None, tab.last_loser()).game.first == last
        assert match.rematch(None, "loser").game.first == last
        duel = settings._replace(rules="duel").new_match(None, last)
        assert duel.game.first == (2 if last == 2 else 0)
    assert losers == {0, 1, 2, 3}


@pytest.mark.parametrize("own_die", [False, True])
def test_a_rematch_remembers_the_usual_first_roller_through_a_save(own_die):
    ours = RuleSet("Ours", Rules(goal=1), two_seats=True)
    match = Settings(first_roller="loser", own_die=own_die).using(ours).new_match(3, last_loser=2)
    saved = Match.from_json(match.to_json())
    again = saved.rematch()
    assert (saved.game.first, again.game.first, again.rematch().game.first) == (2, 0, 0)
    assert (again.title, again.game.rules) == ("Ours", ours.rules)
    assert (again.game.streams is None, saved.rematch(None, "loser").game.first) == (own_die, 0)


@pytest.mark.parametrize("first", [0, 2])
def test_swapped_dice_keep_the_first_seat_and_begin_unassisted(first):
    match = Settings(first_roller="loser").new_match(3, last_loser=first)
    match.assisted = True
    swapped = match.with_swapped_dice()
    assert (swapped.game.first, swapped.rematch().game.first) == (first, 0)
    assert (swapped.assisted, swapped.id == match.id) == (False, False)

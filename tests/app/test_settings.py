from ludo.app.launch import read_launch
from ludo.app.match import PERSON, Player
from ludo.app.settings import Settings, table_problem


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
    assert read_launch(given) == ("classic", "hard", None, -12, True, [])


def test_each_unknown_value_is_ignored_with_a_warning():
    launch = read_launch(dict.fromkeys(["rules", "level", "speed", "seed", "play", "lang"], "x"))
    assert launch[:5] == (None, None, None, None, False)
    assert len(launch.warnings) == 6

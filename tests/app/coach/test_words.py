from types import SimpleNamespace

import pytest

from ludo.ai.coach.choices import Options
from ludo.ai.coach.review import Review
from ludo.app.coach import words
from ludo.app.coach.numbers import change, percent, percents
from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.links import game_link, open_link
from ludo.app.words import text
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.tools.site.languages import conventions_of
from tests.support import finished_match, position


def totals(match, luck, skill, losses, stakes=None, unexplained=0):
    """A review with these totals for the person. Each seat has made four like choices, with a
    stake of 1 in all unless `stakes` says otherwise, and has given away its `losses`."""
    game, seat = match.game, match.people[0]

    def choices_of(seats):
        return {
            4 * each + n: SimpleNamespace(
                loss=losses.get(each, 0) / 4,
                options=SimpleNamespace(stake=(stakes or {}).get(each, 1) / 4),
            )
            for each in set(seats) & set(game.seats)
            for n in range(4)
        }

    review = Review(game)
    review.total_luck, review.total_skill = lambda _: luck, lambda _: skill
    review.choices_of = choices_of
    review.chances = [[(seat in game.winners) - luck - skill - unexplained] * game.board.arms]
    return review


def duel_that_the_person(won):
    return next(m for m in map(finished_match, range(50)) if (0 in m.game.winners) == won)


def lost_by_the_person(rules):
    matches = (finished_match(seed, rules=rules) for seed in range(50))
    return next(match for match in matches if 1 not in match.game.winners)


def test_only_certainty_is_shown_as_0_or_100():
    shown = [percent(chance) for chance in (0, 0.0001, 0.174, 0.9999, 1)]
    assert shown == ["0%", "<1%", "17%", ">99%", "100%"]


def test_a_decimal_appears_only_to_tell_chances_apart():
    assert percents([0.512, 0.47]) == ["51%", "47%"]
    assert percents([0.512, 0.508]) == ["51.2%", "50.8%"]


def test_changes_carry_a_sign_and_the_languages_decimal_mark(monkeypatch):
    assert [change(0.031, 1), change(-0.2), change(-0.001)] == ["+3.1%", "−20%", "0%"]
    monkeypatch.setattr(text, "_catalogue", {text.CONVENTIONS: list(conventions_of("de"))})
    assert change(0.031, 1) == "+3,1%"


def test_every_move_is_read_out_with_its_chance():
    engine, where = engine_for(PRESETS["popular"].rules), position([5, 30], [], [1, 2])
    options = Options(engine.moves(where, 5), [(0.4, 0, 0, 0), (0.45, 0, 0, 0)])
    assert words.read_options(engine, where, options) == [
        "Chance of winning",
        "1: From square 5 to square 10, 40%, Big mistake",
        "2: From square 30 to square 35, 45%, Best move",
    ]
    assert "next place" in words.chances_title(engine, where._replace(finished=(1,)))


@pytest.mark.parametrize(
    ("won", "luck", "skill", "ending"),
    [
        (True, 0.6, -0.1, "won more by luck than by skill."),
        (True, 0.1, 0.4, "won more by skill than by luck."),
        (False, -0.4, -0.1, "lost more by bad luck than by your choices."),
        (False, 0.2, -0.7, "lost more by your choices than by bad luck."),
    ],
)
def test_the_verdict_names_what_weighed_more(won, luck, skill, ending):
    match = duel_that_the_person(won)
    review = totals(match, luck, skill, {0: -skill} if skill < 0 else {2: skill})
    assert words.luck_or_skill(match, review) == f"You {ending}"
    shared = open_link(game_link(match))
    assert words.luck_or_skill(shared, review) == f"Cyan {ending.replace('your ', '')}"


@pytest.mark.parametrize(
    ("won", "figures"),
    [
        (True, (0.1, 0.4, {0: 0.31, 2: 0.71}, {2: 2.45})),  # 69% against the rival's 71%.
        (False, (-0.1, -0.4, {0: 0.71, 2: 0.31}, {0: 2.45})),
        (True, (0.24, 0.26, {2: 0.26})),
        (True, (0.19, 0.1, {2: 0.1}, None, 0.21)),
        (False, (0.1, 0.2, {2: 0.2}, None, -0.8)),
    ],
)
def test_figures_that_cannot_carry_a_verdict_get_none(won, figures):
    match = duel_that_the_person(won)
    assert words.luck_or_skill(match, totals(match, *figures)).startswith("The figures do not show")


def test_with_several_people_the_verdict_is_about_the_winner():
    match = finished_match()
    match.players = {0: Player(PERSON, "Asha"), 2: Player(PERSON, "Ben")}
    review = SimpleNamespace(cause=lambda _: "luck")
    winner = match.players[match.game.winners[0]].name
    assert words.luck_or_skill(match, review).startswith(f"{winner} won")


def test_sides_begin_with_the_persons():
    assert words.sides(finished_match(rules="classic")) == [(1,), (2,), (3,), (0,)]
    assert words.sides(finished_match(rules="teams")) == [(1, 3), (2, 0)]


def test_a_partners_mistakes_are_the_teams_and_not_yours():
    match = lost_by_the_person("teams")
    review = totals(match, -0.1, -0.4, {3: 0.4})
    ending = "lost more by its choices than by bad luck."
    assert words.luck_or_skill(match, review) == f"Your team {ending}"
    shared = open_link(game_link(match))
    assert words.luck_or_skill(shared, review) == f"The team of Red, Shelly {ending}"


def test_harm_done_by_rivals_mistakes_is_not_called_your_choices():
    match = lost_by_the_person("classic")
    verdict = words.luck_or_skill(match, totals(match, -0.05, -0.2, {2: 0.3}))
    assert verdict == "The other players' choices weighed more than the dice."

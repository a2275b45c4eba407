"""What the front page says is held to the game's record, and fits its boxes."""

import json
import re
from collections import Counter
from itertools import combinations

import pytest

from ludo.ai.coach.review import Review
from ludo.ai.thinking import finish
from ludo.app.coach.studying import review_of
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.paper.headline import headline
from ludo.app.paper.printing import HandOutPicture, Printed, PrintStory
from ludo.app.paper.story import Celebrity, Column, story_of
from ludo.app.storage.links import open_link
from ludo.app.words.text import use_language
from ludo.engine.games import PRESETS
from ludo.game import Game
from tests.support import finished_match, play_randomly
from tests.visitor import Visitor, asset, shelf_with
from web.paper.layout import HEIGHT, WIDTH, Broadsheet

NAMES = ["Wolfeschlegelsteinhausen", "عبد الرحمن بن محمد الثاني", "<b>&", "सुमित्रा देवी", "", "Jo"]


@pytest.fixture(scope="module")
def site():
    return Visitor().model.surroundings


@pytest.fixture(scope="module")
def reviewed():
    """The end of a game for four, with its review."""
    match = finished_match(2, rules="quick")
    game = match.game
    match.game = play_randomly(Game.from_position(game.rules, game.turns[-40].before, 1))
    finish((review := review_of(match.game)).fill_in())
    return match, review


def facts_of(game):
    """Counted afresh from the positions, up to the win."""
    engine, winners = game.engine, game.winners
    turns = [turn for turn in game.turns if not engine.winners(turn.before)]
    rivals = [seat for seat in game.seats if seat not in winners]

    def ahead(position):
        def worth(seat):
            hand = position.tokens[seat]
            steps = sorted(max(game.board.past_start(at), 0) for at in hand)
            return engine.score(hand) if engine.points else sum(steps[-engine.goal :])

        best = max(sum(map(worth, engine.sides[seat])) for seat in rivals)
        return sum(map(worth, winners)) - best

    end, own = turns[-1].move.position, [turn for turn in turns if turn.before.turn in winners]
    lost = sum(seat in winners for turn in turns for seat, _ in turn.move.captures)
    return {
        "photo finish": ahead(end),
        "comeback": max(-ahead(turn.before) for turn in own if turn.move.path),
        "clean sweep": sum(engine.tokens_home(end.tokens[seat]) for seat in rivals),
        "scratch": lost,
        "can stop": lost,
        "mercy": sum(seat in rivals for turn in own for seat, _ in turn.move.captures),
        "Victory": sum(not turn.before.owed for turn in own),
    }


def test_every_headline_is_true_and_every_kind_occurs():
    kinds = Counter()
    for preset, seed in ((preset, seed) for preset in PRESETS for seed in range(6)):
        game = play_randomly(Game(preset, seed=seed), seed=seed)
        shout, fact = headline(game, "Jo")
        facts = facts_of(game)
        (kind,) = (kind for kind in facts if kind in shout)
        assert int((re.findall(r"\d+", fact) or [0])[0]) == facts[kind], (preset, seed, fact)
        kinds[kind] += 1
    assert kinds.keys() == facts.keys()


def test_the_columns_are_the_reviews_figures(site, reviewed, monkeypatch):
    match, review = reviewed
    story, seats = story_of(match, review, site), match.game.seats
    lucky, best, blunder = story.columns
    assert review.total_luck(lucky.who.seat) == max(map(review.total_luck, seats))
    assert f" {100 * review.total_luck(lucky.who.seat):.0f} points" in lucky.text
    grades = {seat: [each.grade for each in review.choices_of([seat]).values()] for seat in seats}
    own = grades[best.who.seat]
    assert None in map(review.accuracy, seats)
    assert best.text == f"Best moves: {own.count('best')} out of {len(own)}."
    shares = [each.count("best") / len(each) for each in grades.values() if each.count("best") > 1]
    assert own.count("best") / len(own) == max(shares)
    index, choice = max(review.choices.items(), key=lambda pair: pair[1].loss)
    assert blunder.who.seat == match.game.turns[index].before.turn
    chances = choice.options.chances
    assert f"from {max(chances):.0%} to {chances[choice.played]:.0%}" in blunder.text
    assert [who.seat for _, who in story.podium] == match.standings
    assert "You" not in story.as_text

    unstudied = story_of(match, Review(match.game), site)
    assert [each.who for each in unstudied.columns] == [None] * 3

    monkeypatch.setattr(review, "accuracy", [70.0, 91.4, 88.0, 12.0].__getitem__)
    _, who, text, _ = story_of(match, review, site).columns[1]
    assert (who.seat, text) == (1, "Played with an accuracy of 91%.")

    monkeypatch.setattr("ludo.app.coach.words.fits", lambda *_: False)
    untested = story_of(match, review, site).columns[::2]
    assert [each.who for each in untested] == [lucky.who, blunder.who]
    assert not any(map(str.isdigit, "".join(each.text for each in untested)))


def test_partners_share_a_step_and_a_stand_in_gets_its_own_win(site):
    match = finished_match(rules="teams")
    assert [place for place, _ in story_of(match, None, site).podium] == [0, 0, 1, 1]
    match = finished_match(rules="quick")
    match.players = dict.fromkeys(match.players, Player(PERSON, "Jo"))
    match.handed_over = match.game.winners
    assert "Computer" in story_of(match, None, site).headline.shout


def width(text, font):
    return 0.7 * len(re.sub("[\u2066-\u2069]", "", text)) * int(re.search(r"(\d+)px", font)[1])


def test_in_both_directions_all_text_fits_and_no_name_is_markup(site):
    players = {seat: Player(PERSON, name[:24]) for seat, name in enumerate(NAMES)}
    match = Match.begin(PRESETS["quick"], players, name="quick", seed=3)
    play_randomly(match.game)
    columns = [Column("Blunder " * 4, Celebrity(0, name, ""), "word " * 20) for name in NAMES[:3]]
    try:
        for language in ("de", "ur"):
            use_language(language, json.loads(asset(f"{language}.json")))
            sheet = Broadsheet(
                story_of(match, None, site)._replace(columns=columns, address=""), width
            )
            for text, (left, top, across, down), font, _ in sheet.lines:
                assert width(text, font) <= across + 1 and 0 <= left <= WIDTH - across, text
                assert 0 <= top <= HEIGHT - down and text.count("\u2068") == text.count("\u2069")
            for (a, *_), (b, *_) in combinations([line[1:] for line in sheet.lines], 2):
                beside = a.left + a.width <= b.left or b.left + b.width <= a.left
                assert beside or min(a.top + a.height - b.top, b.top + b.height - a.top) < 0.01
            assert all(NAMES[n] in "".join(line.text for line in sheet.lines) for n in (0, 2))
            assert "<b>" not in str(sheet.art) and NAMES[0] not in str(sheet.art)
    finally:
        use_language("en", {})


def test_share_offers_the_picture_only_once_it_is_made_and_keeps_the_link(reviewed):
    match, _ = reviewed
    visitor = Visitor(shelf_with(game=match), reloaded=True)
    visitor.press("Share")
    assert open_link(visitor.model.top.link.partition("#")[2]).game.record == match.game.record
    visitor.settle()
    (job,) = (each for each in visitor.done if isinstance(each, PrintStory))
    assert "disabled" in visitor.control("Download") and len(job.story.columns) == 3
    visitor.send(job.then(None))
    assert "could not be made" in visitor.screen.text
    visitor.send(job.then(Printed("blob:1", can_share=True)))
    visitor.press("Share the picture")
    assert isinstance(visitor.done[-1], HandOutPicture) and visitor.done[-1].by_sheet

"""What games do to the rating, the gates, the trophies and a family's score."""

import json
from pathlib import Path

import pytest

from ludo.ai.thinking import finish
from ludo.app.matches.cast import CAST
from ludo.app.matches.player import Player
from ludo.app.progress.counting import Deeds, counted, deeds_of, read_deeds
from ludo.app.progress.feats import feats_in
from ludo.app.progress.trophies import PRIZE_DICE, TROPHIES, awarded
from ludo.app.storage import rating
from ludo.app.storage.backup import read_backup
from ludo.app.storage.family import MOST_FAMILIES, Family, Member
from ludo.app.storage.history import Entry
from ludo.app.storage.progress import MOST_COUNTED, Attempt, Gains, Progress
from ludo.app.storage.records import Records, Score, TableKey
from ludo.app.storage.settings import DICE
from ludo.engine.games import PRESETS
from ludo.formats.rules_code import rules_code
from tests.support import finished_match, match_at, play_from, position
from web.art.emblems import emblem

FIXTURES = Path(__file__).parents[2] / "fixtures"
RIVALS = list(CAST)


def records_of(*rows):
    records = Records()
    for preset, seats, level, score in rows:
        records.scores[TableKey(rules_code(PRESETS[preset].rules), seats, level)] = score
    return records


def after(*games, start=Progress()):  # noqa: B008
    return counted(start, games, Records())


@pytest.mark.parametrize(
    ("opponent", "won", "new"),
    [(1000, True, 1016), (1000, False, 984), (1400, True, 1029), (600, False, 971)],
)
def test_the_rating_moves_as_elo_says(opponent, won, new):
    assert rating.after_game(1000, opponent, won=won) == new


def test_a_long_record_gives_the_rating_that_explains_it_and_a_short_one_stays_modest():
    assert rating.performance([]) == rating.START
    assert rating.performance([rating.HeadToHead(1000, 7500, 2500)]) == pytest.approx(1191, abs=1)
    assert rating.START < rating.performance([rating.HeadToHead(1200, 1, 0)]) < rating.START + 70
    assert rating.after_game(rating.LOWEST, rating.LOWEST, won=False) == rating.LOWEST


def test_each_first_win_is_a_gain():
    progress = Progress()
    for number, rival in enumerate(RIVALS):
        progress = after(Deeds(f"lost {rival}", rival), start=progress)
        assert list(progress.beaten) == RIVALS[:number]
        progress = after(Deeds(rival, rival, won=True), start=progress)
        assert progress.latest.rung == rival
    assert {"climber", "summit"} <= set(progress.trophies)


def test_help_forfeits_a_win_and_does_not_dodge_a_loss():
    won = after(Deeds("a", "tom", won=True, assisted=True))
    assert (won.rating, won.beaten, won.latest) == (rating.START, (), Gains("a"))
    assert after(Deeds("a", "tom", assisted=True)) == after(Deeds("a", "tom"))
    assert after(Deeds("a", "tom")).rating < rating.START


def test_only_a_duel_with_random_dice_is_rated_and_only_fair_games_hold_feats():
    match = next(m for seed in range(99) if finish(deeds_of(m := finished_match(seed))).feats)
    assert finish(deeds_of(match)).rival == "tom"
    match.assisted = True
    assert finish(deeds_of(match)).feats == ()
    match.assisted, match.dice = False, "swapped"
    deeds = finish(deeds_of(match))
    assert (deeds.rival, deeds.feats) == (None, ())
    assert finish(deeds_of(finished_match(rules="quick"))).rival is None


def test_a_game_is_counted_once_and_the_marks_are_bounded():
    games = [Deeds(str(number), "pip", won=True) for number in range(MOST_COUNTED + 5)]
    progress = after(*games)
    assert len(progress.counted) == MOST_COUNTED
    assert after(*games[-50:], start=progress) is None
    assert Progress.from_json(progress.to_json()) == progress


def test_duels_that_only_the_records_remember_count_once():
    records = records_of(
        ("duel", 2, "normal", Score(30, 10, 0, 4)),
        ("duel", 2, "master", Score(2, 9, 0, 0, assisted=2)),
        ("duel", 2, "hard", Score(1, 0, 1, 1)),
    )
    stand_in = next(rival for rival in CAST if rival != "vera" and CAST[rival].level == "hard")
    progress = counted(Progress(), [Deeds("a", stand_in, won=True)], records)
    assert set(progress.beaten) == {"tom", stand_in}
    assert progress.rating > 1000
    assert set(progress.trophies) == {"first_win", "hat_trick", "veteran", "rated"}
    assert counted(progress, [], records) is None


def test_the_first_releases_games_replay_in_slices_as_they_do_at_once():
    entries = read_backup((FIXTURES / "export-1.json").read_bytes()).history.entries
    whole = [finish(deeds_of(entry.open())) for entry in entries]
    assert finish(read_deeds(entries)) == whole
    assert any(deeds.rival for deeds in whole)
    assert any(deeds.family for deeds in whole)
    assert len(list(read_deeds(entries[:1]))) >= len(entries[0].open().game.turns)


@pytest.mark.parametrize("damage", ["z", "", "6a" * 9, "a", "!"])
def test_a_damaged_past_game_is_passed_over(damage):
    entry = Entry.of(finished_match())
    record = entry.save["record"]
    record["steps"] = record["steps"][:41] + damage
    assert finish(read_deeds([entry])) == [Deeds(entry.id)]


# Trophies


@pytest.mark.parametrize(
    ("trophy", "enough", "too_little"),
    [
        ("four_way", ("classic", 4, "easy"), ("classic", 3, "easy")),
        ("team", ("teams", 4, "easy"), ("popular", 4, "easy")),
        ("giant", ("classic", 2, "master"), ("teams", 4, "master")),
    ],
)
def test_a_trophy_for_a_table_needs_a_win_there_without_help(trophy, enough, too_little):
    def has(table, score):
        return trophy in awarded(Progress(), records_of((*table, score))).trophies

    win, helped = Score(1, 0, 1, 1), Score(1, assisted=1)
    assert [has(enough, win), has(enough, helped), has(too_little, win)] == [True, False, False]


def test_trophies_that_count_need_their_whole_goal():
    presets = "duel", "classic", "popular", "quick", "teams"
    for count in 4, 5:
        progress = Progress(
            puzzles={"": Attempt((1,), "solved")}
            | {str(day): Attempt((), "solved") for day in range(count)},
            families=(Family((), count),),
        )
        records = records_of(*((name, 2, "easy", Score(1, 0, 1, 1)) for name in presets[:count]))
        found = {"all_rounder", "puzzler", "family"} & set(awarded(progress, records).trophies)
        assert len(found) == (3 if count == 5 else 0)


def feats_after(where, *rolls_and_starts, rules="duel"):
    match = match_at(where, rules=rules)
    for roll, start in rolls_and_starts:
        match.game.enter_roll(roll)
        play_from(match, start)
    return set(finish(feats_in(match.game, 0)))


@pytest.mark.parametrize(
    ("mine", "theirs", "play", "feats"),
    [
        ([17], [45], [(2, 17)], {"doorstep"}),
        ([17], [44], [(1, 17)], set()),
        ([1], [29, 31], [(2, 1), (2, 3)], {"double"}),
        ([1], [29, 32], [(2, 1), (2, 3)], set()),
        ([3, 5, 10, 10], [], [(2, 3)], {"fortress"}),
        ([3, 5, 52, 52], [], [(2, 3)], set()),
        ([55, 56, 56, 56], [50, 56, 56, 56], [(1, 55)], {"untouched", "photo_finish"}),
        ([55, 56, 56, 56], [49, 56, 56, 56], [(1, 55)], {"untouched"}),
        ([55, 56, 56, 56], [55, 55, 56, 56], [(1, 55)], {"untouched"}),
    ],
)
def test_feats_and_their_near_misses(mine, theirs, play, feats):
    assert feats_after(position(mine, None, theirs), *play) == feats


def test_feats_of_whole_games_agree_with_a_plain_count():
    seen = set()
    for seed in range(30):
        match = finished_match(seed, rules="classic" if seed % 2 else "duel")
        seat, game = match.lone_person, match.game
        feats = finish(feats_in(game, seat))
        lost = sum(victim == seat for turn in game.turns for victim, _ in turn.move.captures)
        assert ("hunter" in feats) == (match.tally(seat).captures >= 12)
        assert ("untouched" in feats) == (seat in game.winners and not lost)
        assert "comeback" not in feats or seat in game.winners
        seen |= set(feats)
    assert {"comeback", "untouched"} <= seen <= set(TROPHIES)


def test_every_trophy_has_its_own_emblem_and_every_die_can_be_opened():
    assert len({emblem(name) for name in TROPHIES}) == len(TROPHIES) == 20
    assert tuple(PRIZE_DICE) == DICE
    assert max(die.trophies for die in PRIZE_DICE.values()) < len(TROPHIES)


# A family's score


def game_of(*people):
    return Family(tuple(Member(*each) for each in people), 1)


def test_a_score_follows_names_across_colours_and_colours_where_there_is_no_name():
    families = game_of((0, "Asha", 1), (1, "Ben", 0), (2, "", 0)).added_to(())
    families = game_of((0, "ben ", 0), (2, "", 0), (3, "Asha", 1)).added_to(families)
    assert [(each.wins, each.games) for each in families] == [({"ben": 0, 2: 0, "asha": 2}, 2)]
    assert len(game_of((0, "Asha", 1), (1, "Ben", 0)).added_to(families)) == 2
    assert game_of((0, "Sam", 1), (1, "Sam", 0)).wins == {0: 1, 1: 0}


def test_the_family_that_played_longest_ago_makes_room():
    ours, families = game_of((0, "Asha", 1), (1, "", 0)), ()
    for guest in range(MOST_FAMILIES + 3):
        families = game_of((0, str(guest), 0), (1, "", 1)).added_to(ours.added_to(families))
    assert (len(families), ours.among(families).games) == (MOST_FAMILIES, MOST_FAMILIES + 3)


def test_a_computers_win_scores_for_nobody():
    table = Player("person"), Player("person"), Player("hard"), Player("hard")
    games = (finished_match(seed, rules="quick", full_table=table) for seed in range(99))
    match = next(each for each in games if each.game.winners[0] > 1)
    assert Family.of(match).wins == {0: 0, 1: 0}


# The document


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_opens_whole_and_the_last_is_written_as_it_was_released(version):
    data = json.loads((FIXTURES / f"progress-{version}.json").read_text(encoding="utf-8"))
    progress = Progress.from_json(data)
    written = progress.to_json()
    assert written == {"recount": data["counted"], "ladder": data["beaten"]} | data | {"version": 2}
    assert version == 1 or set(written) == {"version", *Progress._fields}
    assert (progress.rating, progress.beaten) == (912, ("pip", "dash"))
    assert progress.daily_games["2026-12-25"] == ("dash", True, False, 4, 2, 71)
    assert progress.puzzles["2026-12-25"] == ((2,), "solved")
    assert progress.families[0].wins == {"زينب": 4, 2: 3}
    assert Progress.from_json({"version": 1}).rating == 800

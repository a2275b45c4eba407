from dataclasses import replace
from itertools import product

import pytest

from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.history import MOST_GAMES, Entry, History
from ludo.app.storage.records import (
    MOST_ROLLERS,
    MOST_TABLES,
    Faces,
    Records,
    Score,
    SettledGame,
    TableKey,
    faces_rolled,
    table_key,
)
from ludo.app.storage.settings import FULL_TABLE, Settings
from ludo.engine.games import PRESETS
from ludo.engine.rules import Rules, options_on
from ludo.formats.fields import to_text
from ludo.formats.rules_code import rules_code
from tests.support import finished_match, play_randomly


def counted(match):
    records = Records()
    records.count(match)
    return records


def test_any_loss_ends_a_streak_and_only_an_unassisted_win_adds_to_it():
    score = Score()
    for won, assisted in [(1, 0), (1, 0), (0, 1), (1, 1), (1, 0), (0, 0), (1, 0)]:
        score = score.after(won=bool(won), assisted=bool(assisted))
    assert score == Score(wins=5, losses=2, streak=1, best_streak=2, assisted=2)
    assert score.after(won=True, assisted=True).streak == 1
    assert score.after(won=False, assisted=True).streak == 0


@pytest.mark.parametrize("seat", range(4))
def test_a_win_from_any_seat_counts_at_the_strongest_level(seat):
    table = [Player("easy"), Player("hard"), Player("easy")]
    table.insert(seat, Player(PERSON))
    matches = (finished_match(n, rules="classic", full_table=tuple(table)) for n in range(99))
    won = next(match for match in matches if match.game.winners == (seat,))
    assert counted(won).scores == {TableKey(rules_code(Rules()), 4, "hard"): Score(1, 0, 1, 1)}


def test_a_partners_win_is_a_win():
    matches = (finished_match(seed, rules="teams") for seed in range(99))
    won = next(match for match in matches if match.game.winners == (3, 1))
    assert counted(won).scores[table_key(won)].wins == 1


def test_a_first_place_counts_before_the_others_have_played_on():
    match = finished_match(rules="popular")
    decided = next(n for n, turn in enumerate(match.game.turns) if turn.before.finished)
    records = counted(replace(match, game=match.game.rewound(decided)))
    assert records.games == 1
    records.count(match)
    assert records.games == 1


def test_several_people_a_seed_swapped_dice_and_a_real_die_stay_out():
    people = finished_match(rules="classic", full_table=(Player(PERSON), *FULL_TABLE[1:]))
    others = [
        Settings().new_match(5),
        finished_match().with_swapped_dice(),
        Settings(own_die=True).new_match(),
    ]
    for match in others:
        play_randomly(match.game)
    assert [counted(match).games for match in (people, *others)] == [0] * 4
    assert [counted(match).faces for match in others] == [{}] * 3


def test_swapped_dice_give_each_side_the_others_rolls():
    table = (Player("nobody"), Player(PERSON), Player("nobody"), Player("easy"))
    match = finished_match(rules="classic", full_table=table)
    swapped = play_randomly(match.with_swapped_dice().game)

    def rolls(game, seat):
        return [turn.roll for turn in game.turns if turn.before.turn == seat][:40]

    assert (rolls(swapped, 1), rolls(swapped, 3)) == (rolls(match.game, 3), rolls(match.game, 1))


def test_a_real_die_has_no_helping_hands():
    rules = Settings(own_die=True).new_match().game.rules
    assert rules == replace(PRESETS["duel"].rules, helping_hands=False)


def test_after_10000_games_storage_is_bounded_and_totals_are_exact():
    match, records, history = finished_match(rules="quick"), Records(), History()
    variants = product(*options_on("ludo").values())
    for number, values in zip(range(10_000), variants, strict=False):
        match.game.rules = Rules(**dict(zip(options_on("ludo"), values, strict=True)))
        match.players[1] = Player(PERSON, f"Name {number}")
        match.id = str(number)
        records.count(match)
        history.add(Entry.of(match))
    records = Records.from_json(records.to_json())
    rolled = [faces_rolled(match.game, seat).fair for seat in match.players]
    stored = [faces.fair for faces in records.faces.values()]
    assert records.games == 10_000
    assert [*map(sum, zip(*stored, strict=True))] == [
        sum(face) * 10_000 for face in zip(*rolled, strict=True)
    ]
    assert [entry.id for entry in history.entries] == [*map(str, range(10_000))][-MOST_GAMES:]
    assert len(to_text(records.to_json()) + to_text(history.to_json())) < 100_000


def test_very_long_games_push_old_ones_out_so_that_the_history_still_opens():
    history, entry = History(), Entry.of(finished_match())
    for number in range(8):
        record = entry.save["record"] | {"steps": "1a" * 19_000}
        history.add(entry._replace(save=entry.save | {"id": str(number), "record": record}))
    assert [each.id for each in History.from_json(history.to_json()).entries] == list("34567")


def test_a_game_longer_than_the_whole_history_may_be_is_kept_beside_the_others():
    history, entry = History(), Entry.of(finished_match())
    record = entry.save["record"] | {"steps": "1a" * 150_000}
    history.add(entry)
    history.add(entry._replace(save=entry.save | {"id": "long", "record": record}))
    assert [each.id for each in History.from_json(history.to_json()).entries] == [entry.id, "long"]


def test_with_no_more_room_the_tables_in_use_keep_their_own_scores():
    records = Records()
    old = [TableKey(str(number), 2, "easy") for number in range(MOST_TABLES)]
    new = [TableKey("new", seats, "hard") for seats in (2, 4)]
    for number, table in enumerate(old * 5 + new * 3):
        records.add(SettledGame(str(number), table, won=True, assisted=False, faces=[]))
    assert [records.scores[table].streak for table in new] == [3, 3]
    assert (len(records.scores), records.games) == (MOST_TABLES, 5 * MOST_TABLES + 6)


def test_rollers_of_an_edited_file_who_differ_only_by_face_or_head_start_are_one():
    row = {"kind": PERSON, "fair": [1] * 6}
    rows = [row | {"avatar": str(n), "head_start": n % 4} for n in range(MOST_ROLLERS)]
    records = Records.from_json(Records().to_json() | {"faces": rows})
    assert records.add(SettledGame("new", None, False, False, [(Player("hard"), Faces())]))
    assert records.faces[Player(PERSON)].fair == (MOST_ROLLERS,) * 6

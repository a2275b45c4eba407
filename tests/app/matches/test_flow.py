from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ludo.app.matches.flow import Finish, Flow, Hop, Prompt, Refuse, Save, Think, Tumble, Wait
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.settings import FULL_TABLE, Settings
from ludo.app.table.narration import status
from ludo.app.table.spoken import read_position
from ludo.engine.games import PRESETS
from ludo.game import Game
from tests.support import Shelf, Tab, any_rules, match_at, position, seeds


def started(match, **options):
    flow = Flow(match, **options)
    return flow, flow.resume()


def settle(flow, effects, until=Prompt):
    """Answers tickets until an effect of the given kind appears, and returns it."""
    while not isinstance(effect := effects.pop(0), until):
        if isinstance(effect, Think):
            effects += flow.done(effect.ticket, effect.decision.moves[0])
        elif hasattr(effect, "ticket"):
            effects += flow.done(effect.ticket)
    return effect


def first_choice(flow):
    while flow.phase != "choose":
        settle(flow, flow.roll())


def test_a_roll_is_saved_before_it_is_shown_and_a_second_tap_does_nothing():
    flow, _ = started(Settings().new_match(1))
    assert [type(effect) for effect in flow.roll()] == [Save, Tumble]
    assert flow.roll() == []


def test_a_roll_with_no_move_waits_with_its_reason_and_then_passes():
    flow, effects = started(match_at(position([54, 56, 56, 56], None, []), roll=5))
    assert effects[0].beat == "no_move"
    assert status(flow).detail == "No move. Too far: the centre needs exactly 2."
    settle(flow, effects)
    assert flow.match.game.position.turn == 2


def test_choices_that_are_all_the_same_play_themselves():
    flow, effects = started(match_at(position([], None, []), roll=6))
    assert (flow.phase, effects[0].beat) == ("busy", "before_move")
    assert settle(flow, effects, Hop).turn.move.end == 0


def test_a_stuck_token_is_refused_and_the_choice_stays_open():
    flow, _ = started(match_at(position([3, 52], None, []), roll=6))
    assert flow.pick(52) == [Refuse(0, 52, "overshoot")]
    assert [move.start for move in flow.choices] == [-1, 3]


def test_a_person_cannot_move_for_the_computer():
    flow, _ = started(match_at(position([], None, [3], turn=2), roll=2))
    assert flow.pick(3) == []


def test_the_computer_thinks_while_its_die_tumbles():
    flow, _ = started(match_at(position([], None, [3, 9], turn=2)))
    _, tumble, think = flow.roll(2)
    assert flow.done(think.ticket, think.decision.moves[-1]) == []
    assert settle(flow, flow.done(tumble.ticket), Hop).turn.move.start == 9


def test_an_answer_for_an_old_game_moves_nothing_in_a_new_one():
    thinking = match_at(position([], None, [3, 9], turn=2), roll=2)
    _, (old,) = started(thinking)
    flow, _ = started(match_at(position([], None, [3, 9], turn=2), roll=2))
    assert flow.done(old.ticket, old.decision.moves[0]) == []
    assert flow.match.game.turns == []


def test_nothing_moves_while_paused():
    flow, (wait,) = started(match_at(position([3], None, []), roll=2))
    flow.pause()
    assert (flow.done(wait.ticket), flow.pick(3), flow.roll(1)) == ([], [], [])
    assert settle(flow, flow.resume(), Hop).turn.move.end == 5


def test_auto_roll_needs_no_tap():
    flow, effects = started(Settings().new_match(1), auto_roll=True)
    assert settle(flow, effects, Tumble).decision.position.turn == 0


def test_undo_returns_to_the_last_choice_with_the_same_dice_to_come():
    flow, _ = started(Settings().new_match(1))
    assert flow.undo() == []
    first_choice(flow)
    decision = flow.match.game.pending
    settle(flow, flow.pick(decision.moves[0].start))
    record = flow.match.game.to_record()
    assert flow.undo() == [Save(), Prompt()]
    assert (flow.match.game.pending, flow.match.assisted) == (decision, True)
    settle(flow, flow.pick(decision.moves[0].start))
    assert flow.match.game.to_record() == record


def test_undo_does_not_take_back_a_win():
    flow, effects = started(Settings(rules="quick").new_match(1))
    while flow.phase != "over":
        settle(flow, effects, Prompt | Finish)
        effects = flow.pick(flow.choices[0].start) if flow.choices else flow.roll()
    assert (flow.phase, flow.undo_length) == ("over", 0)


def test_undo_says_how_far_it_goes_and_redo_returns_until_the_game_moves_on():
    flow, _ = started(Settings().new_match(1))
    first_choice(flow)
    chosen_at = len(flow.match.game.turns)
    settle(flow, flow.pick(flow.choices[0].start))
    ahead = flow.match.game.to_record()
    assert flow.undo_length == len(flow.match.game.turns) - chosen_at > 0
    flow.undo()
    assert flow.redo() == [Save(), Prompt()]
    assert (flow.match.game.to_record(), flow.can_redo) == (ahead, False)
    flow.undo()
    flow.pick(flow.choices[1].start)
    assert (flow.can_redo, flow.redo()) == (False, [])


def test_each_entry_of_a_real_die_can_be_taken_back_in_turn():
    flow, _ = started(Settings(own_die=True).new_match())
    for face in (6, 6):
        settle(flow, flow.roll(face))
    settle(flow, flow.pick(0))
    for face in (2, 5):  # The second is the computer's.
        settle(flow, flow.roll(face))
    seen = []
    while flow.undo():
        seen.append((len(flow.match.game.turns), flow.phase))
    assert seen == [(3, "roll"), (2, "roll"), (1, "choose"), (1, "roll"), (0, "roll")]


@pytest.mark.parametrize(("rival", "played"), [(36, [7]), (35, [])])
def test_a_tap_on_a_rival_plays_its_capture_or_nothing(rival, played):
    flow, _ = started(match_at(position([7, 20], None, [rival]), roll=3))
    flow.capture(2, rival)
    assert [turn.move.start for turn in flow.match.game.turns] == played


class Chaos:
    """A page that taps, pauses and reloads at random, and answers late and out of order."""

    def __init__(self, match, seed):
        self.random, self.shelf, self.owed = Random(seed), Shelf(), []
        self.tab = Tab(self.shelf)
        self.flow = Flow(match)
        self.tab.save_match(match)
        self.seen = {}

    def perform(self, effects):
        game = self.flow.match.game
        for effect in effects:
            if isinstance(effect, Save):
                assert self.tab.save_match(self.flow.match)
            elif isinstance(effect, Tumble):
                history = tuple(step.choice for step in game.record.steps)
                assert self.seen.setdefault(history, effect.decision.roll) == effect.decision.roll
            if isinstance(effect, Tumble | Think | Wait | Hop):
                self.owed.append(effect)

    def step(self):
        flow, random = self.flow, self.random
        luck, was_paused = random.random(), flow.paused
        game = flow.match.game
        played = game, len(game.turns), game.pending
        if luck < 0.003:
            self.tab = Tab(self.shelf)
            self.flow = Flow(self.tab.catch_up(), auto_roll=random.random() < 0.3)
            loaded = self.flow.match.game
            # An owed count is not stored as a roll, since it follows from the last move.
            assert loaded.turns == game.turns
            assert loaded.pending == game.pending or game.position.owed
            read_position(self.flow.match, loaded.position)
            return
        elif luck < 0.005:
            self.perform(flow.undo())
            if random.random() < 0.5:
                self.perform(flow.redo())
            return
        elif luck < 0.03:
            flow.pause()
        elif luck < 0.15:
            self.perform(flow.resume())
        elif luck < 0.3:
            self.perform(flow.roll())
        elif luck < 0.5:
            hand = random.choice([hand for hand in flow.match.game.position.tokens if hand])
            count = random.choice([None, *(move.count for move in flow.choices)])
            self.perform(flow.pick(random.choice(hand), count))
        elif self.owed:
            effect = self.owed.pop(random.randrange(len(self.owed)))
            thought = isinstance(effect, Think)
            move = random.choice(effect.decision.moves) if thought else None
            self.perform(flow.done(effect.ticket, move))
        game = flow.match.game
        if was_paused and flow.paused:
            assert (game, len(game.turns), game.pending) == played
        assert status(self.flow).headline


@settings(max_examples=6)
@given(st.sampled_from([1, 2]), any_rules, seeds)
@example(1, PRESETS["duel"].rules, 1)
@example(2, PRESETS["teams"].rules, 2)
@example(2, PRESETS["german"].rules, 3)
@example(1, PRESETS["danish"].rules, 4)
@example(2, PRESETS["parchis"].rules, 5)
@example(2, PRESETS["nigerian"].rules, 6)
def test_random_taps_pauses_late_replies_and_reloads_end_in_one_legal_result(people, rules, seed):
    table = (Player(PERSON), *FULL_TABLE[1:]) if people == 2 else FULL_TABLE
    match = Settings(rules="custom", custom=RuleSet("", rules), full_table=table).new_match(seed)
    match.dice = "random"
    page = Chaos(match, seed)
    for _ in range(300_000):
        if page.flow.phase == "over":
            break
        page.step()
    assert Game.from_record(page.flow.match.game.to_record()).over
    assert page.tab.records().games == (people == 1)
    assert len(page.tab.history().entries) == 1

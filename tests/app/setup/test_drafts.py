from ludo.app.matches.player import Player
from ludo.app.matches.rule_sets import CUSTOM, RuleSet
from ludo.app.setup.drafts import RulesDraft, TableDraft
from ludo.app.storage.settings import MOST_RULE_SETS, Settings
from ludo.engine.games import PRESETS
from ludo.engine.rules import Rules

OURS = RuleSet("Ours", Rules(goal=1))
KEEPING = Settings().using(OURS)


def test_a_typed_name_or_a_changed_rule_is_work_to_lose_until_it_is_changed_back():
    draft = RulesDraft.of_chosen(KEEPING)
    assert not draft.has_work_to_lose(KEEPING)
    for control, there, back in [("name", "x", " Ours "), ("goal", "2", "1"), ("two_seats", 1, 0)]:
        changed = draft.changed(control, there)
        assert changed.has_work_to_lose(KEEPING)
        assert not changed.changed(control, back).has_work_to_lose(KEEPING)


def test_a_kept_set_is_overwritten_only_after_asking():
    draft = RulesDraft.of_chosen(KEEPING)
    edited = draft.changed("goal", "2")
    assert (draft.obstacle(KEEPING), edited.obstacle(KEEPING)) == (None, "name_taken")
    assert KEEPING.using(OURS) == KEEPING
    assert KEEPING.using(edited.rule_set, replacing=OURS).rule_sets == (edited.rule_set,)
    assert KEEPING.using(edited.rule_set).kept("Ours") == OURS


def test_a_full_list_refuses_only_a_new_name():
    full = Settings(rule_sets=tuple(OURS._replace(name=str(n)) for n in range(MOST_RULE_SETS)))
    obstacles = [RulesDraft.of(OURS._replace(name=name)).obstacle(full) for name in ("x", "0", "")]
    assert obstacles == ["no_room", None, None]


def test_unnamed_rules_are_chosen_but_not_kept():
    assert Settings().using(RuleSet("", PRESETS["quick"].rules)) == Settings(rules="quick")
    unnamed = OURS._replace(name="")
    assert Settings().using(unnamed) == Settings(rules=CUSTOM, custom=unnamed)


def test_seat_changes_wait_until_the_table_can_play():
    settings = Settings()
    draft = TableDraft().changed(settings, 0, "kind", "easy")
    assert "a person" in draft.problem(settings)
    assert draft.applied_to(settings) == settings
    draft = draft.changed(settings, 2, "kind", "person").changed(settings, 2, "name", " A  b ")
    players = draft.applied_to(settings).new_match().players
    assert players == {0: Player("easy"), 2: Player("person", "A b")}

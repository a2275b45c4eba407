"""Changes to the stored documents as JSON data, which any tab can make on what it finds stored."""

from typing import TYPE_CHECKING, Any

from ludo.app.matches.player import Player
from ludo.app.matches.seating import Table
from ludo.app.storage.history import History, entry_from_json
from ludo.app.storage.journal import Document
from ludo.app.storage.records import Records
from ludo.app.storage.settings import Settings, table_problem
from ludo.app.storage.studies import DRILL_STATES, Study
from ludo.formats.fields import field

if TYPE_CHECKING:
    from ludo.app.storage.progress import Progress


def difference(old: Document, new: Document) -> dict[str, Any]:
    """Two documents that have only the fields that changed."""
    before, after = old.to_json(), new.to_json()
    same = {key for key in before if key != "version" and before[key] == after.get(key)}
    return {
        side: {key: value for key, value in data.items() if key not in same}
        for side, data in (("before", before), ("after", after))
    }


def to_settings(now: Settings, change: object) -> Settings | None:
    """What another tab chose holds, down to one seat's name or one kept rule set."""
    before, after = (Settings.from_json(field(change, side, dict)) for side in ("before", "after"))
    changed = _changed(before, after)
    for name in changed.keys() & {"duel_table", "full_table"}:
        changed[name] = _table(getattr(now, name), getattr(before, name), getattr(after, name))
    new = now._replace(**changed)
    if "rule_sets" in changed and now.rule_sets != before.rule_sets:
        dropped = {*before.rule_sets} - {*after.rule_sets}
        new = new._replace(rule_sets=tuple(each for each in now.rule_sets if each not in dropped))
        for added in (each for each in after.rule_sets if each not in before.rule_sets):
            kept = new.using(added)  # It may get a number after its name.
            new = kept if added == new.custom else new._replace(rule_sets=kept.rule_sets)
    return None if new == now else new


def to_records(now: Records, change: object) -> Records | None:
    """The change is the records of one game's result, or of its dice."""
    return now if now.absorb(Records.from_json(change)) else None


def to_history(now: History, change: object) -> History | None:
    match change:
        case {"add": dict(entry)}:
            changed = now.add(entry_from_json(entry))
        case {"remove": str(game)}:
            changed = now.remove(game)
        case {"rate": str(game), "accuracy": int(accuracy) | float(accuracy)} if (
            0 <= accuracy <= 100
        ):
            changed = now.rate(game, accuracy)
        case {"studied": str(game), "study": found}:
            study = Study.from_json(found)  # Another tab's may already have been practised.
            changed = now.amend(game, lambda entry: entry._replace(study=entry.study or study))
        case {"drilled": str(game), "turn": int(turn), "state": state} if state in DRILL_STATES:
            changed = now.amend(
                game, lambda e: e._replace(study=e.study and e.study.with_state(turn, state))
            )
        case _:
            raise ValueError("not a change to the history")
    return now if changed else None


def to_progress(now: "Progress", change: object) -> "Progress | None":
    """If another tab has counted games meanwhile, ours are left to be counted from the history."""
    before, after = (now.from_json(field(change, side, dict)) for side in ("before", "after"))
    changed = _changed(before, after)
    if all(getattr(now, name) == getattr(before, name) for name in changed):
        return now._replace(**changed) if changed else None
    new = now.joined(after)
    for day, attempt in after.puzzles.items():
        if attempt != before.puzzles.get(day):
            for miss in attempt.misses:
                new = new.after_try(day, miss) or new
            new = new.after_try(day, end=attempt.end) or new
    return None if new == now else new


def _changed(before: Any, after: Any) -> dict[str, Any]:
    return {name: new for name, new in after._asdict().items() if new != getattr(before, name)}


def _table(now: Table, before: Table, after: Table) -> Table:
    merged = list(now if len(before) == len(after) else after)
    for seat, players in enumerate(zip(now, before, after, strict=False)):
        parts = zip(*players, strict=True)
        merged[seat] = Player._make(theirs if old == new else new for theirs, old, new in parts)
    return now if table_problem(tuple(merged)) else tuple(merged)

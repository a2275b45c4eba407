"""Named rule sets, and the short codes that stand for rules in records and links."""

from typing import Any, Final, NamedTuple

from ludo.app.documents import field, short_text
from ludo.engine.rules import (
    PRESETS,
    Preset,
    Rules,
    preset_for,
    rules_from_json,
    rules_to_json,
)
from ludo.formats.rules_code import rules_code_1, rules_from_code

CUSTOM: Final = "custom"


class RuleSet(NamedTuple):
    """A family's own rules."""

    name: str
    rules: Rules
    two_seats: bool = False
    """Played at Duel's table, cyan against green."""

    @property
    def preset(self) -> Preset:
        if self.two_seats and not self.rules.teams:
            return PRESETS["duel"]._replace(rules=self.rules)
        return preset_for(self.rules)

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "rules": rules_to_json(self.rules), "two_seats": self.two_seats}

    @staticmethod
    def from_json(data: object) -> "RuleSet":
        rules = rules_from_json(field(data, "rules", dict))
        return RuleSet(short_text(data, "name"), rules, field(data, "two_seats", bool))


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset.rules == rules), None)


def to_link_fields(rule_set: RuleSet) -> dict[str, str]:
    seats = "2" if rule_set.two_seats else "4"
    return {"house": f"1.{rules_code_1(rule_set.rules)}.{seats}", "name": rule_set.name}


def from_link_fields(fields: dict[str, str]) -> RuleSet:
    parts = fields.get("house", "").split(".")
    if len(parts) != 3 or parts[0] != "1" or parts[2] not in ("2", "4"):
        raise ValueError("the link is cut short, or from a newer version")
    name = short_text({"name": "", **fields}, "name")
    return RuleSet(name, rules_from_code(parts[1]), parts[2] == "2")

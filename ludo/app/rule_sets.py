"""Named rule sets."""

from typing import Any, Final, NamedTuple

from ludo.engine.rules import (
    PRESETS,
    Preset,
    Rules,
    preset_for,
    rules_from_json,
    rules_to_json,
)
from ludo.formats.fields import field, short_text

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

"""What a site's owner has chosen to offer. It limits the doors, and never what can be read."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ludo.app.matches.rule_sets import CUSTOM, RuleSet
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from ludo.engine.games import PRESETS, Preset


class HouseGame(NamedTuple):
    """The owner's house rules. A player stores them whole, so they open on any other site."""

    rule_set: RuleSet
    blurb: str = ""


class Edition(NamedTuple):
    games: Sequence[str] = ()
    """The keys of presets and of house games. Without any, every preset is on offer."""
    house: Mapping[str, HouseGame] = {}
    left_out: Sequence[str] = ()
    """Features, by their folders."""
    links: Sequence[Sequence[str]] = ()
    """Each is a text and an address."""
    skin_names: Mapping[str, str] = {}
    """Of the skins that the owner has changed."""
    portal: str = ""
    """The host of its script."""

    @property
    def offered(self) -> list[str]:
        return list(self.games or PRESETS)

    def preset(self, key: str) -> Preset:
        return self.house[key].rule_set.preset if key in self.house else PRESETS[key]

    def game_for(self, seat_count: int) -> str | None:
        """Classic, or else the first on offer that seats so many."""
        fit = [key for key in self.offered if seat_count in self.preset(key).seat_counts]
        return "classic" if "classic" in fit else next(iter(fit), None)

    def key_of(self, rule_set: RuleSet) -> str:
        return next((key for key, own in self.house.items() if own.rule_set == rule_set), CUSTOM)

    def chosen_in(self, settings: Settings) -> str:
        return self.key_of(settings.custom) if settings.rules == CUSTOM else settings.rules

    def choosing(self, key: str, settings: Settings) -> dict[str, Any]:
        """The settings to change. A player's own rules that must make way get a name, and stay."""
        if key not in self.house:
            return {"rules": key}
        changes = {"rules": CUSTOM, "custom": self.house[key].rule_set}
        if not settings.custom.name and settings.custom != Settings().custom:
            kept = settings.using(settings.custom._replace(name=tr("Custom")))
            return changes | {"rule_sets": kept.rule_sets}
        return changes

    def to_json(self) -> dict[str, Any]:
        house = {
            k: each.rule_set.to_json() | {"blurb": each.blurb} for k, each in self.house.items()
        }
        return self._asdict() | {"house": house}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Edition":
        given = data.get("house", {}).items()
        house = {key: HouseGame(RuleSet.from_json(each), each["blurb"]) for key, each in given}
        return Edition(**data)._replace(house=house)


_edition = Edition()


def use_edition(chosen: Edition) -> None:
    global _edition
    _edition = chosen


def edition() -> Edition:
    return _edition

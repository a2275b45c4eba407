"""Wrote the version 1 fixtures of the stored documents, the export and the links.

It ran once, as `python released_data.py FOLDER` in a checkout of the first release, d6f2aff, whose
names it uses. The fixtures are a promise to that release's players, so it never runs again.
"""

import json
import subprocess
import sys
from pathlib import Path


def as_the_browser_encodes(fields):
    script = "process.stdout.write(String(new URLSearchParams(JSON.parse(process.argv[1]))))"
    return subprocess.check_output(["node", "-e", script, json.dumps(fields)], text=True)


def facts(match):
    """What a game must still be, said without any stored format but its record."""
    return {
        "record": match.game.to_record(),
        "tokens": match.game.position.tokens,
        "winners": match.game.winners,
        "players": [[seat, *player] for seat, player in match.players.items()],
        "title": match.title,
        "about": [match.id, match.preset, match.dice, match.started, match.assisted],
    }


def main(folder):
    from ludo.app import backup, rule_sets
    from ludo.app.coach import link
    from ludo.app.match import Player
    from ludo.engine.rules import PRESETS, Rules, rules_to_json
    from tests.support import Shelf, Tab, finished_match, play_randomly

    odd = Rules(pairs="safe", safe_squares="none", leave_on_one=True, three_tries=True, goal=2)
    kept = (
        rule_sets.RuleSet("नानी के नियम", odd),
        rule_sets.RuleSet("Tom & Jo's 100% (v2)", Rules(finish="bounce", start_tokens=1), True),
        rule_sets.RuleSet("قواعد <b>البيت</b> 🎲", Rules(teams=True, three_sixes=False, goal=1)),
    )
    family = (Player("person", "সুমি"), Player("person", "زينب"), Player("nobody"), Player("master"))
    duel = (Player("person", "Zoë + 1"), Player("nobody"), Player("hard"), Player("nobody"))
    tables = {"duel_table": duel, "full_table": family}
    games = [
        finished_match(1, duel_table=duel),
        finished_match(2, rules="teams", level="easy"),
        finished_match(3, rules="custom", custom=kept[0], full_table=family),
        finished_match(4, rules="custom", custom=kept[1], level="master"),
        finished_match(5, rules="popular"),
    ]
    games[3].assisted = True
    swapped = games[0].with_swapped_dice()
    tab = Tab(shelf := Shelf())
    own_die = tab.settings()._replace(rules="quick", own_die=True, **tables).new_match()
    games += [swapped, own_die]
    for match in games:
        play_randomly(match.game)
        tab.save_match(match)
    tab.rate_game(games[0].id, 71.25)
    before_import = backup.take_backup(tab).to_text()
    settings = tab.change_settings(
        **dict.fromkeys(("auto_roll", "danger", "tour_offered"), True),
        **{"speed": "fast", "sound": False, "theme": "dark", "language": "ur", "level": "hard"},
        **{"rules": "custom", "custom": kept[2], "rule_sets": kept, **tables},
    )
    pending = settings.new_match(2**53 - 1)
    play_randomly(pending.game, 90).roll()
    tab.save_match(pending)
    shelf["ludo.before-import"] = before_import

    def rules(rule_set):
        return {"name": rule_set.name, "rules": rules_to_json(rule_set.rules)} | {
            "two_seats": rule_set.two_seats
        }

    stored = {"storage": shelf, "game": facts(pending), "history": list(map(facts, games))}
    unnamed = rule_sets.RuleSet("", PRESETS["popular"].rules)
    links = [
        {"link": as_the_browser_encodes(rule_sets.to_link_fields(each)), "house": rules(each)}
        for each in (*kept, unnamed)
    ]
    links += [
        {"link": as_the_browser_encodes(link.to_link_fields(each)), "game": facts(each)}
        for each in games
    ]
    (folder / "stored-1.json").write_text(json.dumps(stored) + "\n")
    (folder / "export-1.json").write_text(backup.take_backup(tab).to_text())
    (folder / "links-1.jsonl").write_text("".join(json.dumps(each) + "\n" for each in links))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Wrote fixtures/8632bd8/: everything that this release stores or shares.

It ran once, as `python released_8632bd8.py FOLDER` with a checkout of 8632bd8 on the path, whose
names it uses. The fixtures are a promise to that release's players, so it never runs again.
"""

import json
import sys
from pathlib import Path
from random import Random

from released_facts import game_facts, match_facts, save_facts

from ludo import Game, Rules, computer
from ludo.ai.thinking import finish
from ludo.app import backup, links, vault
from ludo.app.match import LADDER, Player
from ludo.app.progress import counting, daily, ladder
from ludo.app.rule_sets import RuleSet
from ludo.app.settings import Settings
from ludo.engine.rules import PRESETS, changed_options
from ludo.online.network.invitation import read_invitation
from ludo.online.proof import write_proof
from tests.app.online.party import Party, lobby, seat_count, until_choice
from tests.online.real_crypto import RealSignatures
from tests.support import Shelf, Tab

KEPT = (
    RuleSet("नानी के नियम", Rules(pairs="block", blocks_stop_owner=True, sixes_take_back=True)),
    RuleSet("Tom & Jo's 100% (v2)", Rules(board="german", must_capture=True), True),
    RuleSet("قواعد <b>البيت</b> 🎲", Rules(board="parchis", barriers="safe", goal=2)),
    RuleSet("Øresund", Rules(board="danish", finish="enough", play_on=True)),
    RuleSet("Naija", Rules(board="nigerian", pairs="block", start_tokens=1)),
)
SIX = tuple(map(Player, ("person", "person", "easy", "dash", "computer", "master")))
SIX = (Player("person", "সুমি"), Player("person", "Zoë + 1"), *SIX[2:])


def played(game, decisions=100_000, strong=None):
    """An unfinished game ends on a roll that awaits its move."""
    rng, easy, hard = Random(game.seed), computer("easy", 1), computer("hard")
    while not game.over:
        if game.position.owed:
            decision = game.roll()
        elif game.streams is None:
            decision = game.enter_roll(*rng.choices(range(1, 7), k=game.engine.dice.number))
        elif hasattr(game._source, "made"):
            decision = game.enter_draw(rng.randrange(game.engine.dice.draws))
        else:
            decision = game.roll()
        if len(game.turns) == decisions:
            break
        game.play((hard if game.position.turn == strong else easy)(decision))
    return game


def records():
    sources = {"seed": {}, "hand": {"_streams": None}, "agreed": {"_draws": ()}}
    for row, (name, preset) in enumerate(PRESETS.items()):
        for column, (source, how) in enumerate(sources.items()):
            if (name, source) != ("duel", "hand"):
                seats = preset.seat_counts[(row + 2 * column) % len(preset.seat_counts)]
                for decisions in (100_000, 40 + row):
                    game = played(Game(name, seats, 2**53 - 1 - row, **how), decisions)
                    title = f"{name}-{seats}-{source}-{'over' if game.over else 'pending'}"
                    yield {"name": title, "record": game.to_record(), "game": game_facts(game)}


def matches():
    found = [Settings(rules=name, level="hard").new_match() for name in PRESETS]
    found += [Settings(rules="custom", custom=each).new_match(7) for each in KEPT]
    found += [
        Settings(rules="teams", full_table=SIX).new_match(),
        Settings(rules="quick", full_table=SIX, first_roller="random").seating(5).new_match(),
        Settings(rules="nigerian", own_die=True).seating(2).new_match(),
        found[0].with_swapped_dice(),
        daily.daily_match("2026-12-25", Settings()),
        *(ladder.duel_against(rival, Settings(), LADDER) for rival in ("pip", "dash", "pip")),
    ]
    found[1].assisted = True
    for match in found:
        played(match.game, strong=match.lone_person if match.event else None)
    return found


def stored(games):
    tab = Tab(shelf := Shelf())
    for match in games:
        tab.save_match(match)
    tab.rate_game(games[0].id, 71.25)
    deeds = finish(counting.read_deeds(tab.history().entries))
    tab.edit_progress(lambda old: counting.counted(old, deeds, tab.records()))
    tab.edit_progress(lambda old: old.after_try("2026-12-25", miss=1))
    tab.edit_progress(lambda old: old.after_try("2026-12-25", end="solved"))
    before_import = backup.take_backup(tab).to_text()
    settings = tab.change_settings(
        **dict.fromkeys(("auto_roll", "danger", "tour_offered", "tabletop", "own_die"), True),
        **{"speed": "fast", "sound": False, "volume": 3, "theme": "dark", "skin": "night"},
        **{"die": "gold", "chatter": False, "language": "ur", "level": "hard"},
        **{"rules": "custom", "custom": KEPT[4], "rule_sets": KEPT, "first_roller": "loser"},
        duel_table=(Player("person", "زينب"), Player("nobody"), Player("bruno"), Player("nobody")),
        full_table=SIX,
    )
    pending = settings.new_match(last_loser=4)
    pending.handed_over = (1,)
    played(pending.game, 90)
    while pending.game.position.owed:
        played(pending.game, len(pending.game.turns) + 1)
    tab.save_match(pending)
    shelf["ludo.before-import"] = before_import
    facts = {"game": save_facts(pending), "history": list(map(save_facts, games))}
    return {"storage": shelf, **facts}, backup.take_backup(tab).to_text()


def shared(games):
    for each in KEPT:
        rules = {"board": each.rules.board, **changed_options(each.rules)}
        yield {"link": links.rules_link(each), "house": each._asdict() | {"rules": rules}}
    for match in games:
        yield {"link": links.game_link(match), "game": match_facts(match)}


def rooms():
    """Both devices of a room at three moments, with real signatures."""
    vault.time = lambda: Party().now
    for seed, (rules, seats) in enumerate([("duel", 2), ("nigerian", 3), ("parchis", 5)]):
        party = Party()
        party.crypto = RealSignatures(seed)
        host = lobby(party, rules=rules)
        host.fill(next(each for each in host.labels if each.startswith("Name for")), "Asha")
        guest = party.open(host.link)
        guest.fill("Your name", "Zoë")
        guest.press("join")
        party.wait(1)
        if rules != "duel":
            seat_count(host, seats)
        party.wait(9)
        yield moment(party, f"{rules}-lobby")
        host.press("start")
        party.wait(1)
        party.play(30)
        until_choice(party)
        party.wait(9)
        yield moment(party, f"{rules}-playing")
        if rules != "parchis":
            party.play()
            party.wait(9)
            yield moment(party, f"{rules}-finished")


def moment(party, name):
    host = party.friends[0]
    invitation = read_invitation(host.link)
    kept = {
        "name": name,
        "invitation": {"link": host.link, "topic": invitation.topic, "key": invitation.key.hex()},
        "now": party.now,
        "storage": [dict(friend.shelf) for friend in party.friends],
    }
    if name.endswith("lobby"):
        return kept
    seats = [friend.match.people_here for friend in party.friends]
    proof = write_proof(host.room.log, 0)
    return kept | {"seats": seats, "game": match_facts(host.match), "proof": proof}


def main(folder):
    def write(name, rows):
        text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
        (folder / name).write_text(text)

    games = matches()
    storage, export = stored(games)
    write("stored.json", [storage])
    (folder / "export.json").write_text(export)
    write("links.jsonl", shared(games))
    write("records.jsonl", records())
    write("rooms.jsonl", rooms())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

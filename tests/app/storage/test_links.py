import json
import re
import textwrap
from binascii import crc32
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo.app.games.names import player_name
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.links import LinkError, game_link, open_link, rules_link
from ludo.engine.engines import engine_for
from ludo.engine.presets import preset_for
from ludo.engine.rules import Rules
from ludo.formats import link as link_format
from ludo.formats.address import split_address
from ludo.formats.link import LONGEST_FRAGMENT, LONGEST_JSON, read_link, write_link
from ludo.formats.record import read_record
from tests.support import any_rules, finished_match, play_randomly, seeds

FIXTURES = Path(__file__).parents[2] / "fixtures"
KEPT = [
    json.loads(line)
    for version in (1, 2, 3)
    for line in (FIXTURES / f"links-{version}.jsonl").read_text().splitlines()
]
PAGE = "https://example.org/ludo/"
GAME = game_link(finished_match())
GAME_DATA = read_link(GAME).data
GAME_1 = KEPT[5]["link"]
CUT, DAMAGED, NEWER, LONG = "end of the link is missing", "damaged", "newer version", "too long"


def essence(opened):
    """As the fixtures state it."""
    if isinstance(opened, RuleSet):
        return opened
    players = [[seat, player.kind, player.name] for seat, player in opened.players.items()]
    return opened.game.record, players, opened.title


def stated(kept):
    if house := kept.get("house"):
        return RuleSet(house["name"], Rules(**house["rules"]), house["two_seats"])
    return read_record(kept["game"]["record"]), kept["game"]["players"], kept["game"]["title"]


def in_a_browser(address):
    """Browsers drop line breaks, and encode spaces, quotes and what is not ASCII."""
    return quote(re.sub("[\t\r\n]", "", address.strip()), safe="%#&=?+;:/!$'()*,@[]\\^{|}~")


def wrapped(joint, width=37):
    return lambda link: joint.join(textwrap.wrap(link, width, break_on_hyphens=False))


def ending(text):
    return lambda link: link + text


TRIPS = {
    "as it was": lambda link: link,
    "encoded": lambda link: quote(link, safe=""),
    "encoded twice": lambda link: quote(quote(link, safe=""), safe=""),
    "only % encoded": lambda link: link.replace("%", "%25"),
    "only = encoded": lambda link: link.replace("=", "%3D"),
    "only & encoded": lambda link: link.replace("&", "%26"),
    "all after the key encoded": lambda link: re.sub("(?<==).*", lambda m: quote(m[0]), link),
    "dots encoded": lambda link: link.replace(".", "%2E"),
    "escapes in lower case": lambda link: re.sub("%..", lambda escape: escape[0].lower(), link),
    "spaces as %20": lambda link: link.replace("+", "%20"),
    "letters decoded": lambda link: re.sub("(%[89A-F].)+", lambda run: unquote(run[0]), link),
    "&amp;": lambda link: link.replace("&", "&amp;"),
    "&amp; twice": lambda link: link.replace("&", "&amp;amp;"),
    "&amp; encoded": lambda link: quote(link.replace("&", "&amp;"), safe=""),
    "wrapped": wrapped("\r\n"),
    "wrapped and indented": wrapped("%0A  ", 7),
    "wrapped in a reply": wrapped("%0D%0A> "),
    "wrapped with spaces": wrapped(" "),
    "zero-width spaces": wrapped("\u200b", 10),
    "tracked before": lambda link: f"utm_source=x&{link}",
    "label and target": lambda link: f"{link}]({PAGE}#{link})",
    **{f"ending in {text}": ending(text) for text in [*")]},;:!?'\">”»/#& ", ").", '">.', "!!!"]},
    **{
        f"tracked by {text}": ending(text) for text in ["?utm_source=a&b=c", "&fbclid=Iw_2", "#x=1"]
    },
}


@pytest.mark.parametrize("trip", TRIPS)
def test_every_released_link_opens_the_same_after_a_trip(trip):
    for kept in KEPT:
        page, fragment = split_address(in_a_browser(f"{PAGE}?ref=1#{TRIPS[trip](kept['link'])}"))
        assert (page, essence(open_link(fragment))) == (f"{PAGE}?ref=1", stated(kept))


@pytest.mark.parametrize("times", [1, 2])
def test_a_link_is_found_behind_an_encoded_hash(times):
    for kept in KEPT:
        tail = f"#{kept['link']}"
        for _ in range(times):
            tail = quote(tail, safe="")
        assert essence(open_link(split_address(f"{PAGE}?a=1{tail}")[1])) == stated(kept)


@pytest.mark.parametrize("change", [ending("."), ending("।"), ending(" see you at 5")])
def test_only_the_last_name_of_an_old_link_can_be_confused_with_what_follows(change):
    for kept in KEPT:
        opened, expected = essence(open_link(in_a_browser(change(kept["link"])))), stated(kept)
        if kept["link"].startswith("house=1"):
            assert opened[1:] == expected[1:]
        else:
            assert opened == expected


@pytest.mark.parametrize("name", ["Smith Jr.", ":)", "a+b=c&game=1.", '"Ours"', "<b>", "5%", "#1?"])
def test_an_old_link_keeps_the_punctuation_that_is_its_names_own(name):
    encoded = quote(name, safe="").replace("%20", "+")
    assert open_link(f"house=1.100011110003001.4&name={encoded}").name == name


def test_the_first_fixture_of_a_game_link_still_opens():
    kept = json.loads((FIXTURES / "game-link-1.json").read_text())
    match = open_link("&".join(f"{key}={value}" for key, value in kept["fields"].items()))
    assert match.game.record == read_record(kept["record"])


@given(any_rules, st.text(max_size=24), st.booleans())
def test_any_rule_set_comes_back_whole_from_letters_and_digits(rules, name, two_seats):
    link = rules_link(rule_set := RuleSet(name, rules, two_seats))
    assert re.fullmatch(r"house=3\.[a-z2-7]+", link)
    assert open_link(link) == rule_set


@settings(max_examples=25)
@given(any_rules, seeds, st.booleans(), st.text(max_size=24))
def test_any_game_comes_back_whole(rules, seed, own_die, name):
    players = {0: Player(PERSON, name), 1: Player("easy"), 2: Player(PERSON), 3: Player("hard")}
    players = {seat: players[seat] for seat in range(engine_for(rules).players)}
    match = Match.begin(preset_for(rules), players, title=name, seed=seed, own_die=own_die)
    if play_randomly(match.game, 5000, seed).over:
        assert essence(open_link(game_link(match))) == essence(match)


def test_in_a_shared_game_nobody_is_you_and_nothing_counts():
    shared = open_link(GAME)
    assert (player_name(shared, 0), shared.counts_for_records) == ("Cyan", False)


@pytest.mark.parametrize("fragment", ["top", "utm_source=x", "/route?gamer=1", "%", "é"])
def test_other_fragments_are_left_alone(fragment):
    assert open_link(fragment) is None


@pytest.mark.parametrize("link", [GAME, GAME_1, "house=1.100011110003001.4", KEPT[11]["link"]])
def test_every_cut_is_called_a_cut(link):
    for at in range(link.index("=") + 1, len(link)):
        with pytest.raises(LinkError, match=CUT):
            open_link(link[:at])


@pytest.mark.parametrize("link", [GAME, GAME_1])
def test_no_changed_or_dropped_letter_opens_as_another_game(link):
    whole = essence(open_link(link))
    for at in range(len("game="), len(link)):
        for other in ("", "b" if link[at] == "a" else "a"):
            with suppress(LinkError):  # The last letter has bits to spare.
                assert essence(open_link(link[:at] + other + link[at + 1 :])) == whole


def game_1_with(index, text):
    """A changed link whose checksum is right."""
    parts = GAME_1.removeprefix("game=").split(".")[:-1]
    parts[index] = text
    body = ".".join(parts)
    return f"game={body}.{crc32(body.encode()):08x}"


def game_with(**changes):
    return write_link("game", GAME_DATA | {"record": GAME_DATA["record"] | changes})


@pytest.mark.parametrize(
    ("link", "cause", "detail"),
    [
        ("game=4.anything", NEWER, "version '4'"),
        (write_link("house", {"rules": "2-ludo-flying"}), NEWER, "flying"),
        ("house=1.900011110003001.4", DAMAGED, "no value"),
        ("house=1.100011110003001.4&name=%E0%A4", CUT, "middle of a letter"),
        ("name0=Asha&ga", CUT, "before its game"),
        ("house=ours", DAMAGED, "no version"),
        (write_link("house", []), DAMAGED, "rules is missing"),
        (write_link("house", {"rules": "2-ludo", "name": "x" * 25}), DAMAGED, "longer"),
        (write_link("game", GAME_DATA | {"players": []}), DAMAGED, "do not match"),
        (game_with(seed=12345), DAMAGED, "does not follow from the seed"),
        (game_with(steps=""), DAMAGED, "not finished"),
        (game_1_with(2, "p---"), DAMAGED, "seats"),
        (game_1_with(5, "0000"), DAMAGED, "repeat"),
        (GAME_1[:-8] + "0" * 8, DAMAGED, "checksum"),
        (game_1_with(6, "a" * 6000), LONG, "6000"),
        ("game=2." + "a" * LONGEST_FRAGMENT, LONG, str(LONGEST_FRAGMENT)),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_link_gets_its_cause_and_the_console_the_detail(link, cause, detail):
    with pytest.raises(LinkError, match=cause) as refusal:
        open_link(link)
    assert detail in str(refusal.value.__cause__)
    assert detail not in str(refusal.value)


def test_too_long_a_game_is_refused_both_ways(monkeypatch):
    with pytest.raises(LinkError, match=LONG):
        game_link(replace(finished_match(), title="x" * LONGEST_JSON))
    monkeypatch.setattr(link_format, "LONGEST_JSON", 100)
    with pytest.raises(LinkError, match=LONG):
        open_link(GAME)


@settings(max_examples=300)
@given(st.sampled_from(KEPT), st.integers(0, 120), st.text("%&=#+.25aE3 é\ud800", max_size=8))
def test_anything_put_into_a_link_opens_or_is_refused(kept, at, text):
    with suppress(LinkError):
        opened = open_link(kept["link"][:at] + text + kept["link"][at:])
        assert opened is None or isinstance(opened, RuleSet) or opened.game.over

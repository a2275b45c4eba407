"""Stickers, throws, messages, voice, nudges, and calling a player who is elsewhere."""

import re

import pytest

from ludo.app.core.effects import After, Play, PlayClip, Say, Vibrate
from ludo.app.friends.online.banter import saying
from ludo.app.friends.online.banter.state import STICKERS, THINGS, Alert, AskToNotify
from ludo.app.setup.keeping import set_hidden
from ludo.online.network.banter import LARGEST_CLIP, Remark
from tests.app.friends.party import Friend
from web.friends.online.banter.art import picture
from web.table import hud


@pytest.fixture(autouse=True)
def remarks_stay(monkeypatch):
    """Their timers would run out at once, so they wait in `held`."""
    tick = Friend.tick

    def hold(friend):
        held = [e for e in friend.due if isinstance(e, After) and e.owner in ("banter", "reply")]
        friend.due = [each for each in friend.due if each not in held]
        friend.held = [*getattr(friend, "held", []), *held]
        if any(getattr(each, "owner", None) != "toast" for each in friend.due):
            tick(friend)

    monkeypatch.setattr(Friend, "tick", hold)


def run_out(friend):
    for timer in friend.held:
        friend.send(timer.then)


def over_card(friend, owner):
    """The markup that lies over the owner's card on this friend's screen."""
    (seat,) = owner.match.people_here
    cards = re.split('<div class="banter ', hud.regions(friend.view)["offer"])
    return next(each for each in cards if f'id="banter-{seat}"' in each).split('id="tray"')[0]


def done(friend, kind):
    return [each for each in friend.done if isinstance(each, kind)]


def heard(friend):
    return re.sub(
        "[\u2068\u2069]", "", " ".join(s for say in done(friend, Say) for s in say.sentences)
    )


def by_turn(friends):
    return sorted(friends, key=lambda friend: not friend.circle.game.is_asked)


def test_every_sticker_and_thing_has_a_picture_of_its_own():
    names = [*STICKERS, *THINGS, *(f"{thing}-landed" for thing in THINGS)]
    assert len({re.sub(r"is-[\w-]+", "", picture(name)) for name in names}) == len(names)


def test_a_sticker_lies_on_its_senders_portrait_for_a_while(party):
    ann, bob = party.seat(2)
    ann.press("Say something", "Ha ha!")
    party.settle()
    assert all("is-laugh" in over_card(friend, ann) for friend in (ann, bob))
    assert "Ann: Ha ha!" in heard(bob) and "Close" not in ann.labels
    run_out(bob)
    assert "is-laugh" not in over_card(bob, ann)


def test_the_game_goes_on_with_the_tray_open(party):
    friends = party.seat(2)
    for friend in friends:
        friend.press("Say something")
    party.play(6)
    assert all(f.match.game.turns and not f.dialogs and "Wow!" in f.labels for f in friends)


def test_a_thing_lands_on_the_portrait_that_was_chosen(party):
    ann, bob, cat = party.seat(3)
    ann.press("Say something", "Throw or mute", "Cat", "Egg")
    party.settle()
    assert "is-egg-landed" in over_card(bob, cat) and "is-egg" not in over_card(bob, bob)
    assert "Ann throws at Cat: Egg" in heard(bob)


def test_a_message_stays_text_and_nothing_is_stored(party):
    ann, bob = party.seat(2)
    before = [dict(friend.shelf) for friend in (ann, bob)]
    ann.press("Say something")
    ann.fill("Message", " <b>{hi}</b>\u202e  there ")
    ann.press("Send")
    ann.send(saying.send_voice("audio/webm;codecs=opus", b"a clip"))
    party.settle()
    assert "Ann: <b>{hi}</b> there" in heard(bob)
    assert [clip.data for clip in done(bob, PlayClip)] == [b"a clip"] and not done(ann, PlayClip)
    assert [dict(friend.shelf) for friend in (ann, bob)] == before
    party.wait(2)
    ann.press("Say something")
    ann.fill("Message", "<img src=x>")
    ann.press("Send")
    party.settle()
    assert "&lt;img src=x>" in over_card(bob, ann)


def test_a_message_that_cannot_go_is_kept(party):
    ann, _ = party.seat(2)
    ann.disconnect()
    ann.press("Say something")
    ann.fill("Message", "Hello")
    ann.press("Send")
    assert ann.control("Message")["value"] == "Hello" and "Not sent" in heard(ann)


@pytest.mark.parametrize(
    ("kind", "clip"),
    [("audio/webm", b""), ("audio/webm", bytes(LARGEST_CLIP + 1)), ("x/y", b"1")],
    ids=["empty", "large", "unknown"],
)
def test_a_bad_recording_is_explained(party, kind, clip):
    ann, bob = party.seat(2)
    ann.send(saying.send_voice(kind, clip))
    party.settle()
    assert "could not be recorded" in heard(ann) and not done(bob, PlayClip)


def test_muting_is_for_one_person_and_outlasts_a_reload(party):
    ann, bob, cat = party.seat(3)
    ann.press("Say something", "Throw or mute", "Bob", "Mute Bob")
    ann = party.reload(ann)
    party.wait(3)
    for friend in (bob, cat):
        friend.send(saying.send_sticker("cool"))
        friend.send(saying.send_voice("audio/mp4", friend.circle.me.name.encode()))
    party.settle()
    assert [clip.data for clip in done(ann, PlayClip)] == [b"Cat"]
    assert "is-cool" in over_card(ann, cat) and "is-cool" not in over_card(ann, bob)
    ann.press("Menu", "Mute Bob")
    assert ann.model.settings.muted == ()


def test_a_watcher_sees_and_cannot_speak(party):
    ann, _ = party.seat(2)
    late = party.join(ann.link, "Late")
    party.wait(2)
    assert "Say something" not in late.labels
    late.send(saying.send_sticker("angry"))
    ann.send(saying.send_sticker("hello"))
    party.settle()
    assert "is-hello" in over_card(late, ann) and "Grr" not in heard(ann)


def test_a_portal_neither_sends_nor_shows_words(party):
    ann, bob = party.seat(2)
    ann.model.surroundings = ann.model.surroundings._replace(on_portal=True)
    ann.send(saying.equip_banter("can_record", True))
    ann.press("Say something")
    tray = hud.regions(ann.view)["offer"]
    assert "Wow!" in ann.labels and "<input" not in tray and "hold-to-talk" not in tray
    for friend in (ann, bob):
        friend.send(saying.type_message(f"from {friend.circle.me.name}"))
        friend.send(saying.send_typed())
        friend.send(saying.send_voice("audio/webm", friend.circle.me.name.encode()))
    party.settle()
    assert "from " not in heard(ann) and "from Ann" not in heard(bob)
    assert not done(ann, PlayClip) and not done(bob, PlayClip)


@pytest.mark.parametrize(
    "remark",
    [Remark("sticker", "newer"), Remark("throw", "newer", seat=0), Remark("throw", "egg", seat=9)],
)
def test_what_makes_no_sense_is_ignored(party, remark):
    ann, bob = party.seat(2)
    before = heard(bob), bob.view.table.additions
    assert ann.circle.say(remark)
    ann.sitting.step()
    party.settle()
    assert (heard(bob), bob.view.table.additions) == before


def test_a_capture_offers_each_side_one_reply(party):
    friends = party.seat(2)
    turns = friends[0].match.game.turns
    while not any(turn.move.captures for turn in turns):
        assert not any("reply-" in hud.regions(friend.view)["offer"] for friend in friends)
        party.play(1)
        turns = friends[0].match.game.turns
    mover = next(turn for turn in turns if turn.move.captures).before.turn
    captor, victim = sorted(friends, key=lambda friend: mover not in friend.match.people_here)
    victim.press("reply-tomato")
    party.settle()
    assert "is-tomato-landed" in over_card(captor, captor)
    assert "reply-" not in over_card(victim, captor) and "reply-cheeky" in over_card(captor, victim)
    run_out(captor)
    assert "reply-" not in over_card(captor, victim)


def test_a_slow_player_can_be_nudged_now_and_then(party):
    slow, waiting = by_turn(party.seat(2))
    label = f"Nudge {slow.circle.me.name}"
    assert label not in waiting.labels
    party.wait(6)
    assert not any(each.startswith("Nudge") for each in slow.labels if each)
    waiting.press(label)
    party.settle()
    assert Play("call") in done(slow, Play) and done(slow, Vibrate) and not done(slow, Alert)
    assert label not in waiting.labels and "is-bell" in over_card(slow, slow)


@pytest.mark.parametrize("granted", [None, False, True])
def test_my_turn_calls_me_once_in_a_hidden_tab(party, granted):
    first, second = by_turn(party.seat(2))
    second.send(saying.equip_banter("can_notify", True))
    if granted is not None:
        second.press("Menu", "Notify me on my turn", "Done")
        second.send(done(second, AskToNotify)[0].then(granted))
    second.send(set_hidden(True))
    while not second.circle.game.is_asked:
        assert not done(second, Alert)
        party.play(1)
    party.wait(3)
    (alert,) = done(second, Alert)
    assert (alert.title, alert.note) == ("Your turn", "Our table" if granted else "")
    assert done(second, Play).count(Play("call")) == 1 and not done(first, Alert)
    second.send(set_hidden(False))
    assert done(second, Alert)[-1].title == ""


def test_leaving_the_tab_on_my_turn_changes_only_its_title(party):
    first, _ = by_turn(party.seat(2))
    first.send(set_hidden(True))
    assert [each.title for each in done(first, Alert)] == ["Your turn"]
    assert Play("call") not in done(first, Play)

import re
from xml.etree import ElementTree

from ludo.app.matches.avatars import AVATARS, character_of
from ludo.app.matches.player import PERSON
from web.art.avatars import avatar_symbols
from web.art.portraits import portrait_symbols


def test_each_avatar_is_drawn_from_parts_that_exist() -> None:
    markup = portrait_symbols() + avatar_symbols()
    ids = [
        each.get("id") for each in ElementTree.fromstring(f"<g>{markup}</g>").findall(".//*[@id]")
    ]
    assert len(ids) == len(set(ids))
    assert {f"portrait-{character_of(avatar)}" for avatar in AVATARS} <= set(ids)
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', markup)) <= set(ids)


def test_the_first_screen_holds_none_of_them() -> None:
    assert not any(character_of(avatar) in portrait_symbols() for avatar in AVATARS)


def test_an_unknown_avatar_is_a_plain_person() -> None:
    assert character_of("from-a-newer-release") == PERSON

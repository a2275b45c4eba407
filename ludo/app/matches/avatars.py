"""The faces that people choose. Their ids are stored and sent, so none may change."""

from typing import Final

from ludo.app.matches.cast import CAST
from ludo.app.matches.player import PERSON, Player
from ludo.app.words.text import later

PREFIX: Final = "avatar-"
AVATARS: Final = {
    "astronaut": later("Astronaut"),
    "queen": later("Queen"),
    "pirate": later("Pirate"),
    "gardener": later("Gardener"),
    "wizard": later("Wizard"),
    "chef": later("Chef"),
    "ninja": later("Ninja"),
    "dj": later("DJ"),
    "prince": later("Prince"),
    "doctor": later("Doctor"),
    "viking": later("Viking"),
    "cowgirl": later("Cowgirl"),
    "granny": later("Granny"),
    "grandpa": later("Grandpa"),
    "diver": later("Diver"),
    "alien": later("Alien"),
}
FIRST_AVATAR: Final = next(iter(AVATARS))
"""Mine until I choose."""


def character_of(avatar: str) -> str:
    """The name of its portrait. A newer release may send an avatar that this one lacks."""
    return PREFIX + avatar if avatar in AVATARS else avatar if avatar in CAST else PERSON


def avatars_at(players: dict[int, Player]) -> dict[int, str]:
    """Each person's, by seat. Whoever has not chosen gets one that nobody else there has."""
    people = {seat: player.avatar for seat, player in players.items() if player.is_person}
    for seat in [seat for seat, avatar in people.items() if not avatar]:
        liked = list(AVATARS)[seat + 1 :] if len(people) > 1 else [FIRST_AVATAR]
        people[seat] = next(each for each in liked if each not in people.values())
    return people

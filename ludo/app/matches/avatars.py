"""The faces that people choose. Their ids are stored and sent, so none may change."""

from typing import Final

from ludo.app.matches.match import PERSON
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


def character_of(avatar: str) -> str:
    """The name of its portrait. A newer release may send an avatar that this one lacks."""
    return PREFIX + avatar if avatar in AVATARS else PERSON

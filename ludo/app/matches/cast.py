"""Who the computer players are. `ludo.ai.levels` plays for each of them, by the same id."""

from typing import Final, NamedTuple

from ludo.app.words.text import later, tr


class Rival(NamedTuple):
    level: str
    """What stands for it in records and messages to a host: the level nearest in strength."""
    rating: int
    """As `ludo bench rivals` measured it: Elo in Duel, with Normal at 1000."""
    style: str
    litter: tuple[str, ...]
    """Its own name, then those for more of its kind at one table."""


CAST: Final = {
    "pip": Rival(
        "easy",
        755,
        later("Still learning, and full of surprises."),
        (later("Pip"), later("Poppy"), later("Pablo"), later("Pari"), later("Piper")),
    ),
    "dash": Rival(
        "easy",
        777,
        later("Races one token and never looks back."),
        (later("Dash"), later("Daisy"), later("Dino"), later("Dara"), later("Dev")),
    ),
    "shelly": Rival(
        "normal",
        886,
        later("Hides on safe squares and takes no risks."),
        (later("Shelly"), later("Shay"), later("Shona"), later("Shami"), later("Sheba")),
    ),
    "bruno": Rival(
        "normal",
        955,
        later("Keeps tokens in pairs and builds blocks."),
        (later("Bruno"), later("Bella"), later("Benny"), later("Bina"), later("Boris")),
    ),
    "tom": Rival(
        "normal",
        1000,
        later("Plays by the book, calm and steady."),
        (later("Tom"), later("Tia"), later("Toby"), later("Tara"), later("Theo")),
    ),
    "rusty": Rival(
        "hard",
        1052,
        later("Lies in wait and loves a chase."),
        (later("Rusty"), later("Ruby"), later("Rio"), later("Rani"), later("Remy")),
    ),
    "vera": Rival(
        "hard",
        1100,
        later("Weighs every risk before pouncing."),
        (later("Vera"), later("Vik"), later("Viola"), later("Vito"), later("Vani")),
    ),
    "sage": Rival(
        "master",
        1256,
        later("Has learnt from countless games."),
        (later("Sage"), later("Sofia"), later("Sami"), later("Selma"), later("Silas")),
    ),
}
"""From the weakest to the strongest."""

LEVEL_RIVALS: Final = {"easy": "pip", "normal": "tom", "hard": "vera", "master": "sage"}
"""The rival that plays exactly as each level does."""

LOOKS: Final = {
    "pip": ("pip", "penguin", "pip-white", "pip-brown"),
    "tom": ("tom", "tom-ginger", "tom-dark"),
    "vera": ("vera", "lion", "vera-white", "vera-gold"),
    "sage": ("sage", "eagle", "dragon", "sage-brown", "sage-snowy"),
}
"""The portraits that go with a level's names: enough animals for four seats, then other coats."""


def troupe(level: str) -> list[str]:
    """The characters of a level, its own rival first and then the strongest."""
    own = LEVEL_RIVALS[level]
    return [own, *(each for each in reversed(CAST) if CAST[each].level == level and each != own)]


def rival_name(rival: str, nth: int = 0) -> str:
    """For the `nth` of its kind at a table, counted from 0. No two are alike."""
    litter = CAST[rival].litter
    rounds, place = divmod(nth, len(litter))
    return tr(litter[place]) + (f" {rounds + 1}" if rounds else "")


def rival_style(rival: str) -> str:
    return tr(CAST[rival].style)

"""What the rivals say. It is kept apart from the cast, as no line is needed to start a game."""

from typing import Final, Literal

from ludo.app.words.text import later, tr

Moment = Literal["hello", "captures", "captured", "wins", "loses"]

LINES: Final[dict[str, dict[Moment, list[str]]]] = {
    "pip": {
        "hello": [later("Peep! Can I play too?")],
        "captures": [later("Oh! Did I do that?"), later("Peep peep, sorry!")],
        "captured": [later("Back to the nest!"), later("Oh, my feathers!")],
        "wins": [later("I did it! Peep!")],
        "loses": [later("That was fun! Again?")],
    },
    "dash": {
        "hello": [later("Ready, steady, go!")],
        "captures": [later("Coming through!"), later("Oops, no brakes!")],
        "captured": [later("More running for me!"), later("Wow, that was quick!")],
        "wins": [later("What a race!")],
        "loses": [later("Phew! Good race!")],
    },
    "shelly": {
        "hello": [later("No need to hurry.")],
        "captures": [later("Oh dear, pardon me.")],
        "captured": [later("Back into my shell."), later("I should have hidden!")],
        "wins": [later("Slow and steady!")],
        "loses": [later("That was a lovely stroll.")],
    },
    "tom": {
        "hello": [later("Miaow. Shall we?")],
        "captures": [later("Just a little paw tap."), later("Pounce!")],
        "captured": [later("Eight lives left."), later("My whiskers!")],
        "wins": [later("Purr! Good game.")],
        "loses": [later("Well played. Nap time!")],
    },
    "bruno": {
        "hello": [later("Let's stick together.")],
        "captures": [later("Bear hug!"), later("Oops, big paws.")],
        "captured": [later("A gap in my wall!"), later("Back to my cave.")],
        "wins": [later("Honey for everyone!")],
        "loses": [later("That deserves a hug!")],
    },
    "rusty": {
        "hello": [later("Fancy a game of tag?")],
        "captures": [later("Tag!"), later("Surprise!")],
        "captured": [later("Outfoxed!"), later("Ooh, my tail!")],
        "wins": [later("What a fine chase!")],
        "loses": [later("Too clever for me!")],
    },
    "vera": {
        "hello": [later("I love a good match.")],
        "captures": [later("Soft paws, long leap."), later("Worth the wait.")],
        "captured": [later("A bold move. I like it."), later("Grr! Nicely done.")],
        "wins": [later("A roaring good game!")],
        "loses": [later("You earned your stripes!")],
    },
    "sage": {
        "hello": [later("Every game is a lesson.")],
        "captures": [later("Patience pays."), later("On silent wings.")],
        "captured": [later("Hoo! Well spotted."), later("Such are the dice.")],
        "wins": [later("Thank you for the game.")],
        "loses": [later("Today I learnt from you.")],
    },
}


def line(rival: str, moment: Moment, pick: int) -> str:
    """Any whole number picks a line, and the same number picks the same one."""
    lines = LINES[rival][moment]
    return tr(lines[pick % len(lines)])

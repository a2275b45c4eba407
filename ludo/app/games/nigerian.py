"""Two dice on the page."""

from ludo.app.games.look import (
    OF_TWO_DICE,
    Advice,
    LeapText,
    Line,
    Look,
    Offer,
    OptionText,
    explained,
)
from ludo.app.games.ludo import about_pairs
from ludo.app.words.text import later, tr
from ludo.engine.games.nigerian import CAPTOR_HOME
from ludo.engine.rules import Rules


class NigerianLook(Look):
    name = later("Two dice")
    offers = {"nigerian": Offer(name, later("As in Nigeria: a captor goes straight home."), 2)}
    emblem = "emblem-dice", 12
    options = {
        "captor_home": OptionText(
            later("The captor goes home"),
            {
                False: later("A token that captures stays where it lands."),
                True: later("A token that captures goes straight home."),
            },
        ),
    }
    own_words = OF_TWO_DICE
    meanings = {
        ("pairs", "captured"): later("Landing on a pair captures one of its tokens."),
        ("three_sixes", False): later("You may roll any number of double 6s in a row."),
        ("three_sixes", True): later("A third double 6 in a row ends the turn."),
        ("unusable_six_roll", False): later("A double 6 that no token can use passes the turn."),
        ("unusable_six_roll", True): later(
            "A double 6 that no token can use still earns another roll."
        ),
    }
    leaps = {
        "captor": LeapText(later("goes home as a captor"), later("The captor goes straight home."))
    }
    reasons = {"capture_home": later("It captures, and the captor goes straight home.")}

    def how_to_play(self, rules: Rules) -> list[Line]:
        return [
            *explained("goal", "start_tokens", "leave_on_one"),
            tr(
                "Each die moves one token clockwise, or one token takes the total and touches "
                "nothing on its way."
            ),
            tr("Both dice must be used when they can be."),
            tr("Land on a rival's token to capture it: it goes back to its yard."),
            *explained("captor_home", "safe_squares"),
            *about_pairs(rules),
            *explained("finish"),
            tr("Only a double 6 earns another roll."),
            *explained("three_sixes", "unusable_six_roll"),
        ]

    def too_many_rolls(self, rules: Rules) -> str:
        return tr(self.meanings["three_sixes", True])

    def own_choices(self, rules: Rules) -> str:
        if rules.safe_squares != "none" or rules.pairs == "block":
            return super().own_choices(rules)
        return tr(
            "Families differ. Who rolls first, and playing with no safe squares or blocks, are "
            "our own choices."
        )

    def tips(self, rules: Rules) -> list[Advice]:
        found = [
            Advice(
                tr("Split the dice, or add them"),
                tr("Tap a token, then choose one die or the total."),
                cyan=(6,),
                move=(0, 6, (3, 4)),
                spends=7,
            ),
            Advice(
                tr("Mind the danger zone"),
                tr(
                    "Two dice reach up to 12 squares. Six squares ahead of a rival is the worst "
                    "place to stop."
                ),
                red=(50,),
                cyan=(5,),
                move=(0, 5, (2, 4)),
                spends=6,
            ),
        ]
        if rules.value_of(CAPTOR_HOME):
            found.append(
                Advice(
                    tr("Capture with a fresh token"),
                    tr(
                        "The captor goes straight home, so the one that has come least far gains "
                        "most."
                    ),
                    red=(49,),
                    cyan=(6, 15),
                    move=(0, 6, (4, 1)),
                    spends=4,
                )
            )
        return found


LOOK = NigerianLook()

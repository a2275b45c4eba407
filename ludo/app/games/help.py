"""What the help says about a set of rules."""

from ludo.app.games.names import colour_name
from ludo.app.games.rule_text import explain
from ludo.app.words.text import tr
from ludo.engine.rules import Rules


def how_to_play(rules: Rules, first: int) -> list[str]:
    """`first` is the seat that rolls first at this table, unless the table chooses otherwise."""
    games = {"german": _german, "danish": _danish, "parchis": _parchis, "nigerian": _two_dice}
    lines = [
        *games.get(rules.board, _ludo)(rules),
        explain(rules, "play_on"),
        tr("At this table, {colour} usually rolls first.", colour=colour_name(first)),
        tr("Under Players, a table can choose someone else to roll first."),
    ]
    return [line for line in lines if line]


def _explained(rules: Rules, *options: str) -> list[str]:
    return [explain(rules, option) for option in options]


def _if_on(rules: Rules, *options: str) -> list[str]:
    return [explain(rules, option) for option in options if getattr(rules, option)]


def _german(rules: Rules) -> list[str]:
    return [
        tr("Go once round the board, and fill the four spots of your goal row."),
        *_explained(rules, "start_tokens", "leave_on_one"),
        *_if_on(rules, "three_tries"),
        tr("A roll moves one token clockwise by that number. If any token can move, one must."),
        tr(
            "While a token waits in your yard, you must clear your start square first, and bring "
            "one out whenever you can."
        ),
        tr("You may not land on a token of your own. On the track you may pass any token."),
        tr("Land on a rival's token to capture it: it goes back to its yard."),
        tr("No square of the track is safe, not even a start square."),
        *_explained(rules, "must_capture", "goal_row_passing"),
        tr("A 6 earns another roll."),
        *_explained(rules, "three_sixes", "unusable_six_roll"),
        *_if_on(rules, "capture_roll"),
    ]


def _danish(rules: Rules) -> list[str]:
    return [
        *_explained(rules, "goal", "start_tokens", "leave_on_one"),
        *_if_on(rules, "three_tries"),
        tr("A roll moves one token clockwise by that number. If any token can move, one must."),
        tr("Land on a rival's token to capture it: it goes back to its yard."),
        tr(
            "Land on two or more rivals, or on one that a globe protects, and you go back to your "
            "own yard."
        ),
        tr("A plain globe protects everyone. A coloured globe protects only its own colour."),
        tr("A token that comes out captures every rival on its start square."),
        tr("Land on a star, and you jump to the next one. The last star leads straight home."),
        explain(rules, "finish"),
        tr("A 6 earns another roll."),
        *_explained(rules, "three_sixes", "unusable_six_roll"),
        *_if_on(rules, "capture_roll", "home_roll"),
    ]


def _parchis(rules: Rules) -> list[str]:
    return [
        *_explained(rules, "goal", "start_tokens"),
        tr("A 5 must bring a token out of the yard, if there is room on its start square."),
        tr("A roll moves one token anticlockwise by that number. If any token can move, one must."),
        tr("A square holds at most two tokens."),
        explain(rules, "barriers"),
        tr("A 6 must open the barrier."),
        tr("Land on a lone rival to capture it. Start squares and ringed squares are safe."),
        tr("A token that comes out onto a full start square captures one rival there."),
        tr("A capture earns a move of 20."),
        tr("A token home earns a move of 10."),
        explain(rules, "finish"),
        tr("A 6 earns another roll."),
        tr("With an empty yard, a 6 counts 7."),
        *_explained(rules, "three_sixes", "unusable_six_roll"),
        *(_if_on(rules, "sixes_penalty") if rules.three_sixes else []),
    ]


def _two_dice(rules: Rules) -> list[str]:
    return [
        *_explained(rules, "goal", "start_tokens", "leave_on_one"),
        tr(
            "Each die moves one token clockwise, or one token takes the total and touches nothing "
            "on its way."
        ),
        tr("Both dice must be used when they can be."),
        tr("Land on a rival's token to capture it: it goes back to its yard."),
        *_explained(rules, "captor_home", "safe_squares", "pairs"),
        *(_about_blocks(rules) if rules.pairs == "block" else []),
        explain(rules, "finish"),
        tr("Only a double 6 earns another roll."),
        *_explained(rules, "three_sixes", "unusable_six_roll"),
    ]


def _ludo(rules: Rules) -> list[str]:
    always = ["goal", "start_tokens", "leave_on_one"]
    lines = [explain(rules, option) for option in always]
    lines += [
        explain(rules, "three_tries") if rules.three_tries else "",
        tr("A roll moves one token clockwise by that number. If any token can move, one must."),
        tr("After a lap a token turns into its home column, which leads to the centre."),
        explain(rules, "capture_first") if rules.capture_first else "",
        explain(rules, "finish"),
        tr("Land on a rival's token to capture it: it goes back to its yard."),
        explain(rules, "safe_squares"),
        explain(rules, "pairs"),
        *(_about_blocks(rules) if rules.pairs == "block" else []),
        tr("A 6 earns another roll."),
    ]
    extra_rolls = ("three_sixes", "unusable_six_roll", "capture_roll", "home_roll")
    lines += [explain(rules, option) for option in extra_rolls]
    if rules.three_sixes and rules.sixes_take_back:
        lines.append(explain(rules, "sixes_take_back"))
    if rules.teams:
        lines += [
            explain(rules, "teams"),
            tr("Partners never capture or block each other. Once finished, you roll for yours."),
        ]
    return lines


def _about_blocks(rules: Rules) -> list[str]:
    holds = tr("A block holds on safe squares too, but never stops a token leaving the yard.")
    return [holds, explain(rules, "blocks_stop_owner")]


def about_the_die(rules: Rules) -> list[str]:
    lines = [explain(rules, "helping_hands")]
    if rules.helping_hands:
        lines += [
            tr(
                "After three rolls in a row stuck in the yard with no token on the track, "
                "your next roll is a 6."
            ),
            tr(
                "With a token in your home column, the number that your foremost one needs "
                "comes up one time in three, instead of one in six."
            ),
            tr("The computer gets exactly the same help, and the move log marks each helped roll."),
        ]
    return [*lines, tr("No computer level can see or change a roll before it is made.")]


def own_choices(rules: Rules) -> str:
    """Owns up to what we settled where published rules are silent."""
    chosen = {
        "german": tr(
            "Families differ. Who rolls first, the three tries and the six-arm board are our own "
            "choices."
        ),
        "danish": tr(
            "Families differ. Who rolls first, and the capture by a token that comes out, are our "
            "own choices."
        ),
        "parchis": tr(
            "Families differ. Who rolls first, which rival is captured on a start square, and the "
            "details of barriers are our own choices."
        ),
        "nigerian": tr(
            "Families differ. Who rolls first, and playing with no safe squares or blocks, are "
            "our own choices."
        ),
    }
    open_board = rules.safe_squares == "none" and rules.pairs != "block"
    still_holds = {"german": rules.three_tries, "nigerian": open_board}
    if rules.board in chosen and still_holds.get(rules.board, True):
        return chosen[rules.board]
    if rules.helping_hands:
        return tr(
            "Published rules leave some points open. Who rolls first, blocks on safe squares, "
            "an unusable 6 and the numbers of the helping hands are our own choices."
        )
    return tr("Published rules leave open who rolls first. That is our own choice.")


def levels() -> dict[str, str]:
    return {
        "easy": tr("Picks a move at random half of the time."),
        "normal": tr("Follows a checklist: come out, capture, finish, get safe, run, chase."),
        "hard": tr("Tries every move and weighs the risk of being captured next."),
        "master": tr("Taught itself by playing, and looks ahead with the true odds of the die."),
    }

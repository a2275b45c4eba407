"""The review of a finished game, around its board."""

from functools import lru_cache

from ludo.app.coach import review as actions
from ludo.app.coach import words
from ludo.app.coach.numbers import change, percent
from ludo.app.coach.replay import Replay
from ludo.app.coach.review import GameReview
from ludo.app.matches.match import SharedMatch
from ludo.app.storage.settings import Settings
from ludo.app.table.narration import log_line, verdict
from ludo.app.words.text import language, listed, tr
from ludo.game import Turn
from web.coach import graph
from web.coach.findings import findings
from web.coach.side_by_side import side_by_side
from web.markup import Content, Html, join, tag
from web.sheet import BOARD_EASEL, Sheet, framed
from web.widgets import (
    button,
    chip,
    icon,
    icon_button,
    log_entry,
    sends,
)


def panel(study: GameReview, _: Settings) -> Sheet:
    game = study.match.game
    bands, found = _results_so_far(study, study.review.progress, language())
    known = words.knows_chances(game.engine, game.position)
    more = tag(
        "div.row.section",
        button([icon("dice"), tr("Dice")], actions.open_reviewed_dice()),
        button([icon("share"), tr("Share")], actions.share_reviewed()),
    )
    body = [
        tag("div.headline", _state(study)),
        BOARD_EASEL,
        tag(
            "div.notes",
            _replay(study.replay, bands),
            None if known else tag("small.no-chances", words.no_chances()),
            tag("div.findings", found, tabindex=-1),
            more,
        ),
    ]
    title = tr("A shared game") if isinstance(study.match, SharedMatch) else tr("Review")
    return Sheet(framed(study, title, body), "study", first_focus="h2")


@lru_cache(maxsize=1)
def _results_so_far(study: GameReview, _progress: float, _language: str) -> tuple[Html, Html]:
    """The slow parts, which a step of the replay leaves as they are."""
    match, review = study.match, study.review
    bands = graph.graph(review, words.sides(match), match.reviewed_seats)
    return bands, join(findings(match, review) if review.complete else None)


def _state(study: GameReview) -> Content:
    """Always a box and a button, so that the button stays in its place and keeps the focus."""
    if study.review.complete:
        # On a phone the board fills the dialog, and nothing else shows that more follows.
        return [
            tag("div", tag("p.verdict", words.luck_or_skill(study.match, study.review))),
            icon_button("down", tr("Luck against skill"), actions.show_findings(), id="study"),
        ]
    if study.stopped:
        carry_on = button(tr("Continue"), actions.continue_review(), id="study")
        return [tag("div", tag("small", study.why_stopped)), carry_on]
    bar = tag("progress", value=f"{study.review.progress:.3f}")
    return [
        tag("div", tag("label", tag("small", tr("Studying the game…")), bar)),
        button(tr("Cancel"), actions.stop_review("cancelled"), id="study"),
    ]


def _replay(replay: Replay, bands: Html) -> Html:
    match, frame = replay.match, replay.frame
    engine, position = match.game.engine, replay.position
    title = words.chances_title(engine, position)
    known = replay.review.chances[frame : frame + words.knows_chances(engine, position)]
    shares = [(side, percent(chances[side[0]])) for chances in known for side in words.sides(match)]
    figures = (tag("span", map(chip, side), tag("bdi", share)) for side, share in shares)
    spoken = listed(f"{words.side_name(match, side)} {share}" for side, share in shares)
    slider = tag(
        "input",
        type="range",
        min=0,
        max=replay.last,
        value=frame,
        aria_label=tr("Replay"),
        aria_valuetext=f"{replay.frame_name}. {title}: {spoken}" if shares else replay.frame_name,
        **sends(actions.go_to_frame(0)),
    )
    toggle = ("pause", tr("Pause")) if replay.playing else ("play", tr("Replay"))
    controls = tag(
        "div.steps",
        icon_button("far_back", tr("Previous key moment"), actions.leap_replay(-1)),
        icon_button("back", tr("Previous roll"), actions.step_replay(-1)),
        icon_button(*toggle, actions.toggle_replay(), "toggle"),
        icon_button("forward", tr("Next roll"), actions.step_replay(1)),
        icon_button("far_forward", tr("Next key moment"), actions.leap_replay(1)),
    )
    return tag(
        "div.replay",
        tag("p.chances", tag("small", title), tag("span.shares", figures)),
        tag(
            "div.graph",
            tag("svg", bands, aria_hidden="true"),
            tag("i.cursor", style=f"left:{frame / replay.last:.2%}"),
            slider,
            data_drag=actions.drag_graph(0, 0, 0).name,
        ),
        controls,
        tag("div.moment", _story(replay, replay.turn) if replay.turn else _ending(replay)),
        graph.key(),
    )


def _ending(replay: Replay) -> Content:
    return [
        tag("p", tag("b", verdict(replay.match))),
        tag("small", tr("Tap the graph, or use the buttons, to replay the game.")),
    ]


def _story(replay: Replay, turn: Turn) -> Content:
    review, frame = replay.review, replay.frame
    choice, comparison = review.choices.get(frame), replay.comparisons.get(frame)
    notes = []
    if choice:
        notes.append(tag(f"b.grade.{choice.grade}", words.grade_name(choice.grade)))
    if frame in review.turning_points():
        notes.append(tag("b.grade", tr("Turning point")))
    known = words.knows_chances(replay.match.game.engine, turn.before)
    if known and frame < min(len(review.luck), review.contested):
        signed = change(review.luck[frame][turn.before.turn], 1)
        luck = f"\u2066{signed}\u2069"  # The sign stays on the left in any language.
        # Translators: what one roll did to the chance of winning, such as +2.5%.
        notes.append(tag("small", tr("Luck: {points}", points=luck)))
    return [
        tag("ol.moves", log_entry(log_line(replay.match, turn, with_roll=True))),
        tag("p.row", notes) if notes else None,
        comparison and side_by_side(replay.match, comparison),
    ]

"""Small pieces of markup that the screen and the dialogs share."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Final, TypeVar

from ludo.app.core.messages import Message
from ludo.app.table.narration import LogLine
from ludo.app.words.text import tr
from ludo.engine.dice import ONE_DIE, Dice, Roll, faces_of
from web.markup import Content, Html, join, tag

T = TypeVar("T")

ICONS: Final = {
    "menu": "M4 6h16M4 12h16M4 18h16",
    "close": "M6 6l12 12M18 6 6 18",
    "play": "M8 5v14l11-7z",
    "new": "M12 5v14M5 12h14",
    "undo": "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
    "help": "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4.2 2.2c-1 .6-1.5 1-1.5 2M12 17v.1",
    "records": "M5 20v-7M12 20V4M19 20V9",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
    "tick": "M5 12.5l5 5 9-11",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3 5M17 6h3q0 5-3 5M12 15v5M8 20h8",
    "settings": "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5",
    "log": "M9 7h11M9 12h11M9 17h11M4 7h.1M4 12h.1M4 17h.1",
    "hint": "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
    "shield": "M12 3l8 3v5c0 5-3 8.5-8 10.5C7 19.5 4 16 4 11V6zM12 8v4.5M12 16v.1",
    "dice": "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
    "people": "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4a3 3 0 0 1 0 7M18 14q4 2 4 6",
    "more": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 13.5v7M13.5 17h7",
    "graph": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "speech": "M6 4h12q3 0 3 3v7q0 3-3 3h-7l-5 4v-4q-3 0-3-3V7q0-3 3-3",
    "hourglass": "M6 3h12M6 21h12M7 3q0 6 5 9 5-3 5-9M7 21q0-6 5-9 5 3 5 9",
    "sights": "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
    "home": "M3 11l9-8 9 8M6 9v11h12V9",
    "out": "M11 4H4v16h7M10 12h11M16 7l5 5-5 5",
    "pause": "M8 5v14M16 5v14",
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "down": "M5 9l7 7 7-7",
    "far_back": "M12 5l-7 7 7 7M19 5l-7 7 7 7",
    "far_forward": "M12 5l7 7-7 7M5 5l7 7-7 7",
    "clock": "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2",
    "star": "m12 2 3 6.5 7 1-5 5 1.2 7-6.2-3.4-6.2 3.4 1.2-7-5-5 7-1z",
    "flame": "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 3-6 0 3 2 3-1-6 2-10",
    "swap": "M4 8h15l-4-4M20 16H5l4 4",
    "snail": "M2 19h14q4 0 4-5V9m0 0-2-4m2 4 2-4M10 19a6 6 0 1 1 6-6 3.5 3.5 0 0 1-7 0",
    "bolt": "M13 2 5 14h6l-1 8 9-13h-6z",
    "contrast": "M12 3a9 9 0 1 0 .01 0v18M12 8h7M12 12h9M12 16h7",
    "sun": "M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
    "moon": "M20 14A9 9 0 1 1 10 4a7 7 0 0 0 10 10",
    "devices": "M9 17H3V5h15v3M6 20h3M13 11h8v10h-8z",
    "install": "M6 2.5h12v19H6zM12 7v8M9 12l3 3 3-3",
    "delete": "M5 7h14M10 4h4M7 7l1 13h8l1-13",
}


@cache
def icon(name: str) -> Html:
    return tag("svg.icon", tag("path", d=ICONS[name]), viewBox="0 0 24 24", aria_hidden="true")


@cache
def chip(seat: int) -> Html:
    return tag(f"svg.chip.seat-{seat}", tag("use", href=f"#chip-{seat}"), aria_hidden="true")


def portrait(
    character: str, seat: int | tuple[int, ...] = (), mood: str = "", over: Content = None
) -> Html:
    """With a seat, it wears that colour and its symbol. A player of two wears both."""
    picture = tag("svg", tag("use", href=f"#portrait-{character}"))
    seats = (seat,) if isinstance(seat, int) else seat
    colour, badge = f"seat-{seats[0]}" if seats else "", map(chip, seats[:2])
    half = [tag(f"i.half.seat-{second}") for second in seats[1:2]]
    classes = f"{colour}.{mood}.{'halved' * len(half)}"
    return tag(f"span.portrait.{classes}", picture, half, over, badge, aria_hidden="true")


@cache
def pips(number: int, dice: Dice = ONE_DIE) -> Html:
    """What a die shows: spots where an ordinary one has them, or else figures."""
    if number in ONE_DIE.faces == dice.faces:
        return tag("use", href=f"#face-{number}")
    figures = tag("text", number, x=12, y=17, font_size=15, font_weight=900, text_anchor="middle")
    return tag("svg", figures, viewBox="0 0 24 24")


def face(roll: Roll, classes: str = "", dice: Dice = ONE_DIE) -> Html:
    return join(
        tag(f"svg.face.{classes}", pips(number, dice), aria_hidden="true")
        for number in faces_of(roll)
    )


def log_entry(line: LogLine, id: str | None = None) -> Html:
    helped = tag("i", " ", tr("Helping hand.")) if line.helped else None
    return tag(
        f"li.seat-{line.seat}",
        face(line.roll, "helped" if line.helped else "", line.dice),
        tag("span", tag("b", line.who), ": ", line.what, helped),
        id=id,
    )


def sends(message: Message) -> dict[str, str | None]:
    """The attributes by which a control carries a message. A switch, a list, a slider, a text
    field and a file picker each put their own value in place of its last argument."""
    arguments = json.dumps(message.arguments) if message.arguments else None
    return {"data_do": message.name, "data_with": arguments}


def button(label: Content, message: Message, classes: str = "", **attributes: object) -> Html:
    return tag(f"button.{classes}", label, type="button", **sends(message), **attributes)


def icon_button(name: str, label: str, message: Message, classes: str = "", **more: object) -> Html:
    words = {"aria_label": label, "title": label}
    return button(icon(name), message, f"round.{classes}", **words | more)


def radio(name: str, value: object, label: Content, message: Message, *, on: bool) -> Html:
    control = tag("input", type="radio", name=name, value=str(value), checked=on, **sends(message))
    return tag("label", control, label)


def radios(
    name: str, legend: str, labels: Mapping[T, str], chosen: T, choose: Callable[[T], Message]
) -> Html:
    options = (
        radio(name, value, tag("span", label), choose(value), on=value == chosen)
        for value, label in labels.items()
    )
    return tag("fieldset", tag("legend", legend), tag("div.options", options))


def switch(label: Content, on: bool, flip: Callable[[bool], Message], **more: object) -> Html:
    control = tag("input", type="checkbox", role="switch", checked=on, **sends(flip(on)), **more)
    return tag("label.switch", label, control)


def select(
    labels: Mapping[str, str], chosen: str, choose: Callable[[str], Message], **attributes: object
) -> Html:
    options = (
        tag("option", label, value=value, selected=value == chosen)
        for value, label in labels.items()
    )
    return tag("select", options, **sends(choose("")), **attributes)


def slider(label: str, value: int, most: int, slide: Callable[[int], Message]) -> Html:
    control = tag("input", type="range", min=0, max=most, value=value, **sends(slide(0)))
    return tag("label.field", label, control)


def text_field(text: str, longest: int, edit: Callable[[str], Message], **more: object) -> Html:
    typing = {"maxlength": longest, "dir": "auto", "autocomplete": "off"}
    return tag("input", type="text", value=text, **typing, **sends(edit("")), **more)


def explained(control: Html, explanation: str) -> Html:
    return tag("div.option", control, tag("small", explanation))


def fold(heading: str, contents: Content, **attributes: object) -> Html:
    """The browser keeps whether it is open."""
    summary = tag("summary", heading, icon("down"))
    return tag("details.fold", summary, tag("div.stack", contents), **attributes)


def section(heading: str, *contents: Content) -> Html:
    return tag("section.stack.section", tag("h3", heading), contents)

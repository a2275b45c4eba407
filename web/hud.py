"""What surrounds the board: the top bar, the players, the status line, the die and the log."""

from ludo.app.actions import coach, menus, turns
from ludo.app.text import tr, tr_n
from ludo.app.view import Card, TableView, View
from ludo.engine.dice import ONE_DIE
from web.markup import Content, Html, join, tag
from web.widgets import button, chip, face, icon_button, log_entry

REGIONS = ("bar", "tools", "players", "offer", "dock", "log")


def regions(view: View) -> dict[str, Html]:
    """Markup by the id of the element that holds it."""
    if (table := view.table) is None:
        return dict.fromkeys(REGIONS, Html())
    return {
        "bar": _bar(table),
        "tools": _tools(table, danger=view.settings.danger),
        "players": join(_card(card, active=card.seat == table.status.seat) for card in table.cards),
        "offer": join(_offer(table.offer_yard)),
        "dock": _dock(table, view.phase),
        "log": join(
            tag("ol", map(log_entry, table.log), aria_hidden="true"),
            icon_button("log", tr("Move log"), menus.open_log(), "plain"),
        ),
    }


def _bar(table: TableView) -> Html:
    level = tag("small", table.level) if table.level else None
    return join(
        icon_button("menu", tr("Menu"), menus.open_menu(), id="menu-button"),
        tag("div", tag("b", table.title), level, id="title"),
        button(tr("Read the position"), turns.read_position(), id="read-position"),
    )


def _tools(table: TableView, *, danger: bool) -> Html:
    rolls = table.undo_length
    undo = icon_button(
        "undo",
        tr("Undo"),
        turns.undo(),
        id="undo",
        aria_disabled=str(not rolls).lower(),
        data_rolls=rolls,
        title=tr_n("Undo {count} roll", "Undo {count} rolls", rolls),
    )
    pressed = str(danger).lower()
    return join(
        # Redo appears on the far side, so that Undo stays under the finger.
        icon_button("redo", tr("Redo"), turns.redo(), id="redo", hidden=not table.can_redo),
        undo,
        icon_button(
            "shield", tr("Show danger"), coach.toggle_danger(), id="danger", aria_pressed=pressed
        ),
        icon_button("hint", tr("Hint"), coach.hint(), id="hint"),
    )


def _card(card: Card, *, active: bool) -> Html:
    dots = (tag("i.in" if n < card.home else "i") for n in range(card.goal))
    homes = tag("span.homes", dots, role="img", aria_label=tr("{count} home", count=card.home))
    return tag(
        f"div.player.seat-{card.seat}.{'active' * active}",
        chip(card.seat),
        tag("span.who", tag("b", card.name), tag("small", card.role)),
        tag("b", card.place) if card.place else homes,
    )


def _offer(yard: int | None) -> Content:
    if yard is None:
        return None
    card = tag(
        f"div.card.yard-{yard}",
        icon_button("close", tr("No tour, thanks"), coach.decline_tour(), "plain"),
        tag("b", tr("New here?")),
        button(tr("Take a tour"), coach.take_tour(), "primary"),
    )
    return tag("div", card, id="tour-offer")


def _dock(table: TableView, phase: str) -> Html:
    status, over = table.status, phase == "over"
    faces = (table.face, 2, 1, 5, 3, 4)
    cube = tag(
        "span.cube.tumbling" if table.tumble_ms else "span.cube",
        (tag("span", tag("svg", tag("use", href=f"#face-{n}"))) for n in faces),
        aria_hidden="true",
        style=f"animation-duration:{table.tumble_ms:.0f}ms",
    )
    die = button(
        [cube, tag("span.caption", tr("Results") if over else tr("Roll"))],
        turns.roll(),
        "ready" if over or phase == "roll" else "",
        id="die",
        hidden=table.real_die and not over,
    )
    words = tag("div", tag("b", status.headline), tag("span", status.detail), id="status")
    return join(words, die, _keypad() if table.real_die else None)


def _keypad() -> Html:
    keys = (button(face(roll), turns.enter_roll(roll), aria_label=roll) for roll in ONE_DIE.rolls)
    return tag("div", keys, id="keypad", role="group", aria_label=tr("What your die shows"))

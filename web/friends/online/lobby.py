"""The table between games: people round the next game's board, and the league beside it."""

from functools import lru_cache
from math import cos, radians, sin

from ludo.app.core.talking import close
from ludo.app.friends.online import arriving, inviting, playing, preparing
from ludo.app.friends.online.dialogs import Lobby
from ludo.app.friends.online.people import name_of, names_of, players_of, seat_name
from ludo.app.friends.online.sitting import Sitting
from ludo.app.games.layout import Layout, layout_for
from ludo.app.games.names import colour_names, level_name, portrait_at, rules_name
from ludo.app.matches.avatars import character_of
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from ludo.engine.engines import engine_for
from ludo.engine.games import board_for
from ludo.online.circle import Circle
from ludo.online.game.plan import Seat
from web.art.pictures import use_art
from web.friends.online import parts
from web.markup import Content, Html, join, tag
from web.setup.head_start import head_start_name
from web.sheet import VOICE, Sheet
from web.widgets import button, chip, icon, icon_button, portrait, radios, select


def panel(lobby: Lobby, _: Settings) -> Sheet:
    sitting = lobby.sitting
    header = [
        icon_button("back", tr("Back"), close()),
        tag("h2", sitting.title, tabindex=-1),
        icon_button("settings", tr("Menu"), playing.open_table_menu(), id="table-menu"),
    ]
    beside = [parts.banners(sitting), _introduction(sitting)]
    body = [tag("div.stack.notices", beside), _stage(sitting), _league(lobby)]
    # For whoever cannot see the code, and for programs.
    link = tag("a.unseen", sitting.address, href=sitting.address, id="invitation", tabindex=-1)
    footer = tag("footer", _patience(sitting), _buttons(sitting), link)
    return Sheet(join(tag("header", header), tag("div.body", body), footer, VOICE), "", ".main")


def _introduction(sitting: Sitting) -> Content:
    circle = sitting.circle
    if not sitting.asks_name:
        return None
    face = portrait(character_of(sitting.avatar))
    pick = button(face, preparing.open_myself(), "plain", aria_label=tr("Choose a face"))
    earlier = {m.key: tr("I am {name}", name=name_of(circle, m.key)) for m in circle.members}
    earlier = {"": tr("I am new here")} | earlier
    claim = select(earlier, sitting.was, preparing.claim_to_be, aria_label=tr("Who are you?"))
    may_claim = circle.games and not circle.me
    field = parts.name_field(sitting, "own-name")
    return tag("section.introduction", pick, field, claim if may_claim else None)


def _stage(sitting: Sitting) -> Html:
    circle = sitting.circle
    seating, chosen = circle.seating, circle.lobby.chosen
    layout = layout_for(board_for(chosen.rules.board, len(seating)))
    expected = [number for number, seat in seating.items() if not seat][: circle.typing]
    chairs = (_chair(circle, layout, number, number in expected) for number in seating)
    name = tag("b", rules_name(chosen.preset, chosen.title), icon("down") if circle.me else None)
    choose = preparing.open_next_game() if circle.me else preparing.explain_table_rules()
    board = button([_board(layout), name], choose, id="next-board")
    shape = "stage.round" if layout.is_round else "stage"
    return tag(f"section.{shape}", tag("div", board, chairs))


@lru_cache(maxsize=1)
def _board(layout: Layout) -> Html:
    box = f"0 0 {layout.size} {layout.size}"
    return tag("svg.picture", use_art(layout), viewBox=box, aria_hidden="true")


def _chair(circle: Circle, layout: Layout, number: int, is_expected: bool) -> Html:
    seating = circle.seating
    engine = engine_for(circle.lobby.chosen.rules, len(seating))
    own = engine.colours_of(number)
    if seat := seating[number]:
        face, name, note = _sitter(circle, seat, own, [each for each in seating.values() if each])
    else:
        sign = tag("i.dots", tag("i"), tag("i"), tag("i")) if is_expected else icon("new")
        face = tag("span.portrait.empty", sign, map(chip, own), aria_hidden="true")
        name, note = tr("Coming…") if is_expected else tr("Free seat"), ""
    partner = engine.partners and seating.get(layout.board.partner_of(number))
    if partner and partner.member == circle.key and not partner.guest:
        note = tr("Partner")
    if seat and seat.head_start:
        note = head_start_name(seat.head_start)
    angle = radians(layout.bearing_of(number))
    colour = tag("span.unseen", colour_names(own), ": ")
    return button(
        [face, colour, tag("span.name-plate", tag("b", name), " ", tag("small", note))],
        preparing.open_chair(number) if circle.me else preparing.join_table(),
        f"chair.seat-{number}",
        id=f"place-{number}",
        style=f"--x:{cos(angle):.2f};--y:{sin(angle):.2f}",
    )


def _sitter(
    circle: Circle, seat: Seat, own: tuple[int, ...], seats: list[Seat]
) -> tuple[Html, str, str]:
    name = seat_name(circle, seats, seat.number)
    if seat.guest or not seat.member:
        face = portrait(portrait_at(players_of(circle, seats), seat.number), own)
        return face, name, "" if seat.guest else level_name(seat.level)
    is_hidden = circle.whereabouts(seat.member) == "hidden"
    note = tr("You") if seat.member == circle.key else tr("In another app") if is_hidden else ""
    return parts.face(circle, seat.member, own), name, note


def _league(lobby: Lobby) -> Content:
    circle = lobby.sitting.circle
    if not circle.members:
        return None
    periods = {True: tr("This month"), False: tr("All time")}
    more: Content = tag("small", tr("Your wins against friends are counted here."))
    if circle.games:
        more = tag(
            "div.row",
            radios("period", tr("League"), periods, lobby.this_month, preparing.count_this_month),
            button(tr("Last games"), playing.open_league(), id="open-league"),
        )
    elif lobby.sitting.is_new and len(circle.members) == 1:
        more = [more, button(tr("I have a link"), arriving.open_my_tables())]
    table = parts.standings(circle, this_month=lobby.this_month, marked=True)
    return tag("section.stack.league", tag("h3", icon("trophy"), tr("League")), table, more)


def _patience(sitting: Sitting) -> Content:
    circle = sitting.circle
    if (trouble := parts.trouble(sitting)) or not circle.me:
        return trouble
    peers = circle.session.presence.peers()
    reading = {peer.key for peer in peers if peer.doing == "results"} - {circle.key}
    if circle.typing:
        text = tr("Somebody is typing their name.")
    elif circle.starts_when and reading:
        names = (member.key for member in circle.members if member.key in reading)
        text = tr("Waiting for {names}.", names=names_of(circle, names))
    elif circle.starts_when:
        text = tr("The game starts when {count} of you are here.", count=circle.starts_when)
    elif not preparing.is_seated(circle):
        text = tr("You are watching")
    else:
        return None
    return tag("p.patience", tag("span", text), role="status")


def _buttons(sitting: Sitting) -> Content:
    circle = sitting.circle
    if not circle.me:
        return button(tr("Take a seat"), preparing.join_table(), "main", id="join")
    seats = circle.seating.values()
    can_start = preparing.is_seated(circle)
    has_company = can_start and any(s and s.member not in ("", circle.key) for s in seats)
    label = [icon("share"), tr("Invite")]
    invite = button(label, inviting.invite_friends(), "main" * (not has_company), id="send-link")
    start = button(
        tr("Start"),
        preparing.start_table_game(),
        "main" * has_company,
        id="start",
        disabled=not can_start,
    )
    code = icon_button("more", tr("Show the code"), inviting.show_invitation(), id="show-code")
    return [code, invite, start]

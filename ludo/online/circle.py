"""A lasting table, as the screens use it: what a member can see there, and do.

Nothing here waits, stores or sends. Call any methods, and then `step`, which says what to store and
to publish. Call `step` for each packet too, and twice a second.
"""

from collections.abc import Collection, Mapping
from typing import Any, Final

from ludo.online.crypto import KEY_BYTES, Crypto
from ludo.online.game import entries
from ludo.online.game.log import GameLog
from ludo.online.game.participant import Participant
from ludo.online.game.plan import Plan, Seat
from ludo.online.network.banter import Remark
from ludo.online.network.invitation import Invitation, personal_fragment
from ludo.online.network.presence import Whereabouts
from ludo.online.table import moving
from ludo.online.table.league import ALL_TIME, GameSummary, LeagueRow, month_of, standings
from ludo.online.table.lobby import SUBJECTS, LobbyState, new_choice
from ludo.online.table.members import MOST_MEMBERS, Profile
from ludo.online.table.news import News
from ludo.online.table.saved import Belongings
from ludo.online.table.session import Output, Session
from ludo.online.texts import tidy

_WEEK: Final = 7 * 24 * 3600
_POSTS_STAY: Final = 2 * _WEEK


class Circle:
    def __init__(self, kept: Belongings, now: float) -> None:
        """`now` is in seconds since 1970, here and everywhere."""
        self.kept, self.key, self.invitation = kept, kept.me.key, kept.invitation
        self.session, self._now = Session(kept, now), now
        self._roster, self._archive = kept.roster, kept.archive
        self._is_stamped = False

    @staticmethod
    def visit(
        invitation: Invitation, crypto: Crypto, now: float, seed: bytes | None = None
    ) -> "Circle":
        """A table that this browser has not stored. A `seed` comes from a personal link."""
        return Circle(Belongings(invitation, seed or crypto.random(KEY_BYTES), crypto), now)

    @staticmethod
    def reopen(parts: Mapping[str, str], crypto: Crypto, now: float) -> "Circle":
        return Circle(Belongings.read(parts, crypto), now)

    # The network and the clock

    def step(self, now: float, packet: bytes | None = None, retained: bool = False) -> Output:
        self._read_clock(now)
        if packet is not None:
            self.session.receive(packet, retained)
        self._stamp_profile()
        self._start_if_full()
        return self.session.settle()

    def set_connected(self, connected: bool, now: float) -> None:
        """True each time that a relay has been subscribed to."""
        self._read_clock(now)
        self.session.set_connected(connected)

    @property
    def is_connected(self) -> bool:
        return self.session.presence.connected

    def set_hidden(self, hidden: bool) -> None:
        self.session.hidden = hidden

    def close(self) -> Output:
        """For when the page is left. The others then wait for nothing."""
        output = self.session.settle()
        return output._replace(publish=output.publish + self.session.goodbye())

    def _read_clock(self, now: float) -> None:
        self._now = now
        self.session.presence.read_clock(now)

    # Members

    @property
    def me(self) -> Profile | None:
        return self._roster.own if self.session.is_member else None

    @property
    def members(self) -> list[Profile]:
        return self._roster.members()

    @property
    def typing(self) -> int:
        """How many have opened the link, and have not yet sat down."""
        return len({peer.key for peer in self.session.presence.peers() if peer.doing == "typing"})

    @property
    def personal_link(self) -> str:
        return personal_fragment(self.invitation, self.kept.me.seed)

    def whereabouts(self, key: str) -> Whereabouts:
        presence = self.session.presence
        return "here" if key == self.key and presence.connected else presence.whereabouts(key)

    def join(self, name: str, avatar: str, *, was: str = "") -> None:
        """It also renames. `was` claims to be that member, which another must `vouch` for."""
        joined = max([int(self._now), *(p.joined + 1 for p in self._roster.profiles.values())])
        own = self._roster.own or Profile(self.key, 0, joined, "", "")
        own = own._replace(name=tidy(name), avatar=tidy(avatar), left=False, was=was or own.was)
        self._roster.write(own, self._now)

    def as_member(self, seed: bytes) -> "Circle":
        """The same table for the member of a personal link. Its first `step` stores it."""
        kept = Belongings.read(self.kept.all_parts(), self.kept.me.crypto, seed)
        kept.current, kept.news = "", []
        kept.mark_changed()
        return Circle(kept, self._now)

    def watch_only(self, watches: bool) -> None:
        self._change(watches=watches)

    def post(self, fragment: str) -> None:
        """It takes the place of this member's last post."""
        self._change(post=fragment, posted=int(self._now))

    @property
    def posters(self) -> list[Profile]:
        """The members with a recent post, the latest first."""
        recent = (m for m in self.members if m.post and m.posted > self._now - _POSTS_STAY)
        return sorted(recent, key=lambda member: -member.posted)

    def leave(self) -> None:
        self._change(left=True)
        self.to_lobby()

    @property
    def claims(self) -> list[Profile]:
        """The members who say that they are an earlier one, and wait for somebody to vouch."""
        renamed = self._roster.successors()
        return [m for m in self.members if m.was and renamed.get(m.was) != m.key]

    def vouch(self, claimant: Profile) -> None:
        """Their figures become one. In a game, `give_seat` then hands the seat over."""
        vouches = (*self._own.vouches, f"{claimant.key} {claimant.was}")
        self._change(vouches=vouches[-MOST_MEMBERS:])

    @property
    def _own(self) -> Profile:
        if self._roster.own is None:
            raise ValueError("only a member can do that")
        return self._roster.own

    def _change(self, **changes: Any) -> None:
        self._roster.write(self._own._replace(**changes), self._now)

    def _stamp_profile(self) -> None:
        """Keeps a regular among the listed members. It first hears of any newer profile of ours."""
        presence = self.session.presence
        if not self._is_stamped and presence.connected and not presence.has_just_woken:
            self._is_stamped, is_full = True, len(self._roster.profiles) >= MOST_MEMBERS // 2
            if self.me and is_full and self._now - self.me.version > _WEEK:
                self._change()

    # The lobby

    @property
    def lobby(self) -> LobbyState:
        return self.session.lobby

    @property
    def seating(self) -> dict[int, Seat | None]:
        return self.session.seating()

    def choose(self, **values: Any) -> None:
        """Changes these fields of `LobbyState`. Raises ValueError for a value that cannot be."""
        if "name" in values:
            values["name"] = tidy(values["name"])
        if "chosen" in values:
            values["chosen"] = values["chosen"]._replace(title=tidy(values["chosen"].title))
        known = [profile.choices for profile in self._roster.profiles.values()]
        new = {subject: new_choice(subject, value, known) for subject, value in values.items()}
        self._change(choices=self._own.choices | new)

    def place(self, seat: Seat) -> None:
        """Puts a member, a guest or a computer in a seat. Two members swap."""
        seats = {number: each for number, each in self.seating.items() if each}
        ousted = seats.pop(seat.number, None)
        for number, each in list(seats.items()):
            if seat.member and each.member == seat.member and not (each.guest or seat.guest):
                del seats[number]
                if ousted:
                    seats[number] = ousted._replace(number=number)
        self.choose(places=[*seats.values(), seat._replace(name=tidy(seat.name))])

    def free(self, number: int) -> None:
        self.choose(places=[seat for seat in self.lobby.places if seat.number != number])

    def start_when(self, people: int) -> None:
        """The next game starts by itself once so many are seated. 0 calls that off."""
        self.choose(autostart=(self._archive.next_round(), people))

    @property
    def starts_when(self) -> int:
        number, people = self.lobby.autostart
        return people if number == self._archive.next_round() else 0

    def start(self) -> None:
        """With those who are seated, and computers in the free seats."""
        lobby, archive, now = self.lobby, self._archive, self._now
        seats = tuple(seat or Seat(n, level=lobby.level) for n, seat in self.seating.items())
        if self.game or self.key not in (seat.member for seat in seats):
            raise ValueError("only a member who is seated in the lobby can start")
        numbers = (archive.next_serial(now), archive.next_round(), int(now))
        table = self.invitation.table
        plan = Plan(table, self.key, *numbers, lobby.chosen, seats, lobby.clock, lobby.helps)
        log = GameLog([entries.start_entry(plan)])
        if len(plan.members) > 1:
            log.append(entries.entry(entries.DEAL, *log.state.seated))
        log.seal(self.kept.me)
        archive.put(log)
        self.session.enter(log.id)

    def _start_if_full(self) -> None:
        if self.game is None and self.session.presence.connected and (wanted := self.starts_when):
            keys = [seat.member for seat in self.seating.values() if seat and seat.member]
            if len(keys) >= wanted and min(keys) == self.key:
                self.start()

    # Games

    @property
    def game(self) -> Participant | None:
        return self.session.game

    def to_lobby(self) -> None:
        """From the results, or out of a game, where a computer then plays our turns."""
        self.session.enter("")

    def rematch(self) -> None:
        """Back to the lobby. The next game starts when as many people are there as played this."""
        people = sum(bool(seat.member) for seat in self.game.state.plan.seats) if self.game else 0
        self.to_lobby()
        if not self.starts_when:
            self.start_when(people)

    def resume(self, game: str) -> None:
        """Goes to one of `games`, to watch it, to play on, or to see its results."""
        self.session.enter(game)

    def give_seat(self, number: int, key: str) -> None:
        if self.game is None or key not in self._roster.profiles:
            raise ValueError("a seat is given in a game, to a member")
        self.game.give(number, key, self._roster.profiles[key].name)

    def accept(self, game: str) -> None:
        """Lets a game count although others played some of it alone."""
        if self.game and game == self.kept.current and self.game.index is not None:
            self.game.judge(True)
        elif (log := self.log_of(game)) and (own := log.state.index_of(self.key)) is not None:
            if log.state.to_judge(own):
                log.append(entries.entry(entries.ACCEPT, own))
            log.seal(self.kept.me)
            self._archive.put(log)

    def refuse(self, game: str) -> None:
        """Takes the game back to where others began to play alone, and goes to it."""
        if game != self.kept.current:
            self.resume(game)
        if self.game:
            self.game.judge(False)

    def say(self, remark: Remark) -> bool:
        """False if it is too soon, or we have no seat or no connection."""
        return self.session.say(remark)

    # The league

    @property
    def games(self) -> list[GameSummary]:
        """The latest first, without starts that came to nothing."""
        return [game for game in self._archive.latest_first() if game.rolls]

    def log_of(self, game: str) -> GameLog:
        return self._archive.log_of(game)

    def standings(self, *, this_month: bool = False) -> list[LeagueRow]:
        period, keys = (
            month_of(self._now) if this_month else ALL_TIME,
            [m.key for m in self.members],
        )
        return standings(self._archive.figures(), period, keys, self._roster.successors())

    @property
    def news(self) -> list[News]:
        return self.kept.news

    def dismiss(self, news: News) -> None:
        self.kept.news = [each for each in self.kept.news if each != news]

    # A new link

    def move_without(self, keys: Collection[str]) -> None:
        """Announces a move. `follow` it once `step` has published that."""
        self.choose(**{subject: getattr(self.lobby, subject) for subject in SUBJECTS})
        self._change(move=moving.announcement(self.kept, set(keys) - {self.key}))

    @property
    def relocations(self) -> list[moving.Relocation]:
        return moving.relocations(self.kept)

    def has_moved_from(self, invitation: Invitation) -> bool:
        profiles = self._roster.profiles.values()
        return any(profile.move.get("from") == invitation.topic for profile in profiles)

    def follow(self, relocation: moving.Relocation) -> "Circle":
        """The table at its new link. Its first `step` stores it in the place of this one."""
        return Circle(moving.moved(self.kept, relocation), self._now)

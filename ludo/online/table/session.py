"""One open page at one table: what it hears, which game it is at, and when it speaks."""

from typing import Any, Final, NamedTuple

from ludo.formats.errors import TooNewError
from ludo.formats.fields import field
from ludo.online.game.log import GameLog
from ludo.online.game.participant import Participant
from ludo.online.game.plan import Seat
from ludo.online.network.banter import BanterLimits, Remark
from ludo.online.network.presence import ASLEEP_AFTER, Presence
from ludo.online.network.wire import VERSION, Heard, Packet, Wire
from ludo.online.table.books import Book
from ludo.online.table.documents import Librarian
from ludo.online.table.lobby import LobbyState, lobby_from
from ludo.online.table.news import News, news_between, set_aside, trimmed
from ludo.online.table.saved import Belongings

HEARTBEAT: Final = 4.0
HEARTBEAT_IN_PLAY: Final = 0.9
"""Seconds, so that every other tick speaks."""
_TAIL: Final = 8
"""The entries that an ordinary packet repeats, so that a lost packet is seldom missed."""
_NEVER: Final = -float("inf")


class Output(NamedTuple):
    store: dict[str, str | None]
    """Parts of the stored table. None deletes one. Store them before publishing."""
    publish: list[Packet]
    remarks: list[Remark]
    """To show once, our own too."""


class Session:
    def __init__(self, kept: Belongings, now: float) -> None:
        self.kept, self.key = kept, kept.me.key
        self.roster, self.archive = kept.roster, kept.archive
        self.wire = Wire(kept.invitation, kept.me)
        self.presence = Presence(self.wire.session, now)
        self.game: Participant | None = None
        """The game that this page is at. It stays after its end, until the member moves on."""
        self.hidden = False
        self.other_version: int | None = None
        """Set once a member was heard whom this release cannot understand."""
        self._librarian = Librarian(self.roster, self.archive, self.presence, self.wire)
        self._limits = BanterLimits()
        self._packets: list[Packet] = []
        self._remarks: list[Remark] = []
        self._lobby: tuple[int, LobbyState] = (-1, LobbyState())
        self._declined = self._wanted = self._rival = ""
        self._spoke = self._shelved = _NEVER
        self._said: object = None
        self._differs = False
        self.enter(kept.current)

    @property
    def is_member(self) -> bool:
        return self.roster.own is not None and not self.roster.own.left

    @property
    def lobby(self) -> LobbyState:
        if self._lobby[0] != self.roster.changes:
            choices = {key: profile.choices for key, profile in self.roster.profiles.items()}
            self._lobby = (self.roster.changes, lobby_from(choices))
        return self._lobby[1]

    @property
    def doing(self) -> str:
        if self.game:
            return "results" if self.game.state.position.over else "game"
        return "lobby" if self.is_member else "typing"

    def seating(self) -> dict[int, Seat | None]:
        """The next game's seats, for those who are in the lobby. None is a free seat."""
        ready = {peer.key for peer in self.presence.peers() if peer.doing == "lobby"}
        ready |= {self.key} if self.doing == "lobby" else set()
        members = (m for m in self.roster.members() if m.key in ready and not m.watches)
        return self.lobby.seating({member.key: member.name for member in members})

    def enter(self, game: str) -> None:
        """Goes to a game, or with "" to the lobby."""
        log = self.archive.log_of(game)
        self._declined = self.kept.current or self._declined
        self.game = Participant(log, self.kept.me, self.presence) if log else None
        self.kept.current, self.presence.game_since = game if log else "", self.presence.now
        if log:
            self.archive.put(log)

    def tell(self, *news: News) -> None:
        self.kept.news = trimmed([*self.kept.news, *news])

    # Hearing

    def set_connected(self, connected: bool) -> None:
        self.presence.set_connected(connected)
        self._librarian.forget_relay()
        self._spoke = _NEVER

    def receive(self, data: bytes, retained: bool) -> None:
        heard = self.wire.unpack(data, retained, self.presence.now)
        if heard is None or (retained and not heard.is_document and heard.version <= VERSION):
            return
        version = heard.version
        try:
            if version == VERSION:
                (self._hear_document if heard.is_document else self._hear_talk)(heard)
        except TooNewError:
            version = VERSION + 1
        except ValueError as error:
            self.wire.refuse(heard, len(data), str(error))
        if version != VERSION and (
            heard.sender in self.roster.profiles or not self.roster.profiles
        ):
            self.other_version = version

    def _hear_document(self, heard: Heard) -> None:
        name, mark = field(heard.body, "name", str), field(heard.body, "mark", str)
        (kind, _, key), content = name.partition(" "), heard.body.get("content")
        if self._librarian.marks(set()).get(name) == mark:
            pass
        elif kind == "member":
            self.roster.take(content)
        elif kind == "book":
            self.archive.take_book(Book.from_json(content))
        elif kind == "game":
            self._take_game(key, content)
        else:
            raise ValueError("a document is of no known kind")
        self._librarian.saw(name, mark)

    def _hear_talk(self, heard: Heard) -> None:
        body, presence = heard.body, self.presence
        if not presence.knows(heard.session):
            self._spoke = _NEVER  # Greets it at once.
            self._librarian.welcome()
        if not presence.hear(heard.sender, heard.session, body):
            return
        if "log" in body and not self._take_game(body["game"], body["log"]):
            self._wanted = body["game"]
        if body["doing"] == "game" and self.archive.has_ended(body["game"]):
            self._librarian.ask(f"game {body['game']}")  # Before the sender plays on alone.
        if "want" in body:
            self._librarian.ask(f"game {field(body, 'want', str)}")
        if "have" in body:
            is_same = body["have"] == self._librarian.fingerprint(self._in_play())
            self._differs |= not is_same
            if is_same and "offers" in body:
                self.archive.take_offers(heard.sender, field(body, "offers", dict))
        if "marks" in body:
            self._librarian.compare(field(body, "marks", dict), self._in_play())
        if "remark" in body:
            remark = Remark.from_json(body["remark"], heard.sender)
            if not self._is_seated(heard.sender):
                raise ValueError("a remark comes from somebody without a seat")
            if not self._limits.allow(remark, presence.now, 0.5):
                raise ValueError("a member's remarks come too fast")
            self._remarks.append(remark)

    def _take_game(self, game: str, excerpt: object) -> bool:
        """Returns False if the excerpt starts from entries that we lack."""
        ours = self.game.log if self.game and game == self.kept.current else None
        ours = ours or self.archive.log_of(game)
        theirs = ours.read(excerpt, self.kept.me.crypto)
        if theirs is None:
            return False
        if theirs.id != game:
            raise ValueError("the log is of another game than it says")
        here = self.game if game == self.kept.current else None
        if ours and (theirs.rank < ours.rank or (here and not here.agrees_with(theirs))):
            return True
        self.archive.put(theirs)
        if ours and theirs.head != ours.head:
            self.tell(*news_between(ours, len(ours), theirs, self.kept.me))
        has_ended = theirs.state.position.over and not (ours and ours.state.position.over)
        if here:
            here.log = theirs
        elif self.is_member and has_ended and self.archive.is_recent(game):
            self.tell(News("result", game))
        return True

    def _is_seated(self, key: str) -> bool:
        if self.game and key in self.game.state.plan.members:
            return True
        seats = self.seating().values() if self.doing != "game" else ()
        return any(seat and seat.member == key for seat in seats)

    def _in_play(self) -> set[str]:
        """The unfinished games that somebody is at. Their news travels with the talk."""
        games = {peer.game for peer in self.presence.peers() if peer.doing == "game"}
        games |= {self.kept.current} if self.doing == "game" else set()
        return {game for game in games if not self.archive.has_ended(game)}

    # Which game

    def _follow_the_others(self) -> None:
        at: dict[str, set[str]] = {}
        for peer in self.presence.peers(ASLEEP_AFTER):
            if peer.doing == "game" and peer.game in self.archive.games:
                at.setdefault(peer.game, set()).add(peer.key)
        others = [self.archive.games[g].summary for g in at if g != self.kept.current]
        running = [game for game in others if game.verdict == "unfinished"]
        if not running or not self.is_member or self.doing == "results":
            return
        best = max(running, key=lambda game: game.order)
        if self.game is None:
            if best.id != self._declined:
                self.enter(best.id)
            return
        state = self.game.state
        is_rival = best.plan.round == state.plan.round and not state.played
        if best.order < (state.plan.round, self.kept.current):
            if is_rival and self._rival != best.id:
                self._rival = best.id
                self.tell(News("other_start", self.kept.current, state.plan.starter))
            return
        is_deserted = self.kept.current not in at and not self.presence.has_just_woken
        if is_rival:
            self._rival = self.kept.current
            self.tell(News("other_start", best.id, best.plan.starter))
            self.enter(best.id)
        elif is_deserted and (self.key in best.plan.members or len(at[best.id]) > 1):
            self.enter(best.id)

    # Speaking

    def say(self, remark: Remark) -> bool:
        remark = Remark.from_json(remark.to_json(), self.key)
        allowed = self.presence.connected and self._is_seated(self.key)
        if not allowed or not self._limits.allow(remark, self.presence.now):
            return False
        self._remarks.append(remark)
        self._speak(remark=remark.to_json())
        return True

    def goodbye(self) -> list[Packet]:
        self._speak(doing="gone", game="", log=None)
        return [*self._librarian.due(set(), shelve=True), self._packets.pop()]

    def settle(self) -> Output:
        """Does all that is due, and hands over what has gathered."""
        self._follow_the_others()
        is_news = self._play()
        now, in_play = self.presence.now, self._in_play()
        for log in self.archive.tidy(in_play | {self.kept.current}):
            self.tell(set_aside("expired", log.id, log.state))
        if self.presence.connected:
            said = (self.doing, self.kept.current, self.hidden, self._wanted)
            pause = HEARTBEAT_IN_PLAY if self.doing == "game" else HEARTBEAT
            if is_news:
                self._speak()
            elif said != self._said or now - self._spoke >= pause:
                self._speak(**self._stock(in_play))
            self._said = (*said[:-1], "")
            # First it hears what the relay has, so that it puts nothing older in its place.
            shelve = now - self._shelved >= 0.4 and now - self.presence.connected_since >= 1
            self._shelved = now if shelve else self._shelved
            self._packets += self._librarian.due(in_play, shelve=shelve)
        packets, remarks, self._packets, self._remarks = self._packets, self._remarks, [], []
        return Output(self.kept.changed_parts(), packets, remarks)

    def _play(self) -> bool:
        if self.game is None:
            return False
        log: GameLog = self.game.log
        length, sealed = len(log), log.sealed_by(self.key)
        is_news = self.game.catch_up()
        if sealed != log.sealed_by(self.key):
            self.archive.put(log)
            self.tell(*news_between(log, length, log, self.kept.me))
        return is_news

    def _stock(self, in_play: set[str]) -> dict[str, Any]:
        """What lets the others see whether we lack a document. A roll does not wait for this."""
        stock: dict[str, Any] = {"have": self._librarian.fingerprint(in_play)}
        if self._differs:
            stock["marks"], self._differs = self._librarian.marks(in_play), False
        if offers := self.is_member and self.archive.offers():
            stock["offers"] = offers
        return stock

    def _speak(self, **extra: object) -> None:
        body: dict[str, object] = {
            "doing": self.doing,
            "game": self.kept.current,
            "hidden": self.hidden,
            "hears": self.presence.greeting(),
            "want": self._wanted or None,
        }
        if self.game and self.game.index is not None:
            is_settled = self.doing == "results" and "have" in extra
            body["log"] = None if is_settled else self.game.log.excerpt(_TAIL)
        self._spoke, self._wanted = self.presence.now, ""
        said = {name: value for name, value in (body | extra).items() if value is not None}
        self._packets.append(self.wire.pack(said))

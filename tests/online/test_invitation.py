from urllib.parse import quote

import pytest

from ludo.formats.errors import CutShortError, TooNewError
from ludo.online.crypto import derive
from ludo.online.network.invitation import Invitation, read_invitation

INVITATION = Invitation(bytes(range(16)), derive("host", b"host")[:11])
FRAGMENT = INVITATION.fragment


def test_the_first_format_stays_as_it_is():
    assert FRAGMENT == "room=1aaaqeayeaudaocajbifqydiob6ygx5hjpdopbsxeut4yewnd"
    assert INVITATION.topic == "ludo/6a25c4130d3a49f2b2570c36bc5a2e64"


@pytest.mark.parametrize(
    "sent",
    [
        FRAGMENT,
        FRAGMENT.upper(),
        f"{FRAGMENT}).",
        f"{FRAGMENT}?utm_source=chat",
        f"{FRAGMENT}%20see%20you",
        quote(quote(FRAGMENT)),
        f"{FRAGMENT[:20]}%0D%0A%3E%20{FRAGMENT[20:]}",
        f"{FRAGMENT[:20]}\u200b{FRAGMENT[20:]}",
    ],
)
def test_a_link_survives_the_trip(sent):
    assert read_invitation(sent) == INVITATION


@pytest.mark.parametrize(
    ("sent", "error"),
    [
        (FRAGMENT[:-1], CutShortError),
        ("room=", CutShortError),
        ("room=2abc", TooNewError),
        (FRAGMENT[:9] + "z" + FRAGMENT[10:], ValueError),
        (FRAGMENT[:9] + "0" + FRAGMENT[10:], ValueError),
    ],
)
def test_a_broken_link_says_how(sent, error):
    with pytest.raises(error):
        read_invitation(sent)

"""Moving a table to a new link, which somebody is not given."""

from collections.abc import Collection
from typing import NamedTuple

from ludo.online.crypto import decode, encode
from ludo.online.network.invitation import SECRET_BYTES, Invitation
from ludo.online.table.saved import Belongings


class Relocation(NamedTuple):
    mover: str
    members: tuple[str, ...]
    """Those who were given the new link."""
    invitation: Invitation | None
    """None if we are not among them."""


def announcement(kept: Belongings, without: Collection[str]) -> dict[str, object]:
    """For the mover's profile. The new secret is masked for each member who comes along."""
    me = kept.me
    new = kept.invitation._replace(secret=me.crypto.random(SECRET_BYTES))
    keys = {me.key, *(member.key for member in kept.roster.members())}.difference(without)
    boxes = {key: encode(me.mask(new.secret, key, new.topic)) for key in sorted(keys)}
    return {"from": kept.invitation.topic, "topic": new.topic, "members": boxes}


def relocations(kept: Belongings) -> list[Relocation]:
    """The moves away from this link. Any member can announce one, so people choose to follow."""
    found = []
    for mover, profile in sorted(kept.roster.profiles.items()):
        if profile.move.get("from") != kept.invitation.topic:
            continue
        topic, boxes, new = profile.move["topic"], profile.move["members"], None
        if box := boxes.get(kept.me.key):
            new = kept.invitation._replace(secret=kept.me.mask(decode(box), mover, topic))
        if new is None or new.topic == topic:
            found.append(Relocation(mover, tuple(boxes), new))
    return found


def moved(kept: Belongings, relocation: Relocation) -> Belongings:
    """The same league at the new link, without the members who were left behind."""
    if relocation.invitation is None:
        raise ValueError("the table has moved on without this member")
    new = Belongings.read(kept.all_parts(), kept.me.crypto)
    new.invitation, new.current = relocation.invitation, ""
    earlier = [old for old, key in new.roster.successors().items() if key in relocation.members]
    for key in set(new.roster.profiles).difference(relocation.members, earlier):
        new.roster.forget(key)
    new.mark_changed()
    return new

"""Whole games on a bad network, with one cheating device.

`python -m tests.online.simulation` plays 1,000 of them. The test suite plays a few short ones.
"""

import sys
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from ludo.engine.games import PRESETS
from ludo.engine.rules import options_on
from ludo.formats.record import read_record
from ludo.online import state as rules
from ludo.online.crypto import encode
from ludo.online.proof import check_proof, write_proof
from ludo.online.state import NO_VOTE, entry
from tests.online.network import table

STORM_ROUNDS = 600


def simulate(seed):
    """Raises AssertionError unless the honest devices end with one proven record."""
    random = Random(seed)
    network = _some_table(random, seed)
    cheat = random.choice(network.devices)
    watcher = network.arrive()
    honest = [device for device in network.devices if device is not cheat]
    network.loss, network.repeats = random.uniform(0, 0.2), random.uniform(0, 0.2)
    network.stragglers = random.uniform(0, 0.1)
    events, saves = Counter(), {}
    for number in range(40_000):
        stormy = number < STORM_ROUNDS
        if stormy and random.random() < 0.06:
            events[_mishap(network, random, saves)] += 1
        elif number == STORM_ROUNDS:
            for device in network.devices:
                device.connect()
        if cheat.room.log and random.random() < (0.05 if stormy else 0.005):
            trick = random.choice(TRICKS)
            events[trick.__name__] += 1
            trick(cheat, random)
        for device in network.devices:
            _behave(device, random, events)
        network.run(random.choice((0.25, 0.5)))
        over = all(device.room.log and device.state.phase == "over" for device in honest)
        if over and not stormy and network.agree(honest):
            break
    else:
        raise AssertionError(f"game {seed} did not end alike on all honest devices")
    proofs = [write_proof(device.room.log, 0) for device in honest]
    assert all(check_proof(proof, network.crypto).position.over for proof in proofs)
    assert len({(proof["steps"], proof["draws"]) for proof in proofs}) == 1
    assert watcher.player.index is None
    end = honest[0].state
    assert end.rolls == len(read_record(proofs[0]).draws)
    table = [f"{end.plan.rules.board} board", f"{len(end.plan.seats)} seats"]
    return events + Counter(table, rolls=end.rolls, owed=len(end.played) // 2 - end.rolls)


def _some_table(random, seed):
    name = random.choice([*PRESETS, "quick", "quick"])
    counts = PRESETS[name].seat_counts
    # A game of five or six costs ten times as much to simulate, so those come less often.
    (seats,) = random.choices(counts, [1 if count > 4 else 4 for count in counts])
    people = random.randint(2, seats)
    plan = {"helps": random.random() < 0.3}
    if name not in ("duel", "teams") and random.random() < 0.5:
        values = options_on(PRESETS[name].rules.board)
        options = random.sample(sorted(values.keys() - {"teams"}), 3)
        changes = {option: random.choice(values[option]) for option in options}
        plan |= {"rules": replace(PRESETS[name].rules, **changes), "preset": ""}
    return table(people, name, seats - people, seed=seed, **plan)


def _behave(device, random, events):
    room, player = device.room, device.player
    if player.index is None:
        return
    if room.replaceable() and random.random() < 0.3:
        events["stand-in"] += 1
        room.stand_in()
    elif not player.is_present and random.random() < 0.1:
        player.come_back()
        room.settle()
    elif rules.can_undo(device.state, player.index) and random.random() < 0.05:
        events["undo"] += 1
        player.undo()
        room.settle()
    device.act(random)


def _mishap(network, random, saves):
    device = random.choice(network.devices)
    kind = random.choice(["reload", "old save", "offline", "partition", "mend", "mend", "restart"])
    if kind == "reload":
        saves[device] = device.room.remembered()
        device.reload()
    elif kind == "old save":
        device.reload(saves.get(device))
    elif kind == "offline":
        device.disconnect()
    elif kind == "partition":
        for each in network.devices:
            each.connect()
            each.side = random.randrange(2)
    else:
        network.retained = None if kind == "restart" else network.retained
        for each in network.devices:
            each.connect()
    return kind


def branch(device, length, *entries, vote=NO_VOTE):
    """The start of a device's log, with those of `entries` that can follow, sealed by it alone."""
    log = device.room.log._cut_to(length)
    for text in entries:
        with suppress(ValueError):
            log.append(text)
    log.seal(device.room.key, vote, device.room.wire.sign)
    return log


def _tell_some(cheat, random, log):
    network = cheat.network
    body = {"length": len(log), "head": log.head, "log": log.excerpt()}
    hearers = random.sample(network.devices, random.randint(1, len(network.devices)))
    network.carry(cheat, cheat.room.wire.pack(body, network.now), random.random() < 0.2, hearers)


def play_for_anyone(cheat, random):
    """When it is the cheat's own turn, this tells different devices different moves."""
    for place in range(2):
        _tell_some(cheat, random, branch(cheat, len(cheat.room.log), "t", f"m:{place}"))


def rewrite_history(cheat, random):
    log = cheat.room.log
    length = random.randint(max(1, len(log) - 30), len(log))
    index = cheat.player.index
    other_move, absence = [f"m:{random.randrange(3)}", "u"], [f"a:{index}:{index}", f"b:{index}"]
    _tell_some(cheat, random, branch(cheat, length, *random.choice((other_move, absence))))


def throw_others_out(cheat, random):
    log, index = cheat.room.log, cheat.player.index
    length = random.randint(max(1, len(log) - 5), len(log))
    others = [each for each in log.states[length - 1].present if each != index]
    gone = random.sample(others, random.randint(0, len(others)))
    _tell_some(cheat, random, branch(cheat, length, entry(rules.AWAY, index, *gone)))


def vote_wrongly(cheat, random):
    _tell_some(cheat, random, branch(cheat, len(cheat.room.log), vote=0))


def reveal_wrongly(cheat, random):
    excerpt = cheat.room.log.excerpt(8)
    links = {each: encode(random.randbytes(21)) for each in excerpt["links"]}
    cheat.say({"log": excerpt | {"links": links, "entries": excerpt["entries"] + " r"}})


def send_nonsense(cheat, random):
    excerpt = cheat.room.log.excerpt(8)
    junk = [None, -1, 10**30, 1.5, "", "m:9 r", "g:0:0::", [], [[1]], [[1, 1, "A"]], {"a": {}}]
    cheat.say({"log": excerpt | {random.choice(list(excerpt)): random.choice(junk)}})
    cheat.say({random.choice(["wish", "lobby", "reaction", "length"]): random.choice(junk)})
    cheat.publish(random.randbytes(random.randrange(200)), random.random() < 0.2)


def replay_packets(cheat, random):
    for packet in random.choice(cheat.network.devices).sent[::7]:
        cheat.network.carry(cheat, packet, False)


TRICKS = [
    play_for_anyone,
    rewrite_history,
    throw_others_out,
    vote_wrongly,
    reveal_wrongly,
    send_nonsense,
    replay_packets,
]

if __name__ == "__main__":
    seeds = range(*map(int, sys.argv[1:] or [1000]))
    totals = Counter()
    for done, events in enumerate(map(simulate, seeds), 1):
        totals += events
        if done % 25 == 0 or done == len(seeds):
            result = f"{done} games ended with one proven record on all honest devices:"
            print(result, dict(sorted(totals.items())), flush=True)

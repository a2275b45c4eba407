import json
from copy import deepcopy
from pathlib import Path

import pytest

from ludo import Game
from ludo.online.ed25519 import Ed25519
from ludo.online.proof import write_proof
from ludo.tools import cli
from tests.online.network import table
from tests.online.real_crypto import RealSignatures

FIXTURES = Path(__file__).parents[1] / "fixtures"
PROOF = json.loads((FIXTURES / "proof-1.json").read_text())


@pytest.fixture
def verify(tmp_path, capsys):
    def run(data, encoding="utf-8"):
        (tmp_path / "game.json").write_text(json.dumps(data, indent=1), encoding)
        status = cli.main(["verify", str(tmp_path / "game.json")])
        return status, "".join(capsys.readouterr())

    return run


def test_the_first_version_still_proves_its_game_and_is_a_record(verify):
    status, report = verify(PROOF, "utf-8-sig")
    assert status == 0 and "this finished game is proven" in report and "'Asha'" in report
    game = Game.from_record(PROOF)
    assert game.over and any(turn.helped for turn in game.turns)
    assert game.rewound(9).record.draws == game.record.draws[:10]


def test_a_game_of_today_is_proven(verify):
    network = table(2, "quick", computers=1, crypto=RealSignatures())
    network.play()
    status, report = verify(write_proof(network.browsers[1].game.log))
    assert status == 0 and "this finished game is proven" in report


def test_rolls_made_alone_are_never_called_proven(verify):
    network = table(2, "quick", crypto=RealSignatures())
    asha, ben = network.browsers
    network.play_rolls(5)
    network.run(1)
    ben.freeze()
    network.play()
    alone = sum(entry[0] == "l" for entry in asha.game.log.entries)
    status, report = verify(write_proof(asha.game.log))
    assert status == 1 and f"known or chosen: {alone}" in report and "is proven" not in report
    ben.reload()
    ben.do("accept", ben.game.log.id)
    status, report = verify(write_proof(ben.game.log))
    assert status == 0 and f"another player: {alone}" in report and "is proven" not in report


def test_an_old_proof_of_lone_play_is_not_called_proven(verify):
    status, report = verify(json.loads((FIXTURES / "proof-1-alone.json").read_text()))
    assert status == 1 and "known or chosen" in report and "is proven" not in report


def test_the_second_version_proves_its_game_and_no_other(verify):
    proof = json.loads((FIXTURES / "proof-2.json").read_text())
    assert verify(proof)[0] == 0 and Game.from_record(proof).over
    other_link(proof)
    assert "does not match its commitment" in verify(proof)[1]


def test_crafted_signatures_are_judged_as_in_the_page():
    """The fixture's verdicts are those of `@noble/ed25519`, called as the page calls it."""
    for case in json.loads((FIXTURES / "signatures.json").read_text()):
        key, signature = bytes.fromhex(case["key"]), bytes.fromhex(case["signature"])
        assert Ed25519().verify(key, signature, b"ludo") == case["valid"], case["name"]


def other_draw(proof):
    """One that gives the same roll, so that only the proof can tell."""
    first = int(proof["draws"][:2], 16)
    proof["draws"] = f"{first + 6 if first < 24 else first - 6:02x}" + proof["draws"][2:]


def other_link(proof):
    links = proof["proof"]["log"]["links"]
    links |= zip(links, reversed(list(links.values())), strict=True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (other_draw, "not the game that the log holds"),
        (other_link, "does not match its commitment"),
        (lambda proof: proof["proof"]["log"]["seals"].pop(), "lacks the seal"),
        (lambda proof: proof["proof"]["log"]["seals"].reverse(), "forged"),
        (lambda proof: proof["proof"].update(game=1), "does not hold that game"),
        (lambda proof: proof["proof"].update(version=3), "unknown proof 3"),
        (lambda proof: proof.pop("proof"), "proof is missing"),
    ],
)
def test_a_changed_record_proves_nothing(verify, change, cause):
    change(changed := deepcopy(PROOF))
    status, report = verify(changed)
    assert status == 2 and cause in report

"""Files, names and numbers as people really give them to the commands."""

import json
import os
import subprocess
import sys

import pytest

from ludo.online.proof import write_proof
from ludo.tools import cli
from ludo.tools.engine_command import reply_to
from tests.online.network import Network
from tests.online.real_crypto import RealSignatures

URDU = "علی\u200cرضا"


@pytest.fixture(scope="module")
def proof():
    network = Network(crypto=RealSignatures())
    zoe, _ = network.arrive("Zoë\x9b"), network.arrive(URDU)
    network.run(3)
    zoe.do("start")
    network.run(3)
    return json.dumps(write_proof(zoe.game.log), ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_proof_is_read_as_windows_saves_it_and_names_stay_whole(
    capsys, tmp_path, proof, encoding
):
    (file := tmp_path / "game.json").write_text(proof, encoding)
    assert cli.main(["verify", str(file)]) == 0
    report = capsys.readouterr().out
    assert "('Zoë')" in report and f"('{URDU}')" in report


def test_a_name_that_the_terminal_lacks_does_not_stop_the_report(tmp_path, proof):
    (file := tmp_path / "game.json").write_text(proof, "utf-8")
    command = [sys.executable, "-m", "ludo", "verify", file]
    report = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Zoë" in report.decode("cp1252") and b"whose devices" in report


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"name": "Zoë"}'.encode("cp1252"), "is not text in UTF-8"), (b"", "is not JSON")],
)
def test_another_kind_of_file_is_called_so(capsys, tmp_path, content, cause):
    (file := tmp_path / "game.json").write_bytes(content)
    assert cli.main(["verify", str(file)]) == 2
    assert cause in capsys.readouterr().err
    assert cause in reply_to(content)["error"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"arena easy easy --games {10**20}", "at most 1000000000"),
        (f"arena easy easy --games {'9' * 5000}", "at most 1000000000"),
        (f"bench calibration --games {10**20}", "at most 1000000000"),
        ("bench strength normal --presets --seats 9", "seats, not 9"),
        (f"train --out=x --positions {10**20}", "at most 1000000000"),
        ("train --out=x --seed -1", "--seed"),
        ("arena easy easy --save=", "must not be empty"),
        ("verify ~no-such-person/game.json", "No such file"),
        ("build --out=x --logo=~no-such-person/owl.png", "No such file"),
    ],
    ids=lambda text: text[:40],
)
def test_it_ends_in_one_line_with_the_cause(capsys, monkeypatch, tmp_path, line, cause):
    monkeypatch.chdir(tmp_path)
    assert cli.main(line.split()) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message


def test_a_tilde_means_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert cli.main(["arena", "easy", "easy", "--rules=quick", "--games=1", "--save=~/kept"]) == 0
    assert (tmp_path / "home/kept/games.jsonl").exists()


def test_a_lack_of_memory_is_one_line(capsys, monkeypatch):
    monkeypatch.setattr("ludo.tools.verify.run", lambda args: bytes(1 << 60))
    assert cli.main(["verify", "game.json"]) == 2
    assert "not enough memory" in capsys.readouterr().err

import socket
import sys
import types

import pytest

from ludo.tools import cli


def refusal(capsys, *arguments):
    assert cli.main(arguments) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert err.count("\n") == 1
    return err


@pytest.fixture
def command(monkeypatch):
    """Adds `ludo probe`, whose run() the test supplies."""
    module = types.SimpleNamespace(add_arguments=lambda parser: None)
    monkeypatch.setitem(sys.modules, "probe_command", module)
    monkeypatch.setitem(cli.COMMANDS, "probe", ("probe_command", "probe"))
    return module


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["frobnicate"], "unknown command 'frobnicate'"),
        (["--colour"], "--colour"),
        (["--port", "many"], "'many'"),
        (["--port", "70000"], "from 0 to 65535"),
        (["--port", "-1"], "from 0 to 65535"),
        (["build"], "--out"),
        (["build", "--out", ""], "name of a folder"),
        (["build", "--out", __file__], "is a file"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(capsys, arguments, cause):
    assert cause in refusal(capsys, *arguments)


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert f"port {port}" in refusal(capsys, "--port", port, "--no-browser")


def test_a_missing_file_is_named(capsys, command, tmp_path):
    command.run = lambda args: (tmp_path / "absent").read_text()
    assert "absent: No such file" in refusal(capsys, "probe")


def test_the_status_of_a_command_is_passed_on(command):
    command.run = lambda args: 7
    assert cli.main(["probe"]) == 7


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_each_command_is_listed_and_has_help(capsys, name):
    for arguments in (["--help"], [name, "--help"]):
        with pytest.raises(SystemExit, match="0"):
            cli.main(arguments)
        assert f"ludo {name}" in capsys.readouterr().out

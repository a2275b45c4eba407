import pytest

from tests.app.online.party import Party


@pytest.fixture(autouse=True)
def the_partys_date(monkeypatch):
    monkeypatch.setattr("ludo.app.vault.time", lambda: Party().now)


@pytest.fixture
def party():
    return Party()

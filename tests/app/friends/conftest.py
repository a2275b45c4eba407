import pytest

from tests.app.friends.party import Party


@pytest.fixture(autouse=True)
def the_partys_date(monkeypatch):
    monkeypatch.setattr("ludo.app.storage.vault.time", lambda: Party().now)


@pytest.fixture
def party():
    return Party()

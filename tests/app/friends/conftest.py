import pytest

from tests.app.friends.party import Party


@pytest.fixture
def party():
    return Party()

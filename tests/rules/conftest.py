import pytest

from tests.support.game import Game


@pytest.fixture
def game():
    with Game("Anna", "Bob") as made:
        yield made

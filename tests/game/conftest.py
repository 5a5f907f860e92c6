import pytest

from tests.support.game import Game


@pytest.fixture
def game():
    with Game("Anna", "Bob") as made:
        yield made


@pytest.fixture
def crypt(game):
    """The party is in the starter crypt: 6 or less every turn, and every 2 hours at rest."""
    return game.play("area crypt")

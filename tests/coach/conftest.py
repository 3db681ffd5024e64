import pytest

from checkers.engine import Engine
from checkers.work import finish


@pytest.fixture
def engine(one_engine):
    one_engine.clear()
    return one_engine


@pytest.fixture(scope="session")
def one_engine():
    made = Engine(book=False)
    finish(made.load())
    return made


@pytest.fixture(autouse=True)
def quick_reviews(monkeypatch):
    monkeypatch.setattr("checkers.coach.reviewing.SCAN_NODES", 4_000)
    monkeypatch.setattr("checkers.coach.reviewing.SECOND_LOOK_NODES", 15_000)

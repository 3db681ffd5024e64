from math import inf

import pytest

from checkers.engine import Engine
from checkers.engine.datafile import finish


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
    """Few nodes and no clock, so that a review is quick and always the same."""
    monkeypatch.setattr("checkers.coach.review._SCAN_NODES", 6_000)
    monkeypatch.setattr("checkers.coach.review._SECOND_LOOK_NODES", 25_000)
    monkeypatch.setattr("checkers.app.coach.review.SECONDS_PER_PLY", inf)

import pytest

from checkers.engine import Engine


@pytest.fixture(scope="session")
def _one_engine():
    return Engine(book=False)


@pytest.fixture
def engine(_one_engine):
    _one_engine.clear()
    return _one_engine

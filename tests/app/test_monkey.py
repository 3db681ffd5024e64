import pytest

from tests.app.monkey import Monkey


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_cannot_break_the_app(seed):
    assert len(Monkey(seed).run(2000).seen) >= 10, "it should get around"

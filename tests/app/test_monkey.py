import pytest

from tests.app.monkey import Monkey


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_cannot_break_the_app_or_make_it_untrue(seed):
    assert len(Monkey(seed).run(400).audit().run(400).audit().seen) >= 10, "it should get around"

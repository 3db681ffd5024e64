import doctest
import re

import pytest

from checkers import engine, rules
from checkers.rules import pdn
from checkers.site.toolchain import ROOT

PAGE = ROOT / "docs" / "python-api.md"


def test_the_examples_run():
    results = doctest.testfile(str(PAGE), module_relative=False, optionflags=doctest.ELLIPSIS)
    assert results.attempted and not results.failed


@pytest.mark.parametrize("package", [rules, pdn, engine])
def test_every_public_name_is_documented(package):
    assert set(package.__all__) <= set(re.findall(r"`(\w+)", PAGE.read_text()))


def test_the_sample_in_the_page_on_pdn_is_what_the_writer_writes():
    sample = re.search(r"```\n(\[Event.*?)```", PAGE.with_name("pdn.md").read_text(), re.DOTALL)[1]
    assert pdn.write(next(pdn.scan(sample)).read()) == sample

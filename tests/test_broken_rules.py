"""`tools.broken_rules` takes a minute, so this only keeps its faults in step with the code."""

import ast

import pytest

from tools.broken_rules import FAULTS, ROOT


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_still_fits_the_code(name):
    source = (ROOT / FAULTS[name].file).read_text(encoding="utf-8")
    assert ast.dump(ast.parse(FAULTS[name].put_into(source))) != ast.dump(ast.parse(source))

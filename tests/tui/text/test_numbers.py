"""How amounts are written."""

import pytest

from tui.text.numbers import tenths


@pytest.mark.parametrize(("amount", "text"), [(-4, "0.0"), (-5, "-0.1"), (1915, "19.2")])
def test_tenths_round_to_the_nearest_and_nothing_has_no_sign(amount, text):
    assert tenths(amount) == text

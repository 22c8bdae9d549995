"""A table that was read before is not read again, and that must never let a mistake through."""

import pytest

from engine.base.errors import BadData
from engine.rules.loading import changed_rules


def test_true_is_not_taken_for_a_1_that_was_read_before():
    assert changed_rules({"lean": {"first_year": 1}}).lean.first_year == 1
    with pytest.raises(BadData, match=r"lean\.first_year: expected a whole number"):
        changed_rules({"lean": {"first_year": True}})


def test_a_table_that_was_read_before_is_refused_once_what_it_names_is_gone():
    races = {"races": {"moth": {"name": "Moth", "diet": {"gas": 1}}}}
    for other in ("slag", "tar"):
        resources = {"gas": {"name": "Gas"}, other: {"name": other}}
        assert "gas" in changed_rules(races | {"resources": resources}).races["moth"].diet
    with pytest.raises(BadData, match="unknown resource 'gas'"):
        changed_rules(races)


def test_a_table_that_is_changed_in_place_is_read_again():
    changes = {"lean": {"first_year": 2}}
    assert changed_rules(changes).lean.first_year == 2
    changes["lean"]["first_year"] = 3
    assert changed_rules(changes).lean.first_year == 3

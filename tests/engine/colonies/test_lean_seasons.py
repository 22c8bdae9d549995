import pytest

from engine.colonies.lean_seasons import announced
from tests.builders.states import rule_file


@pytest.mark.parametrize(("spared", "first"), [(0, 4), (2, 2), (9, 1)])
def test_only_the_first_lean_season_is_shorter(spared, first):
    rules = rule_file(f"lean = {{ first_year = 2, turns = 4, shorter_at_first = {spared} }}")
    seasons = sorted({s for turn in range(1, 37) for s in announced(rules, 1, turn)}, key=lambda s: s.first)
    assert [season.last - season.first + 1 for season in seasons[:2]] == [first, 4]

import pytest

from tests.chores.pins import CAMPAIGNS, PINNED, table


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_the_same_seed_gives_the_same_campaign_on_any_machine(name):
    pinned = (PINNED / f"{name}.txt").read_text().splitlines()
    assert table(name) == pinned, "If that was meant, run `./run pin` and read the diff."

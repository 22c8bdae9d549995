import json

import pytest

from tests.engine.digests import CAMPAIGNS, PINS, digest


@pytest.mark.parametrize("skill", CAMPAIGNS)
def test_the_same_seed_gives_the_same_campaign_on_any_machine(skill):
    assert digest(skill) == json.loads(PINS.read_text())[skill], "If that was meant, run `./run pin`."

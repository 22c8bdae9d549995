import pytest

from engine.rules.loading import default_rules
from engine.state.fleet import Squad
from tui.text.summaries import force_name, force_summary


def test_an_army_is_not_called_after_its_scouts_or_its_transports():
    army = Squad("hermes", 3), Squad("argo", 52), Squad("crete", 30)
    assert force_name(default_rules(), army, 14) == "30 Crete +55"
    assert force_name(default_rules(), army, 9) == "30 Crete+"


@pytest.mark.parametrize(
    "words",
    ["100 warships, 3 scouts, 25 transports", "100 warships, 3 scouts +25", "20 Minotaur cruiser +108"],
)
def test_a_summary_leads_with_the_warships(words):
    warships = (Squad(design, 20) for design in ("macedon", "phalanx", "crete", "minotaur", "sparta"))
    host = Squad("argo", 25), Squad("hermes", 3), *warships
    assert force_summary(default_rules(), host, len(words)) == words

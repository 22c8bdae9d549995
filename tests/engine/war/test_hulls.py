"""How the costs of hulls scale fire."""

import pytest

from engine.rules.war import HullClass
from engine.war.hulls import Profile, effect, hull_class
from tests.builders.sides import RULES, fought, side


def test_the_integer_scales_are_the_powers_of_the_rule_to_a_thousandth():
    for target in range(1, 17):
        flights = effect(RULES.war, Profile(HullClass.FLIGHT, 1), Profile(HullClass.BASE, target))
        assert flights == pytest.approx(1000 * (target / 4) ** 0.7, abs=1)
        for cost in range(1, 17):
            guns = effect(RULES.war, Profile(HullClass.BASE, cost), Profile(HullClass.BASE, target))
            assert guns == pytest.approx(1000 * min(1, cost / target) ** 0.8, abs=1)


@pytest.mark.parametrize(
    ("firing", "target", "scale"),
    [
        ("5 phalanx", "9 zeus", (2 / 12) ** 0.8),
        ("5 phalanx", "9 macedon", 1),
        ("5 phalanx", "9 convoy", 1),
        ("1 zeus", "9 atoll", 1.3 * 0.33),
        ("2 lemma", "9 troy", 1),
        ("10 hydra", "9 zeus", 3**0.7),
        ("10 hydra", "9 sparta", 0.5**0.7),
    ],
)
def test_a_round_records_the_scaled_damage_by_design(firing, target, scale):
    ours, theirs = side(firing), side(target)
    fought(ours, theirs)  # half of AS 10
    (dealing,), (taking,) = ours.volleys[0].ranks, theirs.volleys[0].ranks
    assert dealing.dealt == taking.taken == pytest.approx(500 * scale, abs=1.5)


def test_a_ship_is_classed_by_its_berths_and_then_by_its_cost():
    keys = "hermes", "crete", "minotaur", "zeus", "demeter", "hydra", "aegis"
    classes = "light", "middling", "middling", "heavy", "carrier", "flight", "base"
    assert tuple(hull_class(RULES.war, RULES.designs[key]) for key in keys) == classes

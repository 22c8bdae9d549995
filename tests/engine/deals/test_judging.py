"""A rival's judgement, its asking price, and its fear of a demand."""

import pytest

from engine import Refused
from engine.base.records import replace
from engine.diplomacy.memory import remember
from engine.rules.memory import Deed
from engine.state.relations import Treaty
from tests.builders.deals import (
    at_odds,
    cash,
    close,
    feared,
    food,
    has_dealt,
    held,
    holding,
    hungry,
    item,
    parts,
    script,
    standing,
    state,
    supply,
    traders,
    with_design,
    with_fruit,
    with_outpost,
)
from tests.builders.met_rivals import changed, related
from tests.builders.politics import beside, court
from tests.builders.saved_games import reloaded

GIVE, GET = "What they give", "What they get"


def led_by(personality):
    return changed(traders(), 1, leader=replace(traders().empires[1].leader, personality=personality))


def test_the_judgement_names_their_need_your_gain_and_their_nature():
    play = script(holding(holding(led_by("ruthless"), 0, food=0), 1, food=72))
    weighed = {"gives": [cash(4)], "takes": [food(10)]}
    assert parts(play, **weighed) == {
        GET: 4,
        GIVE: -3,
        "Their own need": -0.6,
        "What you gain by it": -0.75,
        "Their leader's nature": -0.45,
    }
    assert play.weigh_deal(1, **weighed)["judgement"]["value"] == -0.8


def test_friendship_waives_the_margins_but_never_the_cost():
    friend = script(remember(led_by("treacherous"), 1, 0, Deed.HELP_IN_WAR))
    foe = script(remember(traders(), 1, 0, Deed.EMBARGO))
    prices = [play.weigh_deal(1, takes=[food(100)])["asking"]["gives"] for play in (friend, foe)]
    assert prices == [[cash(30)], [cash(34.5)]]


def test_a_rival_pays_the_stores_price_only_for_what_it_needs():
    assert parts(script(hungry()), 2, gives=[food(10)]) == {GET: 3}
    assert 0 < parts(script(), 2, gives=[food(10)])[GET] < 1.5
    assert script().weigh_deal(1, gives=[supply(5)])["asking"] is None


def test_a_deal_is_struck_at_the_price_and_not_a_hundredth_under():
    play = script()
    play.give("offer_deal", other=1, gives=[cash(2.99)], takes=[food(10)])
    assert held(play) == 1000
    assert standing(play)["deal"] == {"gives": [cash(3)], "takes": [food(10)], "demand": False}
    play = script(reloaded(state(play)))
    play.give("answer_deal", other=1, accept=True)
    assert (held(play), standing(play)["deal"]) == (997, None)


@pytest.mark.parametrize("make", [lambda: holding(led_by("proud"), 2, food=0), at_odds, with_outpost])
def test_whatever_they_name_for_anything_on_the_table_is_honoured(make):
    game, checked = with_fruit(with_design(make(), 0), 0, 40), 0
    for other in (1, 2):
        table = (play := script(game)).deal_table(other)
        for side, choices in (("gives", table["can_give"]), ("takes", table["can_take"])):
            for choice in choices:
                if asked := play.weigh_deal(other, **{side: [choice["item"]]})["asking"]:
                    (trial := play.copy()).give("offer_deal", other=other, **asked)
                    assert has_dealt(trial, other), asked
                    checked += 1
    assert checked >= 15


def test_they_cut_what_they_cannot_spare_and_take_goods_if_credits_run_out():
    assert script().weigh_deal(1, takes=[food(900)])["asking"] == {"gives": [cash(90)], "takes": [food(300)]}
    poor = script(holding(hungry(), 0, credits=0))
    asked = close(poor, 2, takes=[item("goods", 10, good="energy")])
    assert asked["gives"] == [food(9)]  # 10 energy at 0.25 is worth 8.3 food


def test_a_refusal_names_its_reason():
    assert script().weigh_deal(1, takes=[food(10)])["reason"] == "It is 3 credits short."
    assert script().weigh_deal(1, takes=[food(301)])["reason"] == "They will part with no more than 300 food."


def test_a_rival_yields_to_force_that_it_has_seen_and_resents_it():
    # An honourable leader yields half of 4 credits for each of its 8 Census, which rounds down to 10.
    play = script(feared(traders(), 1, by=0))
    assert [play.weigh_deal(1, takes=[cash(n)], demand=True)["accepts"] for n in (10, 11)] == [True, False]
    play.give("offer_deal", other=1, takes=[cash(10)], demand=True)
    assert held(play) == 1010 and standing(play)["opinion"] < 0


def test_an_empty_threat_raises_the_tension_and_a_demand_gives_nothing():
    play = script()
    with pytest.raises(Refused, match="gives nothing"):
        play.give("offer_deal", other=1, gives=[food(1)], takes=[cash(1)], demand=True)
    play.give("offer_deal", other=1, takes=[cash(1)], demand=True)
    assert (held(play), standing(play)["tension"]) == (1000, 38)


@pytest.mark.parametrize(
    ("size", "allied", "part"), [(8, True, 0.25), (14, True, 1), (15, True, 0), (8, False, 0)]
)
def test_a_leader_charges_a_small_ally_for_the_colonies_that_would_share_its_victory(size, allied, part):
    """The leader has 20 Census, so an ally needs 15. A sale of 1 closes the gap by 1.75."""
    game = related(beside(court(size, 19, 5, 5), 1, 0), 0, 1, 0, *[Treaty.ALLIANCE] * allied)
    outpost = item("colony", system=game.empires[1].colonies[1].system)
    whole = game.rules.victory.share_price * 20 * 20 / (20 + size)
    charged = parts(script(game), takes=[outpost]).get("A share in their victory", 0)
    assert charged == pytest.approx(-whole * part, abs=0.02)

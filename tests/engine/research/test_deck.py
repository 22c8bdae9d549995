"""The deck of discoveries: dealing, picking, prices and essentials."""

import pytest

from engine.attention.concerns import ConcernKind
from engine.attention.stopping import reasons_to_stop
from engine.base.dice import Dice
from engine.base.errors import BadData, Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.explain.discoveries import card_outlooks
from engine.forecast.this_turn import forecast
from engine.orders.projects import CancelProject
from engine.projects.queue_listings import listings, offers
from engine.research.deck import after_picking, with_full_hand
from engine.research.discoveries import drawn_discovery, with_discovery
from engine.rules.loading import whole_rules
from engine.rules.minds import Layer
from engine.rules.research import Field
from engine.rules.upgrading import released_defaults
from engine.scenario.building import build
from engine.scenario.reading import read_scenario
from engine.state.deck import Deck
from engine.state.news import Dropped, Finished
from engine.state.projects import ProjectKind, Queue
from tests.builders.deals import script
from tests.builders.saved_games import reloaded
from tests.builders.states import (
    dealt,
    empire,
    fresh,
    give,
    goods,
    passed,
    queued,
    rules_with,
    studied,
    view,
    with_empire,
    with_plenty,
)
from tests.chores import discoveries as chore

HAND = "agronomy", "photonics", "crawlers"


def holding(rules=None, research=0):
    return dealt(with_plenty(fresh(rules=rules), research=research), *HAND)


def picked(game, key):
    return queued(game, Queue(), "study", key)


def on_offer(game):
    return [o.plan.what for o in offers(view(game), Queue()) if o.plan.kind is ProjectKind.STUDY]


def first_hand(game, seed, seat=0):
    return with_full_hand(replace(game, seed=seed), replace(empire(game), seat=seat, deck=Deck())).deck.hand


def hands(game, avoided=()):
    """Yields each hand of an empire that always picks the first card that it does not avoid."""
    own = empire(game)
    while hand := (own := with_full_hand(game, own)).deck.hand:
        yield own, hand
        key = next((card for card in hand if card not in avoided), hand[0])
        own = with_discovery(replace(own, deck=after_picking(own.deck, key)), key)


def test_a_campaign_opens_with_three_cards_that_the_seed_and_the_seat_decide():
    game = fresh()
    assert on_offer(game) == list(first_hand(game, game.seed)) and len(on_offer(game)) == 3
    assert len({first_hand(game, seed, seat) for seed in range(4) for seat in range(3)}) == 12
    assert empire(reloaded(game)).deck == empire(game).deck


def test_only_one_card_of_the_hand_can_be_picked():
    with pytest.raises(Refused, match=r"Logistics is not on offer\. Your hand holds Agronomy, Photonics"):
        picked(holding(), "logistics")
    with pytest.raises(Refused, match="You have picked Agronomy"):
        picked(picked(holding(), "agronomy"), "photonics")


def test_cancelling_and_waiting_leave_the_same_hand():
    game = passed(picked(holding(), "agronomy"))
    game = passed(give(game, CancelProject(empire(game).queue[0].id)), 2)
    assert empire(game).deck == Deck(HAND)
    assert empire(picked(game, "photonics")).queue


def test_finishing_a_pick_sends_the_others_to_the_bottom_and_deals_a_dearer_hand():
    game = passed(picked(holding(rules_with("discoveries.cost_rise = 50"), research=99), "agronomy"))
    deck = empire(game).deck
    assert (empire(game).studies, deck.picked, deck.passed) == (HAND[:1], HAND[:1], HAND[1:])
    assert len(deck.hand) == 3 and not set(deck.hand) & set(HAND) and deck.dealt == 2
    assert empire(reloaded(game)).deck == deck
    game = picked(dealt(game, "photonics"), "photonics")
    listed = game.rules.studies["photonics"].cost["research"] // 100
    assert listings(view(game), Queue())[0].cost == goods(research=listed * 3 // 2)


def test_every_card_is_dealt_in_the_end_and_never_before_what_it_needs():
    game = fresh()
    for own, hand in (every := list(hands(game))):
        assert all(set(game.rules.studies[key].needs) <= set(own.studies) for key in hand)
        assert not set(hand) & set(own.studies)
    assert len(every) == sum(study.field is not None for study in game.rules.studies.values())


def test_a_pick_brings_a_card_that_it_leads_to_into_the_next_hand():
    game = passed(picked(holding(research=99), "crawlers"))
    assert "land_registry" in empire(game).deck.hand


def test_a_card_that_was_passed_over_waits_for_all_the_unseen_ones():
    game = fresh()
    seen = [key for _, hand in list(hands(game))[:4] for key in hand]
    assert len(set(seen)) == 12


@pytest.mark.parametrize("seed", range(5))
def test_an_essential_comes_by_its_pick_after_what_it_needs_and_comes_back(seed):
    rules = rules_with("studies.fermentation.essential = 3\ndiscoveries.essential_wait = 4")
    game = replace(fresh(rules=rules), seed=seed)
    others = set(rules.studies) - {"field_kitchens"}
    offered = [
        n
        for n, (_, hand) in enumerate(hands(with_empire(game, deck=Deck()), others), 1)
        if "fermentation" in hand
    ]
    assert offered[0] <= 3
    game = studied(with_empire(game, deck=Deck()), "field_kitchens")
    offered = [n for n, (_, hand) in enumerate(hands(game, {"fermentation"}), 1) if "fermentation" in hand]
    # Four more cards reach the bottom in two picks, and one other essential may come back first.
    assert offered[0] <= 3 and 3 <= offered[1] - offered[0] <= 4


def test_a_pick_that_is_gained_in_another_way_leaves_the_queue_and_only_that_card_is_replaced():
    game = picked(holding(research=99), "agronomy")
    game = passed(game.with_empire(with_discovery(empire(game), "agronomy")))
    own = empire(game)
    assert (own.studies, own.queue, own.deck.picked) == (("agronomy",), (), ())
    assert own.deck.hand[:2] == HAND[1:] and len(own.deck.hand) == 3


def test_a_pick_that_is_gained_in_another_way_is_dropped_even_if_the_stock_would_finish_it():
    game = picked(holding(research=9999), "agronomy")
    news = empire(passed(game.with_empire(with_discovery(empire(game), "agronomy")))).news
    assert [type(event) for event in news if isinstance(event, Dropped | Finished)] == [Dropped]


def test_a_drawn_discovery_is_of_its_field_and_is_one_that_the_empire_is_ready_for():
    game = studied(fresh(), "logistics")
    for number in range(20):
        key = drawn_discovery(game.rules, empire(game), Dice(1).rolls("test", number), Field.SPACE)
        study = game.rules.studies[key]
        assert key != "logistics" and study.field is Field.SPACE and set(study.needs) <= {"logistics"}


def test_a_drawn_discovery_is_never_the_one_that_is_being_researched():
    def draws(game):
        return {
            drawn_discovery(game.rules, empire(game), Dice(1).rolls("test", n), Field.LAND)
            for n in range(200)
        }

    assert draws(picked(holding(), "agronomy")) == draws(holding()) - {"agronomy"} != draws(holding())


def test_a_new_hand_stops_a_run_unless_research_is_governed():
    game = passed(picked(holding(research=99), "agronomy"))

    def stops(game):
        return ConcernKind.PICK in [concern.kind for concern in reasons_to_stop(Campaign(game).now.concerns)]

    assert stops(game)
    assert not stops(with_empire(game, governed=frozenset({Layer.RESEARCH})))
    assert not stops(picked(game, empire(game).deck.hand[0]))


def test_a_card_says_what_it_would_add_to_this_turn():
    own = view(holding())
    now = forecast(own)
    agronomy, _, crawlers = card_outlooks(own, now)
    then = forecast(view(studied(holding(), "agronomy")))
    assert agronomy.gains == {"food": then.ledger["food"].made - now.ledger["food"].made}
    assert agronomy.facts == ("MULEs on food: 4 of 10",) and "medicine" in agronomy.leads_to
    assert crawlers.gains == {}


def test_the_rules_of_the_first_release_keep_every_study_on_offer_at_its_listed_cost():
    game = with_plenty(fresh(rules=whole_rules(released_defaults())), research=99)
    assert on_offer(game) == list(game.rules.studies)
    game = passed(picked(picked(game, "agronomy"), "photonics"))
    assert empire(game).studies == ("agronomy", "photonics") and empire(game).deck == Deck()


def test_a_study_with_no_field_is_on_offer_beside_the_hand_and_is_no_pick():
    game = holding(rules_with('studies.ink = { name = "Ink", cost = { research = 9 } }'), research=9)
    assert on_offer(game) == [*HAND, "ink"]
    game = passed(picked(picked(game, "ink"), "agronomy"))
    assert empire(game).studies == ("ink",) and empire(game).deck == Deck(HAND)


def test_a_script_reads_the_hand_and_picks_from_it():
    play = script(holding())
    assert [card["study"] for card in play.view()["discoveries"]["on_offer"]] == list(HAND)
    play.give("add_project", queue={}, plan={"kind": "study", "what": "photonics"})
    assert play.view()["discoveries"]["pick"] == "photonics"


def test_a_scenario_sets_a_hand_and_the_seed_fills_it():
    def built(**fixed):
        table = {"name": "A", "about": "", "setup": {"size": "small", "rivals": 1}, "empires": [fixed]}
        return empire(build(read_scenario(table).seeded(1), "Test")).deck

    deck = built(studies=["agronomy"], hand=["medicine"])
    assert (deck.hand[0], len(deck.hand), deck.picked) == ("medicine", 3, ("agronomy",))
    with pytest.raises(BadData, match="whose needs are"):
        built(hand=["medicine"])


def test_the_manuals_table_is_true():
    assert chore.PAGE.read_text(encoding="utf-8") == chore.renewed(), "python -m tests.chores.discoveries"

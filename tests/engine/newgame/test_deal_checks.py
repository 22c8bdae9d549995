import pytest

from engine.base.errors import BadData, Refused
from engine.base.records import replace
from engine.newgame.game_checks import check_game
from engine.state.deals import DealStep, Dealt, Item, ItemKind, Offer, Terms
from tests.builders.deals import cash, item, offered, traders
from tests.builders.states import with_empire

NO_GOOD = Terms(takes=(Item(ItemKind.CREDITS, 100), Item(ItemKind.GOODS, 500)))


def test_a_waiting_deal_that_has_lost_a_key_is_refused_with_its_place():
    game = traders()
    first, *rest = game.relations
    with pytest.raises(BadData, match=r"relations\[0].deal.terms.takes\[1]: the key 'good' is missing"):
        check_game(replace(game, relations=(replace(first, deal=Offer(first.b, NO_GOOD)), *rest)))


def test_so_is_the_news_of_one():
    with pytest.raises(BadData, match=r"empires\[0].news\[0].terms.takes\[1]: the key 'good' is missing"):
        check_game(with_empire(traders(), news=(Dealt(1, DealStep.OFFERED, NO_GOOD),)))


def test_no_order_can_put_such_a_deal_into_a_save():
    with pytest.raises((Refused, BadData), match="needs good and amount"):
        offered(traders(), [cash(1)], [item("goods", 5)])

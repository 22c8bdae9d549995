from msgspec.structs import asdict

from engine.base.records import replace
from engine.campaign import Campaign
from engine.economy.books import holdings
from engine.economy.cover import lack_next_turn, turns_of_cover
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.orders.sliders import SetShare
from engine.orders.store import Buy, Sell
from engine.state.projects import Plan, Project, ProjectKind
from tests.builders.random_play import wander
from tests.builders.states import (
    ahead,
    fresh,
    goods,
    home,
    neighbours,
    settled,
    with_colony,
    with_plenty,
    with_site,
    with_stock,
)
from tests.builders.wars import with_besieged_colony


def test_each_book_runs_from_the_stock_in_hand_to_next_turns():
    apart = 0
    for campaign in wander(1, 5, with_besieged_colony(fresh())):
        apart += len(campaign.books.blockaded)
        for book in (campaign.books.shared, *campaign.books.blockaded):
            now, then = (holdings(v.empire, book.holder) for v in (campaign.view, campaign.forecast.closed))
            for good, account in book.accounts.items():
                lines = asdict(account)
                change = sum(lines[line] for line in INCOME) - sum(lines[line] for line in OUTGOINGS)
                assert (account.opening, account.closing) == (now.get(good, 0), then.get(good, 0))
                assert account.change == change
    assert apart


def test_a_blockade_that_lifts_moves_the_colonys_goods_from_its_book_to_the_empires():
    system = neighbours(fresh())[0]
    game = with_colony(settled(fresh(), system), system, blockaded=True, stock=goods(food=7))
    books = Campaign(game).books
    (own,) = books.blockaded
    assert (own.accounts["food"].opening, own.accounts["food"].blockade) == (700, -700)
    assert books.shared.accounts["food"].blockade == 700
    assert books.at(system) is books.shared


def test_a_project_dropped_after_the_economy_is_refunded_in_the_ledger_after_a_slider_step_too():
    pointless = Project(1, Plan(ProjectKind.PROPAGANDA), paid=goods(credits=2), paused=True)
    campaign = Campaign(with_colony(fresh(), morale=home(fresh()).census, queue=(pointless,)))
    assert campaign.books.shared.accounts["credits"].recovered == 200
    campaign.give(SetShare(home(campaign.game).system, "commerce", 26))
    assert campaign.books.shared.accounts["credits"].recovered == 200


def test_a_slider_step_does_not_foresee_the_later_phases_again(monkeypatch):
    campaign = Campaign(fresh())
    opening = campaign.books.shared.accounts["food"].opening
    monkeypatch.setattr("engine.forecast.this_turn.foresee", None)
    campaign.give(SetShare(home(campaign.game).system, "commerce", 26))
    assert campaign.books.shared.accounts["food"].opening == opening


def test_trades_by_hand_are_noted_until_the_turn_ends():
    campaign = Campaign(with_stock(fresh(), credits=30))
    campaign.give(Buy("food", 3))
    campaign.give(Sell("food", 1))
    assert campaign.books.shared.by_hand == {
        "food": 200,
        "credits": campaign.view.empire.stock["credits"] - 3000,
    }
    campaign.end_turn()
    assert not campaign.books.shared.by_hand


def test_cover_counts_the_turns_whose_need_is_met_in_full():
    game = with_plenty(fresh())
    game = with_site(game, plots=home(game).sites[0].plots.replace("S", "E"))
    need = ahead(game).needs["smithore"]

    def cover(stock):
        empire = game.empires[0]
        held = replace(empire, stock=empire.stock.having("smithore", stock))
        return turns_of_cover(ahead(game.with_empire(held)), "smithore")

    assert [cover(stock) for stock in (need - 1, need, 3 * need - 1, 3 * need)] == [0, 1, 2, 3]
    assert turns_of_cover(ahead(game), "credits") is None


def test_a_stock_that_meets_one_turn_and_half_the_next_lacks_the_other_half():
    game = with_plenty(fresh())
    game = with_site(game, plots=home(game).sites[0].plots.replace("S", "E"))
    need, empire = ahead(game).needs["smithore"], game.empires[0]

    def lack(stock):
        held = replace(empire, stock=empire.stock.having("smithore", stock))
        return lack_next_turn(ahead(game.with_empire(held)), "smithore")

    assert [lack(stock) for stock in (need - 1, 2 * need - need // 2, 2 * need)] == [0, need // 2, 0]

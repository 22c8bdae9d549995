"""Empires remember the crystite finds that they hear of."""

from engine.ai.missions import prize
from engine.state.empire import Find
from engine.state.news import Assayed
from engine.turn.public_assays import publish_assays
from engine.view.own import view_of
from tests.builders.met_rivals import changed, related, strangers
from tests.builders.states import passed, with_stall

PLACE = strangers().empires[0].home


def watched():
    """Seat 1 has met the player and charted its home, seat 2 has only met it, and seat 3 only charted it."""
    game = related(related(), 0, 2)
    for seat in 1, 3:
        game = changed(game, seat, explored=game.empires[seat].explored | {PLACE})
    return game


def assayed(game, level):
    return publish_assays(changed(game, 0, assays=(Assayed(PLACE, 0, 3, level),)))


def test_a_find_is_remembered_by_its_maker_and_by_those_who_hear_and_can_place_it():
    found = (Find(PLACE, 0, 3),)
    game = assayed(watched(), 3)
    assert [empire.finds for empire in game.empires[:4]] == [found, found, (), ()]
    assert found[0] in passed(game, 2).empires[1].finds


def test_only_the_best_reading_of_a_planet_is_kept_and_a_low_one_is_no_find():
    assert assayed(watched(), 1).empires[1].finds == ()
    assert assayed(assayed(assayed(watched(), 2), 3), 2).empires[1].finds == (Find(PLACE, 0, 3),)


def test_what_a_mule_uncovers_stays_secret():
    game = publish_assays(changed(watched(), 0, news=(Assayed(PLACE, 0, 3, 3, mined=True),)))
    assert game.empires[0].finds and not game.empires[1].finds


def test_a_find_makes_a_colony_a_greater_prize():
    game = with_stall(watched(), "crystite", price=1_000_000)
    bloom = 3 + 2 * game.rules.sites.find_neighbours
    added = prize(view_of(assayed(game, 3), 1), PLACE) - prize(view_of(game, 1), PLACE)
    assert added == bloom * game.rules.planners.war.find // 100 > 0

"""The late start, and what must hold when its war breaks out."""

import pytest

from engine.base.records import Frozen, replace
from engine.forecast.this_turn import forecast
from engine.orders.diplomacy import DeclareWar, Propose
from engine.orders.fleets import Explore, MoveFleet, SplitFleet
from engine.orders.plots import Assay
from engine.orders.war import Attack, Bombard, Invade
from engine.research.tech_levels import tech_level
from engine.state.fleet_news import Imperilled
from engine.state.news import Dropped, Explored, ForeignAssay, FoundNothing, Hungry, Shortage
from engine.state.projects import Plan, Project, ProjectKind
from engine.state.relations import Treaty
from engine.state.war import NATIVES, Battle, Besieged, Blockaded, Bombarded, Conquered, Outcome
from engine.turn.phases import end_turn
from engine.view.own import view_of
from engine.war.odds import attack_odds
from tests.builders.late_start import (
    BULWARK,
    CINDER,
    CROSSING,
    GRAND_FLEET,
    HOME_FLEET,
    MERIDIAN,
    PEARL,
    SCOUTS,
    eve,
)
from tests.builders.states import empire, give, goods, news, passed, view

HOLDFAST, CONCORD, BROOD = 1, 2, 3


def told(game, seat, kind):
    return [event for event in game.empires[seat].news if isinstance(event, kind)]


def test_no_empire_goes_short_in_its_first_turns():
    game = eve()
    for _ in range(6):
        ahead = [forecast(view_of(game, seat)) for seat in range(4)]
        assert [(each.short, each.setbacks) for each in ahead if each.short or each.setbacks] == []
        game = passed(game)
        assert not [event for seat in range(4) for event in told(game, seat, Shortage | Hungry)]


def test_it_opens_with_designs_treaties_and_sightings_and_no_news():
    game = eve()
    assert [tech_level(view_of(game, seat)) for seat in range(4)] == [2, 2, 1, 1]
    seen = {(sighting.system, sighting.owner, sighting.turn) for sighting in empire(game).sightings}
    assert {(CINDER, HOLDFAST, 61), (CROSSING, NATIVES, 61)} <= seen
    assert "massif" not in view(game).designs and "athena" in view_of(game, HOLDFAST).designs
    assert game.empires[HOLDFAST].explored == game.empires[BROOD].explored
    assert not any(each.news for each in game.empires)


def test_the_grand_fleet_is_likely_to_win_at_cinder():
    odds = attack_odds(view(eve()), [empire(eve()).fleet(GRAND_FLEET)], CINDER)
    assert odds.won > 0.9 * odds.trials and odds.our_losses > 0


def test_cinder_can_be_blockaded_bombarded_or_taken_on_the_first_turn():
    blockaded, shelled, taken = (
        passed(give(eve(), order(GRAND_FLEET, CINDER))) for order in (Attack, Bombard, Invade)
    )
    assert [battle.outcome for battle in news(blockaded, Battle)] == [Outcome.WON]
    assert told(blockaded, HOLDFAST, Blockaded) == [Blockaded(CINDER)]
    assert news(blockaded, Besieged) == [Besieged(CINDER)] and not news(taken, Besieged)
    assert news(shelled, Bombarded)[0].removed > 0
    assert news(taken, Conquered) and empire(taken).colony(CINDER).census == 3


def test_war_on_the_holdfast_brings_in_the_brood():
    game = give(eve(), DeclareWar(HOLDFAST))
    assert [r.other(0) for r in view(game).relations if r.war] == [HOLDFAST, BROOD]


@pytest.mark.parametrize("seed", range(6))
def test_splitting_fleets_and_reordering_orders_rerolls_nothing(seed):
    game, new = replace(eve(), seed=seed), empire(eve()).next_id
    whole = [Attack(GRAND_FLEET, CINDER), Propose(CONCORD, Treaty.ALLIANCE)]
    parts = [
        SplitFleet(SCOUTS, Frozen(icarus=2)),
        Explore(new),
        SplitFleet(GRAND_FLEET, Frozen(athena=3, hector=1)),
        *reversed(whole),
        Attack(new + 1, CINDER),
    ]

    def rolled(orders):
        after = end_turn(give(game, *orders))
        [battle] = (battle for battle in news(after, Battle) if battle.system == CINDER)
        first = [(side.volleys[0].roll, side.volleys[0].anti_ship) for side in (battle.ours, battle.theirs)]
        allied = view(after).is_ally(CONCORD)
        return (
            first,
            news(after, FoundNothing | Explored),
            bool(news(after, Imperilled)),
            allied,
            after.raiders,
        )

    assert rolled(parts) == rolled(whole)


def test_the_news_of_an_assay_names_only_a_planet_that_is_charted():
    game = Assay(PEARL, 1, 21).apply(eve(), CONCORD)
    places = [
        [(e.system, e.planet) for e in told(passed(game), seat, ForeignAssay)] for seat in (0, HOLDFAST)
    ]
    assert places == [[(PEARL, 1)], [(None, 0)]]


def owing(game, seat, system, kind, what, **paid):
    """With a paused project there, so much of it paid for."""
    owner = game.empires[seat]
    project = Project(owner.next_id, Plan(ProjectKind(kind), what), goods(**paid), paused=True)
    colony = replace(owner.colony(system), queue=(project,))
    return game.with_empire(replace(owner.with_colony(colony), next_id=owner.next_id + 1))


def check_dropped(without, owed, seat, credits):
    """After a turn, the project is gone, reported, and all its credits are back."""
    without, owed = passed(without), passed(owed)
    assert len(told(owed, seat, Dropped)) == 1
    assert not any(projects for _, projects in owed.empires[seat].queues())
    assert owed.empires[seat].stock["credits"] - without.empires[seat].stock["credits"] == 100 * credits


@pytest.mark.parametrize("besieged", [False, True])
def test_a_conquered_colonys_project_is_dropped_with_a_refund_and_a_report(besieged):
    game = passed(give(eve(), Attack(GRAND_FLEET, CINDER))) if besieged else eve()
    game = give(game, Invade(GRAND_FLEET, CINDER))
    check_dropped(game, owing(game, HOLDFAST, CINDER, "unit", "convoy", credits=9), HOLDFAST, 9)


def test_a_ship_whose_shipyard_is_lost_is_dropped_with_a_refund_and_a_report():
    game = eve().with_empire(empire(eve()).with_colony(replace(empire(eve()).colony(BULWARK), buildings=())))
    check_dropped(game, owing(game, 0, BULWARK, "unit", "minotaur", credits=5), 0, 5)


def test_a_repair_whose_ship_has_gone_is_dropped_with_a_refund_and_a_report():
    staying = passed(owing(eve(), 0, MERIDIAN, "refit", "crete", credits=1))
    assert empire(staying).colony(MERIDIAN).queue
    game = give(eve(), MoveFleet(HOME_FLEET, BULWARK))
    check_dropped(game, owing(game, 0, MERIDIAN, "refit", "crete", credits=1), 0, 1)

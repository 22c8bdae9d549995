"""Building the Beacon, keeping it lit, and what everyone learns of it."""

from decimal import Decimal

import pytest
import tomli

from engine.attention.concerns import ConcernKind
from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.economy.books import Book
from engine.galaxy.hexes import systems_beside
from engine.orders.projects import CancelProject, PauseProject
from engine.state.beacon import Beacon, BeaconChanged, BeaconStep
from engine.state.projects import Queue
from engine.state.victory import Ascendant, Way
from engine.victory.beacon import survey_beacons
from engine.victory.ways import progress
from engine.view.own import view_of
from saves import codec
from tests.builders.beacons import lit, small_beacons, with_beacon
from tests.builders.met_rivals import changed, strangers
from tests.builders.politics import heard
from tests.builders.states import (
    ahead,
    empire,
    fresh,
    goods,
    passed,
    queued,
    rules_with,
    settled,
    view,
    with_empire,
    with_plenty,
    with_stock,
)
from tests.builders.wars import besieged, with_rival

HOME, OTHER = Queue(0), Queue(2)


def builder(discoveries=2):
    game = settled(small_beacons(with_rival(war=False)), 2)
    game = with_empire(game, studies=tuple(game.rules.studies)[:discoveries])
    return with_stock(game, credits=900, food=900, energy=900, smithore=900, crystite=900)


def shining(**changes):
    return lit(small_beacons(with_rival(war=False)), **changes)


def test_a_stage_is_built_in_a_systems_queue_and_takes_its_cost():
    game = queued(builder(), HOME, "beacon", "footing")
    invested = {good: account.invested for good, account in ahead(game).ledger.items() if account.invested}
    assert invested == goods(food=100, energy=100, smithore=100, crystite=100)
    assert empire(passed(game)).beacon == Beacon(0, stages=1)


@pytest.mark.parametrize(
    ("game", "queue", "stage", "reason"),
    [
        (lambda: builder(0), HOME, "footing", "needs 1 discovery, and you have 0"),
        (lambda: with_beacon(builder(1), stages=2), HOME, "lens", "needs 2 discoveries, and you have 1"),
        (builder, HOME, "spire", "in order"),
        (lambda: with_beacon(builder()), HOME, "footing", "cannot go in this queue"),
        (lambda: with_beacon(builder()), OTHER, "spire", "stands at"),
        (lambda: queued(builder(), HOME, "beacon", "footing"), OTHER, "footing", "being built at"),
        (lambda: queued(builder(), HOME, "beacon", "footing"), HOME, "footing", "in the queue already"),
        (
            lambda: replace(builder(), rules=rules_with("victory.by_beacon = false")),
            HOME,
            "footing",
            "cannot go in this queue",
        ),
        (lambda: with_plenty(fresh()), HOME, "footing", "cannot go in this queue"),
    ],
)
def test_stages_need_discoveries_and_come_in_order_at_one_site(game, queue, stage, reason):
    with pytest.raises(Refused, match=reason):
        queued(game(), queue, "beacon", stage)


def test_everyone_learns_of_the_first_payment_and_of_how_far_it_has_come():
    game = passed(
        queued(
            with_stock(builder(), credits=900, food=900, energy=900, smithore=900), HOME, "beacon", "footing"
        )
    )
    assert heard(game, 1, BeaconChanged) == [BeaconChanged(0, 0, BeaconStep.BEGUN)]
    # Three of the first stage's four goods are paid, and that stage is one of four equal parts.
    assert progress(view_of(game, 1), Way.BEACON, (0,)).value == 75 // 4
    assert codec.decode(tomli.loads(codec.encode(game).decode(), parse_float=Decimal)) == game


def test_a_stranger_gets_the_site_on_its_charts_with_a_way_to_it():
    before = strangers()
    site, known = before.empires[1].home, empire(before).explored
    charted = empire(survey_beacons(with_beacon(before, 1), before)).explored
    assert site in charted - known
    reached = set(known)
    for _ in charted:
        reached |= charted & {s for system in reached for s in systems_beside(before.galaxy, system)}
    assert reached == charted


def test_what_a_stage_lacks_raises_its_price_for_everyone():
    bare = with_stock(builder(), credits=900, food=900, energy=900)
    idle, building = (passed(game).market.stalls for game in (bare, queued(bare, HOME, "beacon", "footing")))
    assert building["smithore"].price > idle["smithore"].price


def test_a_finished_beacon_draws_its_power_as_upkeep_and_counts_the_turn():
    game, unlit = shining(held=3), with_empire(shining(), beacon=None)
    upkeep = [Book(ahead(each), None).accounts["energy"].upkeep for each in (game, unlit)]
    assert upkeep[0] - upkeep[1] == 300_00 == ahead(game).needs["energy"] - ahead(unlit).needs["energy"]
    after = empire(passed(game))
    assert (after.beacon.held, after.stock["energy"]) == (4, ahead(game).ledger["energy"].closing)


def test_without_all_its_power_it_draws_none_and_slips_a_turn_and_the_player_is_warned_first():
    game = shining(held=3, energy=299)
    assert ConcernKind.BEACON_DARK in [concern.kind for concern in Campaign(game).now.concerns]
    after = passed(game)
    assert (empire(after).beacon.held, heard(after, 1, BeaconChanged)[0].step) == (2, BeaconStep.UNPOWERED)
    assert empire(after).stock["energy"] == empire(passed(with_empire(game, beacon=None))).stock["energy"]
    assert heard(after, 1, Ascendant)[0].wins_on is None


def test_a_blockade_starts_the_count_again():
    after = passed(besieged(with_empire(shining(held=9), fleets=()), 0))
    assert (empire(after).beacon.held, after.verdict) == (0, None)
    assert heard(after, 1, BeaconChanged)[0].step is BeaconStep.BLOCKADED


def test_a_beacon_is_destroyed_with_the_loss_of_its_colony():
    before = lit(builder(), held=9)
    lost, kept = empire(before).colonies
    taken = changed(with_empire(before, colonies=(kept,)), 1, colonies=(*before.empires[1].colonies, lost))
    after = survey_beacons(taken, before)
    assert [each.beacon for each in after.empires] == [None, None]
    assert heard(after, 1, BeaconChanged) == [BeaconChanged(0, 0, BeaconStep.DESTROYED, 3)]


def test_it_wins_ten_turns_after_it_is_finished_and_every_warning_gives_that_date():
    game = passed(queued(with_beacon(builder(), stages=2), HOME, "beacon", "lens"))
    game = replace(game, rules=replace(game.rules, victory=replace(game.rules.victory, by_census=False)))
    for _ in range(10):
        assert game.verdict is None and heard(game, 1, Ascendant)[-1] == Ascendant((0,), 3, 3, Way.BEACON, 11)
        game = passed(with_stock(game, credits=900, food=900, energy=900, smithore=90))
    assert (game.verdict.way, game.verdict.turn, game.verdict.winners) == (Way.BEACON, 11, (0,))
    assert ahead(game).needs["energy"] < 300_00 and view(game).verdict


def test_a_stage_that_could_be_queued_asks_for_attention():
    game = with_beacon(builder())
    kinds = [
        [concern.kind for concern in Campaign(each).now.concerns]
        for each in (game, queued(game, HOME, "beacon", "spire"))
    ]
    assert [ConcernKind.BEACON_STAGE in each for each in kinds] == [True, False]


def test_a_stage_that_is_queued_behind_another_gets_nothing_until_that_is_built():
    game = queued(queued(builder(), HOME, "beacon", "footing"), HOME, "beacon", "spire")
    footing, spire = empire(game).colonies[0].queue
    finishes = Campaign(game).now.finishing
    assert (finishes[footing.id].turn, finishes[spire.id].turn) == (game.turn, game.turn + 1)
    game = passed(game)
    assert empire(game).beacon == Beacon(0, stages=1)
    assert empire(passed(game)).beacon == Beacon(0, stages=2)


def test_a_stage_that_waits_stands_still_or_is_dropped_with_the_one_before_it():
    game = queued(queued(builder(), HOME, "beacon", "footing"), HOME, "beacon", "spire")
    footing, spire = empire(game).colonies[0].queue
    paused = empire(passed(PauseProject(footing.id, True).apply(game, 0)))
    assert paused.beacon is None and paused.colonies[0].queue[1] == spire
    cancelled = empire(passed(CancelProject(footing.id).apply(game, 0)))
    assert cancelled.beacon is None and not cancelled.colonies[0].queue

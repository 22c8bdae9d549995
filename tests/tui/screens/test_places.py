"""Each concern is raised only by its cause, and the list and the news lead to the very thing."""

import pytest

from engine.attention.concerns import ConcernKind
from engine.base.records import replace
from engine.colonies.lean_seasons import announced
from engine.rules.loading import default_rules
from engine.rules.minds import Layer
from engine.state.bonds import with_coalition, with_politics
from engine.state.colony import BARE, Auction, Built, Site
from engine.state.council import Motion
from engine.state.fleet import Task
from engine.state.food import Focus, FoodScarce
from engine.state.market import AuctionOpened, Traded
from engine.state.memory import Ultimatum, Want
from engine.state.news import Arrived
from engine.state.politics import Bond, Call, Coalition, CoalitionChanged, CoalitionStep, Invitation, Plea
from engine.state.projects import Queue
from engine.state.relations import Relation, Treaty, WarBegun
from engine.state.victory import Ascendant
from engine.state.war import Conquered, MayCapitulate, Sighting
from engine.state.wars_and_treaties import with_relation
from engine.victory.foregone import offer_to_end
from tests.builders.attention import listed
from tests.builders.beacons import lit, raising
from tests.builders.council import debating, open_floor, seated
from tests.builders.dilemmas import owing, waiting
from tests.builders.kitchens import STEW, food, kitchen
from tests.builders.market_days import three_empires, wanted_day
from tests.builders.met_rivals import racing
from tests.builders.playing import playing
from tests.builders.secrets import claimed, hiding, surveyed
from tests.builders.states import (
    PLAINS,
    ahead,
    blockaded,
    charted,
    dealt,
    empire,
    fresh,
    goods,
    grid,
    home,
    passed,
    queued,
    researching,
    settled,
    view,
    with_colony,
    with_empire,
    with_plenty,
    with_site,
    with_stock,
)
from tests.builders.voyages import DARON, NORIS, PERA, fielding, worn
from tests.builders.wars import fleet, with_fleets, with_rival
from tui.news.concerns import WORDINGS
from tui.news.to_do import summary

# Each cause lies at the second colony, fleet, rival, food or ware, where no cursor starts.
BRINK = default_rules().warnings.brink
SECOND = "Rival 2"


def colonies(**second):
    return with_plenty(settled(charted(fresh()), PERA, **second))


def rivals(*news, tension=30, **relation):
    game = with_rival(with_rival(colonies(), (DARON,), war=False), (NORIS,), war=False)
    return with_empire(with_relation(game, Relation(0, 2, tension, **relation)), news=news)


def called(war):
    game = with_relation(rivals(treaties=frozenset({Treaty.ALLIANCE})), Relation(1, 2, 100, war=war))
    return with_politics(game, calls=(Call(2, 1, Bond.ALLIANCE),))


def opposed(*news):
    return with_coalition(rivals(*news), Coalition(0, (2, 1), 1))


def astray(level):
    """A Phalanx is lost when its supply levels pass 2."""
    fleets = fleet(1, 0, "3 phalanx"), worn(fleet(2, NORIS, "3 phalanx"), unsupplied=True, supply_level=level)
    return with_plenty(fielding(*fleets))


def idle(units, **orders):
    return with_fleets(with_plenty(fresh()), fleet(1, 0, "1 crete"), fleet(2, 0, units, **orders))


def paying(credits, *buildings, fleets=()):
    game = with_colony(colonies(buildings=tuple(map(Built, buildings))), buildings=())
    return with_plenty(with_fleets(game, *fleets), credits=credits)


def gathering(reserves):
    return kitchen(food(0), food(1, reserves=reserves), larder=0, focus=Focus.GATHER)


def massed(ships):
    return with_empire(rivals(), sightings=(Sighting(PERA, 1, 2, fleet(1, PERA, ships).squads),))


def facing(war):
    game = with_fleets(massed("40 phalanx"), fleet(1, PERA, "50 phalanx"))
    return with_relation(game, Relation(0, 2, 50, war=war))


def lean(stock):
    game = fresh()
    turn, season = next((t, s) for t in range(1, 99) for s in announced(game.rules, game.seed, t))
    assert season.good == "energy"
    return with_plenty(replace(game, turn=turn), energy=stock)


def unmined(tenths_of_a_need):
    game = with_plenty(fresh())
    game = with_site(game, plots=home(game).sites[0].plots.replace("S", "E"))
    stock = game.empires[0].stock.having("smithore", ahead(game).needs["smithore"] * tenths_of_a_need // 10)
    return with_empire(game, stock=stock)


def working():
    return with_colony(colonies(stock=goods(industry=5)), governed=frozenset({Layer.QUEUES}))


def plots(**held):
    return colonies(sites=(Site(0, PLAINS, grid(".", **held)),))


def system(page):
    return page.session.system


def picked(page):
    return page.session.fleet, page.session.system


def party(page):
    return page.party.name


def queue(page):
    return page._row.queue


def plot(page):
    return page.session.system, page.square


def ware(page):
    return page.good


def dish(page):
    return page.tab.find.food.name


def tab(page):
    return page.tab


def dialog(page):
    return type(page.app.screen).__name__


DEARLY_KEPT = [fleet(1, PERA, "9 icarus", task=Task.TRADE)]
# The game with the cause and without it, the page, and what is selected there.
CASES = {
    ConcernKind.STARVING: (
        lambda: with_stock(colonies(census=9, hungry=True), credits=99), colonies, "Economy", system, PERA,
    ),
    ConcernKind.PERISHING: (lambda: astray(2), lambda: astray(1), "Galaxy", picked, (2, NORIS)),
    ConcernKind.SCRAPPING: (
        lambda: paying(0, fleets=DEARLY_KEPT), lambda: paying(99, fleets=DEARLY_KEPT),
        "Economy", system, PERA,
    ),
    ConcernKind.EXTINCTION: (lambda: gathering(1), lambda: gathering(500), "Kitchen", dish, "Food 1"),
    ConcernKind.FALLEN: (
        lambda: rivals(Conquered(NORIS, 2, ours=True)), lambda: rivals(Conquered(NORIS, 2)),
        "Galaxy", system, NORIS,
    ),
    ConcernKind.WAR: (
        lambda: rivals(WarBegun(2), tension=100, war=True), lambda: rivals(tension=100, war=True),
        "Diplomacy", party, SECOND,
    ),
    ConcernKind.CALL: (lambda: called(war=True), lambda: called(war=False), "Diplomacy", party, SECOND),
    ConcernKind.WARNING: (
        lambda: rivals(ultimatums=(Ultimatum(2, Want.PAY, 100, 3),)), rivals, "Diplomacy", party, SECOND,
    ),
    ConcernKind.COALITION: (
        lambda: opposed(CoalitionChanged(0, CoalitionStep.FORMED, (2, 1))), opposed,
        "Diplomacy", party, SECOND,
    ),
    ConcernKind.INVITATION: (
        lambda: with_politics(rivals(), invitation=Invitation(2, 1)), rivals, "Diplomacy", party, SECOND,
    ),
    ConcernKind.PLEA: (
        lambda: with_politics(rivals(), pleas=(Plea(2, 100),)), rivals, "Diplomacy", party, SECOND,
    ),
    ConcernKind.VOTE: (lambda: debating(Motion(1, "peace")), debating, "Diplomacy", tab, "Council"),
    ConcernKind.FLOOR: (open_floor, lambda: open_floor(sponsors=()), "Diplomacy", tab, "Council"),
    ConcernKind.CANDIDACY: (lambda: open_floor(sponsors=()), seated, "Diplomacy", tab, "Council"),
    ConcernKind.DECIDED: (
        lambda: offer_to_end(racing(900, 100)), rivals, "Empire", lambda page: page.tab.TITLE, "Victory",
    ),
    ConcernKind.CAPITULATION: (
        lambda: rivals(MayCapitulate(2), tension=100, war=True), rivals, "Diplomacy", party, SECOND,
    ),
    ConcernKind.BLOCKADE: (lambda: blockaded(colonies(), PERA), colonies, "Galaxy", system, PERA),
    ConcernKind.MASSING: (lambda: massed("40 phalanx"), lambda: massed("1 crete"), "Galaxy", system, PERA),
    ConcernKind.ENEMY_NEAR: (lambda: facing(war=True), lambda: facing(war=False), "Galaxy", system, PERA),
    ConcernKind.WAR_FLEET: (
        lambda: idle("40 phalanx"), lambda: idle("40 phalanx", task=Task.PATROL), "Galaxy", picked, (2, 0),
    ),
    ConcernKind.NEAR_VICTORY: (
        lambda: rivals(Ascendant((2,), 60, 100)), lambda: rivals(Ascendant((0,), 60, 100)),
        "Diplomacy", party, SECOND,
    ),
    ConcernKind.BEACON_DARK: (
        lambda: lit(with_rival(war=False), energy=100), lambda: lit(with_rival(war=False)),
        "Store", ware, "energy",
    ),
    ConcernKind.BEACON_STAGE: (
        lambda: raising(discoveries=1), lambda: raising(discoveries=0), "Projects", queue, Queue(0),
    ),
    ConcernKind.REVOLT: (lambda: colonies(census=3, restless=5), colonies, "System", system, PERA),
    ConcernKind.UNSUPPLIED: (lambda: astray(1), lambda: astray(0), "Galaxy", picked, (2, NORIS)),
    ConcernKind.BRINK: (
        lambda: rivals(tension=BRINK + 1), lambda: rivals(tension=BRINK), "Diplomacy", party, SECOND,
    ),
    ConcernKind.SHORTAGE: (lambda: with_plenty(fresh(), energy=0), colonies, "Economy", system, 0),
    ConcernKind.SWITCHED_OFF: (
        lambda: paying(0, "shipyard"), lambda: paying(99, "shipyard"), "Economy", system, PERA,
    ),
    ConcernKind.OFFER: (lambda: rivals(offer=Treaty.TRADE), rivals, "Diplomacy", party, SECOND),
    ConcernKind.RUNNING_OUT: (lambda: unmined(15), lambda: unmined(900), "Store", ware, "smithore"),
    ConcernKind.LEAN: (lambda: lean(9), lambda: lean(1000), "Store", ware, "energy"),
    ConcernKind.AUCTION: (
        lambda: colonies(auction=Auction(0, 3)), lambda: colonies(auction=Auction(0, 3, 100)),
        "Surface", plot, (PERA, 3),
    ),
    ConcernKind.FIND: (lambda: claimed("probe"), lambda: hiding("probe"), "System", dialog, "FindMenu"),
    ConcernKind.RUIN: (surveyed, lambda: hiding("foundry"), "Surface", system, PERA),
    ConcernKind.MARKET_DAY: (wanted_day, three_empires, "Store", ware, "food"),
    ConcernKind.CONVOY: (
        lambda: idle("1 convoy"), lambda: idle("1 convoy", destination=PERA), "Galaxy", picked, (2, 0),
    ),
    ConcernKind.SCOUTS: (
        lambda: idle("1 hermes"), lambda: charted(idle("1 hermes")), "Galaxy", picked, (2, 0),
    ),
    ConcernKind.PICK: (
        researching, lambda: queued(dealt(researching(), "agronomy"), Queue(), "study", "agronomy"),
        "Projects", queue, Queue(),
    ),
    ConcernKind.NO_RESEARCH: (colonies, researching, "Projects", queue, Queue()),
    ConcernKind.EMPTY_QUEUE: (
        working, lambda: queued(working(), Queue(PERA), "building", "shipyard"),
        "Projects", queue, Queue(PERA),
    ),
    ConcernKind.LETDOWN: (
        lambda: kitchen(food(), larder=0, menu=(STEW,)), lambda: kitchen(food(), menu=(STEW,)),
        "Kitchen", system, 0,
    ),
    ConcernKind.BARE_PLOT: (lambda: plots(**{BARE: [7]}), lambda: plots(F=[7]), "Surface", plot, (PERA, 7)),
    ConcernKind.FREE_PLOT: (
        lambda: with_colony(colonies(), claimed=True),
        lambda: with_colony(colonies(claimed=True), claimed=True),
        "Surface", system, PERA,
    ),
    ConcernKind.DESIGN: (
        lambda: passed(researching(48)), lambda: passed(researching(48), 2), "Projects", dialog, "Designer",
    ),
    ConcernKind.DILEMMA: (
        lambda: waiting(colonies(), "first_child"), colonies, "System", system, PERA,
    ),
    ConcernKind.SEQUEL: (
        lambda: owing(colonies(), 4), lambda: owing(colonies(), 5), "System", system, 0,
    ),
    ConcernKind.SPOILING: (
        lambda: with_stock(fresh(), energy=1000), lambda: with_stock(fresh(), energy=9),
        "Store", ware, "energy",
    ),
}  # fmt: skip


# These are never in the attention list. The tests of the Watch cover them.
UNLISTED = {
    ConcernKind.RIVAL_CAPITULATED,
    ConcernKind.FOREIGN_SCOUTS,
    ConcernKind.TREATY_CHANCE,
    ConcernKind.DEAR_WARE,
    ConcernKind.NEW_COLONY,
}


def test_every_listed_kind_has_its_words_and_its_case():
    assert set(WORDINGS) == set(CASES) == set(ConcernKind) - UNLISTED


@pytest.mark.parametrize("kind", CASES, ids=lambda kind: kind.name.lower())
async def test_a_concern_is_raised_by_its_cause_and_leads_to_its_place(kind):
    troubled, untroubled, title, selected, expected = CASES[kind]
    assert kind not in listed(untroubled())
    game = troubled()
    concern = listed(game)[kind][-1]
    async with playing(game) as player:
        await player.press("A")
        await player.click(summary(view(game), [concern])[:30])
        assert (player.page.TITLE, selected(player.page)) == (title, expected)


async def test_a_story_leads_to_its_fleet_ware_plot_or_food():
    news = Arrived(0, 2), Traded("energy", 2, 100), AuctionOpened(0, 0, 3), FoodScarce(0, "Food 1")
    game = with_fleets(gathering(500), *empire(idle("1 crete")).fleets)
    async with playing(with_empire(game, news=news), size=(80, 30)) as player:
        for words, title, selected, expected in (
            ("Fleet 2 reached", "Galaxy", picked, (2, 0)),
            ("standing order", "Store", ware, "energy"),
            ("up for auction", "Surface", plot, (0, 3)),
            ("growing scarce", "Kitchen", dish, "Food 1"),
        ):
            await player.press("0")
            await player.click("News")
            await player.click(words, times=2)
            assert (player.page.TITLE, selected(player.page)) == (title, expected)

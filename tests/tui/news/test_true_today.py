"""What the player is told fits how things stand when it is read."""

from engine.attention.concerns import Concern, ConcernKind
from engine.attention.news_stakes import worth_of
from engine.attention.stakes import Scale
from engine.base.records import replace
from engine.diplomacy.treaty_chances import main_reason
from engine.state.council import Motion
from engine.state.news import BrokeAway
from engine.state.relations import Cause, Treaty
from engine.state.victory import Ascendant, Way
from engine.state.war import Conquered, MayCapitulate
from engine.view.near_winners import count_text
from tests.builders.attention import listed
from tests.builders.beacons import lit, with_beacon
from tests.builders.council import debating
from tests.builders.met_rivals import changed, pair, related
from tests.builders.states import empire, fresh, view, with_empire
from tests.builders.wars import with_rival
from tui.news.story import tell
from tui.news.to_do import summary
from tui.screens.diplomacy.council_rows import business, short_title
from tui.text.ways_to_win import warning_text


def test_a_demand_to_capitulate_lapses_with_the_war():
    demand = MayCapitulate(1)
    war, peace = (with_empire(related(war=war), news=(demand,)) for war in (True, False))
    assert ConcernKind.CAPITULATION in listed(war) and "demands" in tell(demand, view(war)).text
    assert ConcernKind.CAPITULATION not in listed(peace) and "demanded" in tell(demand, view(peace)).text
    assert worth_of(Scale(view(war)), demand) > worth_of(Scale(view(peace)), demand) == 0


def test_a_colony_that_breaks_away_weighs_as_much_as_one_that_is_taken():
    scale = Scale(view(with_rival()))
    assert worth_of(scale, BrokeAway(1)) == worth_of(scale, Conquered(1, 1, ours=True)) > 0


def test_a_dark_beacon_is_not_said_to_be_counting():
    game = lit(with_rival())
    assert count_text(view(game), 0) == "Your count has begun"
    dark = with_beacon(game, stages=len(game.rules.beacon_stages), dark=True)
    assert count_text(view(dark), 0) == "Your Beacon could shine again"


def test_a_candidate_never_holds_more_of_the_votes_than_there_are():
    def told(held):
        return warning_text(view(related()), Ascendant(seats=(1,), held=held, total=90, way=Way.COUNCIL))

    assert "80 of the 90 votes that elect a ruler." in told(80)
    assert "114 votes, and 90 elect a ruler." in told(114)


def test_a_refusal_does_not_call_a_fallen_tension_raised():
    def reason(calmed):
        causes = {Cause.BORDERS: 4, Cause.TIME: -calmed}
        game = related(tension=30 + 4 - calmed)
        return main_reason(view(game), replace(pair(game), causes=causes), Treaty.TRADE)

    assert (reason(1), reason(26)) == ("Tension of 33, raised by crowded borders", "Tension of 8")


def test_the_councils_narrow_list_names_the_candidate():
    seen = view(changed(debating(Motion(1)), 1, name="Zhikka Brood"))
    titles = [short_title(seen, business(seen)[0], room) for room in (19, 12, 11)]
    assert titles == ["Ruler: Zhikka Brood", "Elect Zhikka", "Election"]


def test_idle_research_asks_for_a_pick_while_a_hand_waits():
    def advice(game):
        return summary(view(game), [Concern(ConcernKind.NO_RESEARCH)])

    game = fresh()
    assert "Pick a discovery" in advice(game)
    assert "Queue research" in advice(with_empire(game, deck=replace(empire(game).deck, hand=())))

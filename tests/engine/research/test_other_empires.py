"""Discoveries that are bought or captured, and how rivals pick theirs."""

import pytest

from engine import Refused
from engine.ai.governors import govern
from engine.economy.interests import Interests
from engine.rules.leaders import Character
from engine.rules.minds import Layer
from engine.simulation.audited_games import GameResult
from engine.simulation.discovery_measures import Pick, picks_made
from engine.state.deck import Captured, Deck
from engine.state.projects import Queue
from engine.war.annexing import conquer
from engine.war.war_state import WarState
from tests.builders.deals import close, item, later, parts, script, state, traders
from tests.builders.governors import calm, governed_after, handed
from tests.builders.met_rivals import changed
from tests.builders.saved_games import reloaded
from tests.builders.states import (
    PLAINS,
    dealt,
    empire,
    fresh,
    grid,
    passed,
    queued,
    rules_with,
    view,
    with_empire,
    with_site,
)
from tests.builders.wars import with_rival
from tui.commands.balance_rows.discoveries import pick_shares
from tui.news import stories


def knowing(game, seat, *keys):
    return changed(game, seat, studies=keys, deck=Deck(picked=keys))


def discovery(key):
    return item("discovery", study=key)


def test_a_discovery_is_bought_for_more_than_its_research_and_cannot_be_sold_on():
    play = script(knowing(traders(), 1, "agronomy", "medicine"))
    with pytest.raises(Refused, match="knows all that it needs"):
        play.give("offer_deal", other=1, takes=[discovery("medicine")])
    # 150% of 30 research.
    assert parts(play, takes=[discovery("agronomy")])["What they give"] == -45
    close(play, takes=[discovery("agronomy")])
    assert [len(one.studies) for one in state(play).empires] == [1, 2, 0]
    assert reloaded(state(play)) == state(play)
    # 150% of 50 research, and 15% more for the one that it knows.
    assert parts(later(play), takes=[discovery("medicine")])["What they give"] == -86.25
    with pytest.raises(Refused, match="picked and researched"):
        play.give("offer_deal", other=2, gives=[discovery("agronomy")])


def test_a_rival_pays_more_for_a_discovery_that_suits_it():
    # Rival 1 has MULEs on food, and Rival 2 has none.
    play = script(knowing(traders(), 0, "agronomy"))
    farmer, idler = (sum(parts(play, other, gives=[discovery("agronomy")]).values()) for other in (1, 2))
    assert farmer > idler > 0


@pytest.mark.parametrize(("system", "chance", "gained"), [(1, 0, True), (2, 0, False), (2, 100, True)])
def test_a_home_always_gives_up_a_discovery_and_another_colony_by_chance(system, chance, gained):
    game = with_rival(fresh(rules=rules_with(f"discoveries.spoils = {chance}")), systems=(1, 2))
    conquer(war := WarState(knowing(game, 1, "agronomy", "medicine")), 0, 1, system)
    after = war.done()
    assert empire(after).studies == ("agronomy",) * gained and len(after.empires[1].studies) == 2
    told = [story for story in stories(view(after)) if isinstance(story.event, Captured)]
    assert [(story.page, "Agronomy from Rival 1" in story.text) for story in told] == [
        ("Surface", True)
    ] * gained


@pytest.mark.parametrize(("mule", "wanted"), [("F", "agronomy"), ("E", "photonics")])
def test_the_governor_picks_the_card_that_suits_the_empires_mules(mule, wanted):
    game = governed_after(dealt(calm(), "agronomy", "photonics"), handed(Layer.RESEARCH))
    game = with_site(game, terrain=PLAINS, plots=grid(".", **{mule: [0, 1, 2]}))
    assert [project.plan.what for project in empire(govern(with_empire(game, advances=1))).queue] == [wanted]


def test_a_war_and_a_warlike_leader_each_raise_the_worth_of_a_card_for_attack():
    game = fresh(rules=rules_with("studies.modular_hulls.worth = { attack = 100 }"))
    peace, war = (view(with_rival(game, war=war)) for war in (False, True))
    usual = Interests(peace).worth("modular_hulls")
    assert Interests(war).worth("modular_hulls") > usual
    assert Interests(peace, Character(warlike=150)).worth("modular_hulls") > usual


def test_a_simulation_reports_the_least_and_the_most_picked_of_those_offered_often():
    before = queued(dealt(calm(research=99), "agronomy", "photonics"), Queue(), "study", "agronomy")
    assert picks_made(before, passed(before)) == [Pick(0, "agronomy", ["agronomy", "photonics"])]
    game = GameResult(1)
    game.readings.picks = [Pick(0, key, ["a", "b"]) for key in "aaabbbbbbb"] + [Pick(0, "c", ["c"])]
    assert {row.measure: row.found.value for row in pick_shares([game])} == {
        "Least picked when offered: a": 0.3,
        "Most picked when offered: b": 0.7,
        "Discoveries surely outside 15% to 60%": 0,
        "Discoveries offered too seldom to judge": 1,
    }

"""Standing threats and openings, and what a run remembers."""

import pytest

from engine.attention.concerns import ConcernKind, Stop
from engine.attention.ranking import standing_concerns
from engine.attention.stopping import reasons_to_stop
from engine.base.records import replace
from engine.campaign import Moment
from engine.rules.loading import default_rules
from engine.rules.minds import EMPIRE_LAYERS, Layer
from engine.state.news import Finished, Founded, Grew
from engine.state.politics import Invited, Reply
from engine.state.relations import Met, Parley, Treaty, TreatyStep, WarBegun
from engine.state.victory import Ascendant
from engine.state.war import Capitulated, Conquered, MayCapitulate, Sighting
from engine.war.border_threats import massings
from tests.builders.council import seated
from tests.builders.met_rivals import related
from tests.builders.playing import playing
from tests.builders.states import (
    charted,
    empire,
    fresh,
    goods,
    neighbours,
    view,
    with_colony,
    with_empire,
    with_stock,
)
from tests.builders.wars import besieged, fleet, with_fleets, with_rival
from tui.news import Tone, stories
from tui.news.stops import reason
from tui.news.watch import watch_stories
from tui.unread_news import UnreadNews


def bordered(theirs="5 minotaur", ours="1 marines", age=0, treaties=()):
    """A Minotaur costs 6 credits."""
    game = replace(fresh(), turn=9)
    near, home = neighbours(charted(game))[0], empire(game).home
    game = with_fleets(with_rival(game, (near,), war=False), fleet(1, home, ours))
    game = related(game, 0, 1, 50, *treaties)
    return with_empire(game, sightings=(Sighting(near, game.turn - age, 1, fleet(2, near, theirs).squads),))


def watch(game):
    return watch_stories(view(game), standing_concerns(view(game)))


def alarms(unread, game):
    """Opens the game's turn, and returns the concerns that stop a run because they are new."""
    unread.open_turn(view(game))
    reasons = reasons_to_stop(Moment(game).concerns, known=unread.known)
    return [concern for concern in reasons if concern.stop is Stop.WHEN_NEW]


def told(game, concerns):
    return [reason(view(game), concern).text for concern in concerns]


@pytest.mark.parametrize(
    ("case", "ships"),
    [
        ({}, [5]),
        ({"theirs": "4 minotaur, 9 marines"}, [4]),
        ({"theirs": "3 minotaur, 9 marines"}, []),
        ({"ours": "4 minotaur"}, [5]),
        ({"ours": "5 minotaur"}, []),
        ({"age": 1}, []),
        ({"treaties": [Treaty.NON_AGGRESSION]}, []),
        ({"treaties": [Treaty.TRADE]}, [5]),
    ],
)
def test_massing_is_fresh_heavy_unbound_and_outweighs_the_guard(case, ships):
    assert [massing.ships for massing in massings(view(bordered(**case)))] == ships


def test_a_force_on_the_border_is_set_against_the_guard_by_strength():
    story = watch(bordered("5 minotaur", "6 sparta"))[0]
    assert "has 5 warships" in story.text
    # The roots of AS 30 times DV 25, and of AS 18 times DV 12.
    assert story.text.endswith("Their strength is 27, and your guard's is 15.")


def test_a_threat_raises_one_alarm_and_another_only_after_a_quiet_spell():
    unread, raised = UnreadNews(view(bordered(age=1))), []
    for turn in (10, 11, 13, 14 + default_rules().warnings.quiet_turns):
        game = bordered(age=9 - turn)
        raised.append([concern.kind for concern in alarms(unread, replace(game, turn=turn))])
    assert raised == [[ConcernKind.MASSING], [], [], [ConcernKind.MASSING]]


def test_a_war_governor_minds_the_border_but_not_the_tension():
    unread = UnreadNews(view(bordered(age=1)))
    game = with_empire(related(bordered(), 0, 1, 81), governed=EMPIRE_LAYERS)
    assert told(game, alarms(unread, game)) == ["The Tension with Rival 1 is 81, and 100 means war."]


def test_a_run_keeps_lapsed_offers_and_colonies_but_not_routine():
    game = related(bordered(), offer=Treaty.NON_AGGRESSION)
    home = empire(game).home
    news = (Finished("Convoy", home), Parley(1, Treaty.NON_AGGRESSION, TreatyStep.OFFERED), Founded(home))
    unread = UnreadNews(view(game))
    unread.pass_over(view(with_empire(game, news=news)))
    assert [story.text for story in unread.earlier] == [
        f"Turn 8: A colony was founded at {game.galaxy.systems[home].name}.",
        "Turn 8: Rival 1 offered a Non-aggression treaty, and had no answer.",
    ]


async def test_a_run_stops_at_massing_and_leads_to_what_it_passed_over(monkeypatch):
    calm = bordered(age=1)
    turns = [
        with_empire(replace(calm, turn=10), news=(Met(1),)),
        replace(bordered(age=-2), turn=11),
    ]
    monkeypatch.setattr("tui.screens.turns.play_turn", lambda game: turns.pop(0))
    async with playing(calm) as player:
        await player.press("N")
        player.find("stopped after 2 turns")
        player.find("‼ Rival 1 has 5 warships")
        await player.click("1 story from the turns between")
        player.find("Turn 9: First contact")
        assert "warships" not in "".join(player.lines[:-1])


async def test_the_map_and_the_report_warn_of_massing():
    game = bordered()
    async with playing(game) as player:
        await player.click("5 foreign warships next to")
        assert player.page.session.system == empire(game).sightings[0].system
        await player.press("0", "t")
        player.find("You have no guard there.")


async def test_an_offer_flags_the_diplomacy_tab_until_it_is_answered():
    async with playing(related(None, 0, 1, 30, offer=Treaty.NON_AGGRESSION)) as player:
        assert "Dip!" in player.lines[1]
        await player.press("9", "a", "1")
        assert "!" not in player.lines[1]


async def test_diplomacy_opens_on_the_empire_in_the_news():
    game = related(related(related(None, 0, 1, 30), 0, 2, 100, war=True), 0, 3, 50)
    enemy, friend = game.empires[2].name, game.empires[1].name
    async with playing(with_empire(game, news=(WarBegun(2),))) as player:
        await player.press("9")
        assert player.page.party.name == enemy
        await player.press("0", "t", "slash", *"30%", "enter")
        assert player.page.party.name == friend


@pytest.mark.quick
async def test_like_stories_are_listed_in_one_line():
    game = replace(fresh(), turn=9)
    home, name = empire(game).home, game.galaxy.systems[empire(game).home].name
    async with playing(with_empire(game, news=(Grew(home, 5), Grew(home, 6)))) as player:
        await player.press("0", "t")
        player.find(f"Grew (2): {name} to 5, {name} to 6")


def test_an_offer_that_was_answered_asks_for_no_answer():
    game = with_empire(bordered(), news=(Parley(1, Treaty.TRADE, TreatyStep.OFFERED),))
    assert "Answer this turn" in stories(view(related(game, offer=Treaty.TRADE)))[0].text
    assert stories(view(game))[0].text == "Rival 1 offered a Trade treaty."


@pytest.mark.parametrize(("percent", "count"), [(149, 0), (150, 1)])
def test_a_dear_ware_is_on_the_watch(percent, count):
    game = fresh()
    stall = replace(game.market.stalls["food"], price=game.rules.wares["food"].price * percent // 100)
    game = replace(game, market=replace(game.market, stalls=game.market.stalls.having("food", stall)))
    assert sum("Food is dear" in story.text for story in watch(game)) == count


async def test_a_run_stopped_by_hunger_offers_to_buy_the_food():
    async with playing(with_stock(fresh(), credits=100, food=10, energy=50, smithore=50)) as player:
        assert player.campaign.forecast.harms
        await player.press("N", "f")
        assert not player.campaign.forecast.harms


async def test_the_stop_for_a_waiting_fleet_picks_that_fleet():
    game = fresh()
    home = empire(game).home
    async with playing(with_fleets(game, fleet(1, home, "2 crete"), fleet(2, home, "2 icarus"))) as player:
        await player.press("f")
        assert player.page.fleet.id == 1
        await player.press("N", "enter")
        assert player.page.fleet.id == 2


def test_a_new_colony_stops_a_run_unless_its_plots_are_governed():
    game = with_empire(fresh(), news=(Founded(empire(fresh()).home),))
    assert told(game, alarms(UnreadNews(view(game)), game)) == [
        f"{game.galaxy.systems[0].name} is new, and needs MULEs."
    ]
    governed = with_colony(game, governed=frozenset({Layer.PLOTS}))
    assert alarms(UnreadNews(view(governed)), governed) == []


def test_only_a_capitulation_to_the_player_stops_a_run():
    news = (Capitulated(1, 0), Capitulated(2, 3))
    game = with_empire(with_rival(with_rival(with_rival(), systems=(2,)), systems=(3,)), news=news)
    assert told(game, alarms(UnreadNews(view(game)), game)) == ["Rival 1 has capitulated to you."]


def test_a_rising_alliance_is_told_once_a_turn_and_names_no_stranger():
    calm = related()
    game = with_empire(calm, news=(Ascendant((1, 2), 60, 100),))
    unread = UnreadNews(view(calm))
    text = f"{game.empires[1].name} and a stranger are allied, and hold 60 of the galaxy's 100 Census."
    assert told(game, alarms(unread, game)) == [text]
    assert sum(text in story.text for story in unread.report(view(game))) == 1


async def test_a_run_goes_on_through_a_siege_that_the_player_chose_to_endure(monkeypatch):
    game = bordered(age=1)
    siege = with_colony(game, blockaded=True, stock=goods(credits=100, energy=100, smithore=100))
    siege = besieged(siege, siege.empires[0].home)
    turns = [replace(siege, turn=10), replace(siege, turn=11), with_stock(replace(game, turn=12), credits=99)]
    monkeypatch.setattr("tui.screens.turns.play_turn", lambda game: turns.pop(0))
    async with playing(siege) as player:
        await player.press("N")
        player.find("are starving under blockade.")
        await player.press("N")
        player.find("stopped after 3 turns")
        assert "Run on anyway" not in player.text


def test_a_peaceful_neighbours_scouts_raise_no_alarm_but_its_warships_still_do():
    unread = UnreadNews(view(bordered(age=1)))
    for theirs, tone in (("9 hermes", Tone.PLAIN), ("9 hermes, 1 minotaur", Tone.BAD)):
        assert watch(bordered(theirs))[0].tone is tone
        assert len(alarms(unread, bordered(theirs))) == (tone is Tone.BAD)


async def test_the_map_calls_warships_the_enemys_in_a_war():
    async with playing(related(bordered(), 0, 1, 100, war=True)) as player:
        player.find("5 enemy warships next to")


async def test_a_stopped_run_also_lists_what_would_not_have_stopped_it_and_has_help(monkeypatch):
    calm = with_empire(bordered(age=1), governed=frozenset({Layer.WAR}))
    lost = empire(calm).sightings[0].system
    offered = related(replace(calm, turn=10), 0, 1, 30, offer=Treaty.TRADE)
    offered = with_rival(offered, (len(calm.galaxy.systems) - 1,))
    news = (MayCapitulate(2), Conquered(lost, 1, ours=True))
    monkeypatch.setattr("tui.screens.turns.play_turn", lambda game: with_empire(offered, news=news))
    async with playing(with_empire(calm, fleets=())) as player:
        await player.press("N")
        player.find(f"‼ {calm.galaxy.systems[lost].name} has fallen.")
        player.find("! Rival 1 offers a Trade treaty, this turn only.")
        await player.press("question_mark")
        player.find("A run ends turns until")


def test_an_invitation_that_a_run_passed_over_is_among_its_earlier_news():
    game = seated()
    unread = UnreadNews(view(game))
    unread.pass_over(view(with_empire(game, news=(Invited(1, 2, Reply.ASKED),))))
    assert ["coalition" in story.text for story in unread.earlier] == [True]

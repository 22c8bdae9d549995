import re

import pytest

from engine.attention.concerns import Concern, ConcernKind
from engine.base.amounts import FULL
from engine.fleets.standing_down import FOES_GONE
from engine.state.fleet import RAIDERS
from engine.state.fleet_news import StoodDown
from engine.state.food import LarderBare
from engine.state.news import DidNotGrow, Founded, FoundNothing, Hungry, Shortage, event_kinds
from engine.state.victory import Eliminated
from engine.state.war import Battle, Blockaded, Capitulated, Combatant, Outcome, Tally, Volley
from tests.builders.large_war import at_war
from tests.builders.states import blockaded, empire, fresh, generated, neighbours, view, with_empire
from tests.builders.wars import with_rival
from tui.news import Tone, warning
from tui.news.concerns import advice, sentence
from tui.news.story import tell


def test_every_event_has_wording():
    assert Founded in event_kinds()
    assert [kind for kind in event_kinds() if kind not in tell.registry] == []


@pytest.mark.parametrize(("race", "diet"), [("human", "food"), ("korrum", "smithore"), ("tessel", "energy")])
def test_hunger_is_told_in_what_the_people_eat(race, diet):
    now = view(generated(systems=20, rivals=0, race=race))
    hungry = Hungry(now.empire.home, 0, 0)
    assert f"no {diet} at all" in warning(now, hungry) and f"no {diet} at all" in tell(hungry, now).text
    assert f"almost no {diet}" in warning(now, Hungry(now.empire.home, 1, 0))
    assert advice(now, Concern(ConcernKind.STARVING, now.empire.home)).startswith(f"Buy {diet} ")


def test_a_good_that_met_none_of_the_need_ran_out():
    assert tell(Shortage("energy", 0), view(fresh())).text == "Energy ran out."


def test_no_peace_is_advised_with_raiders():
    game = at_war()
    assert "raiders" in advice(view(game), Concern(ConcernKind.BLOCKADE, neighbours(game)[0]))


def test_a_blockade_that_lifted_and_came_back_is_no_good_news():
    lifted = Blockaded(home := empire(fresh()).home, lifted=True)
    assert tell(lifted, view(fresh())).tone is Tone.GOOD
    assert tell(lifted, view(blockaded(fresh(), home))).tone is Tone.PLAIN


@pytest.mark.parametrize(
    ("bonus", "added"), [(4, ", with a bonus of 4,"), (0, ""), (-2, ", with a penalty of 2,")]
)
@pytest.mark.parametrize("kind", [FoundNothing, DidNotGrow])
def test_a_missed_roll_says_what_it_had_to_beat(kind, bonus, added):
    now = view(fresh())
    assert tell(kind(now.empire.home, 5, bonus), now).text.endswith(f"A roll of 5{added} did not beat 10.")


def test_larders_that_run_out_together_share_a_line():
    now = view(fresh())
    plums, eels = (tell(LarderBare(now.empire.home, name), now).gist for name in ("Ashplum", "Mudeel"))
    assert plums.lead == eels.lead and "Ashplum" in plums.item


def test_a_shortage_says_whether_it_is_of_meals_or_of_work():
    now = view(fresh())
    hungry = Hungry(now.empire.home, FULL * 87 // 100, 0)
    meals = warning(now, hungry), tell(hungry, now).text
    short = Concern(ConcernKind.SHORTAGE, what="energy", amount=FULL // 2)
    work = sentence(now, short), tell(Shortage("energy", FULL // 2), now).text
    assert all(re.search("meals.* only 87% of the food", text) for text in meals)
    assert all("work" in text and "50%" in text for text in work)


def battle(outcome, ours, theirs):
    return tell(Battle(0, outcome, Combatant((0,), *ours), Combatant((RAIDERS,), *theirs)), view(fresh()))


@pytest.mark.parametrize(
    ("troops", "tone", "verdict"), [(3, Tone.GOOD, "Victory"), (4, Tone.WARNING, "Costly victory")]
)
def test_a_victory_that_cost_a_fifth_is_a_warning_and_names_those_lost_aboard(troops, tone, verdict):
    ours = (Tally("Argo", 15, 0, 1), Tally("Marines", 10, 0, troops))
    sunk = Volley(1, 100, losses=(Tally("Argo", destroyed=1),))
    story = battle(Outcome.WON, (ours, (sunk,)), ((Tally("Zeus", 1),), (Volley(1, 100, retreated=True),)))
    assert story.tone is tone and story.text.startswith(f"{verdict} at")
    assert f"Your losses: Argo destroyed; {troops} × Marines lost with their carriers." in story.text


def test_getting_away_unharmed_is_a_retreat_and_no_defeat():
    convoy = (Tally("Convoy", 1),), (Volley(1, 0, retreated=True),)
    raider = (Tally("Zeus", 1),), (Volley(1, 80),)
    ours, theirs = battle(Outcome.LOST, convoy, raider), battle(Outcome.WON, raider, convoy)
    assert ours.tone is Tone.WARNING and re.match("Retreat at .*: your Convoy fell back", ours.text)
    assert "they fell back" in theirs.text
    cornered = battle(Outcome.LOST, (convoy[0], (Volley(1, 0),)), raider)
    assert cornered.tone is Tone.BAD and cornered.text.startswith("Defenceless at")


def test_an_attack_that_has_run_its_course_is_no_trouble():
    now = view(fresh())
    here, elsewhere = now.empire.home, neighbours(fresh())[0]
    done = tell(StoodDown(here, 1, FOES_GONE, here), now)
    assert done.tone is Tone.PLAIN and done.text.endswith("Its attack is over, and its foes are gone.")
    assert tell(StoodDown(here, 1, FOES_GONE, elsewhere), now).tone is Tone.WARNING


@pytest.mark.parametrize(("victor", "tone"), [(0, Tone.GOOD), (2, Tone.WARNING)])
def test_the_end_of_an_empire_is_good_news_to_its_victor(victor, tone):
    game = with_empire(with_rival(with_rival(), systems=(2,)), news=(Capitulated(1, victor),))
    assert tell(Eliminated(1), view(game)).tone is tone

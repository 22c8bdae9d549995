import pytest

from engine.ai.concerns import Concern, Matter
from engine.state.food import LarderBare
from engine.state.news import DidNotGrow, Founded, FoundNothing, Hungry, Shortage, event_kinds
from engine.state.war import Blockaded
from tests.engine.states import blockaded, empire, fresh, generated, neighbours, view
from tests.tui.at_war import at_war
from tui.news import Tone, warning
from tui.news.concerns import advice
from tui.news.story import tell


def test_every_event_has_wording():
    assert Founded in event_kinds()
    assert [kind for kind in event_kinds() if kind not in tell.registry] == []


@pytest.mark.parametrize(("race", "diet"), [("human", "food"), ("korrum", "smithore"), ("tessel", "energy")])
def test_hunger_is_told_in_what_the_people_eat(race, diet):
    now = view(generated(systems=20, rivals=0, race=race))
    hungry = Hungry(now.empire.home, 0, 0)
    assert f"no {diet} at all" in warning(now, hungry) and f"no {diet} at all" in tell(hungry, now).text
    assert advice(now, Concern(Matter.STARVING, now.empire.home)).startswith(f"Buy {diet} ")


def test_a_good_that_met_none_of_the_need_ran_out():
    assert tell(Shortage("energy", 0), view(fresh())).text == "Energy ran out."


def test_no_peace_is_advised_with_raiders():
    game = at_war()
    assert "raiders" in advice(view(game), Concern(Matter.BLOCKADE, neighbours(game)[0]))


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

import pytest

from engine.base.records import replace
from engine.rules.war import Stance
from engine.state.fleet import Readiness
from engine.state.war import Battle, Outcome
from engine.war.battle import reversed_outcome
from engine.war.reasons import reason_for
from tests.builders.battles import RULES, force, fought
from tests.builders.commands import farlanes

# In each, the two sides differ in one thing.
CASES = [
    ("numbers", "20 lance", "10 lance", "you outweighed their line by 80 Cr to 40"),
    ("armour", "8 titan", "96 dart", "their light guns did only 13% damage"),  # (1 / 12) ** 0.8
    ("distance", "12 nest, 48 wasp", "8 titan", "took 33% damage from heavy hulls"),
    ("flights", "9 nest, 36 wasp", "6 keep", "your flights did 215% damage"),  # (12 / 4) ** 0.7
    ("small_hulls", "96 dart", "48 sled, 48 wasp", "their flights did only 37% damage"),
    ("flak", "24 flak", "12 nest, 48 wasp", "you shot down 48 of their flights"),
    ("designs", "10 keen", "10 lance", "more attack and defence for their cost"),
    ("bases", "10 lance, 10 fort", "10 lance", "you had 40 Cr of bases"),
    ("bases", "18 fort", "10 lance", "you had 72 Cr of bases"),
    ("numbers", "30 lance", "10 fort", "by 120 Cr to 40"),
    ("reserves", "111 lance", "37 lance", "of reserves filled the gaps in your line"),
    ("supply", "10 lance", force("10 lance", unsupplied=True), "lack of supply took 50% of their fire"),
    ("crippled", "10 lance", force("10 lance", crippled=True), "old damage took 50% of their fire"),
    ("laid_up", "10 lance", force("10 lance", Readiness.RESERVE), "in reserve took 75% of their fire"),
    ("unarmed", "10 lance", "3 convoy", "they had nothing that could fire on a ship"),
    ("nerve", "10 lance", force("11 lance", stance=Stance.EVASIVE), "they fell back on losing"),
]


@pytest.mark.parametrize(("cause", "ours", "theirs", "words"), CASES)
def test_the_sentence_names_the_one_thing_in_which_the_sides_differed(cause, ours, theirs, words):
    battle = fought(ours, theirs)
    reason = reason_for(RULES.war, battle)
    assert (battle.outcome, reason.cause) == (Outcome.WON, cause), reason.text
    assert reason.text.startswith("You won because ") and words in reason.text
    told = reason_for(RULES.war, Battle(0, reversed_outcome(battle.outcome), battle.theirs, battle.ours))
    assert told.cause == cause and told.text.startswith("They won because ")


def test_the_dice_decide_between_equals_but_are_not_blamed_for_a_rout():
    assert reason_for(RULES.war, fought("10 lance", "10 lance", (6, 1))).text.startswith(
        "You won because the dice went your way"
    )
    assert reason_for(RULES.war, fought("30 lance", "10 lance", (4, 2))).cause == "numbers"


def test_it_owns_up_to_what_the_winner_overcame():
    text = reason_for(RULES.war, fought("6 titan", "120 dart")).text
    assert text.endswith("although they outweighed your line by 120 Cr to 72.")


def test_it_tells_of_reserves_that_never_came_up():
    battle = fought("12 titan", force("600 dart", stance=Stance.EVASIVE))
    assert reason_for(RULES.war, battle).text.endswith("of their reserves never came up.")


def test_a_draw_says_how_it_ended_and_a_record_with_no_lines_gets_no_guess():
    battle = fought("10 lance", "10 lance")
    assert "both sides fell back in the same round" in reason_for(RULES.war, battle).text
    assert (
        "neither line broke in 5 rounds"
        in reason_for(RULES.war, fought("4 nest, 1 dart", "4 nest, 1 dart")).text
    )
    bare = replace(battle.ours, volleys=tuple(replace(v, ranks=()) for v in battle.ours.volleys))
    assert reason_for(RULES.war, replace(battle, ours=bare)) is None


def test_the_command_says_what_each_force_is_good_against_and_why_the_usual_result_comes():
    said = farlanes("battle", "--attacker", "30 Crete", "--defender", "3 Crete", "--trials", 20).stdout
    assert "The attacker, at equal cost: Even with middling hulls" in said
    assert "for the attacker: You won because you outweighed their line" in said

import pytest

from engine.base.errors import BadData
from engine.dilemmas.wording import filled
from engine.orders.dilemmas import AnswerDilemma
from tests.builders.dilemmas import census, quiet, waiting
from tests.builders.manual import examples
from tests.builders.states import empire, give, grid, home, rule_file, with_site

(MOTHS,) = examples("dilemmas.md", "toml")


def test_the_manuals_dilemma_arises_and_is_answered():
    game = with_site(census(2)(quiet(MOTHS)), plots=grid(".", F=[0]))
    game = give(waiting(game, "moths"), AnswerDilemma("wait"))
    (source,) = empire(game).granted
    assert (source.effects.mules, source.scope.system, source.last_turn) == (
        {"food": -30},
        home(game).system,
        6,
    )


def test_a_story_may_run_over_several_lines_and_a_blank_may_have_spaces():
    story = "Moths the size of doors have settled on the {good} plots of {place}."
    typed = '"""\nMoths the size of doors\n    have settled on the {good}\nplots of { place }.\n"""'
    text = rule_file(MOTHS.replace(f'"{story}"', typed)).dilemmas["moths"].text
    told = filled(text, {"good": "food", "place": "Sol"})
    assert told == "Moths the size of doors have settled on the food plots of Sol."


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('default = "wait"', 'default = "wiat"', "default: unknown answer 'wiat'; did you mean 'wait'"),
        ('default = "wait"', 'default = "lamp"', "default: expected an answer with no price and no chance"),
        ("plots of {place}", "plots of {plaec}", "text: unknown blank {plaec}; did you mean 'place'"),
        ("plots of {place}", "plots of {other}", "text: {other} needs neighbour in `when`"),
        ("yields = -30\nturns = 4", 'incident = "insult"', "wait.incident: it needs neighbour in `when`"),
        ("yields = -30", "", "wait.turns: it needs `effects` or `yields`"),
        ("yields = -30", "effects.plots = 1", "wait.turns: expected 0: Capacity and plots"),
        ("chance = 60", "", "lamp.chance: expected a chance above 0"),
        ("energy = 0.5", "industry = 0.5", "price.industry: expected a resource that an empire keeps"),
        ("turns = 4", 'sequel = "moths"', "sequel: expected another dilemma"),
        ("turns = 4", 'sequel = "defector_wanted"', "sequel: the sequel names {other}"),
        ('["food"]', '["credits"]', "when.among: expected wares of the Store"),
        (MOTHS[MOTHS.index("[dilemmas.moths.answers.wait]") :], "", "expected two or three answers, found 1"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, error):
    with pytest.raises(BadData) as raised:
        rule_file(MOTHS.replace(old, new))
    assert str(raised.value).startswith("dilemmas.moths.")
    assert error in str(raised.value)

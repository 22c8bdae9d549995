import pytest

from engine.ai.dilemmas import best_answer
from engine.ai.whole_turn import play_turn
from engine.api.tables import view_table
from engine.attention.concerns import ConcernKind
from engine.attention.stopping import reasons_to_stop
from engine.base.errors import BadData, Refused
from engine.campaign import Campaign
from engine.chronicle.reading import entries_of
from engine.orders.catalogue import read_order
from engine.orders.dilemmas import AnswerDilemma
from engine.rules.leaders import Character
from engine.state.chronicle import Kind
from engine.state.dilemmas import DilemmaSettled
from tests.builders.dilemmas import quiet, triggering, waiting
from tests.builders.saved_games import reloaded
from tests.builders.states import (
    ahead,
    empire,
    give,
    news,
    passed,
    view,
    with_empire,
    with_plenty,
    with_stock,
)
from tui.chronicle.sentences import sentence
from tui.news import stories


def facing(key):
    return with_plenty(waiting(triggering(key), key))


@pytest.mark.parametrize(
    ("game", "order", "reason"),
    [
        (quiet, AnswerDilemma("pay"), "No dilemma waits"),
        (lambda: facing("strike"), AnswerDilemma("pai"), "did you mean 'pay'"),
        (lambda: facing("strike"), AnswerDilemma("pay", "back_pay"), "that waits is 'strike'"),
        (lambda: with_stock(facing("strike"), credits=1), AnswerDilemma("pay"), "credits, and you have 1"),
    ],
)
def test_a_wrong_answer_is_refused(game, order, reason):
    with pytest.raises(Refused, match=reason):
        give(game(), order)


@pytest.mark.parametrize("key", ["forger", "jubilee", "foundations", "veterans"])
def test_silence_takes_the_default_as_forecast_and_the_news_names_it(key):
    game = facing(key)
    dilemma, after = game.rules.dilemmas[key], passed(game)
    assert [(e.answer, e.by_default) for e in news(after, DilemmaSettled)] == [(dilemma.default, True)]
    assert empire(after).stock == ahead(game).closed.empire.stock
    assert empire(after).stock != empire(passed(with_plenty(triggering(key)))).stock
    named = f'you gave no answer, so it was "{dilemma.answers[dilemma.default].label}"'
    assert any(named in story.text for story in stories(view(after)))


def test_the_ledger_accounts_for_a_defaults_gains_and_an_answers_price():
    campaign = Campaign(facing("jubilee"))
    assert campaign.books.shared.accounts["credits"].recovered == 1200  # 1.4 for each of 8 Output, rounded up
    credits = campaign.forecast.ledger["credits"]
    assert (credits.opening, credits.recovered) == (campaign.view.empire.stock["credits"], 1200)
    campaign.give(AnswerDilemma("feast"))
    assert campaign.books.shared.by_hand == {"food": -400}


def test_it_stops_a_run_until_it_is_answered_and_only_a_gamble_cannot_be_undone():
    campaign = Campaign(facing("fever"))

    def stops():
        return ConcernKind.DILEMMA in [reason.kind for reason in reasons_to_stop(campaign.now.concerns)]

    campaign.give(AnswerDilemma("doctors"))
    assert not stops()
    campaign.undo()
    assert stops()
    campaign.give(AnswerDilemma("open"))
    assert campaign.before is None


def test_a_dilemma_whose_colony_is_gone_lapses():
    game = facing("first_child")
    game = with_empire(game, colonies=empire(game).colonies[:1])
    assert view_table(Campaign(game))["dilemma"] is None
    assert not news(after := passed(game), DilemmaSettled)
    assert empire(after).fortune.waiting is None


def test_a_script_reads_the_answers_and_gives_one():
    campaign = Campaign(with_stock(facing("forger"), credits=3))
    table = view_table(campaign)["dilemma"]
    recall, hire, _ = table["choices"]
    assert (table["key"], table["default"], table["deadline"]) == ("forger", "ignore", 15)
    assert (recall["price"], recall["refusal"]) == ({"credits": 8}, "That costs 8 credits, and you have 3.")
    assert hire["effects"] == "Gain 15 credits; Commerce -35% everywhere for 10 turns."
    campaign.give(read_order(hire["orders"][0], campaign.view))
    assert view_table(campaign)["stock"]["credits"] == 18


def test_a_notable_answer_enters_the_chronicle_and_all_of_it_is_saved():
    game = facing("defector")
    assert empire(reloaded(game)).fortune == empire(game).fortune
    game = give(game, AnswerDilemma("shelter"))
    assert empire(reloaded(game)) == empire(game)
    (entry,) = (entry for entry in entries_of(view(game)) if entry.kind is Kind.DILEMMA)
    place = game.galaxy.systems[0].name
    assert (
        sentence(view(game), [entry], []) == f"A scientist who had fled Rival 1 was given asylum at {place}."
    )
    assert not entries_of(view(give(facing("loan"), AnswerDilemma("borrow"))))


def test_a_save_that_names_no_such_answer_is_refused():
    game = facing("loan")
    with pytest.raises(BadData, match="unknown answer"):
        reloaded(
            game.with_empire(empire(game).with_news(DilemmaSettled(empire(game).fortune.waiting, "flee")))
        )


def test_a_leader_answers_by_character_and_within_its_means():
    game = facing("wreck")
    case = empire(game).fortune.waiting
    assert best_answer(view(game), case, Character(warlike=280)) == "claim"
    assert best_answer(view(game), case, Character(warlike=30, faithful=1000)) == "return"
    game, kind = facing("forger"), Character(faithful=1000)
    assert best_answer(view(game), empire(game).fortune.waiting, kind) == "recall"
    assert best_answer(view(with_stock(game, credits=10)), empire(game).fortune.waiting, kind) != "recall"


def test_a_rival_answers_with_the_players_order():
    log = []
    after = play_turn(facing("loan"), "standard", log)
    assert [deed.refusal for deed in log if isinstance(deed.order, AnswerDilemma)] == [None]
    assert not news(after, DilemmaSettled)[0].by_default

"""Every dilemma arises in its state, and each of its answers does what its table says and no more."""

from collections import Counter
from itertools import permutations
from math import ceil

import pytest

from engine.base.dice import Dice
from engine.base.records import replace
from engine.colonies.output import output_of
from engine.dilemmas.arising import raise_dilemmas
from engine.dilemmas.triggers import case_for
from engine.dilemmas.wording import filled, names_in, told
from engine.orders.dilemmas import AnswerDilemma
from engine.rules.dilemmas import Reach, Topic
from engine.rules.effects import Effects
from engine.rules.loading import default_rules
from engine.state.dilemmas import DilemmaSettled
from tests.builders.dilemmas import TRIGGERS, quiet, triggering, waiting
from tests.builders.states import empire, give, news, view, with_plenty

DILEMMAS = default_rules().dilemmas
# Each sequel, with the dilemma and the answer that lead to it.
SEQUELS = {a.sequel: (key, name) for key, d in DILEMMAS.items() for name, a in d.answers.items() if a.sequel}


def facing(key):
    if key in TRIGGERS:
        return with_plenty(waiting(triggering(key), key))
    first, answer = SEQUELS[key]
    game = give(facing(first), AnswerDilemma(answer))
    game = replace(game, turn=game.turn + DILEMMAS[first].answers[answer].after)
    return raise_dilemmas(game, Dice(game.seed, game.turn))


def holdings(game, system):
    return Counter(empire(game).stock) + Counter(empire(game).colony(system).stock)


def forces(game):
    return sum((Counter({s.design: s.count}) for f in empire(game).fleets for s in f.squads), Counter())


def test_every_dilemma_has_a_state_here_and_every_layer_has_several():
    assert {*TRIGGERS, *SEQUELS} == set(DILEMMAS)
    assert len(TRIGGERS) >= 44
    assert all(sum(d.layer is layer for d in DILEMMAS.values()) >= 5 for layer in Topic)


def test_none_arises_in_a_quiet_empire_unless_it_has_no_trigger():
    arising = {key for key in TRIGGERS if case_for(view(quiet()), key, Dice(1).rolls("test"))}
    assert arising == {key for key, changes in TRIGGERS.items() if not changes}


@pytest.mark.parametrize("key", DILEMMAS)
def test_each_answer_does_what_its_table_says(key):
    game, dilemma = facing(key), DILEMMAS[key]
    case = empire(game).fortune.waiting
    assert case.dilemma == key
    assert "{" not in filled(dilemma.text, names_in(view(game), case))
    reached = [c for c in empire(game).colonies if dilemma.reach is Reach.EMPIRE or c.system == case.system]
    if key in TRIGGERS:
        assert case.output == max(8, sum(output_of(view(game).at(colony)) for colony in reached))
    for name, answer in dilemma.answers.items():
        falls = {}
        for seed in range(40):
            after = give(replace(game, seed=seed), AnswerDilemma(name))
            falls[news(after, DilemmaSettled)[-1].won] = after
            if len(falls) == 1 + bool(answer.chance):
                break
        assert len(falls) == 1 + bool(answer.chance)
        for won, after in falls.items():
            outcomes = [answer, answer.won if won else answer.lost]
            check_stocks(game, after, case, answer, outcomes)
            check_colonies(game, after, case, reached, outcomes)
            check_the_rest(game, after, case, outcomes)
            text = told(view(after), news(after, DilemmaSettled)[-1])
            assert answer.told and "{" not in text


def check_stocks(game, after, case, answer, outcomes):
    expected = holdings(game, case.system)
    moves = [(-1, answer.price, answer.price_good), *((1, o.gains, o.gains_good) for o in outcomes)]
    for sign, goods, of_named_good in moves:
        for good, each in (*goods.items(), (case.good, of_named_good)):
            expected[good] += sign * 100 * ceil(each * case.output / 100)
    assert holdings(after, case.system) == +expected


def check_colonies(game, after, case, reached, outcomes):
    def total(field):
        return sum(getattr(outcome, field) for outcome in outcomes)

    for old in empire(game).colonies:
        new, named = empire(after).colony(old.system), old.system == case.system
        assert new.census == old.census + named * total("census")
        assert new.productivity == old.productivity + named * total("productivity")
        assert new.restless == old.restless + named * total("unrest")
        morale = min(new.census, old.morale + max(0, new.census - old.census))
        assert new.morale == max(1, min(new.census, morale + (old in reached) * total("morale")))
        wild = [find.wild * (100 + total("wild")) // 100 for find in old.kitchen.finds]
        assert [find.wild for find in new.kitchen.finds] == wild


def check_the_rest(game, after, case, outcomes):
    units, sources = forces(game), []
    for outcome in outcomes:
        units.update(outcome.units)
        if outcome.ships:
            units["crete"] += max(
                1, outcome.ships * case.output // game.rules.designs["crete"].cost["credits"]
            )
        mules = {**outcome.effects.mules, **({case.good: outcome.yields} if outcome.yields else {})}
        if mules or outcome.effects != Effects():
            last_turn = game.turn + outcome.turns - 1 if outcome.turns else None
            sources.append((replace(outcome.effects, mules=mules), last_turn))
    assert forces(after) == units
    fresh = [source for source in empire(after).granted if source not in empire(game).granted]
    assert [(source.effects, source.last_turn) for source in fresh] == sources
    is_local = DILEMMAS[case.dilemma].reach is Reach.COLONY
    assert all(source.scope.system == (case.system if is_local else None) for source in fresh)
    remembered = [(i.holder, i.kind) for r in after.relations for i in r.incidents if i.turn == game.turn]
    assert remembered == [(case.other, outcome.incident) for outcome in outcomes if outcome.incident]
    coming = [(sequel.case.dilemma, sequel.turn) for sequel in empire(after).fortune.sequels]
    assert coming == [(o.sequel, game.turn + o.after) for o in outcomes if o.sequel]
    assert empire(after).fortune.waiting is None


def merits(answer):
    """What an answer is expected to bring of each thing, where more is better."""
    found = Counter({good: -100 * n for good, n in (*answer.price.items(), ("good", answer.price_good))})
    for chance, outcome in ((100, answer), (answer.chance, answer.won), (100 - answer.chance, answer.lost)):
        things = {**outcome.gains, **outcome.units, "good": outcome.gains_good, "calm": -outcome.unrest}
        things |= {
            name: getattr(outcome, name) for name in ("morale", "census", "productivity", "wild", "ships")
        }
        things["opinion"] = outcome.incident and default_rules().memory.deeds[outcome.incident].opinion
        turns = outcome.turns or 100
        things["yields"] = outcome.yields * turns
        for name in Effects.__struct_fields__:
            value = getattr(outcome.effects, name)
            table = value if isinstance(value, dict) else {"": value or 0}
            things |= {(name, key): n * turns for key, n in table.items()}
        found.update({thing: chance * n for thing, n in things.items() if n})
    return found


def test_no_answer_is_as_good_as_another_in_every_way():
    checked = 0
    for key, dilemma in DILEMMAS.items():
        for (name, one), (_, other) in permutations(dilemma.answers.items(), 2):
            # A sequel, or the risk of a gamble, is a difference in itself.
            if not (one.sequel or other.sequel or one.chance or other.chance):
                ours, theirs = merits(one), merits(other)
                assert any(ours[thing] > theirs[thing] for thing in {*ours, *theirs}), (key, name)
                checked += 1
    assert checked > 150

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.orders.many_fleets import Command, CommandFleets
from engine.orders.war import InvadeInTurn
from engine.state.fleet import Task
from engine.state.fleet_news import PressedOn, StoodDown
from engine.war.restless import garrison_at, garrison_needed
from tests.builders.states import empire, give, news, passed, view
from tests.builders.voyages import DARON, HOME, NOREORA, NORIS, PERA, fielding, first
from tests.builders.wars import fleet, long_war, with_fleets, with_rival


def at_war(*fleets):
    return with_fleets(with_rival(fielding(), systems=(NORIS, PERA, NOREORA, DARON), census=2), *fleets)


def test_fleets_without_troops_escort_an_invasion_and_the_unarmed_are_passed_over():
    game = at_war(fleet(1, HOME, "1 troy, 1 marines"), fleet(2, HOME, "1 crete"), fleet(3, HOME, "1 convoy"))
    after, passed_over = CommandFleets((1, 2, 3), Command.INVADE, PERA).outcome(view(game))
    assert [each.task for each in after.fleets] == [Task.INVADE, Task.ATTACK, Task.HOLD]
    assert passed_over == {3: "That order needs armed ships."}


@pytest.mark.parametrize(
    "order",
    [
        CommandFleets((), Command.HOLD),
        CommandFleets((1, 99), Command.HOLD),
        CommandFleets((1,), Command.MOVE),
        CommandFleets((1,), Command.STANCE),
        CommandFleets((1,), Command.INVADE, PERA),
        InvadeInTurn(2, ()),
        InvadeInTurn(2, (PERA, HOME)),
    ],
)
def test_an_order_that_no_fleet_could_carry_out_is_refused(order):
    with pytest.raises(Refused):
        give(at_war(fleet(1, HOME, "1 crete"), fleet(2, HOME, "1 troy, 1 marines")), order)


def until_taken(game, system):
    for _ in range(8):
        if empire(game := passed(game)).colony(system):
            return game
    raise AssertionError("The colony did not fall.")


def test_colonies_are_taken_in_turn_and_garrisoned_and_one_that_is_gone_is_passed_over():
    game = give(at_war(fleet(1, HOME, "20 troy, 60 marines")), InvadeInTurn(1, (PERA, NOREORA, DARON)))
    game = long_war(game, 0)  # too young for a capitulation
    rival = game.empires[1]
    game = game.with_empire(replace(rival, colonies=tuple(c for c in rival.colonies if c.system != NOREORA)))
    game = until_taken(game, PERA)
    assert news(game, PressedOn) == [PressedOn(DARON, 1, (NOREORA,))] and first(game).goal == DARON
    assert garrison_at(view(game), PERA) >= garrison_needed(game.rules, empire(game).colony(PERA)) > 0
    game = until_taken(game, DARON)
    assert first(game).task is Task.HOLD and not first(game).onward and not news(game, StoodDown)


def test_the_order_lapses_when_the_troops_are_gone_or_a_landing_is_thrown_back():
    game = give(at_war(fleet(1, PERA, "3 troy, 1 militia")), InvadeInTurn(1, (PERA, NOREORA)))
    after = passed(with_fleets(game, replace(first(game), squads=first(game).squads[:1])))
    assert "no troops" in news(after, StoodDown)[0].reason and not first(after).onward
    after = passed(with_fleets(game, replace(first(game), task=Task.ATTACK)))
    assert (first(after).goal, first(after).onward) == (PERA, ())

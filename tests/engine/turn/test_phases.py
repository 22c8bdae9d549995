"""The list of phases is the manual's, and each foreseen form does what its phase does."""

from collections import Counter
from functools import cache

from engine.base.dice import Dice
from engine.base.records import replace
from engine.turn.foreseen_blockades import armed_visitors
from engine.turn.foreseen_phases import has_last_meal
from engine.turn.phase_types import Foresight, Turn
from engine.turn.phases import AFTER_ECONOMY, ECONOMY, PHASES
from engine.units.squads import is_warship
from engine.view.own import view_of
from tests.builders.foreseeable import varied_games
from tests.builders.manual import ROOT


def test_the_manual_lists_the_phases_in_order_and_says_which_are_foreseen():
    section = (ROOT / "docs/economy.md").read_text(encoding="utf-8").split("## The phases of a turn")[1]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]
    assert [name for name, _ in rows] == [phase.name for phase in PHASES]
    for (_, foreseen), phase in zip(rows, PHASES, strict=True):
        assert foreseen.startswith("For finishing turns only") == bool(phase.look_ahead), phase.name
        assert (foreseen == "No") == (not phase.forecast and not phase.look_ahead), phase.name


def test_the_look_ahead_has_forms_of_its_own_only_after_the_last_of_the_forecast():
    """It runs them on the closed forecast, so any earlier one would run out of order."""
    last = max(place for place, phase in enumerate(PHASES) if phase.forecast)
    assert PHASES[last] in AFTER_ECONOMY
    assert not any(phase.look_ahead for phase in PHASES[: last + 1])


@cache
def phases_as_run():
    """Returns each foreseen phase of many real turns, with the player's view before and after it."""
    steps = []
    for game in varied_games():
        game = replace(game, empires=tuple(replace(empire, news=()) for empire in game.empires))
        turn = Turn(game, Dice(game.seed, game.turn), lambda game: game)
        for phase in PHASES:
            before, game = game, phase.run(game, turn)
            if phase.forecast or phase.look_ahead:
                steps.append((phase, view_of(before, 0), view_of(game, 0)))
    return steps


def known(empire):
    """Leaves out the news, and the land, whose terrain and deposits a forecast cannot know."""
    colonies = (replace(c, sites=tuple((s.plots, s.queue) for s in c.sites)) for c in empire.colonies)
    return replace(empire, news=(), colonies=tuple(colonies))


def is_contested(view):
    """Whether foreign warships face the empire's own over a blockaded colony, where a battle decides."""
    guarded = {f.system for f in view.empire.fleets if any(is_warship(view.designs, s) for s in f.squads)}
    return any(view.empire.colony(system).blockaded for system in guarded & armed_visitors(view).keys())


def test_each_foreseen_form_does_what_its_phase_does():
    # These forms foresee only a part of their phase, and have tests of their own.
    partial = {
        "Auctions close",
        "Auctions open",
        "Raiders strike",
        "Away teams and kitchens work",
        ECONOMY.name,
    }
    acted = Counter()
    for phase, before, after in phases_as_run():
        form = phase.forecast or phase.look_ahead
        if phase.name == "Blockades begin and lift" and is_contested(before):
            continue
        needs_rivals = phase.name in (
            "Long wars wear on Morale",
            "Standing deals deliver",
            "Beacons draw power",
        )
        if phase.name not in partial and (before.empires == 1 or needs_rivals):
            foreseen = form(before, Foresight(before.market))
            assert (foreseen.turn, known(foreseen.empire)) == (after.turn, known(after.empire)), phase.name
            acted[phase.name] += (before.turn, before.empire) != (after.turn, after.empire)
    assert min(acted.values()) >= 2, acted


def test_a_last_meal_is_one_after_which_the_kitchen_leaves_no_stamina():
    checked = 0
    for phase, before, after in phases_as_run():
        if phase.name == "Away teams and kitchens work":
            foreseen = phase.forecast(before, Foresight(before.market)).empire
            for colony in before.empire.colonies:
                if has_last_meal(colony):
                    assert foreseen.colony(colony.system).stamina == 0
                    assert after.empire.colony(colony.system).stamina == 0
                    checked += 1
                else:
                    assert foreseen.colony(colony.system) == colony
    assert checked >= 20

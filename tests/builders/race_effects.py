"""Rows for the table of effects: those that the races' own rules brought."""

from engine.base.dice import Dice
from engine.base.records import replace
from engine.colonies.defenders import defenders_of
from engine.colonies.output import capacity, mule_outputs, region_output
from engine.economy.growth import growth_bonus
from engine.state.projects import Queue
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import with_relation
from engine.war.engagements import fight_battles
from tests.builders.states import empire, grid, home, queued, view, with_site
from tests.builders.wars import fleet, with_fleets, with_rival


def at_home(game):
    return view(game).at(home(game))


def research(game):
    return region_output(at_home(game), "research").value


def building(game):
    return queued(game, Queue(0), "productivity")


def trading(game, partners=1):
    for seat in range(1, partners + 1):
        game = with_rival(game, systems=(seat,), war=False)
        game = with_relation(game, replace(Relation(0, seat, 0), treaties=frozenset([Treaty.TRADE])))
    return game


def fought(game, ours="30 crete", theirs="2 phalanx"):
    """The game before and after a battle at the rival's home."""
    game = with_fleets(with_rival(game, fleets=[fleet(1, 1, theirs)]), fleet(1, 1, ours))
    return game, fight_battles(game, Dice(1))


def _salvaged(game):
    before, after = (empire(each).stock["credits"] for each in fought(game))
    return after - before


def _side_crop(game):
    return mule_outputs(at_home(with_site(game, plots=grid(".", F=[0], E=[7, 8]))))["food"]


def _on_six_peaks(game):
    return capacity(at_home(with_site(game, terrain=grid("3", S=[22]), plots=grid(".", F=[0, 1])))).value


def _on_the_plains(game):
    game = game.with_empire(empire(game).with_colony(replace(home(game), sites=home(game).sites[:1])))
    return growth_bonus(at_home(game)).value


def _times(factor):
    def expected(before):
        assert before
        return factor * before

    return expected


def _plus(amount):
    return lambda before: before + amount


RACE_EFFECTS = {
    "main_crop": ("main_crop = 100", lambda game: mule_outputs(at_home(game))["food"], _times(2)),
    "side_crops": ("side_crops = 100", _side_crop, _times(2)),
    "halls": ("halls = 50", _on_six_peaks, _plus(3)),
    "roofless": ("roofless = -2", _on_the_plains, _plus(-2)),
    "idle": ("idle.research = 100", research, _times(2)),
    "busy": ("busy.research = 100", lambda game: research(building(game)), _times(2)),
    "walls": ("walls = 100", lambda game: defenders_of(at_home(game), 0).levels, _times(2)),
    "partners": ("partners = 3", lambda game: view(trading(game)).counter.markup, _plus(-3)),
    "war_spread": ("war_spread = 7", lambda game: view(with_rival(game)).counter.markdown, _plus(7)),
    "salvage": ("salvage = 50", _salvaged, _plus(200)),  # half of two Phalanxes at 2 credits
}

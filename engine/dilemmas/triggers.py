"""Finds the real colony, good, food and neighbour that a dilemma can be about."""

from collections import Counter
from collections.abc import Callable, Iterable

from engine.base.dice import Rolls
from engine.colonies.output import output_of
from engine.diplomacy.treaty_chances import relation_with
from engine.economy.growth import has_room
from engine.food.gathering_odds import is_scarce
from engine.rules.dilemmas import ColonyIs, EmpireIs, FoodIs, GoodIs, NeighbourIs, Reach, Trigger
from engine.rules.fleets import UnitKind
from engine.state.colony import UNCLAIMED, Colony
from engine.state.dilemmas import Case
from engine.state.fleet import Task
from engine.surface.yields import mules
from engine.units.squads import is_warship
from engine.view.own import View

_COLONY: dict[ColonyIs, Callable[[View, Colony], object]] = {
    ColonyIs.HOME: lambda view, colony: colony.system == view.empire.home,
    ColonyIs.OUTLYING: lambda view, colony: colony.system != view.empire.home,
    ColonyIs.YOUNG: lambda view, colony: colony.census <= view.rules.fortune.young,
    ColonyIs.ROOMY: lambda view, colony: has_room(view.at(colony), colony.race),
    ColonyIs.FULL: lambda view, colony: not has_room(view.at(colony), colony.race),
    ColonyIs.HUNGRY: lambda view, colony: colony.hungry,
    ColonyIs.UNHAPPY: lambda view, colony: colony.morale < colony.census,
    ColonyIs.RESTLESS: lambda view, colony: colony.restless,
    ColonyIs.FOREIGN: lambda view, colony: colony.race != view.empire.race,
    ColonyIs.BUILDING: lambda view, colony: colony.queue,
    ColonyIs.UNDERWORKED: lambda view, colony: colony.productivity < colony.census,
}
_EMPIRE: dict[EmpireIs, Callable[[View], object]] = {
    EmpireIs.AT_PEACE: lambda view: not view.is_at_war,
    EmpireIs.AT_WAR: lambda view: view.is_at_war,
    EmpireIs.RESEARCHING: lambda view: view.empire.queue,
    EmpireIs.EXPLORING: lambda view: any(fleet.task is Task.EXPLORE for fleet in view.empire.fleets),
    EmpireIs.ARMED: lambda view: _chief_warship(view),
}


def case_for(view: View, key: str, rolls: Rolls) -> Case | None:
    """Returns the dilemma with the things that it names, or None if the empire is in no state for it."""
    dilemma = view.rules.dilemmas[key]
    when = dilemma.when
    others = _neighbours(view, when.neighbour) if when.neighbour else []
    if not _empire_fits(view, when) or (when.neighbour and not others):
        return None
    # The largest colony matters most. The dice choose among equals.
    for colony in sorted(rolls.shuffled(view.empire.colonies), key=lambda colony: -colony.census):
        if not _colony_fits(view, colony, when):
            continue
        goods, foods = _goods(view, colony, when), _foods(view, colony, when.food)
        if (goods or not when.good) and (foods or not when.food):
            reached = view.empire.colonies if dilemma.reach is Reach.EMPIRE else (colony,)
            return Case(
                key,
                colony.system,
                _output(view, reached),
                good=rolls.pick(goods) if goods else None,
                food=rolls.pick(foods) if foods else None,
                other=rolls.pick(others) if others else None,
                ship=_chief_warship(view) if EmpireIs.ARMED in when.empire else None,
            )
    return None


def _output(view: View, colonies: Iterable[Colony]) -> int:
    return max(view.rules.fortune.least_output, sum(output_of(view.at(colony)) for colony in colonies))


def _empire_fits(view: View, when: Trigger) -> bool:
    return (
        when.from_turn <= view.turn
        and (when.to_turn is None or view.turn <= when.to_turn)
        and len(view.empire.colonies) >= when.colonies
        and all(_EMPIRE[state](view) for state in when.empire)
    )


def _colony_fits(view: View, colony: Colony, when: Trigger) -> bool:
    return (
        not colony.blockaded
        and colony.census >= when.census
        and all(_COLONY[state](view, colony) for state in when.colony)
        and when.building in (None, *(built.building for built in colony.buildings))
        and when.trait in (None, *view.chart.systems[colony.system].traits)
        and (when.terrain is None or _holds(colony, view.rules.terrains[when.terrain].letter))
    )


def _holds(colony: Colony, letter: str) -> bool:
    squares = (square for site in colony.sites for square in zip(site.terrain, site.plots, strict=True))
    return any(terrain == letter and plot != UNCLAIMED for terrain, plot in squares)


def _goods(view: View, colony: Colony, when: Trigger) -> list[str]:
    rules, wares = view.rules, list(when.among or view.rules.wares)

    def percent_of_opening(good: str) -> int:
        return 100 * view.market.stalls[good].price // rules.wares[good].price

    match when.good:
        case GoodIs.MADE:
            made = {good for site in colony.sites for good in mules(rules, site).values()}
            return [good for good in wares if good in made]
        case GoodIs.GLUT:
            glut = rules.fortune.glut * _output(view, view.empire.colonies)
            return [good for good in wares if view.empire.stock.get(good, 0) >= glut]
        case GoodIs.DEAR:
            return [good for good in wares if percent_of_opening(good) >= rules.warnings.dear]
        case GoodIs.CHEAP:
            return [good for good in wares if percent_of_opening(good) <= rules.fortune.cheap]
        case GoodIs.LEAN:
            coming = {season.good for season in view.seasons if season.first >= view.turn}
            return [good for good in wares if good in coming]
    return []


def _foods(view: View, colony: Colony, state: FoodIs | None) -> list[str]:
    if state is None:
        return []
    finds = colony.kitchen.on_menu() if state is FoodIs.SERVED else colony.kitchen.finds
    living = (find for find in finds if find.wild)
    return [find.food.name for find in living if state is not FoodIs.SCARCE or is_scarce(view.rules, find)]


def _neighbours(view: View, state: NeighbourIs) -> list[int]:
    def fits(seat: int) -> bool:
        relation, census = relation_with(view, seat), view.foreign_view.standings[seat].census
        if relation.war:
            return state is NeighbourIs.ENEMY
        return {
            NeighbourIs.PEACEFUL: True,
            NeighbourIs.FRIENDLY: relation.tension <= view.rules.fortune.friendly,
            NeighbourIs.TENSE: relation.tension >= view.rules.warnings.tense,
            NeighbourIs.LARGER: census > view.empire.census,
            NeighbourIs.SMALLER: census < view.empire.census,
            NeighbourIs.ENEMY: False,
        }[state]

    return [known.seat for known in view.known_empires if fits(known.seat)]


def _chief_warship(view: View) -> str | None:
    """Returns the design of armed ship that the empire has spent most on."""
    spent = Counter[str]()
    for squad in (squad for fleet in view.empire.fleets for squad in fleet.squads):
        design = view.designs[squad.design]
        if design.kind is UnitKind.SHIP and is_warship(view.designs, squad):
            spent[squad.design] += squad.count * sum(design.cost.values())
    return max(sorted(spent), key=spent.__getitem__, default=None)

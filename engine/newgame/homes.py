"""An empire's home, laid out so that it makes what it uses."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product

from engine.base.amounts import LIMIT, added
from engine.base.field_types import LONGEST_NAME
from engine.base.records import Frozen, replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import capacity
from engine.colonies.sliders import even_shares
from engine.forecast.this_turn import Forecast, forecast
from engine.newgame.first_mules import best_layout
from engine.newgame.home_forces import TRADERS
from engine.rules.fleets import CONVOY
from engine.rules.model import Rules
from engine.state.colony import Built, Colony, Site
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Squad, Task
from engine.state.galaxy import System
from engine.view.own import View

_MOST_NUDGE = 3  # points of a slider: enough to close a near miss, and too few to change what a home is for


def empire_names(rules: Rules, races: Sequence[str]) -> list[str]:
    """Returns a different name for each empire. A race that has used up its names numbers its first."""
    names: list[str] = []
    for key in races:
        race = rules.races[key]
        numbered = (f"{race.empire[: LONGEST_NAME - 3]} {number}" for number in range(2, len(races) + 2))
        names.append(next(name for name in (race.empire, *race.empires, *numbered) if name not in names))
    return names


def home_empire(rules: Rules, seat: int, name: str, race: str, system: System, site: Site) -> Empire:
    """Returns an empire with no forces, bare plots and no stock, for `provision` to fill."""
    home, buildings = rules.home, tuple(Built(key) for key in rules.home.buildings)
    colony = Colony(system.id, Frozen({race: 1}), 1, 0, even_shares(rules), (site,), buildings=buildings)
    most = capacity(ColonyView(rules, system, colony)).value
    census = max(1, min(home.census, rules.races[race].room(most)))
    colony = replace(
        colony,
        people=Frozen({race: census}),
        morale=min(home.morale, census),
        productivity=min(home.productivity, most),
    )
    return Empire(
        seat=seat,
        name=name,
        race=race,
        home=system.id,
        stock=Frozen(),
        explored=frozenset([system.id]),
        colonies=(colony,),
        fleets=(Fleet(TRADERS, system.id, (Squad(CONVOY, 1),), Task.TRADE),),
        next_id=TRADERS + 1,
    )


def provision(view: View, spare: Sequence[Site], *, keep_sliders: bool = False) -> Empire:
    """Places MULEs, with Outposts on `spare` planets if it takes them, and stocks one turn's production.

    A home that nothing can sustain, as a scenario may have, is still stocked for its first turn.
    """
    rules, bare = view.rules, _forecast_with_plenty(view)
    lacks = {
        good: need - bare.ledger[good].made for good, need in bare.needs.items() if good in rules.outfits
    }
    colony = best_layout(view.at(view.empire.colonies[0]), spare, lacks)
    ahead = _forecast_with_plenty(view.of(view.empire.with_colony(colony)))
    if not (keep_sliders or _is_sustained(ahead)):
        colony, ahead = next(_sustained_by_sliders(view, colony), (colony, ahead))
    stock = {good: max(ahead.ledger[good].made, need) for good, need in ahead.needs.items()}
    own = {good: amount for good, amount in stock.items() if rules.resources[good].held_by == "colony"}
    empire = view.empire.with_colony(replace(colony, stock=added({}, own)))
    return replace(empire, stock=added({}, {good: stock[good] for good in stock if good not in own}))


def _is_sustained(ahead: Forecast) -> bool:
    return all(ahead.ledger[good].made >= need for good, need in ahead.needs.items())


def _sustained_by_sliders(view: View, colony: Colony) -> Iterator[tuple[Colony, Forecast]]:
    """Yields the home with each small move of its sliders that would sustain it, the smallest first."""
    shares = colony.shares
    for points, (less, more) in product(range(1, _MOST_NUDGE + 1), permutations(shares, 2)):
        if shares[less] >= points:
            moved = shares.having(less, shares[less] - points).having(more, shares[more] + points)
            nudged = replace(colony, shares=moved)
            if _is_sustained(ahead := _forecast_with_plenty(view.of(view.empire.with_colony(nudged)))):
                yield nudged, ahead


def _forecast_with_plenty(view: View) -> Forecast:
    kinds = view.rules.resources.items()
    stock = Frozen({good: LIMIT for good, kind in kinds if kind.stored and kind.held_by == "empire"})
    return forecast(replace(view, empire=replace(view.empire, stock=stock)))

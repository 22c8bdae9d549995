"""The standard home, laid out so that its first turn has no shortage."""

from engine.amounts import LIMIT, added
from engine.economy.ledger import Account
from engine.economy.sliders import even_shares
from engine.forecast import forecast
from engine.records import Frozen, replace
from engine.rules.fleets import CONVOY
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED, Built, Colony, Site
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Squad, Task
from engine.surface.grid import SQUARES, marked, walks
from engine.surface.plots import allowance, plots_held
from engine.surface.yields import can_make, gain
from engine.view import View


def home_empire(rules: Rules, seat: int, race: str, system: int, site: Site) -> Empire:
    """An empire with bare plots and empty stores, for `provision` to fill."""
    home = rules.home
    buildings = tuple(Built(key) for key in home.buildings)
    people = Frozen({race: home.census})
    colony = Colony(
        system, people, home.morale, home.productivity, even_shares(rules), (site,), buildings=buildings
    )
    forces = tuple(Squad(design, count) for design, count in home.forces.items() if count)
    fleets = [Fleet(1, system, forces), Fleet(2, system, (Squad(CONVOY, 1),), Task.TRADE)]
    return Empire(
        seat=seat,
        name=f"{rules.races[race].name} Empire",
        race=race,
        home=system,
        stock=Frozen(),
        explored=frozenset([system]),
        colonies=(colony,),
        fleets=tuple(fleet for fleet in fleets if fleet.squads),
        next_id=len(fleets) + 1,
    )


def provision(view: View) -> Empire:
    """Places MULEs until the home makes what it uses, then stocks one turn's production."""
    rules = view.rules
    while plots_held(colony := view.empire.colonies[0]) < allowance(view.estate(colony)).value:
        ledger = _ledger_with_plenty(view)
        lacks = {
            good: ledger[good].eaten + ledger[good].upkeep + ledger[good].used - ledger[good].made
            for good in rules.outfits
        }
        good = max(lacks, key=lambda good: lacks[good])
        if lacks[good] <= 0 or (site := _with_best_plot(rules, colony.sites[0], good)) is None:
            break
        view = replace(view, empire=view.empire.with_colony(colony.with_site(site)))
    made = {good: account.made for good, account in _ledger_with_plenty(view).items()}
    own = {good: amount for good, amount in made.items() if rules.resources[good].held_by == "colony"}
    empire = view.empire.with_colony(replace(view.empire.colonies[0], stock=added({}, own)))
    return replace(empire, stock=added({}, {good: made[good] for good in made if good not in own}))


def _ledger_with_plenty(view: View) -> dict[str, Account]:
    kinds = view.rules.resources.items()
    stock = Frozen({good: LIMIT for good, kind in kinds if kind.stored and kind.held_by == "empire"})
    return forecast(replace(view, empire=replace(view.empire, stock=stock))).ledger


def _with_best_plot(rules: Rules, site: Site, good: str) -> Site | None:
    free = [s for s in SQUARES if site.plots[s] == UNCLAIMED and can_make(rules, site, s, good)]
    if not free:
        return None
    walk = walks(rules, site.terrain)
    best = max(free, key=lambda square: (gain(rules, site, square, good).get(good, 0), -walk[square]))
    return replace(site, plots=marked(site.plots, best, rules.outfits[good].letter))

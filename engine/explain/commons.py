"""What each setting of the commons would cost or save, and what it would do."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.base.amounts import FULL, UNIT
from engine.base.figures import Figure, Unit, total
from engine.base.records import Record, replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import meals, paid_output
from engine.economy.commons import eaten_on, store_worth
from engine.economy.growth import growth_chance, heir_of
from engine.economy.statement import Statement
from engine.rules.commons import Commons, Fare
from engine.state.colony import Colony
from engine.view.own import View


class CommonsQuote(Record, frozen=True):
    """One setting at some colonies, against full commons."""

    commons: Commons
    fare: Fare
    eaten: Mapping[str, int]
    cost: int  # credits a turn at the Store's prices; a saving is below 0
    output: Mapping[str, int]  # more of each product a turn, at today's rates
    growth: Figure | None  # the chance, for one colony whose growth has somewhere to go


def served(statement: Statement, system: int) -> Colony:
    """Returns the colony with the commons that it really gets this turn."""
    flow, row = statement.place(system)
    return flow.sheet.colonies[row]


def extra_cost(view: View, colonies: Sequence[Colony], commons: Commons) -> Figure:
    """Returns the credits a turn that these commons cost beyond full commons. A saving is below 0."""
    more = Counter[str]()
    for colony in colonies:
        more.update(eaten_on(view, colony, commons))
        more.subtract(eaten_on(view, colony, Commons.FULL))

    def priced(good: str) -> Figure:
        parts = Figure("More eaten", more[good]), Figure("Price", store_worth(view, {good: UNIT}))
        worth = store_worth(view, {good: more[good]})
        return Figure(view.rules.resources[good].name, worth, parts=parts, note="at the Store's price")

    return total(f"{commons.label}, in credits a turn", *map(priced, more))


def quote(statement: Statement, colonies: Sequence[Colony], commons: Commons) -> CommonsQuote:
    view = statement.view
    fares = [view.at(colony).local_rules.commons.of(commons) for colony in colonies]
    eaten, output = Counter[str](), Counter[str]()
    for colony, fare in zip(colonies, fares, strict=True):
        eaten.update(eaten_on(view, colony, commons))
        for line in statement.regions(colony.system):
            if line.key in view.rules.sliders and line.makes in view.rules.resources:
                paid = paid_output(view.at(colony), line.key) * line.rate // FULL
                output[line.makes] += paid * fare.output // 100
    growth = None
    if len(colonies) == 1 and heir_of(view, only := colonies[0]):
        growth = growth_chance(view, replace(only, commons=commons), statement.care[only.system])
    cost = extra_cost(view, colonies, commons).value
    return CommonsQuote(commons, fares[0], eaten, cost, output, growth)


def meal_eaten(statement: Statement, system: int) -> Figure:
    """Returns what the colony's people want to eat this turn."""
    return total("The meal", *(part for _, part in meals(statement.view.at(served(statement, system)))))


def spared_by_menu(colony_view: ColonyView, share: int) -> Mapping[str, int]:
    """Returns the goods that a menu saves each turn, if it stands in for this percent of the usual meal."""
    spared = Counter[str]()
    for percent, sign in ((0, 1), (share, -1)):
        diners = replace(colony_view, colony=replace(colony_view.colony, from_cantina=percent))
        for good, part in meals(diners):
            spared[good] += sign * part.value
    return spared


def cheer(colony: Colony) -> Figure:
    note = "from its commons; Morale moves by a point when this reaches 100% either way"
    return Figure("Toward the next point", colony.cheer, Unit.PERCENT, note=note)

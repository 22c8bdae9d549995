"""The rule that every design obeys, and the changes that keep a design within it."""

from enum import StrEnum

from engine.base.amounts import UNIT, added
from engine.base.records import Frozen, replace
from engine.rules.economy import CREDITS, CRYSTITE, ENERGY, FOOD, INDUSTRY, SMITHORE
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.model import Rules

KINDS = tuple(kind for kind in UnitKind if kind is not UnitKind.CONVOY)


class Stat(StrEnum):
    DV = "defence"
    AS = "anti_ship"
    AF = "anti_fighter"
    CV = "carries"

    def of(self, design: Design) -> int:
        value: int = getattr(design, self)
        return value

    @property
    def least(self) -> int:
        return int(self is Stat.DV)


def stats_of(rules: Rules, kind: UnitKind) -> list[Stat]:
    """Returns the stats that this kind of unit can have."""
    hull = rules.hulls[kind]
    return [Stat.DV, Stat.AS, *[Stat.AF] * hull.anti_fighter, *[Stat.CV] * hull.carries]


def points(rules: Rules, design: Design) -> int:
    """Returns what the design's four stats must sum to."""
    base = rules.designer.points_per_cost * design.price + rules.designer.base_points
    percents = (
        rules.designer.level_percent * design.level,
        *(rules.abilities[ability].points for ability in design.abilities),
    )
    return max(1, base + sum(_away_from_zero(base * percent) for percent in percents))


def points_left(rules: Rules, design: Design) -> int:
    return points(rules, design) - sum(stat.of(design) for stat in Stat)


def base_upkeep(rules: Rules, kind: str, price: int) -> tuple[int, int]:
    """Returns the credits that a group of such units costs a turn before abilities, and the group's size."""
    bracket = max((b for b in rules.designer.upkeep if b.cost <= price), key=lambda b: b.cost, default=None)
    return (bracket.credits, bracket.group) if bracket else (UNIT, rules.hulls[kind].group)


def upkeep_steps(rules: Rules, kind: str) -> dict[int, tuple[int, int]]:
    """Returns the base upkeep of this kind of unit from each cost at which a bracket begins."""
    costs = {1, *(b.cost for b in rules.designer.upkeep if 1 < b.cost <= rules.hulls[kind].most_cost)}
    return {cost: base_upkeep(rules, kind, cost) for cost in sorted(costs)}


def dearest_design_with(rules: Rules, ability: str) -> int:
    """Returns the highest cost that both the ability and one of its hulls allow."""
    limits = rules.abilities[ability]
    hulls = (hull.most_cost for kind, hull in rules.hulls.items() if kind in limits.kinds)
    return min(limits.most_cost, max(hulls, default=limits.most_cost))


def costed(rules: Rules, design: Design, price: int) -> Design:
    """Returns the design with the cost and upkeep of that price."""
    designer = rules.designer
    crystite = price * UNIT * designer.crystite // 100 * (design.level >= designer.crystite_level)
    credits, group = base_upkeep(rules, design.kind, price)
    credits += sum(rules.abilities[ability].upkeep for ability in design.abilities)
    goods = {CRYSTITE: crystite, SMITHORE: price * UNIT * designer.smithore // 100}
    cost = added({CREDITS: price * UNIT, INDUSTRY: price * UNIT}, goods)
    good, share = (FOOD, designer.mess) if design.kind is UnitKind.TROOPS else (ENERGY, designer.fuel)
    upkeep = Frozen({CREDITS: credits, **added({}, {good: credits * share // 100})})
    return replace(design, cost=cost, upkeep=upkeep, group=group)


def ability_obstacle(rules: Rules, design: Design, ability: Ability) -> str | None:
    """Returns why the design cannot have this ability beside its others."""
    limits, others = rules.abilities[ability], [other for other in design.abilities if other != ability]
    if design.kind not in limits.kinds:
        return f"{', '.join(limits.kinds)} only"
    if design.price < limits.least_cost:
        return f"only from cost {limits.least_cost}"
    if design.price > limits.most_cost:
        return f"only up to cost {limits.most_cost}"
    for other in others:
        if other in limits.excludes or ability in rules.abilities[other].excludes:
            return f"not with {rules.abilities[other].name}"
    most = rules.designer.most_abilities
    return f"at most {most} abilities" if len(others) >= most else None


def design_problem(rules: Rules, design: Design) -> str | None:
    """Returns how a design breaks the rule, if it does."""
    if design.kind not in KINDS:
        return "Convoys cannot be designed."
    hull = rules.hulls[design.kind]
    if not 1 <= design.price <= hull.most_cost:
        return f"The cost must be from 1 to {hull.most_cost}."
    if len(set(design.abilities)) < len(design.abilities):
        return "An ability counts only once."
    for ability in design.abilities:
        if reason := ability_obstacle(rules, design, ability):
            return f"{rules.abilities[ability].name}: {reason}."
    for stat in Stat:
        if stat.of(design) < stat.least:
            return f"{stat.name} must be at least {stat.least}."
        if stat.of(design) and stat not in stats_of(rules, design.kind):
            return f"This kind of unit has no {stat.name}."
    if left := points_left(rules, design):
        return f"Points still to spend: {left}." if left > 0 else f"Points overspent: {-left}."
    table = costed(rules, design, design.price)
    # Goods follow from the credits, so a design need not list them. What it does list must be right.
    agrees = design.group == table.group and all(
        listed.get(CREDITS) == due[CREDITS] and listed.items() <= due.items()
        for listed, due in ((design.cost, table.cost), (design.upkeep, table.upkeep))
    )
    return None if agrees else "Cost and upkeep must follow the table."


def fitted(rules: Rules, design: Design, price: int | None = None) -> Design:
    """Returns the nearest lawful design.

    It loses abilities that it cannot have, and its stats keep their ratio.
    """
    price = max(1, min(design.price if price is None else price, rules.hulls[design.kind].most_cost))
    fit = costed(rules, replace(design, abilities=()), price)
    for ability in dict.fromkeys(design.abilities):
        if not ability_obstacle(rules, fit, ability):
            fit = replace(fit, abilities=(*fit.abilities, ability))
    weights = {stat: max(stat.least, stat.of(design)) for stat in stats_of(rules, design.kind)}
    whole, total = sum(weights.values()), points(rules, fit)
    values = {stat: stat.least for stat in Stat}
    for _ in range(total - sum(values.values())):
        values[max(weights, key=lambda stat: weights[stat] * total - values[stat] * whole)] += 1
    return costed(rules, _with_stats(fit, values), price)


def with_stat(rules: Rules, design: Design, stat: Stat, value: int) -> Design:
    """Sets a stat as near to the value as it can be. Once no points are left, the largest other gives way."""
    if stat not in stats_of(rules, design.kind):
        return design
    values, total = {each: each.of(design) for each in Stat}, points(rules, design)
    others = [other for other in Stat if other is not stat]
    values[stat] = max(stat.least, min(value, total - sum(other.least for other in others)))
    for _ in range(sum(values.values()) - total):
        values[max(others, key=lambda other: values[other] - other.least)] -= 1
    return _with_stats(design, values)


def toggled(rules: Rules, design: Design, ability: Ability) -> Design:
    """Adds the ability if the design lacks it and may have it, and otherwise removes it."""
    others = tuple(other for other in design.abilities if other != ability)
    return fitted(
        rules, replace(design, abilities=others if ability in design.abilities else (*others, ability))
    )


def _with_stats(design: Design, values: dict[Stat, int]) -> Design:
    return replace(
        design,
        defence=values[Stat.DV],
        anti_ship=values[Stat.AS],
        anti_fighter=values[Stat.AF],
        carries=values[Stat.CV],
    )


def _away_from_zero(hundredths: int) -> int:
    return -(-hundredths // 100) if hundredths > 0 else hundredths // 100

"""Advice on a colony's land, labour and kitchen."""

from collections.abc import Iterator

from engine.adviser.advice import Advice, Topic, about
from engine.adviser.study import Study
from engine.ai.kitchens import plan_kitchens
from engine.ai.plots import plan_plots
from engine.ai.sliders import gain_of_split, plan_sliders
from engine.attention.concerns import ConcernKind
from engine.attention.places import Place
from engine.base.records import Frozen
from engine.colonies.effects import ColonyView
from engine.colonies.output import full_output, paid_output
from engine.colonies.sliders import weighted
from engine.orders.kitchens import RunKitchen
from engine.orders.plots import Assay, Bid, PlaceMule
from engine.orders.sliders import SetShares
from engine.plots.payback import Payback, mule_payback
from engine.rules.economy import CARE, INDUSTRY
from engine.rules.minds import Layer
from engine.rules.wording import product_name
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.surface.grid import square_name
from engine.surface.yields import mules

CANTINA = 10  # percent of what a colony makes, as a guess at what its first menus add


def repays(payback: Payback) -> str:
    turns = f"{payback.turns} turn{'s' * (payback.turns != 1)}"
    gain, cost = about(payback.gain.value), about(payback.cost.value)
    return f"{gain} credits a turn, and repay its cost of {cost} in {turns}"


def land(study: Study) -> Iterator[Advice]:
    lots = {one.system: one for one in study.concerns(ConcernKind.AUCTION)}
    for deed in study.deeds(Layer.PLOTS, plan_plots, alternatives=True):
        order, colony = deed.order, study.view.empire.colony(deed.system)
        assert colony is not None
        if isinstance(order, PlaceMule):
            yield from _mule(study, colony, order)
        elif isinstance(order, Assay) and not study.has_changed(colony, "sites"):
            text = f"Assay {square_name(order.square)} on {_planet(study, order)}"
            reason = (
                "It is free, the crews have time, and this plot tells most about where the crystite lies."
            )
            where = Place("Surface", order.system, order.planet, order.square)
            yield Advice(Topic.LAND, "assay", text, reason, study.scale.plot, where, (order,))
        elif isinstance(order, Bid) and colony.system in lots and not study.has_changed(colony, "auction"):
            lot = lots[colony.system]
            text = f"Bid {about(order.credits)} credits for the plot at {study.name(order.system)}"
            reason = f"At its appraisal it would clear {about(lot.amount)} credits. Bids close this turn."
            where = Place("Surface", lot.system, lot.planet, lot.square)
            yield Advice(Topic.LAND, "bid", text, reason, lot.amount, where, (order,))


def _planet(study: Study, order: PlaceMule | Assay) -> str:
    return study.view.chart.systems[order.system].planet_name(order.planet)


def _mule(study: Study, colony: Colony, order: PlaceMule) -> Iterator[Advice]:
    rules, (_, site) = study.view.rules, order.place(study.view)
    old, before = mules(rules, site).get(order.square), study.opening.colony(colony.system)
    was = before and before.site(order.planet)
    # A refit may undo the last one, and a plot that has just lost its MULE was meant to.
    if (old and study.has_changed(colony, "sites")) or (
        was and not old and order.square in mules(rules, was)
    ):
        return
    payback, name = (
        mule_payback(study.view, colony, site, order.square, order.good),
        product_name(rules, order.good),
    )
    if payback.turns is None:
        return
    at = f"at {square_name(order.square)} on {_planet(study, order)}"
    text = f"Refit the MULE {at} for {name}" if old else f"Place a MULE for {name} {at}"
    reason, forecast = f"It would gain {repays(payback)}.", study.now.forecast
    made, need = forecast.capacities()[order.good], forecast.needs[order.good]
    if made < need:
        reason += f" You make {about(made)} {name} a turn, and use {about(need)}."
    where = Place("Surface", order.system, order.planet, order.square)
    yield Advice(Topic.LAND, "mule", text, reason, study.repaid(payback), where, (order,))


def labour(study: Study) -> Iterator[Advice]:
    """Yields each colony's best split. It is counted for a season, since the best split soon moves."""
    rules, context = study.view.rules, study.context(Layer.SLIDERS)
    for deed in study.deeds(Layer.SLIDERS, plan_sliders, alternatives=True):
        order, colony = deed.order, study.view.empire.colony(deed.system)
        assert isinstance(order, SetShares) and colony is not None
        if study.has_changed(colony, "shares"):
            continue
        shares = weighted(rules, colony.shares, colony.locks, order.weights)
        if study.disarms(colony, shares):
            continue
        raised = max(rules.sliders, key=lambda key: shares[key] - colony.shares[key])
        text = f"Move labour at {study.name(colony.system)} to {rules.regions[raised].name}"
        split = ", ".join(f"{rules.regions[key].name} {shares[key]}%" for key in rules.sliders if shares[key])
        reason = f"{split} would make {_changes(study.view.at(colony), shares)} a turn."
        is_cut = any(rules.regions[k].makes == INDUSTRY and shares[k] < colony.shares[k] for k in shares)
        if is_cut and not any(projects for _, projects in queues_of(colony)):
            reason = f"Its industry is wasted while nothing is queued. {reason}"
        worth = study.scale.season * gain_of_split(context, colony, order.weights)
        where = Place("Economy", colony.system, what=raised)
        yield Advice(Topic.LABOUR, "sliders", text, reason, worth, where, (order,))


def _changes(now: ColonyView, shares: Frozen[str, int]) -> str:
    """Lists how much more or less the regions could make with these shares, the greatest gain first."""
    rules, changes = now.rules, {}
    for key in rules.sliders:
        old, new = (full_output(each, key, paid_output(each, key)) for each in (now, now.with_shares(shares)))
        good = rules.regions[key].makes
        changes["care for growth" if good == CARE else product_name(rules, good)] = new - old
    ranked = sorted(changes.items(), key=lambda item: -item[1])
    return ", ".join(f"{'+' * (change > 0)}{about(change)} {name}" for name, change in ranked if change)


def kitchens(study: Study) -> Iterator[Advice]:
    """Yields each kitchen that nobody has touched."""
    for deed in study.deeds(Layer.KITCHEN, plan_kitchens, alternatives=True):
        order, colony = deed.order, study.view.empire.colony(deed.system)
        assert isinstance(order, RunKitchen) and colony is not None
        if not (colony.kitchen.focus or colony.kitchen.menu or study.has_changed(colony, "kitchen")):
            turn, text = (
                study.scale.turn(colony.system),
                f"Let the kitchen at {study.name(colony.system)} run itself",
            )
            reason = (
                "Its away teams would find native foods, whose stamina adds to the "
                f"{about(turn)} credits' worth that the colony makes each turn."
            )
            worth = study.yearly(turn * CANTINA // 100)
            yield Advice(
                Topic.LABOUR, "kitchen", text, reason, worth, Place("Kitchen", colony.system), (order,)
            )

"""The governor of queues rests buildings in a lean season of energy, since upkeep is paid before MULEs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.lean_seasons import LeanSeason
from engine.economy.building_gains import appraise, todays_prices
from engine.economy.statement import Statement
from engine.forecast.this_turn import forecast
from engine.orders.colonies import SwitchBuilding
from engine.rules.economy import ENERGY, FOOD
from engine.rules.effects import Effects
from engine.rules.minds import Layer
from engine.state.governing import Switch

# The effects that can lapse for a few turns and do no lasting harm. Plots that are held stay held.
_CAN_LAPSE = "gives", "free", "regions", "runs", "plots", "field_time"


class _Burner(NamedTuple):
    switch: Switch
    energy: int  # that it takes each turn
    earns: int  # for each unit of that energy


def plan_lean_switches(context: PlanningContext) -> None:
    """Switches off what a lean season cannot power, and switches it on again afterwards."""
    view, record = context.view, context.view.empire.governing
    if record.rested and view.turn > record.rested_until:
        # It does so even where the player has taken the queues over, or they would stay off unnoticed.
        _switch(context, record.rested, False, "since the lean season is over")
        context.remember(replace(record, rested=(), rested_until=0))
    for season in view.seasons:
        if season.good == ENERGY and season.first <= view.turn and any(context.colonies(Layer.QUEUES)):
            _rest_buildings(context, season)


def _rest_buildings(context: PlanningContext, season: LeanSeason) -> None:
    if (lack := _lack_a_turn(forecast(context.view), season.last - context.view.turn + 1)) <= 0:
        return
    chosen = []
    for burner in sorted(_burners(context), key=lambda burner: burner.earns):
        if lack > 0:
            chosen.append(burner.switch)
            lack -= burner.energy
    if chosen:
        _switch(context, chosen, True, "to leave energy for the MULEs in the lean season")
        record = context.view.empire.governing
        context.remember(replace(record, rested=(*record.rested, *chosen), rested_until=season.last + 1))


def _switch(context: PlanningContext, switches: Sequence[Switch], off: bool, reason: str) -> None:
    count = f"{len(switches)} building{'s' * (len(switches) > 1)}"
    why = f"switched {count} {'off' if off else 'on again'}, {reason}"
    for switch in switches:
        context.give(SwitchBuilding(switch.system, switch.building, switch.planet, off), why=why)


def _lack_a_turn(expected: Statement, turns: int) -> int:
    """Returns how much less energy the empire must use each turn, to last through so many lean turns."""
    account = expected.ledger[ENERGY]
    held = account.opening + account.bought
    # A turn runs on what the last one made, so the season is felt for a turn after it ends.
    return expected.needs[ENERGY] - min(held, (held + account.made * turns) // (turns + 1))


def _burners(context: PlanningContext) -> Iterator[_Burner]:
    """Yields the running buildings that take energy and may rest. Those that make energy or food may not."""
    view, prices = context.view, todays_prices(context.view) | {ENERGY: 0}
    for colony in context.colonies(Layer.QUEUES):
        for built in () if colony.blockaded else colony.buildings:  # a blockaded colony has its own stocks
            key, switch = built.building, Switch(colony.system, built.building, built.planet)
            is_players = built.off or switch in view.empire.governing.player_switches
            if is_players or not _can_lapse(view.rules.buildings[key].effects):
                continue
            levels = [appraise(view, colony, key, built.planet, below + 1) for below in range(built.level)]
            energy = sum(level.upkeep.get(ENERGY, 0) + level.uses.get(ENERGY, 0) for level in levels)
            is_vital = any(level.makes.get(good, 0) > 0 for level in levels for good in (ENERGY, FOOD))
            if energy > 0 and not is_vital:
                # An estimate is of what more plots would bring, which a short rest does not lose.
                earned = sum(replace(level, estimates=()).net(prices) for level in levels)
                yield _Burner(switch, energy, earned * UNIT // energy)


def _can_lapse(effects: Effects) -> bool:
    """Returns whether it has only such effects. A building with none, such as a depot, has a rule instead."""
    return effects == Effects(**{name: getattr(effects, name) for name in _CAN_LAPSE}) != Effects()

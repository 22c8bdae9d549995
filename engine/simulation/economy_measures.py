"""What an all-computer game shows of the economy, act by act."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, pairwise
from statistics import median

from msgspec import Struct, field

from engine.ai.planning_context import GivenOrder
from engine.ai.rivals import play_rivals
from engine.base.amounts import FULL
from engine.economy.statement import Statement
from engine.forecast.finishing_turns import finishing_turns
from engine.forecast.this_turn import forecast
from engine.orders.plots import PlaceMule
from engine.orders.projects import MoveProject
from engine.plots.allowances import mule_cost
from engine.rules.economy import CREDITS, INDUSTRY
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.market import Traded
from engine.state.market_day import MarketTraded, Side
from engine.state.news import Rung, Setback, Starved
from engine.surface.yields import gain, mules
from engine.view.own import View, view_of

ACT_LENGTH, ACTS = 40, 3
FIRST_PRICED_TURN = 21
NEVER = 999  # the turns to repay a MULE that earns nothing
_QUEUES_EVERY = 8  # turns, since each try takes a whole look ahead
_PEAK = 1.5  # times the median price


class ActMeasures(Struct):
    """The measures of one act, over the turns of empires that have no colony under blockade."""

    turns: int = 0
    income: int = 0
    staples: int = 0  # made, at the Store's prices
    hoards: list[float] = field(default_factory=list)  # credits held, in turns of income
    industry: int = 0
    idle_industry: int = 0
    scarce_turns: int = 0
    paybacks: list[float] = field(default_factory=list)  # turns for each new MULE to pay for itself
    queue_samples: int = 0
    queue_order_mattered: int = 0
    peace_turns: int = 0
    ruinous_turns: int = 0  # of those at peace


def income(economy: Statement) -> int:
    """Returns the credits that Commerce and trade made, without those from converting leftovers."""
    return economy.ledger[CREDITS].made - sum(sum(flow.proceeds) for flow in economy.flows)


def staples(game: GameState) -> list[str]:
    return [good for good, ware in game.rules.wares.items() if not ware.shipped]


def is_measured(empire: Empire) -> bool:
    return bool(empire.colonies) and not any(colony.blockaded for colony in empire.colonies)


def measure_economy(
    act: ActMeasures, economy: Statement, before: GameState, after: Empire, at_war: bool
) -> None:
    """Adds one empire's turn, as it was really run."""
    earned, industry = income(economy), economy.ledger[INDUSTRY]
    act.turns += 1
    act.income += earned
    act.staples += sum(
        economy.ledger[g].made * before.market.stalls[g].price // FULL for g in staples(before)
    )
    act.hoards.append(round(after.stock.get(CREDITS, 0) / max(1, earned), 2))
    act.industry += industry.converted + industry.invested + industry.used
    act.idle_industry += industry.converted
    act.scarce_turns += _has_slow_region(economy) or _spent_on_goods(after) * 10 > earned
    if not at_war:
        act.peace_turns += 1
        act.ruinous_turns += _is_ruined(after)


def measure_new_mules(act: ActMeasures, before: GameState, log: Iterable[GivenOrder]) -> None:
    orders = [given.order for given in log if given.refusal is None and isinstance(given.order, PlaceMule)]
    for order in orders:
        for empire in filter(is_measured, before.empires):
            site = (colony := empire.colony(order.system)) and colony.site(order.planet)
            if colony and site and order.square not in mules(before.rules, site):
                rules = view_of(before, empire.seat).at(colony).local_rules
                change = gain(rules, site, order.square, order.good)
                needs = rules.outfits[order.good].needs
                earned = _at_prices(before, change) - _at_prices(before, needs)
                cost = mule_cost(view_of(before, empire.seat), order.good, refit=False).value
                act.paybacks.append(min(NEVER, round(cost / earned, 2)) if earned > 0 else NEVER)


def measure_queues(act: ActMeasures, before: GameState, minds: Mapping[int, str]) -> None:
    """Tries reordering one empire's queues on some turns, once its orders have filled them."""
    seats = [empire.seat for empire in before.empires if is_measured(empire)]
    if seats and before.turn % _QUEUES_EVERY == _QUEUES_EVERY // 2:
        seat = seats[before.turn // _QUEUES_EVERY % len(seats)]
        act.queue_samples += 1
        act.queue_order_mattered += order_matters(view_of(play_rivals(before, {seat: minds[seat]}, []), seat))


def order_matters(view: View, tries: int = 4) -> bool:
    """Returns whether moving the last project of one of the longest queues to the front moves a finish."""
    queues = sorted((queued for _, queued in view.empire.queues() if len(queued) > 1), key=len, reverse=True)
    as_queued = finishing_turns(forecast(view)) if queues else {}
    moved = (view.of(MoveProject(queued[-1].id, 0).change(view)) for queued in islice(queues, tries))
    turns = {project: finish.turn for project, finish in as_queued.items()}
    return any({p: f.turn for p, f in finishing_turns(forecast(other)).items()} != turns for other in moved)


def price_swing(prices: Sequence[int]) -> float:
    """Returns the 90th percentile of the prices against their median."""
    return sorted(prices)[len(prices) * 9 // 10] / median(prices)


def price_peaks(prices: Sequence[int]) -> int:
    """Counts the times that a price rose from its median or below to well above it. A slow slide has none."""
    middle = median(prices)
    highs = [price > middle for price in prices if price <= middle or price >= _PEAK * middle]
    return sum(now and not was for was, now in pairwise(highs))


def _at_prices(game: GameState, goods: Mapping[str, int]) -> int:
    stalls = game.market.stalls
    return sum(amount * stalls[good].price // FULL for good, amount in goods.items() if good in stalls)


def _spent_on_goods(empire: Empire) -> int:
    at_the_store = (e.credits for e in empire.news if isinstance(e, Traded) and not e.sold)
    on_market_day = (e.credits for e in empire.news if isinstance(e, MarketTraded) and e.side is Side.BUY)
    return sum(at_the_store) + sum(on_market_day)


def _has_slow_region(economy: Statement) -> bool:
    flow = economy.flows[0]
    return any(
        not producer.is_mule and flow.rates.running[place] * 10 < FULL * 9 and flow.full[:, place].any()
        for place, producer in enumerate(economy.layout.producers)
    )


def _is_ruined(empire: Empire) -> bool:
    return any(
        isinstance(event, Starved)
        or (isinstance(event, Setback) and event.rung not in (Rung.SWITCH_OFF, Rung.RESERVE))
        for event in empire.news
    )

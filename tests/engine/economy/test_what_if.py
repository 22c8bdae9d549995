from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base.amounts import FULL, LIMIT
from engine.base.records import Frozen
from engine.economy.rates import set_rates
from engine.economy.what_if import Consumer, WhatIf, solve

GOODS = "abcd"
amounts = st.integers(0, 12) | st.integers(0, LIMIT) | st.integers(LIMIT - 3, LIMIT)
consumers = st.dictionaries(st.sampled_from(GOODS), amounts).map(lambda needs: Consumer("r", Frozen(needs)))
cases = st.builds(
    WhatIf,
    st.fixed_dictionaries(dict.fromkeys(GOODS, amounts)).map(Frozen),
    st.lists(consumers, max_size=6).map(tuple),
)


def left_at(case, rates):
    return {
        good: have - sum(rate * r.needs.get(good, 0) for rate, r in zip(rates, case.regions, strict=True))
        for good, have in case.stock.items()
    }


def slowly(case):
    """Raises every rate that can rise by the largest common step, until none can."""
    rates = [Fraction(0)] * len(case.regions)
    while True:
        left = left_at(case, rates)
        free = [
            n
            for n, region in enumerate(case.regions)
            if rates[n] < 1 and all(left[good] for good, amount in region.needs.items() if amount)
        ]
        if not free:
            return tuple(rates)
        draw = {good: sum(case.regions[n].needs.get(good, 0) for n in free) for good in GOODS}
        step = min([1 - rates[free[0]], *(left[good] / draw[good] for good in GOODS if draw[good])])
        rates = [rate + step * (n in free) for n, rate in enumerate(rates)]


@given(cases)
@settings(max_examples=150)
def test_exact_rates_match_a_slow_solver_and_are_never_below_classic_ones(case):
    exact, classic = solve(case, exact=True), solve(case, exact=False)
    assert exact.rates == slowly(case)
    assert all(a >= b for a, b in zip(exact.rates, classic.rates, strict=True))
    for solution in (exact, classic):
        for good, left in left_at(case, solution.rates).items():
            assert left >= 0 and abs(solution.left[good] - left) <= Fraction(1, 2)


@given(cases, st.booleans())
def test_a_turn_runs_at_the_what_if_rates_rounded_down_to_millionths(case, exact):
    demand = [{GOODS.index(good): amount for good, amount in r.needs.items()} for r in case.regions]
    running = set_rates([case.stock[good] for good in GOODS], demand, exact).running
    assert running == tuple(int(rate * FULL) for rate in solve(case, exact).rates)

"""Recalculating an empire after one slider step."""

from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.orders.sliders import SetShare
from engine.state.projects import Plan, Project, ProjectKind
from tests.bench.measuring import milliseconds, report
from tests.builders.states import charted, generated, home, with_empire


def empire_of(colonies):
    """Each colony has the home's first grid and two projects. Goods are short, so step 7a runs."""
    game = charted(generated(1, colonies, rivals=0))
    plans = Plan(ProjectKind.UNIT, "convoy"), Plan(ProjectKind.BUILDING, "shipyard")
    settled = tuple(
        replace(
            home(game),
            system=system,
            buildings=(),
            sites=(replace(home(game).sites[0], planet=0),),
            queue=tuple(Project(100 + 2 * system + n, plan) for n, plan in enumerate(plans)),
        )
        for system in range(colonies)
    )
    stock = Frozen(
        credits=2000 * colonies, food=3000 * colonies, energy=1000 * colonies, smithore=200 * colonies
    )
    return with_empire(game, colonies=settled, stock=stock, next_id=10_000)


def slider_step(colonies):
    campaign = Campaign(empire_of(colonies))

    def step(n):
        campaign.give(SetShare(0, "industry", 26 + n))
        return (
            campaign.forecast.regions(0),
            campaign.forecast.supply(),
            campaign.forecast.ledger,
            campaign.forecast.short,
        )

    assert campaign.forecast.short
    return milliseconds(step)


def run():
    small, large = slider_step(100), slider_step(1000)
    report("A slider step with 1,000 colonies: order and forecast", f"{large:.1f} ms", "16 ms, aiming for 8")
    report("  against 100 colonies", f"{large / small:.1f}×", "under 12×")

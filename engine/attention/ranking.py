"""The one place that gathers and ranks what needs attention."""

from collections.abc import Iterable
from itertools import chain

from engine.attention import economy, politics, rivals, war_fleets, waste
from engine.attention.beacon import own_beacon
from engine.attention.concern_stakes import stake_of
from engine.attention.concerns import Concern, ConcernKind
from engine.attention.decisions import Decision
from engine.attention.sequels import costly_sequels
from engine.attention.stakes import Scale
from engine.attention.unanswered import unanswered
from engine.base.records import replace
from engine.forecast.this_turn import Forecast
from engine.view.own import View


def find_concerns(view: View, forecast: Forecast, decisions: Iterable[Decision]) -> list[Concern]:
    """Returns all that the attention list shows or that can stop a run, the greatest stake first."""
    return _ranked(
        view,
        economy.harms(view, forecast),
        economy.shortages(view, forecast),
        economy.stocks(view, forecast),
        own_beacon(view, forecast),
        rivals.wars(view),
        politics.coalitions(view),
        rivals.attacks(view),
        rivals.revolts(view),
        _standing_threats(view),
        unanswered(view, forecast, decisions),
        costly_sequels(view),
        waste.idle_fleets(view),
        war_fleets.idle_war_fleets(view),
        waste.supply_concerns(view),
        waste.research(view, forecast),
        waste.unused_industry(view, forecast),
        waste.plots(view),
        waste.ruins(view),
        waste.letdowns(view),
    )


def standing_concerns(view: View) -> list[Concern]:
    """Returns the threats and openings that last from turn to turn, by stake. They need no forecast."""
    return _ranked(
        view,
        _standing_threats(view),
        rivals.treaty_chances(view),
        economy.dear_wares(view),
        # Every campaign opens with empty queues, so they are no news on its first turn.
        waste.empty_queues(view) if view.turn > 1 else (),
    )


def attention_list(concerns: Iterable[Concern]) -> dict[ConcernKind, list[Concern]]:
    """Groups the listed concerns by kind. Each group ranks by its greatest stake, which leads it."""
    groups: dict[ConcernKind, list[Concern]] = {}
    for concern in concerns:
        if concern.listed:
            groups.setdefault(concern.kind, []).append(concern)
    return groups


def _standing_threats(view: View) -> Iterable[Concern]:
    finders = rivals.near_victories, rivals.forces_on_the_border, rivals.enemies_held_off, rivals.high_tension
    return chain.from_iterable(find(view) for find in finders)


def _ranked(view: View, *found: Iterable[Concern]) -> list[Concern]:
    scale = Scale(view)
    weighed = (replace(concern, stake=stake_of(scale, concern)) for concern in chain(*found))
    return sorted(weighed, key=lambda concern: (concern.stake.rank, concern.kind))

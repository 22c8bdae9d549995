"""The planner of coalitions, subsidies and protectors."""

from engine.ai.planning_context import PlanningContext
from engine.ai.quarrels import give_notice
from engine.base.amounts import UNIT
from engine.diplomacy.coalitions import why_cannot_rally, would_join
from engine.diplomacy.protectors import protection_fee, why_cannot_seek
from engine.diplomacy.runaways import can_reach, known_sizes, runaway
from engine.diplomacy.treaty_chances import relation_with
from engine.economy.store_trades import can_trade
from engine.orders.politics import InviteToCoalition, JoinCoalition, RallyCoalition, SeekProtection, Subsidise
from engine.rules.economy import CREDITS
from engine.state.politics import Coalition
from engine.state.wars_and_treaties import enemies_of


def plan_politics(context: PlanningContext) -> None:
    view, seat = context.view, context.view.empire.seat
    if not view.empire.colonies or (view.turn + seat) % view.rules.politics.coalitions.councils:
        return
    if not view.politics.coalition_of(seat):
        _join(context)
    if coalition := context.view.politics.coalition_of(seat):
        _serve(context, coalition)
    else:
        _seek_protector(context)


def _is_spared(context: PlanningContext, target: int) -> bool:
    return target == context.person and context.view.turn < context.mind.grace


def _join(context: PlanningContext) -> None:
    """Joins a coalition whose cause it shares, or else tries to found one against a runaway."""
    view = context.view
    causes = {each.target: each.members for each in view.politics.coalitions}
    if (leader := runaway(view)) is not None:
        causes.setdefault(leader, ())
    for target, members in causes.items():
        if not _is_spared(context, target) and would_join(view, target, members):
            context.give(JoinCoalition(target))
            return


def _serve(context: PlanningContext, coalition: Coalition) -> None:
    """Calls the coalition to war once it has mustered, and pays for the war if it is not in it."""
    context.give(InviteToCoalition())
    view, target = context.view, coalition.target
    fighting = [m for m in coalition.members if m in enemies_of(view.foreign_view.public_relations, target)]
    is_ready = view.turn >= coalition.began + view.rules.politics.coalitions.muster and can_reach(
        view, target
    )
    dares = view.turn >= context.mind.first_war and not _is_spared(context, target)
    is_wanted = len(fighting) < len(coalition.members) and (is_ready or view.empire.seat in fighting)
    if dares and is_wanted and not why_cannot_rally(view):
        if view.empire.seat in fighting or give_notice(context, relation_with(view, target)):
            context.give(RallyCoalition())
    elif fighting and not view.is_at_war and can_trade(view.empire):
        spare = min(context.outlook.spare_credits, view.empire.stock.get(CREDITS, 0))
        if (credits := spare * view.rules.politics.coalitions.subsidy // (100 * UNIT) * UNIT) > 0:
            context.give(Subsidise(min(fighting, key=known_sizes(view).__getitem__), credits))
            context.outlook.spend(credits, now=True)


def _seek_protector(context: PlanningContext) -> None:
    """Asks the largest empire that it does not fear, when a much larger one is tense or at war with it."""
    view, seat, rules = context.view, context.view.empire.seat, context.view.rules.politics.protection
    sizes = known_sizes(view)
    tense = {other for other in sizes if other != seat and relation_with(view, other).tension > rules.tense}
    if not any(100 * sizes[other] >= rules.fear * sizes[seat] for other in tense):
        return
    able = [other for other in sorted(sizes.keys() - tense - {seat}) if not why_cannot_seek(view, other)]
    if able:
        context.give(SeekProtection(max(able, key=sizes.__getitem__)))
        if context.view.empire.stock != view.empire.stock:
            context.outlook.spend(protection_fee(view).value, now=True)

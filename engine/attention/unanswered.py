"""Concerns about decisions that the player has not answered."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.attention.council import (
    Candidacy,
    CouncilFloor,
    CouncilVote,
    can_outvote,
    is_in_reach,
    is_newly_asked,
    is_ordinary,
    needs_our_vote,
)
from engine.attention.decisions import (
    DealOffer,
    Decision,
    MarketDay,
    NewHand,
    PlotAuction,
    SecretFind,
    TreatyOffer,
    WarWarning,
)
from engine.attention.market_day import is_worth_having
from engine.attention.stakes import Scale
from engine.diplomacy.treaty_chances import relation_with
from engine.economy.market_needs import Means
from engine.economy.market_stakes import stake_of_day
from engine.forecast.this_turn import Forecast
from engine.plots.stakes import lot_gain
from engine.rules.minds import Layer
from engine.state.colony import Auction, Colony
from engine.state.deals import ItemKind, Offer
from engine.state.dilemmas import Case
from engine.state.memory import Warned
from engine.state.news import News
from engine.state.politics import Call, Invitation, Plea
from engine.state.relations import Treaty
from engine.state.secrets import SecretNews, SecretStep
from engine.state.victory import Ascendant, Way
from engine.victory.foregone import Foregone
from engine.view.own import View

_WARES = ItemKind.CREDITS, ItemKind.TRIBUTE, ItemKind.GOODS, ItemKind.SUPPLY, ItemKind.DELICACIES
_FAVOURS = ItemKind.VOTE, ItemKind.BACKING, ItemKind.EMBARGO, ItemKind.JOIN_WAR
WORTH_A_BID = 10  # percent of what the empire makes in a turn


def unanswered(view: View, forecast: Forecast, decisions: Iterable[Decision]) -> Iterator[Concern]:
    names = {known_empire.seat: known_empire.name for known_empire in view.known_empires}
    for decision in decisions:
        match subject := decision.subject:
            case Call(caller=seat):
                yield Concern(ConcernKind.CALL, what=names[seat], cause=decision, stop=Stop.ALWAYS)
            case WarWarning(seat):
                stop = _warning_stop(view, subject)
                yield Concern(ConcernKind.WARNING, what=names[seat], cause=decision, stop=stop)
            case Invitation(host=seat):
                stop = _invitation_stop(view, subject)
                yield Concern(ConcernKind.INVITATION, what=names[seat], cause=decision, stop=stop)
            case Plea(ward=seat):
                yield Concern(ConcernKind.PLEA, what=names[seat], cause=decision, stop=Stop.ALWAYS)
            case CouncilVote():
                stop, optional = _vote_stop(view, subject, decision), is_ordinary(view, subject.motion)
                yield Concern(ConcernKind.VOTE, cause=decision, stop=stop, optional=optional)
            case CouncilFloor() | Candidacy():
                kind = ConcernKind.FLOOR if isinstance(subject, CouncilFloor) else ConcernKind.CANDIDACY
                stop = _by_deadline(view, decision) if _is_worth_the_floor(view, subject) else Stop.MENTION
                yield Concern(kind, cause=decision, stop=stop, optional=kind is ConcernKind.FLOOR)
            case TreatyOffer(seat):
                stop = Stop.ALWAYS if _is_worth_stopping_for(view, subject) else Stop.MENTION
                yield Concern(ConcernKind.OFFER, what=names[seat], cause=decision, stop=stop)
            case DealOffer(seat, offer):
                # An empire has one row, and its treaty is answered first.
                listed = relation_with(view, seat).offer is None
                # The player has just seen a reply to their own offer.
                is_slight = offer.reply or _is_routine_trade(view, offer) or _is_small_bribe(view, offer)
                stop = Stop.MENTION if is_slight else Stop.ALWAYS
                if stop is Stop.ALWAYS and offer.seeks_peace and _is_governors_war(view, seat):
                    # A bare Armistice is the governor's to weigh, at the table as when it is proposed.
                    stop = Stop.WHEN_NEW if len(offer.terms.items) > 1 else Stop.MENTION
                yield Concern(ConcernKind.OFFER, what=names[seat], cause=decision, listed=listed, stop=stop)
            case PlotAuction(system, auction):
                colony = view.empire.colony(system)
                if colony and not (auction.bid or colony.blockaded or Layer.PLOTS in colony.governed):
                    yield _auction(view, colony, auction, decision)
            case NewHand():
                if view.empire.colonies and Layer.RESEARCH not in view.empire.governed:
                    yield Concern(ConcernKind.PICK, cause=decision, stop=Stop.ALWAYS)
            case SecretFind(system, secret):
                is_new = any(_is_claim(event, system) for event in view.empire.news)
                stop = Stop.WHEN_NEW if is_new else Stop.MENTION
                yield Concern(ConcernKind.FIND, system, what=secret, cause=decision, stop=stop)
            case Case(system=system):
                yield Concern(ConcernKind.DILEMMA, system, cause=decision, stop=Stop.ALWAYS)
            case Foregone():
                yield Concern(ConcernKind.DECIDED, cause=decision, stop=Stop.WHEN_NEW)
            case MarketDay():
                if not (view.empire.sealed or Layer.STORE in view.empire.governed):
                    stake = stake_of_day(view, Means.expected(view, forecast))
                    listed = is_worth_having(view, stake)
                    yield Concern(ConcernKind.MARKET_DAY, amount=stake, cause=decision, listed=listed)
            case _:
                assert_never(subject)


def _auction(view: View, colony: Colony, auction: Auction, decision: Decision) -> Concern:
    """An auction stops a run only if the plot would clear enough to matter to an empire of this size."""
    site = colony.site(auction.planet)
    assert site is not None
    gain = max(0, lot_gain(view, colony, site, auction.square).value)
    stop = Stop.ALWAYS if 100 * gain > WORTH_A_BID * Scale(view).turn() else Stop.NEVER
    place = colony.system, auction.planet, auction.square
    return Concern(ConcernKind.AUCTION, *place, amount=gain, cause=decision, listed=gain > 0, stop=stop)


def _is_routine_trade(view: View, offer: Offer) -> bool:
    """Returns whether it only trades goods and credits, for a player who leaves the Store to a governor."""
    is_trade = not offer.demand and all(item.kind in _WARES for item in offer.terms.items)
    return is_trade and Layer.STORE in view.empire.governed


def _is_small_bribe(view: View, offer: Offer) -> bool:
    """Returns whether it bids less than the empire makes in a turn, for a vote, an embargo or a war."""
    paid, asked = offer.terms.gives, offer.terms.takes
    if offer.demand or not asked or any(item.kind not in _FAVOURS for item in asked):
        return False
    is_cash = all(item.kind is ItemKind.CREDITS for item in paid)
    return is_cash and sum(item.amount for item in paid) < Scale(view).turn()


def _is_claim(event: News, system: int) -> bool:
    return isinstance(event, SecretNews) and (event.step, event.system) == (SecretStep.CLAIMED, system)


def _by_deadline(view: View, decision: Decision) -> Stop:
    """A question that can wait joins the next stop, and has one of its own only on its last turn."""
    return Stop.UNTIL_ACCEPTED if view.turn >= decision.deadline else Stop.WITH_OTHERS


def _is_worth_the_floor(view: View, subject: CouncilFloor | Candidacy) -> bool:
    if isinstance(subject, Candidacy):
        return is_in_reach(view, view.empire.seat)
    return can_outvote(view)


def _vote_stop(view: View, vote: CouncilVote, decision: Decision) -> Stop:
    """A vote that matters stops a run once. An election cannot wait, since its votes may need buying."""
    motion = vote.motion
    if motion.resolution is None:
        warnings = (e for e in view.empire.news if isinstance(e, Ascendant) and e.way is Way.COUNCIL)
        if warning := next((each for each in warnings if each.seats == (motion.sponsor,)), None):
            # The warning speaks for the election until its last turn, so that it has one row.
            return Stop.ALWAYS if warning.wins_on == view.turn else Stop.NEVER
        return Stop.WHEN_NEW if is_newly_asked(view) and needs_our_vote(view, motion) else Stop.MENTION
    return _by_deadline(view, decision) if needs_our_vote(view, motion) else Stop.MENTION


def _invitation_stop(view: View, invitation: Invitation) -> Stop:
    """A coalition that stands can be joined at any time. Only one that is to be founded needs an answer."""
    if Layer.WAR not in view.empire.governed:
        return Stop.ALWAYS
    return Stop.MENTION if view.politics.coalition_against(invitation.target) else Stop.WHEN_NEW


def _warning_stop(view: View, warning: WarWarning) -> Stop:
    """A warning stops a run when it comes and, unless war is governed, on the last turn to answer it."""
    if view.turn >= warning.ultimatum.until and Layer.WAR not in view.empire.governed:
        return Stop.ALWAYS
    return Stop.WHEN_NEW if Warned(warning.seat, warning.ultimatum) in view.empire.news else Stop.MENTION


def _is_governors_war(view: View, enemy: int) -> bool:
    return Layer.WAR in view.empire.governed and enemy not in view.empire.governing.player_wars


def _is_worth_stopping_for(view: View, offer: TreatyOffer) -> bool:
    match offer.treaty:
        case Treaty.ARMISTICE:
            return not _is_governors_war(view, offer.seat)
        case Treaty.NON_AGGRESSION:
            return relation_with(view, offer.seat).tension >= view.rules.warnings.tense
    return offer.treaty is Treaty.ALLIANCE

"""The questions that await the player's answer: those of other empires, auctions and market day.

A decision is worked out from the state of the game, and is never saved.
"""

from collections.abc import Iterator

from engine.attention.council import Candidacy, CouncilFloor, CouncilSubject, CouncilVote, council_questions
from engine.base.errors import Refused
from engine.base.records import Record, replace
from engine.dilemmas.settling import waiting_case
from engine.diplomacy.memory import standing_ultimatum
from engine.diplomacy.treaty_chances import relation_with
from engine.economy.market_needs import is_market_day
from engine.economy.store_trades import can_trade
from engine.orders.deals import AnswerDeal
from engine.orders.dilemmas import AnswerDilemma
from engine.orders.diplomacy import Answer
from engine.orders.ending import EndCampaign
from engine.orders.market_day import SealOrder
from engine.orders.order import Order
from engine.orders.plots import Bid
from engine.orders.politics import AnswerCall, AnswerPlea, DeclineCoalition, JoinCoalition
from engine.orders.projects import AddProject
from engine.orders.secrets import AnswerSecret
from engine.orders.warnings import AnswerWarning
from engine.plots.auctions import appraisal
from engine.research.deck import current_pick, hand_of
from engine.state.colony import Auction
from engine.state.deals import Offer
from engine.state.dilemmas import Case
from engine.state.game import PLAYER, GameState
from engine.state.market_day import SealedOrder
from engine.state.memory import Outcome, Ultimatum, Want
from engine.state.politics import Call, Invitation, Plea
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Treaty
from engine.state.secrets import Stage
from engine.state.victory import EndOffered
from engine.victory.foregone import Foregone, foregone_result
from engine.view.own import View


class TreatyOffer(Record, frozen=True):
    seat: int
    treaty: Treaty


class DealOffer(Record, frozen=True):
    seat: int
    offer: Offer


class WarWarning(Record, frozen=True):
    seat: int
    ultimatum: Ultimatum


class PlotAuction(Record, frozen=True):
    system: int
    auction: Auction
    appraisal: int


class NewHand(Record, frozen=True):
    cards: tuple[str, ...]


class SecretFind(Record, frozen=True):
    system: int
    secret: str


class MarketDay(Record, frozen=True):
    turn: int


Subject = (
    NewHand
    | Foregone
    | MarketDay
    | SecretFind
    | TreatyOffer
    | DealOffer
    | PlotAuction
    | WarWarning
    | Call
    | Invitation
    | Plea
    | Case
    | CouncilSubject
)


def asker_of(subject: Subject) -> int | None:
    """Returns the empire that awaits the answer, or None if it is no empire's question."""
    match subject:
        case NewHand() | MarketDay() | SecretFind() | PlotAuction() | Case():
            return None
        case CouncilFloor() | Candidacy() | Foregone():
            return None
        case CouncilVote(motion=motion):
            return motion.sponsor
        case Call(caller=seat) | Invitation(host=seat) | Plea(ward=seat):
            return seat
    return subject.seat


class Choice(Record, frozen=True):
    """One answer to a decision. `refusal` says why its orders cannot be given, or is None if they can."""

    name: str
    orders: tuple[Order, ...] = ()
    refusal: str | None = None


class Decision(Record, frozen=True):
    """A choice that awaits the player. If none is made when turn `deadline` ends, `default` is taken."""

    subject: Subject
    choices: tuple[Choice, ...]
    deadline: int
    default: str

    def choice(self, name: str) -> Choice:
        return {choice.name: choice for choice in self.choices}[name]


def pending_decisions(game: GameState, view: View) -> list[Decision]:
    """Returns the player's decisions. Each choice has been tried, so it knows if it would be refused."""
    return [
        replace(decision, choices=tuple(_tried(game, choice) for choice in decision.choices))
        for find in (
            _calls,
            _warnings,
            _approaches,
            _council,
            _treaty_offers,
            _deal_offers,
            _finds,
            _auctions,
            _dilemma,
            _market_day,
            _new_hand,
            _end_of_campaign,
        )
        for decision in find(view)
    ]


def _tried(game: GameState, choice: Choice) -> Choice:
    try:
        for order in choice.orders:
            game = order.apply(game, PLAYER)
    except Refused as refused:
        return replace(choice, refusal=str(refused))
    return choice


def _calls(view: View) -> Iterator[Decision]:
    for call in view.politics.calls:
        answer, refuse = (AnswerCall(call.caller, accept, call.enemy) for accept in (True, False))
        choices = Choice("answer", (answer,)), Choice("refuse", (refuse,))
        yield Decision(call, choices, deadline=view.turn, default="answer")


def _warnings(view: View) -> Iterator[Decision]:
    for relation in view.relations:
        seat = relation.other(view.empire.seat)
        if warning := standing_ultimatum(relation, seat, view.turn, Outcome.WAITING):
            choices = [Choice("pay", (AnswerWarning(seat, heed=True),))]
            if warning.want is Want.CEDE:
                choices.append(Choice("cede", (AnswerWarning(seat, heed=True, cede=True),)))
            choices.append(Choice("defy", (AnswerWarning(seat, heed=False),)))
            yield Decision(WarWarning(seat, warning), tuple(choices), deadline=warning.until, default="defy")


def _approaches(view: View) -> Iterator[Decision]:
    """Yields an invitation to a coalition, and each plea for protection."""
    if asked := view.politics.invitation:
        either = Choice("accept", (JoinCoalition(asked.target),)), Choice("decline", (DeclineCoalition(),))
        yield Decision(asked, either, deadline=view.turn, default="decline")
    for plea in view.politics.pleas:
        yield Decision(plea, _accept_or_decline(AnswerPlea, plea.ward), deadline=view.turn, default="decline")


def _council(view: View) -> Iterator[Decision]:
    for subject, answers, deadline, default in council_questions(view) if view.council.meets else ():
        yield Decision(subject, tuple(Choice(*answer) for answer in answers.items()), deadline, default)


def _treaty_offers(view: View) -> Iterator[Decision]:
    for known_empire in view.known_empires:
        if treaty := relation_with(view, known_empire.seat).offer:
            subject, choices = (
                TreatyOffer(known_empire.seat, treaty),
                _accept_or_decline(Answer, known_empire.seat),
            )
            if treaty is Treaty.ARMISTICE:
                # To decline peace also keeps a governor from seeking it, and silence does not.
                yield Decision(subject, (*choices, Choice("ignore")), deadline=view.turn, default="ignore")
            else:
                yield Decision(subject, choices, deadline=view.turn, default="decline")


def _deal_offers(view: View) -> Iterator[Decision]:
    for known_empire in view.known_empires:
        if offer := relation_with(view, known_empire.seat).deal:
            choices = _accept_or_decline(AnswerDeal, known_empire.seat)
            yield Decision(
                DealOffer(known_empire.seat, offer), choices, deadline=view.turn, default="decline"
            )


def _accept_or_decline(answer: type[Answer | AnswerDeal | AnswerPlea], seat: int) -> tuple[Choice, ...]:
    return Choice("accept", (answer(seat, accept=True),)), Choice("decline", (answer(seat, accept=False),))


def _finds(view: View) -> Iterator[Decision]:
    for known in view.empire.secrets:
        if known.stage is Stage.CLAIMED:
            keys = list(view.rules.secrets[known.kind].choices)
            choices = tuple(Choice(key, (AnswerSecret(known.system, key),)) for key in keys)
            yield Decision(SecretFind(known.system, known.kind), choices, known.until, default=keys[0])


def _auctions(view: View) -> Iterator[Decision]:
    """Yields each auction. The choice to bid is for the appraisal, though a player may bid any amount."""
    for colony in view.empire.colonies:
        if (auction := colony.auction) and (site := colony.site(auction.planet)):
            worth = appraisal(view, site, auction.square).value
            choices = [Choice("bid", (Bid(colony.system, worth),))]
            if auction.bid:
                choices.append(Choice("withdraw", (Bid(colony.system, 0),)))
            wait = Choice("keep" if auction.bid else "pass")
            subject = PlotAuction(colony.system, auction, worth)
            yield Decision(subject, (*choices, wait), deadline=view.turn, default=wait.name)


def _new_hand(view: View) -> Iterator[Decision]:
    """Yields the pick, on the turn that a hand is dealt. A hand that is left stays on offer."""
    empire = view.empire
    if empire.deck.dealt == view.turn and (hand := hand_of(empire)) and not current_pick(empire):
        picks = (Choice(key, (AddProject(Queue(), Plan(ProjectKind.STUDY, key)),)) for key in hand)
        yield Decision(NewHand(tuple(hand)), (*picks, Choice("pick later")), view.turn, default="pick later")


def _dilemma(view: View) -> Iterator[Decision]:
    if case := waiting_case(view):
        dilemma = view.rules.dilemmas[case.dilemma]
        choices = tuple(Choice(key, (AnswerDilemma(key, case.dilemma),)) for key in dilemma.answers)
        yield Decision(case, choices, deadline=view.turn, default=dilemma.default)


def _market_day(view: View) -> Iterator[Decision]:
    """Yields market day. To trade leaves the orders in force, though a player may seal any others."""
    if is_market_day(view) and can_trade(view.empire):
        stay_out = Choice("stay out", tuple(SealOrder(good, SealedOrder()) for good in view.rules.wares))
        yield Decision(MarketDay(view.turn), (Choice("trade"), stay_out), deadline=view.turn, default="trade")


def _end_of_campaign(view: View) -> Iterator[Decision]:
    """Yields the offer to end a decided campaign, on the turn that it is made. The order outlasts it."""
    if any(isinstance(event, EndOffered) for event in view.empire.news) and (result := foregone_result(view)):
        choices = Choice("end", (EndCampaign(),)), Choice("play on")
        yield Decision(result, choices, deadline=view.turn, default="play on")

"""Votes in the Council, as items on the table."""

from collections.abc import Iterable

from engine.base.figures import Figure, Unit, count
from engine.council.agenda import tally_on, why_no_debate
from engine.council.ballots import cast
from engine.deals.kind import ItemRules
from engine.deals.parties import Party
from engine.rules.model import Rules
from engine.state.council import Ballot, Motion, Vote
from engine.state.deals import Item, ItemKind
from engine.state.game import GameState
from engine.view.names import name_of
from engine.view.own import View
from engine.voting.tally import Tally, Voter, shields_a_winner

SIDES = Vote.FOR, Vote.AGAINST


def vote_item(motion: Motion, side: Vote) -> Item:
    if motion.resolution is None:
        return Item(ItemKind.BACKING, empire=motion.sponsor, vote=side)
    return Item(ItemKind.VOTE, resolution=motion.resolution, vote=side)


def why_not_for_sale(rules: Rules, tally: Tally, voter: Voter, side: Vote) -> str | None:
    """Returns why a rival would not sell its vote at any price."""
    if voter.is_pledged:
        return "That vote is pledged already."
    is_crowning = tally.motion.candidate is not None and side is Vote.FOR
    is_leading = all(other.votes <= voter.votes for other in tally.voters)
    if is_crowning and is_leading and voter.vote is not Vote.FOR:
        return "They have the most votes, and will not sell the game."
    if is_crowning and voter.points <= -rules.council.prices.never:
        return "They will not sell the throne to an empire that they are so set against."
    if side is Vote.FOR and shields_a_winner(voter.leaning):
        return "They will not vote to shield an empire that is about to win."
    return None


def vote_price(rules: Rules, tally: Tally, voter: Voter, side: Vote) -> Figure:
    """Returns the least for which a rival would sell its vote, before its leader's margins."""
    prices, sway = rules.council.prices, rules.council.sway
    toward = voter.points if side is Vote.FOR else -voter.points
    is_crowning = tally.motion.candidate is not None and side is Vote.FOR
    parts = [
        count("Their votes", voter.votes),
        count("Points to move them, with the fee for a promise", max(0, sway - toward) + prices.base),
        Figure("Credits for each", prices.backing if tally.motion.resolution is None else prices.vote),
    ]
    price = parts[0].value * parts[1].value * parts[2].value
    if is_crowning and _decides(tally, voter):
        parts.append(Figure("It would lose them the game", prices.decisive, Unit.PERCENT))
        price = price * prices.decisive // 100
    return Figure("Price of their vote", price, parts=tuple(parts), note="these, multiplied")


def _decides(tally: Tally, voter: Voter) -> bool:
    """Returns whether the ruler would be elected with this member's votes."""
    return tally.ayes + voter.votes * (voter.vote is not Vote.FOR) >= tally.needed.value


def vote_worth(rules: Rules, tally: Tally, buyer: Voter, seller: Voter, side: Vote) -> int:
    """Returns what a rival would pay. It pays nothing for a result that it is getting, or does not want."""
    prices, is_for = rules.council.prices, side is Vote.FOR
    if buyer.vote.side is not side or tally.passes == is_for or seller.vote.side is side:
        return 0
    if tally.motion.resolution is not None:
        return seller.votes * prices.vote * min(prices.worth, abs(buyer.points) or prices.worth)
    helps = is_for or seller.vote is Vote.FOR
    return helps * seller.votes * prices.backing * prices.worth


class CouncilVote(ItemRules):
    """The giver's vote on a resolution at the next meeting. Once sold, it cannot be changed or sold again."""

    kind, name = ItemKind.VOTE, "Vote in the Council"
    fields: tuple[str, ...] = ("resolution", "vote")

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        items = (vote_item(motion, side) for motion in giver.view.council.agenda for side in SIDES)
        return [item for item in items if item.kind is self.kind]

    def text(self, view: View, item: Item) -> str:
        return f"a vote {item.vote} {view.rules.resolutions[str(item.resolution)].name}"

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        if reason := why_no_debate(giver.view):
            return reason
        if item.vote not in SIDES:
            return "A vote on the table is for or against."
        if (tally := tally_on(giver.view, item.resolution, item.empire)) is None:
            return "That is not on the agenda."
        if item.vote is Vote.FOR and item.empire not in (None, taker.seat):
            return "Only the candidate can buy a vote for a ruler."
        voter = tally.voter(giver.seat)
        return None if voter and not voter.is_pledged else "That vote is pledged already."

    def refusal(self, item: Item, judge: Party, other: Party, giving: bool) -> str | None:
        return why_not_for_sale(judge.rules, *_part_in(item, judge)) if giving else None

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        tally, buyer, side = _part_in(item, judge)
        return vote_worth(judge.rules, tally, buyer, _part_in(item, giver)[1], side)

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        return vote_price(judge.rules, *_part_in(item, judge)).value

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        motion = game.council.motion(item.resolution, item.empire)
        assert motion and item.vote
        return cast(game, motion, Ballot(giver, item.vote, taker))


class Backing(CouncilVote):
    """The same, for a candidate for ruler."""

    kind, name, fields = ItemKind.BACKING, "Vote for a ruler", ("empire", "vote")

    def text(self, view: View, item: Item) -> str:
        assert item.empire is not None
        name = "you" if item.empire == view.empire.seat else name_of(view, item.empire)
        return f"a vote {item.vote} {name} as ruler"


def _part_in(item: Item, party: Party) -> tuple[Tally, Voter, Vote]:
    tally = tally_on(party.view, item.resolution, item.empire)
    voter = tally.voter(party.seat) if tally else None
    assert tally and voter and item.vote
    return tally, voter, item.vote

"""What can be said to one party: each action's orders, and why it would be refused."""

from dataclasses import dataclass

from engine.attention.decisions import BargainOffer, TreatyOffer
from engine.base.errors import Refused
from engine.campaign import Campaign
from engine.diplomacy.bargains import check_open
from engine.diplomacy.natives import most_favour
from engine.diplomacy.treaty_chances import most_gift
from engine.orders import diplomacy
from engine.orders.order import Order
from engine.orders.war import Capitulate
from engine.state.relations import Treaty
from tui.keys.table import SECTIONS
from tui.screens.diplomacy.parties import Party

GIFT_SIZES = 1, 2, 5, 10, 20
# The page's actions that have a button, by the names of their methods.
BUTTONS = {action.method: action for action in SECTIONS["diplomacy"].actions if action.screen == "Diplomacy"}


@dataclass(frozen=True)
class PartyActions:
    campaign: Campaign
    party: Party

    def buttons(self) -> dict[str, str]:
        """Returns the words for each action that is worth showing, refused or not."""
        shown = {
            method: action.sentence.rstrip(".")
            for method, action in BUTTONS.items()
            if self._is_shown(method)
        }
        return shown if self.party.relation else shown | {"propose": "Invite them to join"}

    def _is_shown(self, action: str) -> bool:
        if action in ("accept", "decline"):
            return self.party.is_waiting
        if action == "toll":
            return self.party.relation is None and self.party.id in self.campaign.view.hostile_natives
        if action == "capitulate":
            return not self.campaign.refusal(Capitulate())
        return self.party.relation is not None or action in ("propose", "gift")

    def orders(self, action: str) -> list[Order]:
        id, relation = self.party.id, self.party.relation
        if action == "capitulate":
            return [Capitulate()]
        if action == "gift":
            return [self.gifts()[0]]
        if action == "toll":
            return [] if relation else [diplomacy.PayToll(id)]
        if relation is None:
            return [diplomacy.InviteNatives(id)] if action == "propose" else []
        match action:
            case "accept" | "decline":
                return self._answer(action)
            case "propose":
                return [diplomacy.Propose(id, t) for t in Treaty if relation.war == (t is Treaty.ARMISTICE)]
            case "renounce":
                return [diplomacy.BreakTreaty(id, t) for t in Treaty if t in relation.treaties]
        return [diplomacy.DeclareWar(id)]

    def _answer(self, choice: str) -> list[Order]:
        """Returns the order that answers the party's first offer."""
        for decision in self.campaign.now.decisions:
            if (
                isinstance(decision.subject, TreatyOffer | BargainOffer)
                and decision.subject.seat == self.party.id
            ):
                return list(decision.choice(choice).orders)
        return []

    def gifts(self) -> list[diplomacy.Gift | diplomacy.GiftToNatives]:
        """Returns the gifts that could be made, the smallest first."""
        view, id, relation = self.campaign.view, self.party.id, self.party.relation
        most = max(1, most_gift(view, relation) if relation else most_favour(view, id))
        sizes = [*(size for size in GIFT_SIZES if size < most), most]
        return [diplomacy.Gift(id, size) if relation else diplomacy.GiftToNatives(id, size) for size in sizes]

    def refusal(self, action: str) -> str | None:
        """Returns none if any of its orders would be taken, and otherwise the first one's reason."""
        if action == "bargain" and (relation := self.party.relation):
            try:
                check_open(self.campaign.view, relation)
            except Refused as refused:
                return str(refused)
            return None
        if action == "toll" and self.party.relation:
            return "Only hostile natives ask a toll."
        if action in ("accept", "decline") and not self.party.is_waiting:
            return "No deal is on offer."
        reasons = [self.campaign.refusal(order) for order in self.orders(action)]
        return next(iter(reasons), "You have no treaty with them.") if all(reasons) else None

"""What can be said to one party: each action's orders, and why it would be refused."""

from dataclasses import dataclass

from engine.campaign import Campaign
from engine.diplomacy.coalitions import why_cannot_join
from engine.diplomacy.contracts import running
from engine.diplomacy.natives import most_favour
from engine.diplomacy.protectors import why_cannot_seek
from engine.diplomacy.treaty_chances import most_gift, why_cannot_propose
from engine.diplomacy.warnings import why_cannot_warn
from engine.orders import diplomacy
from engine.orders.order import Order
from engine.orders.war import Capitulate
from engine.state.relations import Relation, Treaty
from tui.keys.table import SECTIONS
from tui.screens.diplomacy.matters import Matter, matters
from tui.screens.diplomacy.parties import Party

GIFT_SIZES = 1, 2, 5, 10, 20
# The page's actions that speak to a party, by the names of their methods.
SPOKEN = {
    action.method: action
    for action in SECTIONS["diplomacy"].actions
    if action.screen == "Diplomacy" and action.method != "step_tab"
}
_FOR_NATIVES = "propose", "gift", "toll", "capitulate"
# These have a button even while they would be refused.
_USUAL = "propose", "gift", "bargain", "renounce", "war", "warn"


@dataclass(frozen=True)
class PartyActions:
    campaign: Campaign
    party: Party

    @property
    def matters(self) -> list[Matter]:
        return matters(self.campaign.view, self.party.relation) if self.party.relation else []

    def buttons(self) -> dict[str, str]:
        """Returns the words for each action that is worth showing. A matter has its own answers beside it."""
        return {method: self._label(method) for method in SPOKEN if self._is_shown(method)}

    def _label(self, action: str) -> str:
        relation = self.party.relation
        if action == "propose" and not relation:
            return "Invite them to join"
        if action == "bargain" and relation and relation.war:
            return "Sue for peace"
        if action == "coalition" and not self.campaign.view.politics.coalition_of(
            self.campaign.view.empire.seat
        ):
            return "Unite against them"
        if action == "tribute" and relation:
            return "Rise against them" if relation.overlord == self.party.id else "Set them free"
        return SPOKEN[action].sentence.rstrip(".")

    def _is_shown(self, action: str) -> bool:
        if action in ("accept", "decline"):
            return False
        if action == "toll":
            return self.party.relation is None and self.party.id in self.campaign.view.hostile_natives
        if action in _USUAL:
            return self.party.relation is not None or action in _FOR_NATIVES
        return not self.refusal(action)

    def gifts(self) -> list[diplomacy.Gift | diplomacy.GiftToNatives]:
        """Returns the gifts that could be made, the smallest first."""
        view, id, relation = self.campaign.view, self.party.id, self.party.relation
        most = max(1, most_gift(view, relation) if relation else most_favour(view, id))
        sizes = [*(size for size in GIFT_SIZES if size < most), most]
        return [diplomacy.Gift(id, size) if relation else diplomacy.GiftToNatives(id, size) for size in sizes]

    def refusal(self, action: str) -> str | None:
        """Returns why the action cannot be taken now, or None if it can."""
        if action == "capitulate":
            return self._all_refused([Capitulate()])
        if action == "gift":
            return self._all_refused([self.gifts()[0]])
        if self.party.relation:
            return self._refusal_by_empire(action, self.party.relation)
        if action in _FOR_NATIVES:
            order = diplomacy.PayToll if action == "toll" else diplomacy.InviteNatives
            return self._all_refused([order(self.party.id)])
        return "Only an empire can hear that."

    def _refusal_by_empire(self, action: str, relation: Relation) -> str | None:
        view, id = self.campaign.view, self.party.id
        match action:
            case "accept" | "decline" if not self.party.is_waiting:
                return "Nothing of theirs waits for your answer."
            case "accept":
                return self._all_refused([reply.order for matter in self.matters for reply in matter.yes])
            case "toll":
                return "Only hostile natives ask a toll."
            case "propose":
                treaties = [t for t in Treaty if relation.war == (t is Treaty.ARMISTICE)]
                # The reason that matters is the one against the first treaty that is still unsigned.
                treaties.sort(key=lambda treaty: treaty in relation.treaties)
                reasons = [why_cannot_propose(view, relation, treaty) for treaty in treaties]
                if all(reasons):
                    return reasons[0]
                return self._all_refused([diplomacy.Propose(id, treaty) for treaty in treaties])
            case "bargain" if relation.dealt:
                return "You can make only one deal with each empire a turn."
            case "renounce" if not relation.treaties:
                return "You have no treaty with them."
            case "renounce":
                return self._all_refused([diplomacy.BreakTreaty(id, t) for t in sorted(relation.treaties)])
            case "war":
                return self._all_refused([diplomacy.DeclareWar(id)])
            case "warn":
                return why_cannot_warn(view, relation)
            case "coalition" if not view.politics.coalition_of(view.empire.seat):
                return why_cannot_join(view, id)
            case "protection":
                return why_cannot_seek(view, id)
            case "tribute" if relation.overlord is None:
                return "Neither of you is the other's tributary."
            case "end_supply" if not running(relation, view.turn):
                return "No supply runs between you."
        return None

    def _all_refused(self, orders: list[Order]) -> str | None:
        """Returns None if any of the orders would be taken, and otherwise the first one's reason."""
        return self.campaign.refusal(orders[0]) if all(map(self.campaign.refusal, orders)) else None

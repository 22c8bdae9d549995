"""Discoveries on the table."""

from collections.abc import Iterable

from engine.deals.kind import ItemRules
from engine.deals.parties import Party, round_amount
from engine.economy.interests import Interests
from engine.research.deck import is_in_deck, is_ready_for, percent_after
from engine.research.discoveries import with_discovery
from engine.rules.economy import RESEARCH
from engine.state.deals import Item, ItemKind
from engine.state.game import GameState
from engine.view.own import View


class Teaching(ItemRules):
    """A discovery that the giver picked and researched. Both then know it, and it cannot be sold on."""

    kind, name, fields, strengthens = ItemKind.DISCOVERY, "Discovery", ("study",), True

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        return [Item(self.kind, study=key) for key in reversed(giver.empire.deck.picked)]

    def text(self, view: View, item: Item) -> str:
        study = view.rules.studies.get(str(item.study))
        return f"the secret of {study.name}" if study else "a discovery"

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        if item.study is None or item.study not in giver.empire.deck.picked:
            return "Only an empire that picked and researched a discovery can teach it."
        if not is_ready_for(taker.rules, taker.empire, item.study):
            return "A discovery can go only to an empire that lacks it, and knows all that it needs."
        return None

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        wanted = Interests(judge.view, judge.character).worth(str(item.study))
        return round_amount(_research(item, judge) * judge.rules.discoveries.deal_worth * wanted // 100**2)

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        return _research(item, taker) * judge.rules.discoveries.deal_price // 100

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        return game.with_empire(with_discovery(game.empires[taker], str(item.study)))


def _research(item: Item, party: Party) -> int:
    """Returns the research that it would cost if the empire had picked all that it knows.

    What it bought counts too, or an empire that never picked could buy every card at a first pick's price.
    """
    rules = party.rules
    known = sum(is_in_deck(rules, key) for key in party.empire.studies)
    return rules.studies[str(item.study)].cost.get(RESEARCH, 0) * percent_after(rules, known) // 100

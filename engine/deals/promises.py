"""Treaties on the table, and promises that are aimed at a third empire."""

from collections.abc import Iterable

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.deals.kind import ItemRules
from engine.deals.parties import Party
from engine.diplomacy.memory import has_promised_peace, opinion_points, remember
from engine.diplomacy.shared_victory import price_of_sharing
from engine.diplomacy.treaties import break_treaty, declare_war, end_trade, sign
from engine.diplomacy.treaty_chances import TREATY_NAMES, chance, relation_with, why_cannot_sign
from engine.diplomacy.tributaries import tributary_worth, why_cannot_submit
from engine.diplomacy.war_balance import peace_worth, will_not_sell_peace
from engine.rules.memory import Deed
from engine.state.deals import Embargoed, Item, ItemKind, Pledge
from engine.state.game import GameState
from engine.state.peace import Grievance, WarCause
from engine.state.relations import Cause, Relation, Treaty
from engine.state.wars_and_treaties import PACTS, provoke, relation_of, with_news_for, with_relation
from engine.view.names import name_of
from engine.view.near_winners import count_text, must_be_stopped
from engine.view.own import View


class Signature(ItemRules):
    """A treaty that is certain. It costs the more, the less chance a bare proposal would have."""

    kind, name, fields, is_kept = ItemKind.TREATY, "Treaty", ("treaty",), False

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        return [Item(self.kind, treaty=treaty) for treaty in Treaty]

    def text(self, view: View, item: Item) -> str:
        assert item.treaty is not None
        name = TREATY_NAMES[item.treaty]
        return f"an {name}" if item.treaty in (Treaty.ARMISTICE, Treaty.ALLIANCE) else f"a {name} treaty"

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        assert item.treaty is not None
        return why_cannot_sign(giver.rules, relation_with(giver.view, taker.seat), item.treaty)

    def refusal(self, item: Item, judge: Party, other: Party, giving: bool) -> str | None:
        war = relation_with(judge.view, other.seat)
        refuses = item.treaty is Treaty.ARMISTICE and will_not_sell_peace(judge.view, war, judge.seat)
        return f"{count_text(judge.view, other.seat)}, and they will not sell the game." if refuses else None

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        return -self.cost(item, judge, giver)

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        assert item.treaty is not None
        if item.treaty is Treaty.ARMISTICE:
            return -peace_worth(judge.view, relation_with(judge.view, taker.seat), judge.seat).value
        doubt = 100 - chance(taker.view, relation_with(taker.view, judge.seat), item.treaty).value
        price: int = getattr(judge.rules.deals.treaties, item.treaty)
        share = price_of_sharing(judge.view, taker.seat) if item.treaty is Treaty.ALLIANCE else 0
        return doubt * price * judge.empire.census * UNIT // 100 + share

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        """An Armistice is signed once all the rest has changed hands, so that its news can name the terms."""
        assert item.treaty is not None
        return game if item.treaty is Treaty.ARMISTICE else sign(game, giver, taker, item.treaty)


class Submission(ItemRules):
    """The giver becomes the taker's tributary, as the Armistice is signed."""

    kind, name, is_kept = ItemKind.TRIBUTARY, "Become a tributary", False

    def text(self, view: View, item: Item) -> str:
        return "submission as a tributary"

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        return why_cannot_submit(giver.view, relation_with(giver.view, taker.seat), giver.seat)

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        return tributary_worth(judge.view, giver.seat, judge.seat).value

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        return -tributary_worth(judge.view, judge.seat, judge.seat).value


class _AgainstAnother(ItemRules):
    """Something done to an empire that both sides know. A rival pays for it only against an enemy."""

    fields = ("empire",)

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        return [Item(self.kind, empire=known.seat) for known in giver.view.known_empires]

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        if any(item.empire not in party.view.foreign_view.standings for party in (giver, taker)):
            return "It must be a third empire that both have met."
        return self._obstacle(_with_target(giver, item), _with_target(taker, item), giver)

    def _obstacle(self, givers: Relation, takers: Relation, giver: Party) -> str | None:
        """Returns what stands in the way, from each side's relation with the target."""
        raise NotImplementedError

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        target = _with_target(judge, item)
        is_foe = target.war or must_be_stopped(judge.view, target.other(judge.seat), judge.seat)
        rate = judge.rules.deals.embargo_worth * is_foe
        return rate * _weakest(item, judge, giver) * UNIT


def _with_target(party: Party, item: Item) -> Relation:
    assert item.empire is not None
    return relation_with(party.view, item.empire)


def _target_name(view: View, item: Item) -> str:
    assert item.empire is not None
    return name_of(view, item.empire)


def _targets_census(party: Party, item: Item) -> int:
    assert item.empire is not None
    return party.view.foreign_view.standings[item.empire].census


def _weakest(item: Item, judge: Party, giver: Party) -> int:
    return min(judge.empire.census, giver.empire.census, _targets_census(judge, item))


def _pledged(game: GameState, seat: int, target: int, embargo: bool) -> GameState:
    relation, pledge = relation_of(game, seat, target), Pledge(seat, _last_turn(game), embargo)
    return with_relation(game, replace(relation, pledges=(*relation.pledges, pledge), offer=None, deal=None))


def _last_turn(game: GameState) -> int:
    return game.turn + game.rules.deals.pledge - 1


class JoinWar(_AgainstAnother):
    """The giver declares war on the taker's enemy, and can make no peace with it for a term."""

    kind, name = ItemKind.JOIN_WAR, "Join a war"

    def text(self, view: View, item: Item) -> str:
        return f"war on {_target_name(view, item)}"

    def _obstacle(self, givers: Relation, takers: Relation, giver: Party) -> str | None:
        if givers.war or not takers.war:
            return "Only an empire that is not yet in that war can join it, and only beside one that is."
        is_bound = (
            givers.is_bound
            or givers.treaties & PACTS
            or has_promised_peace(givers, giver.seat, giver.view.turn)
        )
        return "A treaty or a promise of peace forbids that war." if is_bound else None

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        """Help from an empire with no colony near the enemy's is worth nothing."""
        chart, reach = giver.view.chart, judge.rules.deals.colonies.jumps
        hosts = [system for system, host in giver.view.foreign.items() if host.seat == item.empire]
        homes = [colony.system for colony in giver.empire.colonies]
        is_near = any(chart.jumps_from(h).get(c, reach + 1) <= reach for h in hosts for c in homes)
        return is_near * judge.rules.deals.war_worth * _weakest(item, judge, giver) * UNIT

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        price = judge.rules.deals.war_price * _targets_census(judge, item) * UNIT
        liking = opinion_points(_with_target(judge, item), judge.seat, judge.view.turn)
        price = price * (200 if liking > 0 else 100) // judge.character.warlike
        return max(price, judge.rules.deals.war_worth * _weakest(item, judge, taker) * UNIT)

    def refusal(self, item: Item, judge: Party, other: Party, giving: bool) -> str | None:
        return "They will not begin a second war." if giving and judge.view.is_at_war else None

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        assert item.empire is not None
        if not relation_of(game, giver, item.empire).war:
            game = declare_war(game, giver, item.empire, giver, WarCause(Grievance.BARGAIN, other=taker))
        return _pledged(game, giver, item.empire, embargo=False)


class Embargo(_AgainstAnother):
    """The giver ends its trade with the target for a term, and the target's terms at the Store worsen."""

    kind, name = ItemKind.EMBARGO, "Embargo"

    def text(self, view: View, item: Item) -> str:
        return f"an embargo on {_target_name(view, item)}"

    def _obstacle(self, givers: Relation, takers: Relation, giver: Party) -> str | None:
        if any(pledge.embargo and pledge.by == giver.seat for pledge in givers.pledges):
            return "That embargo is in force."
        if givers.war:
            return "An embargo adds nothing to a war."
        is_bound = Treaty.ALLIANCE in givers.treaties or givers.overlord is not None
        return "An Alliance or a tributary's bond forbids that embargo." if is_bound else None

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        relation = _with_target(judge, item)
        ties = 1 + (Treaty.TRADE in relation.treaties) + len(relation.contracts)
        return judge.rules.deals.embargo_price * judge.empire.census * ties * UNIT

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        assert item.empire is not None
        game = _pledged(end_trade(game, giver, item.empire), giver, item.empire, embargo=True)
        game = with_news_for(game, item.empire, Embargoed(giver, _last_turn(game)))
        game = remember(game, item.empire, giver, Deed.EMBARGO)
        return provoke(game, giver, item.empire, Cause.EMBARGO, game.rules.deals.embargo_tension)


class BreakAlliance(_AgainstAnother):
    kind, name = ItemKind.BREAK_ALLIANCE, "Break an Alliance"

    def text(self, view: View, item: Item) -> str:
        return f"an end to the Alliance with {_target_name(view, item)}"

    def _obstacle(self, givers: Relation, takers: Relation, giver: Party) -> str | None:
        return None if Treaty.ALLIANCE in givers.treaties else "There is no such Alliance to break."

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        price = judge.rules.deals.treaties.alliance * judge.empire.census * UNIT
        return price * judge.character.faithful // 100

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        assert item.empire is not None
        is_allied = Treaty.ALLIANCE in relation_of(game, giver, item.empire).treaties
        return break_treaty(game, giver, item.empire, Treaty.ALLIANCE) if is_allied else game

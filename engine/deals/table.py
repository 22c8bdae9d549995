"""The table between an empire and a rival: what can go on it, and what the rival says to it."""

from collections.abc import Iterator
from functools import cached_property

from engine.base.amounts import LIMIT, UNIT, units
from engine.base.figures import Figure
from engine.base.records import Record, replace
from engine.deals.catalogue import ITEM_RULES, item_text
from engine.deals.judging import weigh
from engine.deals.parties import Party, Position
from engine.diplomacy.contracts import is_cut_off
from engine.diplomacy.treaty_chances import relation_with
from engine.economy.store_trades import can_trade
from engine.state.deals import Item, ItemKind, Terms
from engine.state.game import GameState
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import PACTS

MOST_ITEMS = 12


class Choice(Record, frozen=True):
    """Something that can go on the table. `item` has a first amount and term, if its kind has them."""

    item: Item
    most: int = 0  # of its amount
    longest: int = 0  # of its turns
    problem: str | None = None  # why it cannot be dealt as things stand


class DealTable:
    """The table as the game stands. Keep one for as long as the game does, and each question is cheap.

    All terms are as `seat` sees them, and `other` is the judge. Raises Refused if they have not met.
    """

    def __init__(self, game: GameState, seat: int, other: int) -> None:
        self.ours = Party(game, seat)
        self.relation = relation_with(self.ours.view, other)
        self.theirs, self._rules = Party(game, other), game.rules.deals
        self._problems: dict[tuple[Item, bool], str | None] = {}

    @property
    def positions(self) -> dict[str, Position]:
        """Returns what their leader says that it can spare and wants, of credits and of each ware."""
        return self.theirs.positions

    @cached_property
    def can_give(self) -> list[Choice]:
        return list(self._choices(taking=False))

    @cached_property
    def can_take(self) -> list[Choice]:
        return list(self._choices(taking=True))

    def problem(self, terms: Terms, demand: bool = False) -> str | None:
        """Returns why the terms cannot even be offered. It tells nothing of the other's stocks."""
        if not terms.items:
            return "There is nothing on the table."
        if len(terms.items) > MOST_ITEMS:
            return f"A deal can have at most {MOST_ITEMS} items."
        if self.relation.dealt:
            return "You can make only one deal with each empire a turn."
        if reason := _repeated(terms) or self._demand_problem(terms, demand):
            return reason
        if self.relation.war and not terms.signs(Treaty.ARMISTICE):
            return "While you are at war, a deal must include an Armistice."
        for taking, item in _sided(terms):
            if reason := self._item_problem(item, taking) or self._route_problem(item, terms, demand):
                return reason
        return next(filter(None, map(self._shortfall, terms.gives)), None)

    def objection(self, terms: Terms, demand: bool = False) -> str | None:
        """Returns the `problem`, or else why they would not agree at any price."""
        return self.problem(terms, demand) or next(
            filter(None, (self._refusal(item, taking) for taking, item in _sided(terms))), None
        )

    def judge(self, terms: Terms, demand: bool = False) -> Figure:
        """Returns their judgement, in credits. They agree if it is 0 or more, and there is no `objection`.

        An item that they cannot or will not deal in counts for nothing.
        """

        def fit(items: tuple[Item, ...], taking: bool) -> tuple[Item, ...]:
            sound = (item for item in items if not self._item_problem(item, taking))
            return tuple(item for item in sound if not self._outright_refusal(item, taking))

        return weigh(self.ours, self.theirs, Terms(fit(terms.gives, False), fit(terms.takes, True)), demand)

    def accepts(self, terms: Terms, demand: bool = False) -> bool:
        return not self.objection(terms, demand) and self.judge(terms, demand).value >= 0

    def main_reason(self, terms: Terms, demand: bool = False) -> str:
        """Returns why they refuse the terms, in a sentence."""
        if reason := self.objection(terms, demand):
            return reason
        judgement = self.judge(terms, demand)
        if demand:
            return "They do not fear you enough."
        worst = min(judgement.parts, key=lambda part: (part.label == "What they give", part.value))
        short = f"It is {units(-judgement.value)} credits short"
        is_decisive = worst.label != "What they give" and worst.value <= judgement.value < 0
        return f"{short}: {worst.label.lower()}." if is_decisive else f"{short}."

    def can_keep(self, terms: Terms, demand: bool = False) -> bool:
        """Returns whether they can still hand over all that they offered."""
        theirs = (item for item in terms.takes if "amount" in ITEM_RULES[item.kind].fields)
        return all(
            item.amount <= ITEM_RULES[item.kind].held(item, self.theirs, self.ours) for item in theirs
        ) and (self.relation.war or demand or can_trade(self.theirs.empire))

    def most(self, item: Item, taking: bool) -> int:
        """Returns the largest amount of the item: what this empire holds, or what they say they can spare."""
        rules = ITEM_RULES[item.kind]
        if taking:
            return rules.spare(item, self.theirs, self.ours)
        return rules.held(item, self.ours, self.theirs)

    def _choices(self, taking: bool) -> Iterator[Choice]:
        giver, taker = self._sides(taking)
        for rules in ITEM_RULES.values():
            for item in rules.candidates(giver, taker):
                most = self.most(item, taking) // UNIT * UNIT if "amount" in rules.fields else 0
                longest = self._rules.longest if "turns" in rules.fields else 0
                item = replace(item, amount=min(UNIT, most), turns=min(longest, self._rules.envoys.term))
                # What they keep to themselves is left out, so that the list tells nothing new.
                if self._item_problem(item, taking) or (taking and self._refusal(item, taking)):
                    continue
                if item.treaty is None or taking:
                    problem = self._refusal(item, taking) or self._route_problem(item, Terms(), False)
                    yield Choice(item, most, longest, problem)

    def _sides(self, taking: bool) -> tuple[Party, Party]:
        return (self.theirs, self.ours) if taking else (self.ours, self.theirs)

    def _item_problem(self, item: Item, taking: bool) -> str | None:
        if (item, taking) not in self._problems:
            self._problems[item, taking] = self._find_problem(item, taking)
        return self._problems[item, taking]

    def _find_problem(self, item: Item, taking: bool) -> str | None:
        rules, blank = ITEM_RULES[item.kind], Item(item.kind)
        given = {name for name in Item.__struct_fields__ if getattr(item, name) != getattr(blank, name)}
        if given != set(rules.fields):
            needs = f"needs {' and '.join(rules.fields)}, and" if rules.fields else "takes"
            return f"An item of the kind {item.kind} {needs} nothing else."
        if not 0 <= item.amount <= LIMIT or not 0 <= item.turns <= self._rules.longest:
            return f"An amount must be above 0, and a term from 1 to {self._rules.longest} turns."
        return rules.problem(item, *self._sides(taking))

    def _route_problem(self, item: Item, terms: Terms, demand: bool) -> str | None:
        rules, relation = ITEM_RULES[item.kind], self.relation
        if relation.war or not rules.is_cargo:
            return None
        if any(pledge.embargo for pledge in relation.pledges):
            return "An embargo stands between you."
        if rules.is_ware and not (demand or Treaty.TRADE in relation.treaties or terms.signs(Treaty.TRADE)):
            return "Deals in goods need a Trade treaty."
        if not can_trade(self.ours.empire):
            return "Only a colony that is not blockaded can deal."
        return (
            "No supply can run while your home is blockaded."
            if item.turns and is_cut_off(self.ours.empire)
            else None
        )

    def _demand_problem(self, terms: Terms, demand: bool) -> str | None:
        if not demand:
            return None
        if self.relation.war or self.relation.treaties & PACTS:
            return "A demand is a threat of war, so it needs peace and no pact."
        is_plain = all(ITEM_RULES[item.kind].is_cargo or item.kind is ItemKind.MAPS for item in terms.items)
        return None if is_plain else "A demand can ask only for credits, goods or maps."

    def _shortfall(self, item: Item) -> str | None:
        if item.amount <= (most := self.most(item, taking=False)):
            return None
        text = item_text(self.ours.view, replace(item, amount=most))
        return f"You {'can promise' if item.turns else 'have'} only {text}."

    def _outright_refusal(self, item: Item, taking: bool) -> str | None:
        return ITEM_RULES[item.kind].refusal(item, self.theirs, self.ours, taking)

    def _refusal(self, item: Item, taking: bool) -> str | None:
        if ITEM_RULES[item.kind].is_cargo and not (self.relation.war or can_trade(self.theirs.empire)):
            return "They are blockaded, and cannot deal."
        if taking and item.amount > (most := self.most(item, taking)):
            return (
                f"They will part with no more than {item_text(self.ours.view, replace(item, amount=most))}."
            )
        return self._outright_refusal(item, taking)


def _sided(terms: Terms) -> list[tuple[bool, Item]]:
    return [(False, item) for item in terms.gives] + [(True, item) for item in terms.takes]


def _repeated(terms: Terms) -> str | None:
    """Returns a reason if a thing is named twice, or a good goes both ways at one time."""
    two_way = ItemKind.MAPS, ItemKind.EMBARGO
    subjects = [(item.subject, taking and item.kind in two_way) for taking, item in _sided(terms)]
    if len(set(subjects)) < len(subjects):
        return "Each thing can be on the table only once."
    wares = {item.good for item in terms.gives if item.good}
    return (
        "A ware can go only one way in a deal." if any(item.good in wares for item in terms.takes) else None
    )

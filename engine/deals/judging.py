"""How a rival weighs the terms that are put to it."""

from collections.abc import Sequence

from engine.base.amounts import UNIT
from engine.base.figures import Figure, total
from engine.base.records import Record
from engine.deals.catalogue import ITEM_RULES, item_text
from engine.deals.holdings import reluctance
from engine.deals.parties import Party, round_amount
from engine.diplomacy.memory import incident_of, opinion_points
from engine.diplomacy.shared_victory import price_of_catching_up
from engine.diplomacy.treaty_chances import relation_with
from engine.rules.memory import Deed
from engine.state.deals import MONEY, Item, Terms
from engine.state.relations import Treaty
from engine.units.strength import strength
from engine.view.near_winners import must_be_stopped


class _Line(Record, frozen=True):
    """One item as the rival values it. What it gives is below 0."""

    item: Item
    value: int
    turns: int

    def by_turn(self, turn: int) -> int:
        return self.value * min(turn, self.turns) // self.turns if self.turns else self.value


def weigh(asker: Party, judge: Party, terms: Terms, demand: bool = False) -> Figure:
    """Returns what the judge would gain by terms that have no `problem`, in credits. It agrees from 0 up."""
    relation = relation_with(judge.view, asker.seat)
    gets = [_line(item, judge, asker, giving=False) for item in terms.gives]
    gives = [_line(item, judge, asker, giving=True) for item in terms.takes]
    priced = [(line.item, -line.value) for line in gives if line.value < 0]
    need = sum(cost * ITEM_RULES[item.kind].own_need(item, judge) for item, cost in priced)
    gain = sum(cost * ITEM_RULES[item.kind].takers_gain(item, judge, asker) for item, cost in priced)
    # A margin is taken on what it sells, or else on what it pays. Peace has its own price.
    sold = sum(cost for item, cost in priced if item.kind not in MONEY)
    stake = 0 if relation.war else sold or sum(cost for _, cost in priced)
    need, gain, greed = (-(-points // 100) for points in (need, gain, stake * judge.character.greed))
    liking = stake * opinion_points(relation, judge.seat, judge.view.turn) * judge.rules.deals.opinion // 1000
    peace = sum(line.value for line in (*gets, *gives) if line.item.treaty is Treaty.ARMISTICE)
    people = reluctance(terms.takes, judge, asker, peace)
    share = _share_of_victory(terms, judge, asker) if Treaty.ALLIANCE in relation.treaties else 0
    parts = [
        _listed("What they get", gets, asker),
        _listed("What they give", gives, asker),
        Figure("The people they would lose", -people),
        Figure("A share in their victory", -share),
        Figure("Their own need", -need),
        Figure("What you gain by it", -gain),
        Figure("Their leader's nature", -greed),
        # Friendship can waive every margin, but never brings a price under the bare cost.
        Figure("Their opinion of you", min(liking, need + gain + greed)),
        Figure("Their fear of you", _fear(judge, asker) if demand else 0),
    ]
    promised = sum(line.value for line in (*gets, *gives) if line.item.turns)
    doubt, risk = _doubt(judge, asker)
    parts.append(Figure(doubt, -(max(0, promised) * risk // 100)))
    balance = sum(part.value for part in parts)
    if not demand and (exposed := _worst_moment([*gets, *gives]) - people - share) < min(0, balance):
        parts.append(Figure("They will not pay in advance", exposed - balance))
    return total("Their judgement", *parts)


def _doubt(judge: Party, asker: Party) -> tuple[str, int]:
    """Returns why the judge doubts the asker's promises, and the percent that it takes off them."""
    view = judge.view
    if incident_of(relation_with(view, asker.seat), judge.seat, Deed.BROKEN_DEAL, view.turn):
        return "You broke a deal before", 100
    if must_be_stopped(view, asker.seat, judge.seat):
        return "You may win before you pay", 100
    return "Promises may be broken", judge.rules.deals.risk


def _share_of_victory(terms: Terms, judge: Party, ally: Party) -> int:
    sold = (judge.empire.colony(item.system) for item in terms.takes if item.system is not None)
    return price_of_catching_up(judge.view, ally.seat, sum(colony.census for colony in sold if colony))


def _line(item: Item, judge: Party, asker: Party, giving: bool) -> _Line:
    rules = ITEM_RULES[item.kind]
    value = -rules.cost(item, judge, asker) if giving else rules.worth(item, judge, asker)
    return _Line(item, value, rules.turns(item, judge, asker, giving))


def _listed(label: str, lines: Sequence[_Line], asker: Party) -> Figure:
    texts = (item_text(asker.view, line.item) for line in lines)
    parts = (Figure(text[0].upper() + text[1:], line.value) for text, line in zip(texts, lines, strict=True))
    return Figure(label, sum(line.value for line in lines), parts=tuple(parts))


def _worst_moment(lines: Sequence[_Line]) -> int:
    """Returns the most that the rival would be out of pocket if the deal were broken on any turn."""
    # A peace that it wants is had at once.
    kept = [
        line for line in lines if ITEM_RULES[line.item.kind].is_kept or (line.item.treaty and line.value > 0)
    ]
    return min(sum(line.by_turn(turn) for line in kept) for turn in {0, *(line.turns for line in kept)})


def might_ratio(party: Party, other: int) -> int:
    """Returns the strength that this empire has seen of the other's, in percent of its own."""
    view = party.view
    seen = (squad for s in party.empire.sightings if s.owner == other for squad in s.squads)
    own = (squad for fleet in party.empire.fleets for squad in fleet.squads)
    return 100 * strength(view.designs, seen) // max(1, strength(view.designs, own))


def _fear(judge: Party, asker: Party) -> int:
    """Returns what the rival would give up to be left in peace. A threat that it remembers is spent."""
    rules, relation = judge.rules.deals.demands, relation_with(judge.view, asker.seat)
    if incident_of(relation, judge.seat, Deed.THREATENED, judge.view.turn):
        return 0
    excess = min(rules.feared, max(0, might_ratio(judge, asker.seat) - rules.feared))
    most = rules.most * judge.empire.census * UNIT * judge.character.yielding // 100
    return round_amount(most * excess // rules.feared)

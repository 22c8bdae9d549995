"""What a discovery is worth to one empire now. Rivals, the governor and the deal table all go by this."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from engine.base.amounts import UNIT
from engine.economy.growth import has_room
from engine.plots.allowances import may_hold_more
from engine.research.tech_levels import total_output
from engine.rules.economy import CREDITS
from engine.rules.leaders import NEUTRAL, Character
from engine.rules.research import Interest
from engine.state.colony import Colony
from engine.store.price_figures import percent_of_opening
from engine.surface.yields import mules
from engine.units.squads import is_warship
from engine.view.own import View


class Reading(NamedTuple):
    """One interest of an empire: a measure to set against the usual, and the fact behind it in words."""

    measure: int
    fact: str


class Interests:
    """An empire's interests, each read from its own view when it is first wanted."""

    def __init__(self, view: View, character: Character = NEUTRAL) -> None:
        self._view, self._character, self._read = view, character, dict[Interest, Reading]()

    def worth(self, key: str) -> int:
        """Returns a discovery's worth, where 100 is that of a usual card to a usual empire."""
        weights = self._view.rules.studies[key].worth or {Interest.ANY: 100}
        return sum(weight * self.level(interest) for interest, weight in weights.items()) // 100

    def level(self, interest: Interest) -> int:
        """Returns how much the interest matters to this empire and its leader, in percent of the usual."""
        rules = self._view.rules.planners.research
        if not (usual := rules.usual.get(interest)):
            return 100
        level = rules.least_interest + (100 - rules.least_interest) * self.reading(interest).measure // usual
        leaning = _leanings(self._character).get(interest, 100)
        return min(level, rules.most_interest) * (100 + (leaning - 100) * rules.leaning // 100) // 100

    def reading(self, interest: Interest) -> Reading:
        if interest not in self._read:
            self._read[interest] = self._reading(interest)
        return self._read[interest]

    def _reading(self, interest: Interest) -> Reading:
        view, empire = self._view, self._view.empire
        match interest:
            case Interest.FOOD | Interest.ENERGY | Interest.SMITHORE | Interest.CRYSTITE:
                count, total = self._mules[interest], self._mules.total()
                share = 100 * count // max(1, total)
                return Reading(
                    share * self._price(interest) // 100, f"MULEs on {interest}: {count} of {total}"
                )
            case Interest.PLOTS:
                return self._colonies("with plots to claim", lambda colony: may_hold_more(view.at(colony)))
            case Interest.KITCHENS:
                return self._colonies("with a menu", lambda colony: bool(colony.kitchen.menu))
            case Interest.GROWTH:
                return self._colonies("with room to grow", lambda c: has_room(view.at(c), c.race))
            case Interest.MORALE:
                return self._colonies("below full Morale", lambda colony: colony.morale < colony.census)
            case Interest.STORE:
                prices = _mean(map(self._price, view.rules.wares))
                return Reading(prices, f"Store prices: {prices}% of the opening")
            case Interest.CREDITS:
                credits, output = empire.stock.get(CREDITS, 0) // UNIT, total_output(view)
                return Reading(100 * output // (output + credits), f"Credits held: {credits}")
            case Interest.INDUSTRY:
                count = sum(len(projects) for queue, projects in empire.queues() if queue.system is not None)
                return Reading(100 * count // max(1, len(empire.colonies)), f"Projects at colonies: {count}")
            case Interest.RESEARCH:
                left = max(0, view.rules.victory.last_turn - view.turn)
                return Reading(left, f"Turns left: {left}")
            case Interest.EXPLORING:
                lanes = len(view.chart.unexplored_lanes)
                return Reading(lanes, f"Lanes to explore: {lanes}")
            case Interest.FLEETS:
                squads = (squad for fleet in empire.fleets for squad in fleet.squads)
                ships = sum(squad.count for squad in squads if is_warship(view.designs, squad))
                return Reading(100 * ships // max(1, empire.census), f"Warships: {ships}")
            case Interest.ATTACK | Interest.DEFENCE:
                tension = max((relation.tension for relation in view.relations), default=0)
                wars = sum(relation.war for relation in view.relations)
                return Reading(tension, f"Wars: {wars}" if wars else f"Highest Tension: {tension}")
            case Interest.DIPLOMACY:
                count = sum(not relation.war for relation in view.relations)
                return Reading(100 * count // max(1, view.empires - 1), f"Empires at peace with you: {count}")
            case Interest.NATIVES:
                count = sum(host.seat is None for host in view.foreign.values())
                return Reading(count, f"Natives and free colonies known: {count}")
            case Interest.ANY:
                return Reading(0, "")

    def _colonies(self, words: str, counts: Callable[[Colony], bool]) -> Reading:
        count, total = sum(map(counts, self._view.empire.colonies)), len(self._view.empire.colonies)
        return Reading(100 * count // max(1, total), f"Colonies {words}: {count} of {total}")

    def _price(self, good: str) -> int:
        return percent_of_opening(self._view.counter, good) if good in self._view.rules.wares else 100

    @cached_property
    def _mules(self) -> Counter[str]:
        sites = (site for colony in self._view.empire.colonies for site in colony.sites)
        return Counter(good for site in sites for good in mules(self._view.rules, site).values())


def _mean(numbers: Iterable[int]) -> int:
    listed = list(numbers)
    return sum(listed) // max(1, len(listed))


def _leanings(character: Character) -> dict[Interest, int]:
    """Returns the trait of a leader that bears on each interest, as a percent of the usual."""
    return {
        Interest.PLOTS: character.expansion,
        Interest.EXPLORING: character.expansion,
        Interest.GROWTH: character.expansion,
        Interest.STORE: character.trade,
        Interest.CREDITS: character.commerce,
        Interest.INDUSTRY: character.great_works,
        Interest.RESEARCH: character.research,
        Interest.FLEETS: character.arms,
        Interest.ATTACK: character.warlike,
        Interest.DEFENCE: character.defences,
        Interest.DIPLOMACY: character.sociable,
    }

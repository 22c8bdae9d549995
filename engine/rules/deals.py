"""The rules of deals between empires: what a rival thinks each thing is worth, and what a deal binds."""

from engine.base.field_types import Amount, Percent, Positive, Small
from engine.base.records import Record


class TreatyPrices(Record, frozen=True):
    """The credits that a rival asks for each of its Census, to sign a treaty that had no chance."""

    non_aggression: Small  # for Non-aggression; a better chance lowers the price in proportion
    trade: Small  # the same for Trade
    alliance: Small  # the same for an Alliance


class ColonyPrices(Record, frozen=True):
    base: Small  # credits that any colony is worth
    census: Small  # credits for each of its Census
    output: Small  # credits for each point of its output
    asked: Positive  # percent of that worth which a rival asks for a colony of its own, in peace
    shrinking: Small  # percent more for each percent by which the sale leaves it under its peak Census
    jumps: Small  # the farthest from its own colonies that a rival wants one
    turns: Positive  # turns of peace over which a rival pays for one


class DemandRules(Record, frozen=True):
    feared: Positive  # percent of its own strength from which a rival fears the ships that it has seen
    most: Small  # credits for each of its Census that it yields to twice that strength
    tension: Percent  # Tension that a refused demand adds, and that one which is met takes off
    spares: Small  # turns of peace that meeting a demand buys


class EnvoyRules(Record, frozen=True):
    every: Small  # turns between a rival's thoughts of a deal with each other rival; with 0 it has none
    quiet: Positive  # the fewest turns between one rival's offers or demands to the player
    gap: Small  # the fewest turns between any two that the player gets
    term: Positive  # turns of the supplies and tribute that a rival asks for
    least: Small  # the fewest credits' worth for which it troubles the player
    tribute: Amount  # credits a turn that it demands for each Census
    pays: Positive  # percent of the Store's price that it will pay another rival for what it lacks
    urgent: Positive  # percent of its usual offer that it will pay another rival for a design or for help


class DealRules(Record, frozen=True):
    longest: Positive  # the most turns for which a supply can run
    grace: Small  # deliveries in a row that can be missed before a contract is broken
    risk: Percent  # percent taken off promises that the rival's own promises do not match
    margin: Percent  # percent above its need that a rival with a low stock wants to make or be sent each turn
    unwanted: Percent  # percent of what the Store would pay, for goods that a rival does not need
    envy: Percent  # percent on the price of maps, designs and colonies, for an empire twice its size
    opinion: Small  # percent on or off its price for every ten points of opinion
    map_worth: Amount  # credits that a rival pays for each system that is new to it
    map_price: Amount  # credits that it asks for each system that is new to the buyer
    design_worth: Small  # times a unit's price that it pays for a design, and again for each Tech Level ahead
    design_price: Small  # the same for what it asks
    feast: Percent  # percent of a point of Morale that a portion of delicacies for each Census gives
    feast_size: Positive  # the most portions for each Census in one deal
    pledge: Positive  # turns for which joining a war or an embargo binds
    war_worth: Small  # credits that a rival pays for help in its war, for each Census of the weakest party
    war_price: Small  # credits that it asks to join a war, for each Census of the enemy
    embargo_worth: Small  # credits that it pays for an embargo or a broken Alliance, for each such Census
    embargo_price: Small  # credits that it asks for an embargo, for each of its own Census
    embargo_spread: Percent  # points that each embargo adds to its target's spread at the Store
    most_spread: Percent  # the most points that embargoes add
    embargo_tension: Percent  # Tension with the target of an embargo
    treaties: TreatyPrices  # what a certain treaty costs
    colonies: ColonyPrices  # what a colony is worth
    demands: DemandRules  # demands backed by force
    envoys: EnvoyRules  # the offers and demands that rivals make

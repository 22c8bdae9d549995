"""How a rival that looks ahead weighs whole plans, and what following each one means."""

from enum import StrEnum

from engine.base.field_types import Amount, Name, Percent, Positive, Prose, Small
from engine.base.records import Record
from engine.rules.fleet_mix import MixPlanner


class Course(StrEnum):
    """A kind of whole plan."""

    EXPAND = "expand"
    BUILD = "build"
    RESEARCH = "research"
    GUARD = "guard"
    STRIKE = "strike"
    BEACON = "beacon"


class Effort(Record, frozen=True):
    """What one course puts an empire's means into."""

    name: Name  # what the player sees
    rumour: Prose  # what other empires hear of it
    settles: Percent  # of its surplus, what the projection puts into new colonies while there are sites
    studies: Percent  # of its surplus, what the projection puts into research
    research: Small  # percent of its usual effort in research
    arms: Small  # percent of its usual effort in arms
    expansion: Small  # percent of the usual time in which a new colony must repay its cost
    growth: Small  # percent of the usual worth of care and of feasts
    great_works: Small  # turns of income that it would put into a great work, ahead of other building
    invests: Percent  # of its spare credits, what may go on buildings in a turn
    spends_savings: bool  # whether its savings go on more ships


class Efforts(Record, frozen=True):
    expand: Effort  # settling and breeding
    build: Effort  # Productivity and buildings
    research: Effort  # advances and discoveries
    guard: Effort  # arming against a stronger neighbour
    strike: Effort  # arming to attack one empire on a chosen turn, and that war
    beacon: Effort  # building and holding the Beacon

    def of(self, course: Course) -> Effort:
        effort: Effort = getattr(self, course)
        return effort


class ProjectionRules(Record, frozen=True):
    """The compact model in which plans are played forward."""

    step: Positive  # turns that one step covers
    steps: Positive  # the most steps for which a plan is played
    surplus: Percent  # of income, what is left to spend after meals, inputs and ruling
    growth: Percent  # chance that a colony gains a Census in a year
    census_income: Positive  # credits a turn that a Census makes with no buildings
    repays: Positive  # turns in which building repays at that income; longer as the income rises
    research_repays: Positive  # turns in which research repays its cost
    research_arms: Small  # percent that a turn's whole surplus in research adds to the strength of new ships
    ship_cost: Positive  # percent of a ship's credits that it costs, with its industry and ore
    fuel_cost: Positive  # percent of a ship's upkeep that it costs, with its fuel
    arming: Percent  # of its surplus, what an empire can put into ships
    usual_arms: Percent  # of its income, what a rival is supposed to spend on keeping a fleet in peace
    least_arms: Percent  # of that fleet, what mobilising is supposed to keep the planner itself to
    least_hidden: Percent  # of that fleet, what a rival is supposed to have however much of it is in sight
    busy: Percent  # of its strength, what an empire that is fighting another can spare
    lean: Percent  # of its shipbuilding, what a lean season leaves to an empire that has no stocks
    surprised: Percent  # of its shipbuilding, what an empire manages in the year after it is struck
    provokes: Positive  # percent of an empire's strength from which a neighbour is expected to attack it
    attrition: Percent  # of the weaker side's strength, what each side loses in a turn of war
    overruns: Positive  # percent of the enemy's strength from which a side takes colonies
    conquest: Percent  # of the loser's Census, what falls in a turn at twice that strength
    spoils: Percent  # of what falls, what is of use to the conqueror
    census_turns: Small  # turns of a Census's plain income that it counts for, beside its earnings
    income_turns: Small  # turns of income that an empire is worth, when the projection ends


class LookAheadRules(Record, frozen=True):
    efforts: Efforts  # the courses
    projection: ProjectionRules  # how they are played forward
    mix: MixPlanner  # how it designs and mixes its warships, in place of `planners.mix`
    targets: Small  # the most empires on which a strike is weighed, the weakest first
    delays: tuple[Small, ...]  # the turns from now on which a strike is weighed
    muster: Small  # turns before a strike from which ships come first
    odds: Positive  # percent of the target's strength that it arms to
    least_odds: Positive  # percent of the target's strength without which it puts a strike off
    least_army: Small  # troops that it wants aboard its fleets for a strike
    army: Small  # more troops, for each hundred of the target's Census that it has charted
    army_batch: Small  # the most troops that it orders at a time
    guard: Small  # percent of its most dangerous neighbour's strength that it arms to, when on guard
    resolve: Small  # percent by which another plan must be better, for it to change plans
    scruple: Small  # percent by which a war must be better than peace, for a leader of the usual temper
    arms_upkeep: Percent  # of its income, the upkeep at which it stops arming for a plan
    arms_growth: Percent  # of its income, what it keeps for growth meanwhile
    ore: Amount  # smithore that a point of strength takes, with the industry that builds it
    ore_turns: Positive  # the fewest turns over which it gathers that smithore
    most_ore: Percent  # of its income, the most smithore that it adds to a turn's needs
    relief: Small  # percent of an enemy fleet one jump away that it counts among a place's defenders
    bargain: Small  # turns within which a building must repay, to come before Productivity and convoys
    bargain_colonies: Small  # how many of its best colonies it searches for those
    bargains_from: Small  # the first turn on which it does
    yards_from: Small  # the first turn on which it builds shipyards for their industry
    yard_output: Small  # the output from which a colony gets one
    least_output: Small  # the output below which a colony with no shipyard gets no buildings or warships
    left_over: Percent  # of its credits and a turn's income, what must be unspent for a great work to go on
    before_works: Small  # turns within which a building must repay, to come before a great work in hand
    spare_convoys: Small  # convoys that it keeps ready while there are lanes to explore
    studies: Small  # the discoveries that it makes for each hundred advances
    urgent: Small  # percent of the usual effort in Industry, where repairs or a shipyard are queued
    holds_out: Small  # percent of the expected price below which it keeps a ware that is shipped away
    storms: Small  # the edge at which it attacks a lit Beacon, since even a drawn battle stops the count

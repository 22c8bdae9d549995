"""The numbers by which rivals and governors decide. A skill in `minds` scales some of them."""

from engine.base.field_types import Amount, Percent, Positive, Small
from engine.base.records import Frozen, Record
from engine.rules.commons import CommonsPlanner
from engine.rules.dilemmas import DilemmaPlanning
from engine.rules.fleet_mix import MixPlanner
from engine.rules.research import Interest
from engine.rules.secrets import SecretsPlanner


class GoodsPlanner(Record, frozen=True):
    margin: Small  # percent of its need that an empire wants to make
    rich: Small  # turns of income to spare, above which an empire is rich
    lean_reserve: Small  # percent of a turn's upkeep that it keeps in credits with a lean season in view
    unpriced: Amount  # the worth of a good that the Store does not trade
    memory: Positive  # turns of past prices whose mean it expects
    lacking_all: Amount  # added to a good's worth, times the share of the need that is lacking
    crystite_wanted: Amount  # crystite that a rich empire gathers for a great work
    crystite_worth: Amount  # the worth of crystite until it has that
    project_turns: Small = 0  # turns in which a rival means to find the ore for its projects; 0 for no plan


class PlotPlanner(Record, frozen=True):
    assays: Small  # on each planet
    payback: Positive  # turns within which a new MULE must pay for itself
    refit_every: Positive  # turns between looks at refitting, when nothing is lacking
    refit_gain: Amount  # credits a turn that a refit must gain
    capacity_worth: Amount  # credits a turn for a point of Capacity that a plot would bring
    refit_lack: Percent  # percent of a need that must be lacking to refit sooner
    missed: Small  # credits that it costs to lose a unit of a good that is only just in surplus
    only_above: Small  # percent of each need that a skill with `only` covers first
    only_worth: Small  # times its worth at which such a skill values its one good
    export_worth: Small  # percent of its opening price that a skill with `exports` counts on for that good
    bid: Small  # percent of a plot's appraisal that it bids


class QueuePlanner(Record, frozen=True):
    payback: Small  # turns within which Productivity must pay, when credits are short
    saves_for: Small  # turns of payback for which a rival will save up
    output_worth: Positive  # percent of a colony's output that it expects in credits, or in industry
    patience: Small  # turns of a colony's industry that it will wait for a project
    outpost_gain: Amount  # credits a turn that an Outpost is taken to bring
    least_gain: Amount  # credits a turn that a building must bring
    industry_worth: Amount  # credits that a point of industry is worth, beyond its inputs
    research_worth: Amount  # credits that a point of research is worth, beyond its inputs
    growth_worth: Small  # percent of a Census's output that a point on the growth roll is worth
    low_morale: Percent  # percent of its Census below which a colony wants Morale
    stocked_industry: Percent  # percent of the industry in stock that it expects again each turn


class BuildingPlanner(Record, frozen=True):
    repays: Small  # turns within which a building must repay its cost
    repays_when_rich: Small  # the same, while credits pile up
    share: Percent  # percent of the spare credits that go on buildings each turn, unless the empire is rich
    bargain: Small  # turns to repay within which a building may take more than that share
    depth: Small  # projects that it keeps queued at a colony, besides Productivity
    backlog: Percent  # percent of its patience that queued projects may fill before it stops adding more


class SliderPlanner(Record, frozen=True):
    busy_industry: Amount  # industry, while projects wait for it
    idle_industry: Amount  # industry, while none do
    care: Amount  # care, while the empire has room to grow
    care_when_full: Amount  # care, once it has none
    credits: Amount  # a credit
    usual_income: Amount  # for each Census; to an empire that earns less, a credit is worth so much more
    poorest: Small  # the most percent of its usual worth that a credit then has
    credits_when_rich: Amount  # a credit, to a rich empire
    hoard_discount: Amount  # off that, down to half, for each further turn of income that it has spare
    research: Amount  # research
    research_when_rich: Amount  # research, to a rich empire
    first_research: Amount  # research before the first advance, which is cheapest while the empire is small
    advance_turns: Positive  # the turns in which it expects each advance
    catching_up: Small  # percent of the usual worth of research, when it is behind that pace
    least_change: Percent  # points by which some share must change before it moves the sliders
    full_backlog: Small = 0  # turns of output that projects must lack, for a full effort in industry
    care_census: Small = 0  # the Census at which care has its listed worth, which goes inversely; 0 for any
    industry_when_rich: Small = 0  # the least percent of its worth that busy industry has, to a rich empire
    most_care: Percent = 100  # the most labour that it gives to Agriculture
    ahead: Small = 100  # percent of the usual worth of research, when it is ahead of its pace
    pace: Percent = 100  # percent of the way to the best split of Commerce and Research that one move goes


class StorePlanner(Record, frozen=True):
    dearest: Positive  # percent of the opening price up to which it buys
    cornered: Small  # percent of the opening price at which it sells into a corner
    cheapest: Positive  # percent of the price that it expects, down to which it sells
    step: Positive  # units by which a band moves, so that it is not rewritten every turn
    keeps: Small  # percent of a turn's need that it keeps
    keeps_ore: Small  # the same for smithore
    keeps_when_lean: Small  # the same with a lean season in view
    # the most that it keeps at a cornered price, or while the Store lacks ore for MULEs
    keeps_when_dear: Small
    ore_a_colony: Amount  # the least smithore that it keeps for each colony
    corner_cost: Positive  # credits that it must hold for each unit that it buys to corner a ware
    great_income: Amount  # the income above which it keeps crystite for a great work
    for_a_great_work: Amount  # the crystite that it then keeps
    for_ships: Amount  # the crystite that it keeps once its ships will take some
    low_corral: Percent  # percent of a full corral below which it sells the Store ore for MULEs


class ResearchPlanner(Record, frozen=True):
    colonies: Small  # that it wants before its first advance
    studies: Small  # that it researches for every hundred advances
    patience: Small  # research that it adds to each card's listed cost, as it sets worth against cost
    usual: Frozen[Interest, Positive]  # each interest's measure in a usual empire; one left out never varies
    least_interest: Percent  # percent of the usual at which it counts an interest whose measure is 0
    most_interest: Small  # the most percent at which it counts one, before its leader's leaning
    leaning: Percent  # percent of its leader's traits that bears on its interests
    earning_study: Small  # percent of its cost at which it counts a study that earns credits
    idle_study: Small  # the same for a study that does not help it to grow
    hoard: Amount  # credits to spare above which it starts a great work
    hoard_turns: Small  # turns of income that those must also exceed
    income_turns: Small  # turns of income that it counts toward a great work
    crystite_turns: Small  # turns of mining that it counts toward one
    works_first: Small = 0  # colonies from which a great work repays sooner than buildings do; 0 for never
    works_first_turns: Small = 0  # turns of income that it then counts toward one


class ArmsPlanner(Record, frozen=True):
    at_peace: Percent  # percent of its income that it pays in upkeep at peace
    at_war: Percent  # the same at war
    while_settling: Percent  # the same while there is room to settle
    most: Percent  # the most that any skill or race pays
    alarm: Small  # percent of the cost of its own fleets above which a stack on its border has it arm for war
    losing: Percent  # percent of its peak Census below which an empire at war spends everything on arms
    last_stand: Percent  # percent of its income that it then pays in upkeep
    hoard_turns: Positive  # turns over which it spends its spare credits on more upkeep
    service: Small  # turns of upkeep that it counts in a unit's cost
    builders: Small  # colonies that build at once, unless the empire is rich
    batch: Small  # credits in each order for ships
    rich_batch: Small  # percent of a colony's industry in stock that a rich empire orders, if that is more
    yard_orders: Small  # orders that a shipyard takes at a time
    slip_turns: Positive  # turns of a shipyard's work in one order for ships that need it
    least_productivity: Small  # at which a colony with no shipyard builds ships, if rich or in danger
    credits_a_berth: Small  # credits of warships for each berth that it builds
    first_berths: Small  # credits added to its warships for that sum
    most_berths: Small  # in all
    least_berths: Small  # that must stand empty before it raises troops at the front
    troops_at_once: Positive  # the most troops in one order
    garrison_census: Positive  # Census for each unit that guards a colony other than the home
    depot_output: Small  # the least output at which a colony gets a depot
    yard_output: Small  # the same for a shipyard
    yards_at_once: Positive  # shipyards and depots that it builds at a time when in danger
    war_effort: Small  # the least `industry` that any skill then has
    yard_turns: Small  # turns of income that it wants to spare for another shipyard


class MobilisingPlanner(Record, frozen=True):
    at_peace: Percent  # percent of its strength for which an empire counts that is not an enemy
    suspects_from: Small  # the turn from which it supposes that unseen neighbours arm
    most_suspected: Small  # the most strength that it supposes them to have, in percent of its own income
    growth: Percent  # percent of its income that it keeps for growth in peace
    upkeep_at_peace: Percent  # percent of its income in upkeep at which it stops in peace
    upkeep_at_war: Percent  # the same at war
    fuel_turns: Small  # turns for which its stock must make up any lack of energy
    industry: Small  # percent of its usual worth that industry has where ships are on order
    least_productivity: Small  # at which a colony builds ships or a shipyard
    counter: Percent  # percent of the best kind's worth that a kind must have to be built at war
    income_a_yard: Positive  # credits of income for each shipyard that it wants


class ExpansionPlanner(Record, frozen=True):
    party: Positive  # points that a party of Scouts should add to its roll
    small_party: Small  # points below which a party would rather join another
    parties: Small  # that it keeps
    parties_when_rich: Small  # that a rich empire keeps
    waits_after: Small  # the turn after which a small party waits for Scouts on the slips
    enough_sites: Small  # free systems above which it builds no more Scouts
    convoys: Small  # that it builds at once
    fed: Small  # percent of what its people eat that it must make before settling
    jump: Small  # percent more that a site must gain, for each jump from its first colony
    payback: Small  # turns within which a site must repay its cost, or be passed over
    least_trade: Small  # the Utilized Productivity at which a trading convoy pays
    choices: Positive  # systems that it tries for each convoy


class WarPlanner(Record, frozen=True):
    farthest: Small  # jumps to a target
    unseen_ships: Positive  # corvettes supposed for each Census of a colony that it has not scouted
    fresh: Small  # turns for which a sighting says where a stack may be
    stale: Small  # turns after which it supposes that the forces seen in a system have left
    relief: Percent  # percent of the dearest enemy stack one jump away that it adds to a defence
    alarm: Small  # jumps from which a stack threatens the home, and from which a guard comes to a colony
    strikers: Small  # a fleet attacks once it is one part in this many of the whole force, or a wing
    wing: Positive  # credits' worth of warships in the least force that it sends to a second front
    ample: Small  # percent of enough that the rest of the fleet must still have, to spare a wing
    resolve: Small  # percent of its worth that the mission or the muster in hand counts for
    sailings: Positive  # turns between the departures of new ships and lookouts, and between looks at rations
    overkill: Small  # percent of a weak blockade's cost, in the squadron sent against it
    # percent of the foe's strength that it wants, to lift a blockade or to fight to the end
    to_relieve: Small
    to_pass: Small  # the same, to force its way through a system
    to_stay: Small  # the same, below which a fleet falls back
    last_stand: Small  # the same, below which it gives up even the home
    to_invade: Small  # percent of the garrison's strength that it wants, to land
    unsupplied: Percent  # percent of its strength that a fleet counts on, out of supply
    ration_turns: Small  # turns of its largest fleet's rations that it packs, for targets beyond supply
    large_colony: Small  # the Census from which it bombards the people of a colony that it cannot take
    spares: Percent  # percent of that Census that a turn's bombardment must leave
    repairs: Small  # a fleet goes for repair once over one unit in this many is worn
    postings: Small  # patrols that it lends in one turn
    spare_guards: Small  # ships in such a patrol, beyond the most that could raid
    least_spare: Positive  # ships beyond a full patrol that are worth sending to the front
    lookouts: Small  # single ships that watch a foe's colonies
    chokepoints: Positive  # colonies nearest to the front that it compares, for a place to gather
    awake: Small  # credits' worth of warships that stay out of reserve when it has nobody to fear
    unseen_troops: Small  # strength of garrison supposed for each Census of a colony, until a fleet is there
    siege_turns: Small  # turns for which it would besiege a colony, to wear its defenders down
    wastage: Percent  # percent of a fleet's cost that it would let perish out of supply, to take a colony
    hunt_worth: Percent  # percent of their cost that an attack on an enemy's ships is worth
    garrisons: Small  # garrisons of its hardest target's size that it also wants troops for, in a war
    outlasts: Small  # percent of an enemy's known Census from which it can afford to trade ships evenly
    to_wear_down: Small  # percent of such an enemy's strength that it then wants, to attack
    lopsided: Positive  # percent of the other's plain strength from which a force wins whatever its hulls
    bullies_from: Percent  # percent of its `first_war` turn from which a bold empire attacks natives
    prey: Positive  # a colony is worth this, plus the cube of its Census over this
    find: Small  # percent of a crystite find's credits a turn that it adds to a target's worth
    home_worth: Small  # percent of that worth, for defending its own home
    relief_worth: Small  # the same, for lifting a blockade
    # the same for a blockade with too few troops, again for a farm, and again to cut supply
    raid_worth: Percent
    farm_river: Small  # the `river` of a planet type from which it takes a colony for a farm


class DefencePlanner(Record, frozen=True):
    home: Small  # levels of defences that it builds at a home under threat
    chokepoint: Small  # the same at a chokepoint
    behind: Small  # safe colonies next to a threatened one that make it a chokepoint
    least_restless: Small  # turns of restlessness that must be left for a garrison to be worth raising


class DiplomacyPlanner(Record, frozen=True):
    army_per_census: Small  # strength supposed for each Census of another empire
    runaway: Small  # percent of its own Census above which another empire is running away with the game
    parleys: Positive  # turns between its approaches to one empire
    councils: Positive  # turns between its thoughts of war
    cold: Percent  # the Tension below which a war with a distant foe has stalled
    holds_on: Small  # turns of a war before which a rival does not sue for peace
    outmatched: Small  # percent of its own strength above which a foe makes it sue for peace
    # percent by which it overrates its army against a runaway, and underrates it across a pact
    daring: Positive
    toll_jumps: Small  # it pays hostile natives who live within so many jumps of a colony
    courting: Percent  # percent of its spare credits that it gives to natives


class QuarrelPlanner(Record, frozen=True):
    will: Small  # percent at which it counts its army against an empire of which it has no opinion
    per_grudge: Small  # points on that for each point of bad opinion, and off it for each of good
    most_anger: Small  # the most points that grudges add
    friendly: Positive  # the opinion from which it will not attack
    wronged: Positive  # the bad opinion from which it wants no treaty, and thinks a pact void
    sworn: Positive  # the faithfulness from which a leader never breaks a pact
    cowed: Positive  # percent of its own strength above which it fears an empire, and heeds its warning
    sociable: Small  # the sociability from which a leader seeks Non-aggression with no need
    aloof: Small  # the sociability, or taste for trade, below which a leader needs a reason to ask
    peaceable: Small  # the readiness for war below which a leader attacks only an empire that has wronged it
    merchant: Positive  # the taste for trade from which a leader seeks Trade every turn, and pays for it
    presses_from: Small  # the turn from which the largest empire goes for the Census; 0: never
    prudence: Small  # its percent of the usual will for war, whoever leads it, since it has most to lose
    least_zeal: Small  # the least such percent in any other that goes for the Census, or has no room to grow


class KitchenPlanner(Record, frozen=True):
    least_census: Small  # at which a colony sends out away teams
    turns_in_hand: Small  # turns of a dish in the larder, below which the teams gather
    replan_every: Positive  # turns between new menus
    fill_every: Positive  # the same for a menu with room
    hauls_left: Small  # hauls of a food that the teams always leave in the wild


class InstallationPlanner(Record, frozen=True):
    every: Positive  # turns between its plans
    gate_jumps: Positive  # the least jumps between two gates
    survey_lanes: Positive  # the least unexplored lanes in the reach of a new survey array


class Planners(Record, frozen=True):
    goods: GoodsPlanner  # what one more unit of a good is worth
    plots: PlotPlanner  # MULEs, assays and bids
    queues: QueuePlanner  # a colony's projects
    buildings: BuildingPlanner  # buildings, Outposts and Belt Mines
    installations: InstallationPlanner  # gates, slings, docks and the like
    sliders: SliderPlanner  # what each product is worth, in credits
    store: StorePlanner  # standing orders at the Store
    research: ResearchPlanner  # advances, studies and great works
    arms: ArmsPlanner  # ships, troops, shipyards and depots
    mobilising: MobilisingPlanner  # how a rival arms when it is outgunned
    mix: MixPlanner  # which warships it designs and builds
    expansion: ExpansionPlanner  # exploring, settling and trading
    war: WarPlanner  # where its fleets go
    defences: DefencePlanner  # defences, and garrisons for restless colonies
    quarrels: QuarrelPlanner  # whom to fight, whom to fear and whom to trust
    diplomacy: DiplomacyPlanner  # war and peace, treaties and natives
    dilemmas: DilemmaPlanning  # what the answers to a dilemma are worth
    commons: CommonsPlanner  # short commons and feasts
    kitchens: KitchenPlanner  # kitchens that run themselves
    secrets: SecretsPlanner  # finds, ruins and guarded places

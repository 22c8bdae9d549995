"""What a source, such as a building, a trait or a study, does for a colony or an empire."""

from typing import Literal

from engine.base.field_types import Goods, Percent, RegionKey, ResourceKey, Shift, Small, TerrainKey
from engine.base.records import Frozen, Record

# Those that the races' own rules brought, for a colony and for an empire.
RaceColonyEffect = Literal["main_crop", "side_crops", "halls", "roofless", "idle", "busy", "walls"]
RaceEmpireEffect = Literal["partners", "war_spread", "salvage"]

# The fields of `Effects` that amend the rules by which a colony plays.
RuleEffect = Literal[
    "farms", "collects", "mines", "beside", "diagonals", "crowding", "solitude", "learning", "unpowered",
    "auctions", "dishes", "helpings", "leftovers", "tonics", "hothouses", "inputs", "rationing", "feasting",
]  # fmt: skip
# Those that reward a split of a colony's labour.
LabourEffect = Literal["specialists", "generalists"]
# Those of an empire's shared stock, and of its dealings with the Store.
StockEffect = Literal[
    "refits", "hardiness", "biogas", "markup", "markdown", "guarantee", "first_call", "informers",
]  # fmt: skip

# All those that a colony has.
ColonyEffect = Literal[
    RaceColonyEffect,
    RuleEffect, LabourEffect,
    "gives", "regions", "free", "runs", "mules", "shelters", "capacity", "raw", "growth", "morale", "plots",
    "field_time", "supply_range", "sight", "assay_reach", "slips", "cooking", "foraging", "defences",
    "room", "spares", "apprentices", "capital", "gate", "sling", "survey", "mends", "guards", "militia",
    "courting",
]  # fmt: skip
# Those that an empire's fleets and proposals have. Both colonies and fleets have sight.
EmpireEffect = Literal[
    RaceEmpireEffect,
    StockEffect,
    "explore", "endurance", "sight", "treaty",
    "pilots", "probes", "settlers", "scoops", "sutlers", "spies", "siege", "drop_pods", "pacify", "resolve",
    "free_trade", "open_borders",
]  # fmt: skip
Effect = ColonyEffect | EmpireEffect


class Effects(Record, frozen=True):
    """Effects from several sources add up."""

    gives: Goods = Frozen()  # made each turn, from nothing
    regions: Frozen[RegionKey, Shift] = Frozen()  # percent more from a region, needing more inputs to match
    free: Frozen[RegionKey, Small] = Frozen()  # percent more from a region, needing nothing
    runs: Frozen[RegionKey, Small] = Frozen()  # how many of a region without a slider the colony runs
    mules: Frozen[ResourceKey, Shift] = Frozen()  # percent more from the MULEs of a good
    shelters: Goods = Frozen()  # kept safe from spoiling
    main_crop: Shift = 0  # percent more from the good that has more MULEs on a planet than any other
    side_crops: Shift = 0  # percent more from a planet's other goods
    halls: Small = 0  # percent of a point of Capacity for each peak on the colony's plots
    roofless: Shift = 0  # added to the growth roll of a colony that holds no mountain
    idle: Frozen[RegionKey, Shift] = Frozen()  # as `regions`, while the colony's queues are empty or paused
    busy: Frozen[RegionKey, Shift] = Frozen()  # as `regions`, while the colony has a project under way
    walls: Shift = 0  # percent more levels of defences, rounded down
    partners: Small = 0  # points off the Store's spread for each Trade treaty
    war_spread: Small = 0  # points added to the Store's spread while the empire is at war
    salvage: Small = 0  # percent of the cost of what it destroys in a battle in space that it wins
    capacity: Small = 0  # added to Capacity
    raw: Small = 0  # added to RAW
    growth: Shift = 0  # added to the growth roll
    morale: Small = 0  # Morale gained each year
    plots: Small = 0  # more plots that a colony may hold
    field_time: Shift = 0  # more ticks of field time a turn
    explore: Small = 0  # added to the exploring roll of every fleet
    supply_range: Small = 0  # more jumps that the colony's supply reaches, if it reaches beyond its system
    endurance: Small = 0  # more turns out of supply that do no harm to any fleet
    sight: Small = 0  # more jumps that the colony sees; from a great work, a study or a race, fleets too
    treaty: Shift = 0  # points added to the chance that a rival signs a treaty, or that natives join
    assay_reach: Small = 0  # plots around an assay that it reads too
    # more points of ships that the colony's shipyard works on each turn; a building with any is a shipyard
    slips: Small = 0
    cooking: Small = 0  # added to the cooks' skill
    foraging: Small = 0  # percent more in each haul
    defences: Small = 0  # levels of defences against a landing

    # Plots

    farms: Frozen[TerrainKey, Small] = Frozen()  # more food from a terrain, even one that has none
    collects: Frozen[TerrainKey, Small] = Frozen()  # more energy from a terrain, even one that has none
    mines: Frozen[TerrainKey, Small] = Frozen()  # more smithore from a terrain; its crystite can be mined too
    beside: Frozen[TerrainKey, Small] = Frozen()  # more yield from a plot of another terrain beside this one
    diagonals: Small = 0  # with any, plots that touch at a corner are neighbours
    crowding: Small = 0  # more like neighbours that each give the scale bonus
    solitude: Small = 0  # more yield from a plot with no like neighbour
    learning: Small = 0  # fewer plots in each group of the learning bonus
    unpowered: Frozen[ResourceKey, Percent] = Frozen()  # percent off the inputs of a good's MULEs
    refits: Percent = 0  # percent off the fee for refitting a MULE
    auctions: Percent = 0  # added to the chance of an auction

    # Kitchens

    dishes: Small = 0  # more dishes on a menu, whose limits on stamina and the meal rise to match
    helpings: Small = 0  # percent more portions in a dish, which stands in for that much more of the meal
    leftovers: Percent = 0  # percent of its menu's rations that a cantina packs too
    tonics: Percent = 0  # added to toxins' buff and to the limit on stamina; with any, toxins never harm
    hothouses: Percent = 0  # added to the percent of a food that is to be had out of season or reach

    # Labour and stocks

    inputs: Frozen[ResourceKey, Shift] = Frozen()  # percent more of a good that the sliders' regions need
    specialists: Small = 0  # percent more, needing nothing, from a region that has most of the labour
    generalists: Small = 0  # percent more, needing nothing, from the sliders' regions while none is neglected
    rationing: Percent = 0  # percent off what short commons cost in output and Morale
    feasting: Percent = 0  # added to the percent of output that a feast gives
    hardiness: Percent = 0  # added to the percent of the yield that a lean season leaves
    biogas: Small = 0  # energy from spoiled food, in percent of that food

    # The Store

    markup: Shift = 0  # points added to the spread when the empire buys from the Store
    markdown: Shift = 0  # points added to the spread when it sells
    guarantee: Percent = 0  # the least that the Store pays for a shipped ware, in percent of its first price
    first_call: Small = 0  # with any, it is served first at a short shelf, and wins ties on market day
    informers: Small = 0  # empires whose sealed order for each ware it sees, those with most to trade first

    # Queues and colonies

    room: Small = 0  # more levels of buildings that each planet has room for
    spares: Small = 0  # percent more ships, rounded down, in what one project launches in a turn
    apprentices: Small = 0  # if not 0, a colony that grows with all its people at work gains Productivity too
    capital: Small = 0  # if not 0, the cost of ruling counts hexes from this colony, if the home is farther

    # Lanes and exploring

    pilots: Small = 0  # if not 0, restricted lanes count as minor ones for the empire's fleets and supply
    gate: Small = 0  # if not 0, a fleet goes in one turn from this colony to any other that has a gate
    sling: Small = 0  # if not 0, a fleet that starts its turn at this colony needs no major lane
    probes: Small = 0  # if not 0, no exploring roll is peril
    survey: Small = 0  # jumps within which the colony charts one unexplored system each turn
    settlers: Small = 0  # more Census and Morale in each colony that a convoy founds

    # Supply and patrols

    scoops: Small = 0  # if not 0, fleets are in supply in any system that has a belt
    sutlers: Small = 0  # jumps that supply reaches from each trading convoy
    mends: Small = 0  # crippled or worn ships that the colony mends each turn, free
    guards: Small = 0  # fewer ships in the colony's full patrol

    # War

    spies: Small = 0  # if not 0, troops on the ground show in every system in sight
    siege: Small = 0  # more turns that each turn of the empire's sieges counts for
    drop_pods: Small = 0  # if not 0, all troops land at full strength
    militia: Small = 0  # more militia, in percent of the colony's Census
    pacify: Small = 0  # fewer turns for which a conquered colony is restless
    resolve: Small = 0  # points of war weariness that do not tell on Morale

    # Diplomacy

    free_trade: Small = 0  # if not 0, convoys need no Trade treaty, short of a war or an embargo
    open_borders: Small = 0  # if not 0, the empire's borders add no Tension
    courting: Small = 0  # jumps within which natives gain favour as if a convoy traded with them

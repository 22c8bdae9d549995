"""All the rules of one campaign."""

from functools import cached_property, lru_cache

from engine.base.field_types import Key, RaceKey, ResourceKey
from engine.base.records import Frozen, Record, replace
from engine.rules.beacon import BeaconPlanner, BeaconRules, BeaconStage, StoppingRules
from engine.rules.commons import CommonsRules
from engine.rules.conquest import CapitulationRules, RestlessRules, SiegeRules, WearinessRules
from engine.rules.council import CouncilRules, Resolution
from engine.rules.deals import DealRules
from engine.rules.dilemmas import Dilemma, FortuneRules
from engine.rules.diplomacy import DiplomacyRules
from engine.rules.economy import (
    Building,
    ColonyRules,
    GreatWork,
    LadderRules,
    LeanRules,
    LevelRules,
    Preset,
    Region,
    Resource,
    RulingRules,
    SiteRules,
)
from engine.rules.events import Card, EventRules, Weather
from engine.rules.fleets import Design, FleetRules, SupplyRules
from engine.rules.foods import FoodRules
from engine.rules.galaxy import (
    BalanceRules,
    Difficulty,
    GalaxyRules,
    HomeRules,
    Importance,
    PlanetType,
    Trait,
    WorthRules,
)
from engine.rules.kitchens import AwayRules, KitchenRules, Method, Recipe
from engine.rules.leaders import Ambition, LeaderNames, Personality
from engine.rules.look_ahead import LookAheadRules
from engine.rules.memory import MemoryRules
from engine.rules.minds import GovernorRules, Mind, Temper, WarningRules
from engine.rules.peace import PeaceRules
from engine.rules.planners import Planners
from engine.rules.politics import PoliticsRules
from engine.rules.races import Race
from engine.rules.research import (
    AbilityRules,
    DesignerRules,
    DesignPattern,
    DiscoveryRules,
    Doctrine,
    Hull,
    ResearchRules,
    Study,
)
from engine.rules.secrets import HidingRules, SecretKind
from engine.rules.store import AuctionRules, MarketDayRules, MuleRules, StoreRules, Ware
from engine.rules.surface import Makeup, Outfit, SurfaceRules, Terraform, Terrain
from engine.rules.victory import ConcessionRules, ScoreRules, VictoryRules
from engine.rules.war import HostileNativeRules, RaidRules, WarRules


class Rules(Record, frozen=True, dict=True):
    resources: Frozen[Key, Resource]  # what is made, stocked and spent
    regions: Frozen[Key, Region]  # what turns inputs into a product at a colony
    presets: Frozen[Key, Preset]  # ready-made settings of the sliders
    colonies: ColonyRules  # growth, Morale and the costs of a colony's own projects
    buildings: Frozen[Key, Building]  # what a colony can build
    levels: LevelRules  # what higher levels of buildings cost, and the room for them
    great_works: Frozen[Key, GreatWork]  # projects that stand once in the galaxy
    races: Frozen[Key, Race]  # the peoples of the galaxy
    ruling: RulingRules  # the cost of ruling, and the least that a home's Commerce makes
    sites: SiteRules  # how colony sites and crystite finds are weighed
    commons: CommonsRules  # short commons and feasts
    ladder: LadderRules  # what is given up when upkeep cannot be paid
    lean: LeanRules  # the yearly season of poor yields

    galaxy: GalaxyRules  # how the map is made
    home: HomeRules  # the standard home system
    worth: WorthRules  # how the evaluator scores a system
    balance: BalanceRules  # how the systems near each home are chosen
    difficulties: Frozen[Key, Difficulty]  # how rich the starts are, and how well the rivals play
    importances: Frozen[Key, Importance]  # the classes of system
    traits: Frozen[Key, Trait]  # what sets a system apart
    planet_types: Frozen[Key, PlanetType]  # settings for the surfaces and foods of planets
    makeup: Makeup  # changes to all those surfaces at once
    foods: FoodRules  # how a planet's native foods are made
    hiding: HidingRules  # how secrets are spread, and how ruins are dug
    secrets: Frozen[Key, SecretKind]  # what systems hide

    surface: SurfaceRules  # plots, yields and field time
    terrains: Frozen[Key, Terrain]  # the kinds of ground
    outfits: Frozen[ResourceKey, Outfit]  # the goods that a MULE can be fitted for
    terraforms: Frozen[Key, Terraform]  # projects that change one plot's terrain

    wares: Frozen[ResourceKey, Ware]  # the resources that the Store trades
    store: StoreRules  # how prices and stocks move
    mules: MuleRules  # how the Store builds and sells MULEs
    market_day: MarketDayRules  # when the empires trade with each other, and their usual orders
    auctions: AuctionRules  # the sale of extra plots

    events: EventRules  # how often things befall a planet
    cards: Frozen[Key, Card]  # each planet's deck of events
    weathers: Frozen[Key, Weather]  # slow changes of terrain
    fortune: FortuneRules  # how often dilemmas come, and to whom
    dilemmas: Frozen[Key, Dilemma]  # events that ask for an answer

    fleets: FleetRules  # exploring, routes and sight
    supply: SupplyRules  # how far supply reaches, and what its lack does
    designs: Frozen[Key, Design]  # the units that need no research
    designer: DesignerRules  # the points, costs and upkeep of new designs
    hulls: Frozen[Key, Hull]  # the designer's limits, by kind of unit
    abilities: Frozen[Key, AbilityRules]  # the designer's limits on each ability
    roles: Frozen[Key, DesignPattern]  # patterns for suggested designs
    doctrines: Frozen[Key, Doctrine]  # how races shape their forces
    research: ResearchRules  # the cost of advances and variants
    discoveries: DiscoveryRules  # how studies are dealt, priced, sold and captured
    studies: Frozen[Key, Study]  # the discoveries: research with no roll and a lasting effect
    war: WarRules  # battles and sieges
    sieges: SiegeRules  # militia, defences and how a siege wears them down
    restless: RestlessRules  # conquered colonies
    weariness: WearinessRules  # how a long war wears on Morale
    capitulation: CapitulationRules  # when an empire has no hope, and what the victor gets
    peace: PeaceRules  # a war's balance, the price of peace, truces and tributaries
    raids: RaidRules  # raiders and patrols
    hostile_natives: HostileNativeRules  # natives who bar their lanes and raid
    deals: DealRules  # the table for deals
    memory: MemoryRules  # incidents, opinion and warnings before war
    diplomacy: DiplomacyRules  # Tension, treaties, deals and natives
    politics: PoliticsRules  # coalitions, calls to arms and protectors
    council: CouncilRules  # its meetings, votes and elections
    resolutions: Frozen[Key, Resolution]  # what the Council can pass

    away: AwayRules  # the teams that find and gather native foods
    kitchens: KitchenRules  # menus, and what they give
    recipes: Frozen[Key, Recipe]  # the kinds of dish
    methods: Frozen[Key, Method]  # the ways of cooking
    minds: Frozen[Key, Mind]  # the skills and strategies of rivals
    tempers: Frozen[RaceKey, Temper]  # each race's temper as a rival
    personalities: Frozen[Key, Personality]  # how leaders behave and speak
    ambitions: Frozen[Key, Ambition]  # what leaders want
    leader_names: Frozen[Key, LeaderNames]  # what leaders are called, by race
    governors: GovernorRules  # how governors begin
    planners: Planners  # the numbers by which rivals and governors decide
    look_ahead: LookAheadRules  # how a rival that looks ahead weighs whole plans
    warnings: WarningRules  # when the player is warned

    victory: VictoryRules  # how a campaign is won
    concession: ConcessionRules  # when a campaign is decided, and may be ended early
    beacon: BeaconRules  # the Beacon, once it is built
    beacon_stages: Frozen[Key, BeaconStage]  # the stages of the Beacon, in the order of building
    beacon_planner: BeaconPlanner  # when rivals build a Beacon, and what they do about another's
    stopping: StoppingRules  # how hard rivals fight a side that is about to win
    score: ScoreRules  # what the score counts

    @cached_property
    def sliders(self) -> tuple[str, ...]:
        return tuple(key for key, region in self.regions.items() if region.slider)

    @cached_property
    def shipyards(self) -> frozenset[str]:
        return frozenset(key for key, building in self.buildings.items() if building.is_shipyard)

    @cached_property
    def without_designs(self) -> "Rules":
        """Returns the rules as a key for caches. Designs change whenever an empire sees a new one."""
        return one_copy(replace(self, designs=Frozen()))


@lru_cache(maxsize=64)
def one_copy(rules: Rules) -> Rules:
    """Returns one shared object for all equal rules, so that caches can compare them by identity."""
    return rules

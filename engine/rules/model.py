"""All the rules of one campaign."""

from functools import cached_property, lru_cache

from engine.kinds import Key, RaceKey, ResourceKey
from engine.records import Frozen, Record, replace
from engine.rules.diplomacy import DiplomacyRules
from engine.rules.economy import (
    Building,
    ColonyRules,
    GreatWork,
    LadderRules,
    LeanRules,
    Preset,
    Region,
    Resource,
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
from engine.rules.minds import GovernorRules, Mind, Temper
from engine.rules.races import Race
from engine.rules.research import AbilityRules, DesignerRules, Doctrine, Hull, ResearchRules, Role, Study
from engine.rules.store import AuctionRules, MuleRules, StoreRules, Ware
from engine.rules.surface import Outfit, SurfaceRules, Terraform, Terrain
from engine.rules.victory import ScoreRules, VictoryRules
from engine.rules.war import RaidRules, WarRules


class Rules(Record, frozen=True, dict=True):
    resources: Frozen[Key, Resource]
    regions: Frozen[Key, Region]
    presets: Frozen[Key, Preset]
    colonies: ColonyRules
    buildings: Frozen[Key, Building]
    great_works: Frozen[Key, GreatWork]
    races: Frozen[Key, Race]
    ladder: LadderRules
    lean: LeanRules

    galaxy: GalaxyRules
    home: HomeRules
    worth: WorthRules
    balance: BalanceRules
    difficulties: Frozen[Key, Difficulty]
    importances: Frozen[Key, Importance]
    traits: Frozen[Key, Trait]
    planet_types: Frozen[Key, PlanetType]
    foods: FoodRules

    surface: SurfaceRules
    terrains: Frozen[Key, Terrain]
    outfits: Frozen[ResourceKey, Outfit]
    terraforms: Frozen[Key, Terraform]

    wares: Frozen[ResourceKey, Ware]
    store: StoreRules
    mules: MuleRules
    auctions: AuctionRules

    events: EventRules
    cards: Frozen[Key, Card]
    weathers: Frozen[Key, Weather]

    fleets: FleetRules
    supply: SupplyRules
    designs: Frozen[Key, Design]
    designer: DesignerRules
    hulls: Frozen[Key, Hull]  # by kind of unit
    abilities: Frozen[Key, AbilityRules]
    roles: Frozen[Key, Role]
    doctrines: Frozen[Key, Doctrine]
    research: ResearchRules
    studies: Frozen[Key, Study]
    war: WarRules
    raids: RaidRules
    diplomacy: DiplomacyRules

    away: AwayRules
    kitchens: KitchenRules
    recipes: Frozen[Key, Recipe]
    methods: Frozen[Key, Method]
    minds: Frozen[Key, Mind]
    tempers: Frozen[RaceKey, Temper]
    governors: GovernorRules

    victory: VictoryRules
    score: ScoreRules

    @cached_property
    def sliders(self) -> tuple[str, ...]:
        return tuple(key for key, region in self.regions.items() if region.slider)

    @cached_property
    def civil(self) -> "Rules":
        """Without the designs, which change whenever an empire sees a new one, and would empty the caches."""
        return _one_copy(replace(self, designs=Frozen()))


@lru_cache(maxsize=64)
def _one_copy(rules: Rules) -> Rules:
    return rules

"""All the rules of one campaign."""

from engine.kinds import Key, ResourceKey
from engine.records import Frozen, Record
from engine.rules.economy import Building, ColonyRules, Race, Region, Resource
from engine.rules.fleets import Design, FleetRules
from engine.rules.galaxy import GalaxyRules, HomeRules, Importance, PlanetType, Trait
from engine.rules.surface import Outfit, SurfaceRules, Terrain


class Rules(Record, frozen=True):
    resources: Frozen[Key, Resource]
    regions: Frozen[Key, Region]
    colonies: ColonyRules
    buildings: Frozen[Key, Building]
    races: Frozen[Key, Race]

    galaxy: GalaxyRules
    home: HomeRules
    importances: Frozen[Key, Importance]
    traits: Frozen[Key, Trait]
    planet_types: Frozen[Key, PlanetType]

    surface: SurfaceRules
    terrains: Frozen[Key, Terrain]
    outfits: Frozen[ResourceKey, Outfit]

    fleets: FleetRules
    designs: Frozen[Key, Design]

    @property
    def sliders(self) -> tuple[str, ...]:
        return tuple(key for key, region in self.regions.items() if region.slider)

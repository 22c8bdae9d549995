"""What a scenario file can say. A field that is None is generated, or takes the standard value."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, cast

from engine.base.errors import BadData
from engine.base.field_types import (
    Amount,
    BuildingKey,
    FieldType,
    Goods,
    Grid,
    ImportanceKey,
    Key,
    Known,
    Name,
    Number,
    Percent,
    PlanetTypeKey,
    Positive,
    Prose,
    RaceKey,
    Ref,
    RegionKey,
    ResourceKey,
    Seed,
    Small,
    Square,
    TraitKey,
    choose,
    normal_key,
)
from engine.base.records import Frozen, Record
from engine.galaxy.hexes import COMPASS
from engine.newgame.setup import StartMode
from engine.rules.council import ResolutionKey
from engine.rules.fleets import Ability, UnitKind
from engine.rules.galaxy import FEWEST_SYSTEMS, MOST_PLANETS, MOST_SYSTEMS, BeltSize, LaneClass
from engine.rules.memory import Deed
from engine.rules.minds import MindKey
from engine.rules.research import StudyKey
from engine.rules.secrets import SecretKey
from engine.rules.war import Stance
from engine.state.empire import ChosenLeader
from engine.state.game import MOST_EMPIRES


class _Size(FieldType):
    """One of the rules' named sizes, or a number of systems."""

    def read(self, value: Any, known: Known) -> int:
        sizes = cast(Mapping[str, int], known["sizes"])
        try:
            if isinstance(value, str):
                return sizes[choose(value, sizes, "size")]
        except BadData as error:
            raise BadData(f"{error.problem} (or a number from {FEWEST_SYSTEMS} to {MOST_SYSTEMS})") from None
        return Number(FEWEST_SYSTEMS, MOST_SYSTEMS).read(value, known)


class _Direction(FieldType):
    def read(self, value: Any, known: Known) -> int:
        ways = {normal_key(word): way for way, word in COMPASS.items()}
        return ways[choose(value, ways, "direction")]


PlanetNumber = Annotated[int, Number(1, MOST_PLANETS)]
PlayableKey = Annotated[str, Ref("playable", "race")]


class GalaxySettings(Record, frozen=True):
    """The `[setup]` table, and equally the galaxy flags."""

    seed: Seed | None = None
    size: Annotated[int, _Size()] | None = None
    rivals: Annotated[int, Number(0, MOST_EMPIRES - 1)] | None = None
    difficulty: Annotated[str, Ref("difficulties", "difficulty")] | None = None
    race: PlayableKey | None = None
    start: StartMode | None = None
    skill: MindKey | None = None


class FixedSystem(Record, frozen=True):
    name: Name
    hex: tuple[Annotated[int, Number(-5000, 5000)], ...] | None = None
    importance: ImportanceKey | None = None
    traits: tuple[TraitKey, ...] | None = None
    planets: tuple[PlanetTypeKey, ...] | None = None
    belts: tuple[BeltSize, ...] | None = None


class FixedLane(Record, frozen=True):
    """A lane that the scenario draws. `direction` leads from the first end to the second."""

    ends: tuple[Name, ...]
    kind: LaneClass = LaneClass.MINOR
    direction: Annotated[int, _Direction()] | None = None
    far: bool = False


class FixedSurface(Record, frozen=True):
    system: Name
    planet: PlanetNumber = 1
    terrain: Grid | None = None
    crystite: Grid | None = None


class FixedSite(Record, frozen=True):
    planet: PlanetNumber = 1
    plots: Grid | None = None


class FixedColony(Record, frozen=True):
    system: Name | None = None  # the home
    people: Frozen[RaceKey, Positive] | None = None
    morale: Small | None = None
    productivity: Small | None = None
    shares: Frozen[RegionKey, Percent] | None = None
    buildings: tuple[BuildingKey, ...] | None = None
    sites: tuple[FixedSite, ...] | None = None
    defences: Small = 0  # levels built
    restless: Small = 0  # turns
    taken_from: Name | None = None  # the empire that a restless colony may go back to


class FixedFleet(Record, frozen=True):
    units: Frozen[Key, Positive]
    system: Name | None = None  # the home
    task: Literal["hold", "explore", "trade", "patrol"] = "hold"
    stance: Stance = Stance.STEADY
    crippled: Frozen[Key, Positive] = Frozen()  # among the units


class FixedDesign(Record, frozen=True):
    name: Name
    cost: Positive
    stats: tuple[Small, ...]  # DV, AS, AF and CV
    kind: UnitKind = UnitKind.SHIP
    level: Small = 1
    abilities: tuple[Ability, ...] = ()


class FixedBeacon(Record, frozen=True):
    stages: Positive  # those that are built
    system: Name | None = None  # the home
    held: Small = 0  # the turns for which it has shone


class FixedEmpire(Record, frozen=True):
    race: PlayableKey | None = None
    name: Name | None = None
    leader: ChosenLeader | None = None
    home: Name | None = None
    stock: Goods = Frozen()
    explored: tuple[Name, ...] = ()
    colonies: tuple[FixedColony, ...] = ()
    forces: tuple[FixedFleet, ...] | None = None
    advances: Small | None = None  # one for each design
    designs: Frozen[Key, FixedDesign] = Frozen()
    studies: tuple[StudyKey, ...] = ()
    hand: tuple[StudyKey, ...] = ()
    beacon: FixedBeacon | None = None


class FixedIncident(Record, frozen=True):
    holder: Name  # the empire that remembers it
    kind: Deed


class FixedSupply(Record, frozen=True):
    giver: Name
    good: ResourceKey
    amount: Amount  # each turn
    turns: Positive


class FixedRelation(Record, frozen=True):
    between: tuple[Name, ...]
    tension: Percent | None = None
    war: bool = False
    attacker: Name | None = None  # who began the war
    began: Small | None = None  # the scenario's own turn
    truce: Small | None = None  # the turns that are left of it
    overlord: Name | None = None  # the other is its tributary
    treaties: tuple[Literal["non_aggression", "trade", "alliance"], ...] = ()
    incidents: tuple[FixedIncident, ...] = ()
    supplies: tuple[FixedSupply, ...] = ()  # one standing deal
    embargo_by: Name | None = None  # on the other


class FixedCoalition(Record, frozen=True):
    against: Name
    members: tuple[Name, ...]


class FixedProtection(Record, frozen=True):
    protector: Name
    ward: Name


class FixedSecret(Record, frozen=True):
    system: Name
    kind: SecretKey
    beyond: Name | None = None  # a wormhole's far end
    clue: Name | None = None  # the system of the secret that it leads to
    vault: Square | None = None  # of a ruin


class FixedMotion(Record, frozen=True):
    """With no resolution, the sponsor stands for ruler."""

    sponsor: Name
    resolution: ResolutionKey | None = None
    target: Name | None = None


class FixedCouncil(Record, frozen=True):
    meets: Positive
    sponsors: tuple[Name, ...] = ()
    motions: tuple[FixedMotion, ...] = ()


class ScenarioFile(Record, frozen=True):
    """All of a scenario file but its rules. A new section is a field here and a step in `building`."""

    name: Name
    about: Prose
    turn: Positive = 1
    guided: bool = False
    setup: GalaxySettings = GalaxySettings()
    systems: tuple[FixedSystem, ...] = ()
    lanes: tuple[FixedLane, ...] | None = None
    surfaces: tuple[FixedSurface, ...] = ()
    empires: tuple[FixedEmpire, ...] = ()
    relations: tuple[FixedRelation, ...] = ()
    coalitions: tuple[FixedCoalition, ...] = ()
    protections: tuple[FixedProtection, ...] = ()
    council: FixedCouncil | None = None
    natives: tuple[Name, ...] | None = None
    hostile_natives: tuple[Name, ...] | None = None
    secrets: tuple[FixedSecret, ...] = ()
    random_secrets: bool = False

    @property
    def draws_map(self) -> bool:
        return self.lanes is not None or any(system.hex is not None for system in self.systems)


def given(record: Record, *keys: str) -> dict[str, Any]:
    """Returns those of these fields that the file sets."""
    return {key: value for key in keys if (value := getattr(record, key)) is not None}

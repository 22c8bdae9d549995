"""The rules of the designer, of doctrines, and of research."""

from typing import Annotated

from engine.kinds import Amount, BuildingKey, Goods, Name, Number, Percent, Positive, Prose, Ref, Shift, Small
from engine.records import Record
from engine.rules.effects import Effects
from engine.rules.fleets import Ability, UnitKind

StudyKey = Annotated[str, Ref("studies", "study")]
RoleKey = Annotated[str, Ref("roles", "role")]
HullCost = Annotated[int, Number(1, 100)]


class Bracket(Record, frozen=True):
    """The upkeep of designs that cost this much or more."""

    cost: Positive
    credits: Amount
    group: Positive


class DesignerRules(Record, frozen=True):
    points_per_cost: Annotated[int, Number(1, 10)]
    base_points: Annotated[int, Number(0, 100)]
    level_percent: Percent
    most_abilities: Small
    crystite_level: Shift
    crystite: Percent  # of the cost
    upkeep: tuple[Bracket, ...]


class Hull(Record, frozen=True):
    """The limits of one kind of unit."""

    name: Name
    most_cost: HullCost
    group: Positive  # that shares 1 credit of upkeep, below the first bracket
    anti_fighter: bool = True
    carries: bool = True


class AbilityRules(Record, frozen=True):
    name: Name
    about: Prose
    kinds: tuple[UnitKind, ...] = (UnitKind.SHIP,)
    least_cost: HullCost = 1
    most_cost: HullCost = 100
    excludes: tuple[Ability, ...] = ()
    upkeep: Amount = 0  # more credits for each group
    points: Percent = 0  # more


class Role(Record, frozen=True):
    """A pattern for suggested designs. Its points are shared among the stats by these weights."""

    name: Name
    cost: HullCost
    kind: UnitKind = UnitKind.SHIP
    defence: Positive = 1
    anti_ship: Small = 0
    anti_fighter: Small = 0
    carries: Small = 0
    abilities: tuple[Ability, ...] = ()


class Doctrine(Record, frozen=True):
    roles: tuple[RoleKey, ...]  # suggested in turn
    names: tuple[Name, ...]
    scouts: Percent  # of the home forces' worth, like the next
    garrison: Percent


class ResearchRules(Record, frozen=True):
    advance_cost: Positive  # percent of the empire's output
    variant_cost: Annotated[int, Number(1, 100)]  # percent of an advance
    per_level: Positive


class Study(Record, frozen=True):
    """What any study unlocks cannot be built without one that does."""

    name: Name
    cost: Goods
    about: Prose = ""
    needs: tuple[StudyKey, ...] = ()
    effects: Effects = Effects()  # on the whole empire
    buildings: tuple[BuildingKey, ...] = ()
    terraforms: tuple[Annotated[str, Ref("terraforms", "kind of terraforming")], ...] = ()
    climate: bool = False  # unlocks the terraforming of whole planets

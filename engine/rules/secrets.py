"""What systems hide, and how it is spread over the map."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import (
    Amount,
    DesignKey,
    Goods,
    ImportanceKey,
    Key,
    Name,
    Number,
    Positive,
    Prose,
    Ref,
    Small,
    TraitKey,
)
from engine.base.records import Frozen, Record
from engine.rules.effects import Effects
from engine.rules.galaxy import LaneClass
from engine.rules.research import Field

SecretKey = Annotated[str, Ref("secrets", "secret")]


class Nature(StrEnum):
    """What it takes to get at a secret, and what it does meanwhile."""

    FIND = "find"
    WORMHOLE = "wormhole"
    RUIN = "ruin"
    HAVEN = "haven"
    WORLD = "world"


class Reward(Record, frozen=True):
    """One thing that the finder of a secret can do with it."""

    name: Name  # what the player sees
    cost: Goods = Frozen()  # paid at once
    goods: Goods = Frozen()  # gained at once
    hoard: bool = False  # whether it gains all that a haven's raiders have stolen
    ships: Frozen[DesignKey, Positive] = Frozen()  # units that appear at the nearest colony
    discoveries: tuple[Field, ...] = ()  # a discovery is drawn from each of these fields
    effects: Effects = Effects()  # for the whole empire
    turns: Small = 0  # for which those effects last; 0 for ever
    census: Annotated[int, Number(0, 10)] = 0  # people who join a colony there, or found one
    maps: Small = 0  # jumps around the system that are charted
    lane: LaneClass | None = None  # the class of lane that a wormhole becomes

    @property
    def moves_goods(self) -> bool:
        return bool(self.cost or self.goods or self.hoard)


class SecretKind(Record, frozen=True):
    name: Name  # what the player sees
    about: Prose = ""  # what its finders report
    nature: Nature = Nature.FIND  # "find", "wormhole", "ruin", "haven" or "world"
    weight: Small = 0  # how often it is drawn among its nature; 0 if only a chain or a scenario places it
    near_homes: bool = False  # whether it may be the one that every home has nearby
    great: bool = False  # whether it gets a card and a place in the chronicle
    guards: Frozen[DesignKey, Positive] = Frozen()  # raiders that must be destroyed first
    reach: Small = 0  # jumps within which a haven's raiders strike
    raid_ships: Small = 0  # ships that their raids have above the usual
    importance: ImportanceKey | None = None  # what its system becomes
    traits: tuple[TraitKey, ...] = ()  # in place of its system's own
    held: Effects = Effects()  # for the whole empire that has a colony there
    leads_to: SecretKey | None = None  # the next link of a chain, which only its clue reveals
    choices: Frozen[Key, Reward] = Frozen()  # the first is the default, and must move no goods


class HidingRules(Record, frozen=True):
    one_in: Small  # systems for each secret; 0 for no secrets
    chain_one_in: Positive  # systems for each chain
    home_range: Positive  # jumps from a home within which all homes have the same secret, and no other
    clue_jumps: Positive  # the usual jumps from one link of a chain to the next
    wormhole_jumps: Positive  # the usual jumps between a wormhole's ends
    legend_turn: Positive  # the turn at whose end every empire hears where the guarded world lies
    answer_turns: Positive  # turns that a finder has in which to choose
    digs: Annotated[int, Number(1, 44)]  # trenches that a ruin can bear before its vault caves in
    dig_time: Small  # ticks of field time for a trench, besides the walk
    dig_fee: Amount  # credits for a trench


class SecretsPlanner(Record, frozen=True):
    errand: Small  # the most jumps that it sends Scouts to look at a secret
    discovery: Small  # credits that it takes a discovery to be worth
    census: Small  # the same for a point of Census
    effects: Small  # the same for each turn of a reward's effects, of which it counts 40 at most
    chart: Small  # the same for each jump that is charted
    lane: Small  # the same for an open wormhole
    site: Small  # percent more that a colony site is worth for a ruin or the guarded world
    guards: Small  # the worth of destroying a secret's guards, on the scale of `war.prey`
    world: Small  # the worth of conquering the guarded world, on the same scale
